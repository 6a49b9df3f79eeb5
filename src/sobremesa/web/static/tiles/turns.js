// The moves that tile games have in common, and the words for them.

import { _ } from "../shared/words.js";

/** "0:12-5>M" in its parts. `verb` is "lay" for a tile. @param {string} entry */
export function readMove(entry) {
  const [seat, move, other] = entry.split(":");
  const [tile, place] = move.split(">");
  return { seat: Number(seat), verb: tile.includes("-") ? "lay" : move, tile, place, other };
}

export const secrets = { drawn: {} };

/** @param {HandView} view */
export const forced = ({ legal }) => legal.find((move) => move === "draw" || move === "pass") ?? null;

/** @param {HandView} view @returns {Action[]} */
export function drawOrPass(view) {
  const move = forced(view);
  return move ? [{ label: move === "draw" ? _("Draw a tile") : _("Pass"), moves: [move] }] : [];
}

/** What to do, for a seat that has nothing to lay. @param {HandView} view */
export function whenStuck({ legal }) {
  if (legal.includes("draw")) return _("Nothing fits, so draw a tile.");
  return legal.includes("pass") ? _("Nothing fits and you cannot draw, so pass.") : null;
}

/** @param {number} number */
export const numberName = (number) => (number ? _("the number {number}", { number }) : _("a blank"));
