// Stepping through a table's finished rounds, or a record file.

import { ask, reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { dialog, picker } from "../shared/controls.js";
import { byId, find, h, icon, show } from "../shared/dom.js";
import { chart, sheet } from "../shared/sheet.js";
import { _ } from "../shared/words.js";

/** @typedef {{game: string, players: string[], terms: Record<string, string>, matches: number, rounds: number, views: View[]}} Round */

/** @type {{file: Blob, match: number, number: number, round: Round, game: GameModule} | null} */
let open = null;
let step = 0;

/** @param {Blob} file @param {number} match @param {number} number @param {boolean} [atEnd] */
async function load(file, match, number, atEnd = false) {
  try {
    /** @type {Round} */
    const round = await ask("POST", `/api/replays?match=${match}&round=${number}`, file);
    await dress(round.game);
    open = { file, match, number, round, game: await import(`../${round.game}/index.js`) };
    step = atEnd ? round.views.length - 1 : 0;
    draw();
  } catch (error) {
    show(byId("trouble"), reason(error));
  }
}

/** Which game a file holds is not known until it is read. @param {string} game */
function dress(game) {
  const href = `/static/${game}/style.css`;
  if (find(`link[href="${href}"]`)) return;
  return new Promise((done) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
  );
}

/** Stepping off either end of a round goes on to its neighbour. @param {number} to */
function go(to) {
  if (!open) return;
  const { file, match, number, round, game } = open;
  if (to < 0) return number > 0 && load(file, match, number - 1, true);
  if (to >= round.views.length) return number + 1 < round.rounds && load(file, match, number + 1);
  const before = to === step + 1 ? round.views[step] : null;
  step = to;
  const slide = before && game.motion(before, scene(round));
  draw();
  find("#stage .fresh")?.scrollIntoView({ block: "nearest" });
  slide?.();
}

/** @param {Round} round @returns {Scene} */
function scene({ views, players, terms }) {
  const { clientWidth: width, clientHeight: height } = byId("stage");
  const { names = players, colours = Object.keys(boot.colours), me = null, onlookers = [] } = boot.data;
  return {
    view: { ...views[step], sides: views[step].sides.filter(([seat]) => !onlookers.includes(seat)) },
    players: players.map((_name, seat) => ({
      name: seat === me ? _("You") : names[seat],
      colour: colours[seat % colours.length],
    })),
    me,
    terms,
    picked: null,
    plan: [],
    newFrom: step - 1,
    room: { width, height },
    play() {},
    redraw: draw,
  };
}

function draw() {
  if (!open) return;
  const { file, match, number, round, game } = open;
  const last = round.views.length - 1;
  /** @param {number} count @returns {[number, string][]} */
  const numbers = (count) => Array.from({ length: count }, (_none, index) => [index, String(index + 1)]);
  const now = scene(round);
  const scores = () => dialog(_("Scores"), () => [sheet(now), chart(now)]);
  const oninput = (/** @type {Event & {target: HTMLInputElement}} */ event) => go(event.target.valueAsNumber);
  const place = _("Move {step} of {last}", { step, last });
  const said = game.log(now).slice(step ? game.log({ ...now, view: round.views[step - 1] }).length : 0);

  byId("prompt").hidden = false;
  show(byId("round"), game.roundTitle(now.view));
  show(byId("buttons"), h("button", { onclick: scores }, _("Scores")));
  show(byId("latest"), place);
  show(byId("say"), said.map(({ text }) => text).join(" "));
  show(
    byId("actions"),
    round.matches > 1 && picker(_("Game"), numbers(round.matches), match, (match) => load(file, match, 0)),
    picker(_("Round"), numbers(round.rounds), number, (number) => load(file, match, number)),
    h("input", {
      id: "scrub",
      type: "range",
      min: 0,
      max: last,
      "aria-label": _("Move"),
      "aria-valuetext": place,
      oninput,
    }),
    h(
      "button.big",
      { key: "back", "aria-disabled": !step && !number, onclick: () => go(step - 1) },
      icon("back"),
      _("Back"),
    ),
    h(
      "button.big.primary",
      { key: "on", "aria-disabled": step === last && number + 1 === round.rounds, onclick: () => go(step + 1) },
      _("Next"),
      icon("on"),
    ),
  );
  /** @type {HTMLInputElement} */ (byId("scrub")).valueAsNumber = step;
  show(byId("stage"), game.board(scene(round)));
}

new ResizeObserver(draw).observe(byId("stage"));

addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !(target instanceof Element && target.closest("input, select, dialog"))) go(step + by);
});

if (boot.data.table) {
  ask("GET", `/api/tables/${boot.data.table}/record`).then(
    (record) => load(new Blob([JSON.stringify(record)]), 0, 0),
    (error) => show(byId("trouble"), reason(error)),
  );
} else {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  input.onchange = () => input.files?.[0] && load(input.files[0], 0, 0);
}
