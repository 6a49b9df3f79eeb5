// Cards as they lie: alone, fanned out, or listed by suit. parts.css styles them.

import { h } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { indexOf, renderCard, renderSuit } from "./cards/card.js";
import { cardName, cardNames } from "./names.js";
import { byRank, suitOf, SUITS } from "./text.js";

/** @typedef {Record<string, unknown>} Marks */

/** @param {string} card @param {Marks} [is] @param {Child} [badge] */
export const face = (card, is = {}, badge) =>
  h(
    "span.face",
    { key: card, is, role: "img", "aria-label": cardName(card) },
    renderCard(card, settings().deck),
    badge && h("span.badge", {}, badge),
  );

/** A row of cards that overlap as far as they must. @param {Element[]} cards @param {Record<string, any>} [attributes] */
export const fan = (cards, attributes) => h("span.fan", { style: { "--count": cards.length }, ...attributes }, cards);

/** @param {string[][]} table @param {(card: string) => Marks} [marks] */
export const melds = (table, marks) =>
  table.map((meld) =>
    fan(
      meld.map((card) => face(card, marks?.(card))),
      { key: meld[0], role: "group", "aria-label": _("Meld") },
    ),
  );

/** A hand that lies face up. @param {string[]} hand @param {Player} player */
export const shownHand = (hand, { name }) =>
  hand.length > 0 &&
  fan(
    hand.map((card) => face(card)),
    { key: "hand", is: { "shown-hand": true }, role: "group", "aria-label": _("{name}'s hand", { name }) },
  );

/** A compact list of cards, with a line of numbers for each suit. @param {string[]} cards */
export function bySuits(cards) {
  const lines = SUITS.map((suit) =>
    h(
      `span.look-${settings().deck}.suit-${suit}`,
      {},
      renderSuit(suit, settings().deck),
      cards
        .filter((card) => suitOf(card) === suit)
        .sort(byRank)
        .map((card) => h("b", {}, indexOf(card, settings().deck))),
    ),
  );
  return h("span.by-suits", { role: "img", "aria-label": cardNames(cards) || _("None") }, lines);
}
