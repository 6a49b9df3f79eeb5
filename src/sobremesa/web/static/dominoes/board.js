// The table: the line in the middle, and the players round it.

import { pixelVariables } from "../shared/browser.js";
import { h, icon, painted } from "../shared/dom.js";
import { sum } from "../shared/numbers.js";
import { portrait } from "../shared/portrait.js";
import { _, n_ } from "../shared/words.js";
import { plateName } from "../table/plate-name.js";
import { readEntry } from "../table/scene.js";
import { boneyard, shownHand } from "../tiles/parts.js";
import { pipColour } from "../tiles/tile.js";
import { line } from "./line.js";
import { SET } from "./names.js";
import { seating } from "./seating.js";

/** @param {DominoScene} scene @param {Size} room */
export function board(scene, room) {
  const { view } = scene;
  const { near, others, left, right, faceUp, nearShown, stacked, tight, felt, largest, lengths } = seating(scene, room);
  /** @param {number | undefined} seat */
  const seatAt = (seat) =>
    seat !== undefined &&
    h("div.seat", { key: seat }, plate(scene, seat, tight), faceUp && seat !== near && shownHand(scene, seat, SET));
  const style = pixelVariables(lengths);
  return h(
    "div.board",
    { key: "board", is: { stacked, tight }, style },
    h("div.far", {}, others.map(seatAt)),
    h("div.middle", {}, seatAt(left), line(scene, felt, largest), seatAt(right)),
    h(
      "div.near",
      {},
      stamp(view) || (view.options.drawing && boneyard(scene)),
      seatAt(near),
      view.counted && endsAddedUp(view, view.counted),
      nearShown && shownHand(scene, near, SET),
    ),
  );
}

/** The word for what has just happened, where there is one. @param {DominoView} view */
function stamp({ outcome, events, moves }) {
  if (outcome?.how === "blocked") return h("p.stamp.cierre", {}, _("Cierre!"));
  if (outcome?.capicua) return h("p.stamp.bonus", {}, _("Capicúa!"));
  const corrido = events.some(({ move, pass_bonus }) => pass_bonus && move === moves.length - 1);
  return corrido && h("p.stamp.bonus", {}, _("Pase corrido!"));
}

/** @param {DominoScene} scene @param {number} seat @param {boolean} tight */
function plate({ view, players, me, objective }, seat, tight) {
  const { name, colour, note } = players[seat];
  const [held, total, target] = [view.hand_sizes[seat], view.totals[seat], view.options.target];
  const tiles = n_("{count} tile", "{count} tiles", held);
  const partner = seat !== me && view.sides.some((side) => side.includes(seat) && side.includes(me ?? -1));
  const progress = objective.lowest_wins
    ? _("{total} of {target} points against", { total, target })
    : _("{total} of {target} points", { total, target });
  return h(
    "div.plate",
    {
      is: { turn: seat === view.waiting[0] },
      style: { ...painted(colour), "--progress": `${Math.min(100, (100 * total) / target)}%` },
    },
    portrait(players[seat]),
    plateName(seat === me ? _("You") : name),
    h(
      "span.facts",
      {},
      h(
        "span.held",
        { role: "img", "aria-label": tiles, is: { last: held === 1 } },
        icon("held"),
        tight ? held : tiles,
      ),
      h("span.total", { role: "img", "aria-label": progress }, h("b", {}, total), `/${target}`),
    ),
    (note || partner) && h("span.badge.note", { key: "note" }, note ?? _("partner")),
    lastTurn(view, seat, seat === me),
  );
}

/** A badge that tells of a seat's latest turn, until its next. @param {DominoView} view @param {number} seat @param {boolean} mine */
function lastTurn({ moves, events, waiting }, seat, mine) {
  const movers = moves.map((entry) => readEntry(entry).seat);
  const last = movers.lastIndexOf(seat);
  if (waiting[0] === seat && last < moves.length - 1) return null;
  const turn = events.filter(
    ({ move }) => move <= last && movers.slice(move, last + 1).every((mover) => mover === seat),
  );
  const { kind, points } = turn.at(-1) ?? {};
  const values = { count: turn.length };
  const drew = mine ? _("You drew {count}", values) : _("Drew {count}", values);
  const said = { scored: `+${points}`, passed: _("Pass!"), drew };
  return kind && h(`span.badge.deed.${kind}`, { key: `${kind} ${last}` }, said[kind]);
}

/** @param {DominoView} view @param {Record<string, number[]>} counted */
function endsAddedUp({ events, moves }, counted) {
  const ends = [..."LRUD"].filter((end) => counted[end]).map((end) => counted[end]);
  const scored = events.some(({ move, points }) => points && move === moves.length - 1);
  // A double at an end counts twice, and is shown as one tile.
  const parts = ends.map((halves, index) => [
    index > 0 && "+",
    h("b", { style: pipColour(halves[0]) }, halves.join("+")),
  ]);
  return h(
    "p.sum",
    { key: "sum", is: { scored, long: ends.flat().length > 5 } },
    h("span", {}, _("Ends:"), " ", h("strong", {}, sum(ends.flat()))),
    " ",
    h("span.parts", {}, parts),
  );
}
