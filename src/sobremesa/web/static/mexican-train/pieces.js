// Tiles in the hand.

import { h } from "../shared/dom.js";
import { against, halves, identity, inked, tile, turned } from "../shared/tiles.js";
import { _ } from "../shared/words.js";

/** @param {TrainView} view */
const ownEnd = (view) => view.ends[String(view.seat)];

/** @param {(high: number, low: number) => number} rank @returns {(a: string, b: string) => number} */
const by = (rank) => (a, b) => rank(halves(b)[0], halves(b)[1]) - rank(halves(a)[0], halves(a)[1]);

/** @type {Pieces<TrainView>} */
export const pieces = {
  draw: (piece, view) => tile(piece, view.options.set),
  identity,
  turned,
  sorts: [
    { label: _("Highest number first"), order: by((high, low) => high * 100 + low) },
    { label: _("Lowest number first"), order: by((high, low) => -(low * 100 + high)) },
    { label: _("Most pips first"), order: by((high, low) => (high + low) * 100 + high) },
  ],
  movesOf: (piece, view) => view.legal.filter((move) => move.startsWith(`${piece}>`)),
  planLabel: _("Your planned train"),
  planHint: _("Drag tiles here to plan your train"),
  planStart: (view) =>
    h(
      "span.plan-start",
      { key: "start" },
      h("small", {}, _("Plan")),
      h("b", { style: inked(ownEnd(view)) }, ownEnd(view)),
    ),
  joined: (plan, index, view) => against(plan[index], index ? halves(plan[index - 1])[1] : ownEnd(view)),
};

/** The moves that lay the plan on the seat's own train, as far as it joins up. @param {TrainScene} scene */
export function plannedMoves({ plan, view }) {
  const moves = [];
  let end = ownEnd(view);
  for (const piece of plan) {
    const laid = against(piece, end);
    if (!laid) break;
    moves.push(`${identity(piece)}>${view.seat}`);
    end = halves(laid)[1];
  }
  return moves;
}
