// Stepping through a table's finished rounds, or a record file.

import { request, RequestError } from "../shared/api.js";
import { latestOnly } from "../shared/async.js";
import { boot, STATIC } from "../shared/boot.js";
import { sizeOf } from "../shared/browser.js";
import { numberPicker } from "../shared/controls.js";
import { openDialog, showError } from "../shared/dialog.js";
import { byId, find, h, icon, show } from "../shared/dom.js";
import { chart, sheet } from "../shared/sheet.js";
import { Store } from "../shared/store.js";
import { _ } from "../shared/words.js";
import { playersOf } from "../table/past-players.js";
import { sceneOf } from "../table/scene.js";

/** @typedef {{game: string, players: string[], portraits: (string | null)[], terms: Record<string, string>, objective: Objective, wording: Wording, matches: number, rounds: number, views: View[]}} Round */

/** @typedef {{file: Blob, match: number, number: number, round: Round, game: GameModule}} Opened one round of one match in a file */
/** @typedef {{opened: Opened | null, step: number, error: string, boardState: BoardState}} State */

/** @type {Store<State>} */
const page = new Store({ opened: null, step: 0, error: "", boardState: {} }, render);

const latest = latestOnly();

/** @param {unknown} error */
function fail(error) {
  if (!page.state.opened && error instanceof RequestError) return page.update({ error: error.message });
  page.update(); // puts a picker back to the round on show
  showError(error);
}

/** @param {Blob} file @param {number} match @param {number} number @returns {Promise<Opened>} */
async function read(file, match, number) {
  /** @type {Round} */
  const round = await request("POST", `/api/replays?match=${match}&round=${number}`, file);
  if (round.game !== page.state.opened?.round.game) await loadStylesheet(round.game);
  const game = await import(`../${round.game}/index.js`);
  await game.ready;
  return { file, match, number, round, game };
}

/** @param {Blob} file @param {number} match @param {number} number @param {boolean} [atEnd] */
const load = (file, match, number, atEnd = false) =>
  latest(read(file, match, number), (opened) =>
    page.update({ opened, step: atEnd ? opened.round.views.length - 1 : 0 }),
  ).catch(fail);

/** Load a game's style sheet, which is not known until the file has been read. @param {string} game */
function loadStylesheet(game) {
  const href = `${STATIC}/${game}/style.css`;
  return new Promise((done) =>
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done })),
  );
}

/** Stepping off either end of a round goes on to its neighbour. @param {number} to */
function go(to) {
  const { opened, step } = page.state;
  if (!opened) return;
  const { file, match, number, round, game } = opened;
  if (to < 0) return number > 0 && load(file, match, number - 1, true);
  if (to >= round.views.length) return number + 1 < round.rounds && load(file, match, number + 1);
  const slide = to === step + 1 ? game.motion(round.views[step], scene(round, to)) : null;
  page.update({ step: to });
  find("#stage .fresh")?.scrollIntoView({ block: "nearest" });
  slide?.();
}

/** @param {Round} round @param {number} step */
function scene({ views, players, portraits, terms, objective }, step) {
  const { me = null, onlookers = [] } = boot.data;
  const colours = Object.keys(boot.colours);
  const sideOf = (/** @type {number} */ seat) => views[step].sides.findIndex((side) => side.includes(seat));
  const seated =
    boot.data.players ??
    players.map((name, seat) => ({ name, colour: colours[sideOf(seat) % colours.length], portrait: portraits[seat] }));
  return sceneOf(page, {
    view: { ...views[step], sides: views[step].sides.filter(([seat]) => !onlookers.includes(seat)) },
    players: playersOf(seated, views[step].round),
    me,
    terms,
    objective,
    newFrom: step - 1,
  });
}

/** @param {State} state */
function render({ opened, step, error }) {
  if (!opened) {
    const again = h("button.primary", { onclick: () => location.reload() }, _("Try again"));
    return show(byId("trouble"), error && [h("p", {}, error), again]);
  }
  const { file, match, number, round, game } = opened;
  const last = round.views.length - 1;
  game.useWording?.(round.wording);
  const now = scene(round, step);
  const scores = () => openDialog(_("Scores"), () => [sheet(now), chart(now)]);
  const oninput = (/** @type {Event & {target: HTMLInputElement}} */ event) => go(event.target.valueAsNumber);
  const place = _("Move {step} of {last}", { step, last });
  const said = game.log(now).slice(step ? game.log({ ...now, view: round.views[step - 1] }).length : 0);

  byId("prompt").hidden = false;
  show(byId("round"), game.roundTitle(now));
  show(byId("buttons"), h("button", { onclick: scores }, _("Scores")));
  show(byId("latest"), place);
  show(byId("say"), said.map(({ text }) => text).join(" "));
  show(
    byId("actions"),
    round.matches > 1 && numberPicker(_("Game"), round.matches, match, (match) => load(file, match, 0)),
    numberPicker(_("Round"), round.rounds, number, (number) => load(file, match, number)),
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
  show(byId("stage"), game.board(now, sizeOf(byId("stage"))));
}

new ResizeObserver(() => page.update()).observe(byId("stage"));

addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !(target instanceof Element && target.closest("input, select, dialog"))) go(page.state.step + by);
});

if (boot.data.table) {
  request("GET", `/api/tables/${boot.data.table}/record`).then(
    (record) => load(new Blob([JSON.stringify(record)]), 0, 0),
    fail,
  );
} else {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  input.onchange = () => input.files?.[0] && load(input.files[0], 0, 0);
}
