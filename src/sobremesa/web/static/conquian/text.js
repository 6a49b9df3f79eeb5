// Cards and moves as text, such as "7o" and "take:1o,2o,3o/5c,5e,5b".

import { readEntry } from "../table/scene.js";

export const SUITS = [..."oceb"];
/** Every card, in the order that is shuffled. */
export const DECK = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12].flatMap((rank) => SUITS.map((suit) => rank + suit));

/** @param {string} card */
export const rankOf = (card) => parseInt(card);

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} a @param {string} b */
export const byRank = (a, b) => DECK.indexOf(a) - DECK.indexOf(b);

/** @param {string} a @param {string} b */
export const bySuit = (a, b) => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)) || byRank(a, b);

/** A move's text in its parts. `on` is the seat that a card is forced on. @param {string} move */
export function readMove(move) {
  const [verb, rest = ""] = move.split(":");
  const [named, on] = rest.split(">");
  const melds = named ? named.split("/").map((meld) => meld.split(",")) : [];
  return { move, verb, melds, cards: melds.flat(), on: Number(on) };
}

/** The round's moves so far. @param {HandView} view */
export const movesMade = ({ moves }) => moves.map(readEntry).map(({ seat, move }) => ({ seat, ...readMove(move) }));

/** The legal moves that have this verb. @param {HandView} view @param {string} verb */
export const legal = (view, verb) => view.legal.map(readMove).filter((move) => move.verb === verb);

/** The legal moves that force this card on somebody. @param {HandView} view @param {string | null} card */
export const forces = (view, card) => legal(view, "force").filter(({ cards }) => cards[0] === card);

/** The take that lays these melds, written as `legal` writes it. @param {string[][]} melds */
export function takeOf(melds) {
  const sorted = melds.map((meld) => [...meld].sort(byRank)).sort(([a], [b]) => byRank(a, b));
  return `take:${sorted.join("/")}`;
}

/** The seat that gets a seat's gift, or with -1 the one whose gift it gets. @param {HandView} view @param {number} seat */
export const neighbour = ({ hand_sizes: { length } }, seat, by = 1) => (seat + by + length) % length;
