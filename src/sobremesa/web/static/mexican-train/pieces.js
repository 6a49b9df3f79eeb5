// Tiles in the hand.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { tilesInHand } from "../tiles/pieces.js";
import { against, halves, identity } from "../tiles/text.js";
import { pipColour, tile } from "../tiles/tile.js";
import { readMove } from "../tiles/turns.js";

/** @param {TrainView} view */
const ownEnd = (view) => view.ends[String(view.seat)];

/** @type {Pieces<TrainView>} */
export const pieces = {
  ...tilesInHand,
  render: (piece, view) => tile(piece, view.options.set),
  movesOf: (piece, view) => view.legal.filter((move) => readMove(move).tile === piece || move === `keep:${piece}`),
  plainMove: (piece, view) => view.legal.find((move) => move === `keep:${piece}`) ?? null,
  plan: {
    label: _("Your planned train"),
    hint: _("Drag tiles here to plan your train"),
    start: (view) =>
      h(
        "span.plan-start",
        { key: "start" },
        h("small", {}, _("Plan")),
        h("b", { style: pipColour(ownEnd(view)) }, ownEnd(view)),
      ),
    joined: (plan, index, view) => against(plan[index], index ? halves(plan[index - 1])[1] : ownEnd(view)),
  },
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
