// Which of a photo's tiles need a second look, and why.

import { _ } from "../../shared/words.js";
import { halves, identity } from "../text.js";

/** @typedef {{sign: string, words: string, isWrong: boolean}} Mark one that `isWrong` cannot be saved */

/** Every tile that counts, by its usual name. @param {PhotoHand} hand @param {Pick<PhotoReview, "tiles" | "countsEarlier">} review */
export const counted = (hand, { tiles, countsEarlier }) => [
  ...(countsEarlier ? hand.earlier : []),
  ...tiles.map(({ text }) => identity(text)),
];

/** @param {PhotoHand} hand @param {string} text */
export const isBeyond = (hand, text) => Math.max(...halves(text)) > hand.set();

/** @param {PhotoHand} hand @param {PhotoReview} review @param {PhotoTile} tile @returns {Mark | null} */
export function markOf(hand, review, { text, doubtful }) {
  if (isBeyond(hand, text))
    return { sign: "!", words: _("Not in a double-{set} set", { set: hand.set() }), isWrong: true };
  if (counted(hand, review).filter((each) => each === identity(text)).length > 1)
    return { sign: "!", words: _("Seen twice"), isWrong: true };
  return doubtful ? { sign: "?", words: _("Not sure"), isWrong: false } : null;
}
