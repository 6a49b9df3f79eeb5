// The order of a hand: a plan, kept apart from the spares. Each function gives a new rack, and none knows of the page.

import { within } from "../shared/numbers.js";

/** Drop what has been played, and put what is new at the end. @param {Pieces} pieces @param {Rack} rack @param {HandView} view @returns {Rack} */
export function matchHand({ identity }, rack, { round, hand }) {
  const { plan, spares } = rack.round === round ? rack : { plan: [], spares: [] };
  const unplaced = new Set(hand);
  const held = (/** @type {string} */ piece) => unplaced.delete(identity(piece));
  return { round, plan: plan.filter(held), spares: [...spares.filter(held), ...unplaced] };
}

/** @param {Pieces} pieces @param {Rack} rack @param {string} id @returns {[Shelf, number]} */
export function placeOf({ identity }, rack, id) {
  const shelf = rack.plan.map(identity).includes(id) ? "plan" : "spares";
  return [shelf, rack[shelf].map(identity).indexOf(id)];
}

/** A piece that joins the plan is turned to fit. @param {Pieces} pieces @param {Rack} rack @param {string} id @param {[Shelf, number]} to @param {HandView} view */
export function movePiece(pieces, rack, id, [shelf, index], view) {
  const [from, at] = placeOf(pieces, rack, id);
  if (at < 0) return rack;
  const moved = { ...rack, plan: [...rack.plan], spares: [...rack.spares] };
  const [piece] = moved[from].splice(at, 1);
  index = within(0, index, moved[shelf].length);
  moved[shelf].splice(index, 0, piece);
  if (shelf === "plan") moved.plan[index] = pieces.plan?.joined(moved.plan, index, view) ?? piece;
  return moved;
}

/** @param {Pieces} pieces @param {Rack} rack @param {string} id */
export function flipPiece({ identity, turned }, { round, plan, spares }, id) {
  const flip = (/** @type {string} */ piece) => (turned && identity(piece) === id ? turned(piece) : piece);
  return { round, plan: plan.map(flip), spares: spares.map(flip) };
}

/** @param {Pieces} pieces @param {Rack} rack @param {(a: string, b: string) => number} order */
export const sortSpares = ({ identity }, rack, order) => ({ ...rack, spares: rack.spares.map(identity).sort(order) });

/** @param {Pieces} pieces @param {Rack} rack @param {string[]} plan */
export function withPlan({ identity }, rack, plan) {
  const planned = plan.map(identity);
  return {
    ...rack,
    plan,
    spares: [...rack.plan, ...rack.spares].filter((piece) => !planned.includes(identity(piece))),
  };
}
