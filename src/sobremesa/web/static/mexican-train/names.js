// Reading moves, and naming trains in a sentence.

import { _ } from "../shared/words.js";

export const MEXICAN = "M";

/** "0:12-5>M" in its parts. `verb` is "lay" for a tile. @param {string} entry */
export function readMove(entry) {
  const [seat, move, other] = entry.split(":");
  const [tile, train] = move.split(">");
  return { seat: Number(seat), verb: train ? "lay" : move, tile, train, other: Number(other) };
}

/** @param {TrainScene} scene @param {string} train @param {number | null} [layer] who is the sentence's subject */
export function trainName({ players, me, terms }, train, layer = null) {
  if (train === MEXICAN) return terms.shared ?? _("the Mexican train");
  if (Number(train) === me) return _("your train");
  if (Number(train) === layer) return _("their own train");
  return _("{name}'s train", { name: players[Number(train)].name });
}

/** @param {number} number */
export const numberName = (number) => (number ? _("the number {number}", { number }) : _("a blank"));

/** @param {number} number */
export const doubleOf = (number) => `${number}-${number}`;
