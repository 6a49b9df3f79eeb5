// The moves that tile games have in common, and the words for them.

import { _ } from "../shared/words.js";

/** "0:12-5>M" in its parts. `verb` is "lay" for a tile. @param {string} entry */
export function readMove(entry) {
  const [seat, move, other] = entry.split(":");
  const [tile, place] = move.split(">");
  return { seat: Number(seat), verb: tile.includes("-") ? "lay" : move, tile, place, other: Number(other) };
}

/** @param {View} view */
export const forced = ({ legal }) => legal.find((move) => move === "draw" || move === "pass") ?? null;

/** @param {View} view @returns {Action[]} */
export function drawOrPass(view) {
  const move = forced(view);
  return move ? [{ label: move === "draw" ? _("Draw a tile") : _("Pass"), moves: [move] }] : [];
}

/** What to do, for a seat that has nothing to lay. @param {View} view */
export function whenStuck({ legal }) {
  if (legal.includes("draw")) return _("Nothing fits, so draw a tile.");
  return legal.includes("pass") ? _("Nothing fits and you cannot draw, so pass.") : null;
}

/** Whose turn it is, with the task if it is the reader's. @param {Scene} scene @param {() => string} task */
export function whoseTurn({ view, players, me }, task) {
  const [seat] = view.waiting;
  if (seat === undefined) return _("The round is over.");
  const { name } = players[seat];
  if (seat !== view.seat) return _("It is {name}'s turn.", { name });
  return `${me === null ? _("{name}, your turn.", { name }) : _("Your turn.")} ${task()}`;
}

/** @param {number} number */
export const numberName = (number) => (number ? _("the number {number}", { number }) : _("a blank"));
