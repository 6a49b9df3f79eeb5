// The coach's review of one round: how the deal was, and then each costly choice on the board.

import { ask, insist, persist, reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, picker } from "../shared/controls.js";
import { byId, find, h, icon, show } from "../shared/dom.js";
import { _, n_ } from "../shared/words.js";
import { pieceIn, piecesIn } from "../table/hints.js";

/** @typedef {{move: string, why: string, made: string, view: HandView}} Lapse */
/** @typedef {{choices: number, lapses: Lapse[], luck: string[]}} Review */

/** @type {{table: string, mine: number[], players: Player[], terms: Record<string, string>, rounds: number}} */
const { table, mine, players, terms, rounds } = boot.data;
/** @type {TurnGame} */
const game = await import(`../${boot.data.game}/index.js`);

const asked = new URLSearchParams(location.search);
let round = Number(asked.get("round") ?? rounds - 1);
let seat = mine.find((each) => String(each) === asked.get("seat")) ?? mine[0];
/** What the coach has said, or why it has not. @type {Review | string} */
let review = "";
/** 0 is the summary, and the lapses follow. */
let step = 0;

/** @param {number} newRound @param {number} newSeat */
async function load(newRound, newSeat) {
  [round, seat, step, review] = [newRound, newSeat, 0, _("The coach is looking at your round…")];
  const query = `?round=${round}&seat=${seat}`;
  history.replaceState(null, "", query);
  draw();
  // The first review on a slow computer waits for the kernel, and that can outlast a request.
  const answer = await persist(() => ask("GET", `/api/tables/${table}/review${query}`), 8).catch(reason);
  if (round === newRound && seat === newSeat) review = answer;
  draw();
}

async function tryAgain() {
  try {
    const opened = await insist(`/api/tables/${table}/practice?seat=${seat}`, { round }, 3);
    location.assign(`/t/${opened.table}`);
  } catch (error) {
    apologise(reason(error));
  }
}

/** @param {Review} review */
function verdict({ choices, lapses }) {
  if (!choices) return _("You had no choices to make in this round.");
  const made = n_("You made {count} choice.", "You made {count} choices.", choices);
  const found = lapses.length
    ? n_("The coach can show you {count} better move.", "The coach can show you {count} better moves.", lapses.length)
    : _("The coach found no move that was clearly better. Well played!");
  return `${made} ${found}`;
}

function summary() {
  const said =
    typeof review === "string"
      ? h("p", {}, review)
      : [
          h("h2", {}, _("Your choices")),
          h("p", {}, verdict(review)),
          h("p.help", {}, _("It judges by what you could know at the time, not by how things turned out.")),
          review.luck.length > 0 && h("h2", {}, _("Your luck")),
          review.luck.map((line) => h("p", {}, line)),
        ];
  /** @type {[number, string][]} */
  const numbers = Array.from({ length: rounds }, (_none, index) => [index, String(index + 1)]);
  /** @type {[number, string][]} */
  const people = mine.map((each) => [each, players[each].name]);
  return h(
    "div.paper.summary",
    { key: "summary", tabindex: 0, role: "group", "aria-label": _("The coach's review") },
    h(
      "div.row",
      {},
      people.length > 1 && picker(_("Player"), people, seat, (seat) => load(round, seat)),
      numbers.length > 1 && picker(_("Round"), numbers, round, (round) => load(round, seat)),
    ),
    h("div", { role: "status" }, said),
  );
}

/** @param {Lapse} lapse @returns {Scene<HandView>} */
function scene({ view, move }) {
  const { clientWidth: width, clientHeight: height } = byId("stage");
  return {
    view: { ...view, legal: [move] },
    players,
    me: seat,
    terms,
    picked: pieceIn(move, view, game),
    advised: move,
    plan: [],
    newFrom: view.moves.length,
    room: { width, height },
    play() {},
    redraw: draw,
  };
}

/** @param {Lapse} lapse */
function hand({ view, move, made }) {
  const [advised, used] = [move, made].map((each) => piecesIn(each, view, game));
  const pieces = view.hand.map((piece) => {
    const better = advised.includes(piece);
    const played = !better && used.includes(piece);
    return h(
      "span.piece",
      { key: piece, is: { better, played } },
      game.pieces.draw(piece, view),
      (better || played) && h("small", {}, better ? _("Better") : _("Played")),
    );
  });
  return h("div.shelf.spares", {}, pieces);
}

/** @param {number} to */
function go(to) {
  step = to;
  draw();
  for (const selector of [".advised", ".better"]) find(selector)?.scrollIntoView({ block: "nearest" });
}

function draw() {
  const lapses = typeof review === "string" ? [] : review.lapses;
  const lapse = lapses[step - 1];
  const more = step < lapses.length;
  byId("prompt").hidden = typeof review === "string";
  byId("hand").hidden = !lapse;
  show(byId("round"), lapse ? _("Choice {step} of {last}", { step, last: lapses.length }) : _("The coach's review"));
  show(byId("buttons"), h("a.button", { href: `/t/${table}` }, _("Back to the table")));
  show(byId("tip"), lapse?.why);
  show(
    byId("actions"),
    lapse && h("button", { key: "back", onclick: () => go(step - 1) }, icon("back"), _("Back")),
    !(lapse && more) &&
      h("button", { key: "again", is: { primary: !more }, onclick: tryAgain }, _("Try this deal again")),
    more &&
      h("button.primary", { key: "on", onclick: () => go(step + 1) }, step ? _("Next") : _("Show me"), icon("on")),
  );
  show(byId("hand"), lapse && hand(lapse));
  show(byId("stage"), lapse ? game.board(scene(lapse)) : summary());
}

new ResizeObserver(draw).observe(byId("stage"));
load(round, seat);
