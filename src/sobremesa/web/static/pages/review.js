// The coach's review of one round: how the deal was, and then each costly choice on the board.

import { messageOf, postWithRetry, request, withRetry } from "../shared/api.js";
import { latestOnly } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { navigateOnce, sizeOf } from "../shared/browser.js";
import { numberPicker, picker } from "../shared/controls.js";
import { byId, find, h, icon, listKeys, show } from "../shared/dom.js";
import { Store } from "../shared/store.js";
import { _, n_ } from "../shared/words.js";
import { playersOf } from "../table/past-players.js";
import { sceneOf } from "../table/scene.js";
import { pieceIn, piecesIn } from "../turns/hints.js";

/** @typedef {{move: string, why: string, made: string, view: HandView}} Mistake */
/** @typedef {{choices: number, lapses: Mistake[], luck: string[]}} Review */

/** @type {{table: string, mine: number[], players: Player[], terms: Record<string, string>, objective: Objective, rounds: number, daily: boolean}} */
const { table, mine, players, terms, objective, rounds, daily } = boot.data;
/** @type {TurnGame} */
const game = await import(`../${boot.data.game}/index.js`);

/**
 * @typedef {object} State
 * @property {number} round
 * @property {number} seat
 * @property {Review | string} review what the coach has said, or why it has not
 * @property {number} step 0 for the summary, and then each mistake
 * @property {BoardState} boardState
 */

/** @type {Store<State>} */
const page = new Store({ round: 0, seat: mine[0], review: "", step: 0, boardState: {} }, render);
const latest = latestOnly();
const LOOKING = _("The coach is looking at your round…");

/** @param {number} round @param {number} seat */
function load(round, seat) {
  const query = `?round=${round}&seat=${seat}`;
  history.replaceState(null, "", query);
  page.update({ round, seat, step: 0, review: LOOKING });
  // The first review on a slow computer waits for the kernel, and that can outlast a request.
  const answer = withRetry(() => request("GET", `/api/tables/${table}/review${query}`), 8).catch(messageOf);
  latest(answer, (review) => page.update({ review }));
}

const tryAgain = () =>
  navigateOnce(async () => {
    const { round, seat } = page.state;
    const opened = await postWithRetry(`/api/tables/${table}/practice?seat=${seat}`, { round }, 3);
    location.assign(`/t/${opened.table}`);
  });

/** @param {Review} review */
function verdict({ choices, lapses }) {
  if (!choices) return _("You had no choices to make in this round.");
  const made = n_("You made {count} choice.", "You made {count} choices.", choices);
  const found = lapses.length
    ? n_("The coach can show you {count} better move.", "The coach can show you {count} better moves.", lapses.length)
    : _("The coach didn't find any move that was clearly better. Nice job!");
  return `${made} ${found}`;
}

/** @param {State} state */
function summary({ round, seat, review }) {
  const said =
    typeof review === "string"
      ? [
          h("p", {}, review),
          review !== LOOKING && h("button.primary", { onclick: () => load(round, seat) }, _("Try again")),
        ]
      : [
          h("h2", {}, _("Your choices")),
          h("p", {}, verdict(review)),
          h("p.help", {}, _("The coach goes by what you could know at the time, not by how things turned out.")),
          review.luck.length > 0 && h("h2", {}, _("Your luck")),
          review.luck.map((line) => h("p", {}, line)),
        ];
  /** @type {[number, string][]} */
  const people = mine.map((each) => [each, players[each].name]);
  return h(
    "div.surface.summary",
    { key: "summary", tabindex: 0, role: "group", "aria-label": _("The coach's review") },
    h(
      "div.row",
      {},
      people.length > 1 && picker(_("Player"), people, seat, (seat) => load(round, seat)),
      rounds > 1 && numberPicker(_("Round"), rounds, round, (round) => load(round, seat)),
    ),
    h("div", { role: "status" }, said),
  );
}

/** @param {Mistake} mistake @param {number} me */
const scene = ({ view, move }, me) =>
  sceneOf(page, {
    view: { ...view, legal: [move] },
    players: playersOf(players, view.round),
    me,
    terms,
    objective,
    picked: pieceIn(move, view, game),
    advised: move,
    newFrom: view.moves.length,
  });

/** @param {Mistake} mistake */
function hand({ view, move, made }) {
  const [advised, used] = [move, made].map((each) => piecesIn(each, view, game));
  const pieces = view.hand.map((piece) => {
    const better = advised.includes(piece);
    const played = !better && used.includes(piece);
    return h(
      "span.piece",
      { key: piece, is: { better, played } },
      game.pieces.render(piece, view),
      (better || played) && h("small", {}, better ? _("Better") : _("Played")),
    );
  });
  return h("div.shelf.spares", {}, pieces);
}

/** @param {number} to */
function go(to) {
  page.update({ step: to });
  for (const selector of [".advised", ".better"]) find(selector)?.scrollIntoView({ block: "nearest" });
}

/** @param {State} state */
function render(state) {
  const { review, step, seat } = state;
  const lapses = typeof review === "string" ? [] : review.lapses;
  const mistake = lapses[step - 1];
  const more = step < lapses.length;
  byId("prompt").hidden = typeof review === "string";
  byId("hand").hidden = !mistake;
  byId("room").classList.toggle("with-hand", !!mistake);
  show(byId("round"), mistake ? _("Choice {step} of {last}", { step, last: lapses.length }) : _("The coach's review"));
  show(byId("buttons"), h("a.button", { href: `/t/${table}` }, _("Back to the table")));
  show(byId("tip"), mistake?.why);
  show(
    byId("actions"),
    mistake && h("button", { key: "back", onclick: () => go(step - 1) }, icon("back"), _("Back")),
    !(mistake && more) &&
      (daily
        ? h("a.button", { key: "day", is: { primary: !more }, href: `/daily?table=${table}` }, _("See how you did"))
        : h("button", { key: "again", is: { primary: !more }, onclick: tryAgain }, _("Try this deal again"))),
    more &&
      h("button.primary", { key: "on", onclick: () => go(step + 1) }, step ? _("Next") : _("Show me"), icon("on")),
  );
  listKeys(byId("actions"));
  show(byId("hand"), mistake && hand(mistake));
  show(byId("stage"), mistake ? game.board(scene(mistake, seat), sizeOf(byId("stage"))) : summary(state));
}

new ResizeObserver(() => page.update()).observe(byId("stage"));
const query = new URLSearchParams(location.search);
load(Number(query.get("round") ?? rounds - 1), mine.find((seat) => String(seat) === query.get("seat")) ?? mine[0]);
