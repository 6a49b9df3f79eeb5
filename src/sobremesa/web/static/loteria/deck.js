// The 54 cards. A card is its number.

import { request, withRetry } from "../shared/api.js";
import { STATIC } from "../shared/boot.js";

/** @type {{name: string, english: string, verse: string}[]} */
let deck = [];
export const CARDS = Array.from({ length: 54 }, (_card, index) => index + 1);

/** The page awaits this, and the module does not: Safari runs a module's importers before its own `await` is over. */
export const ready = withRetry(() => request("GET", "/api/loteria/deck"), Infinity).then((cards) => (deck = cards));

/** What the caller opens with. */
export const OPENING = "¡Corre!";

/** @type {Wording} */
export const USUAL_WORDING = { shout: "Lotería", cards: [] };
let wording = USUAL_WORDING;

/** @param {Wording | null} own */
export const useWording = (own) => void (wording = own ?? USUAL_WORDING);

/** The word that claims a win, without its exclamation marks. */
export const shout = () => wording.shout;

/** @param {number} card */
export const usualWords = (card) => deck[card - 1];

/** A card's words at this table. One that the host has named is `own`, and has no picture. @param {number} card */
export function about(card) {
  const own = wording.cards.find((each) => each.card === card);
  return own ? { ...own, english: "", own: true } : { ...usualWords(card), own: false };
}

/** @param {number | "back" | "bean"} card */
export const pictureOf = (card) => `${STATIC}/loteria/cards/${card}.svg`;

/** @param {number[]} without */
export const inUse = (without) => CARDS.filter((card) => !without.includes(card));

/** Fetch the pictures into the browser's cache, so that a card is there the moment that it is called. */
export function preloadPictures() {
  for (const card of [/** @type {const} */ ("bean"), ...CARDS])
    fetch(pictureOf(card), { priority: "low" })
      .then((picture) => picture.blob())
      .catch(() => {});
}
