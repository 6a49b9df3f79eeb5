// The 54 cards. A card is its number.

import { ask, persist } from "../shared/api.js";

/** @type {{name: string, english: string, verse: string}[]} */
const DECK = await persist(() => ask("GET", "/api/loteria/deck"), Infinity);

/** What the caller opens with. */
export const OPENING = "¡Corre!";

/** @param {number} card */
export const about = (card) => DECK[card - 1];

/** @param {number | "back" | "bean"} card */
export const pictureOf = (card) => `/static/loteria/cards/${card}.svg`;

/** @param {LoteriaView} view */
export const inUse = ({ options }) =>
  DECK.map((_card, index) => index + 1).filter((card) => !options.without.includes(card));

/** @type {HTMLImageElement[]} */
const fetched = [];

/** So that a card is there the moment that it is called. */
export function fetchThePictures() {
  if (fetched.length) return;
  for (const card of [/** @type {const} */ ("bean"), ...DECK.map((_card, index) => index + 1)])
    fetched.push(Object.assign(new Image(), { fetchPriority: "low", src: pictureOf(card) }));
}
