// What cards are called, in whichever deck the reader has chosen.

import { settings } from "../shared/settings.js";
import { _, listed } from "../shared/words.js";
import { rankOf, suitOf } from "./text.js";

/** @type {Record<string, Record<string, string>>} */
const SUITS = {
  spanish: { o: _("coins"), c: _("cups"), e: _("swords"), b: _("cudgels") },
  standard: { o: _("diamonds"), c: _("hearts"), e: _("spades"), b: _("clubs") },
};
/** @type {Record<string, Record<number, string>>} */
const RANKS = {
  spanish: { 1: _("the ace"), 10: _("the sota (10)"), 11: _("the caballo (11)"), 12: _("the rey (12)") },
  standard: { 1: _("the ace"), 10: _("the jack"), 11: _("the queen"), 12: _("the king") },
};

/** A card's name, with its article. @param {string} card */
export function cardName(card) {
  const rank = RANKS[settings().deck][rankOf(card)] ?? _("the {number}", { number: rankOf(card) });
  return _("{rank} of {suit}", { rank, suit: SUITS[settings().deck][suitOf(card)] });
}

/** @param {string[]} cards */
export const cardNames = (cards) => listed(cards.map(cardName));
