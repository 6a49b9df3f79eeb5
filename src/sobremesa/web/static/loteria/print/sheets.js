// Boards and cards, laid out on sheets of paper.

import { boot, STATIC } from "../../shared/boot.js";
import { h } from "../../shared/dom.js";
import { measured } from "../../shared/measure.js";
import { settings } from "../../shared/settings.js";
import { _ } from "../../shared/words.js";

/**
 * @typedef {{code: string, without: number[], boards: number[][]}} PrintedSet
 * @typedef {{what: string, each: number, paper: string, ink: string, english: boolean, shape?: number[]}} Layout `shape` is a pattern to show on each board
 */

const CARDS_A_SHEET = 9;

/** @type {{name: string, english: string, verse: string}[]} */
export const deck = boot.data.deck;
export const everyCard = deck.map((_card, index) => index + 1);

/** @param {number} card @param {string} ink */
export const pictureOf = (card, ink) =>
  ink === "outline" ? `/print/loteria/outlines/${card}.svg` : `${STATIC}/loteria/cards/${card}.svg`;

/** @param {number} number @param {Layout} layout @param {boolean} [withVerse] */
function card(number, { ink, english }, withVerse = false) {
  const own = settings().wording?.cards.find(({ card }) => card === number);
  const words = own ? { ...own, english: "" } : deck[number - 1];
  return h(
    "div.printed-card",
    {},
    own
      ? h("div.own", {}, h("b", {}, number), h("b", { lang: "es" }, own.name))
      : [
          h("img", { src: pictureOf(number, ink), alt: "" }),
          h("b.number", {}, number),
          h("b", { lang: "es" }, words.name),
        ],
    english && h("span", { lang: "en" }, words.english),
    withVerse && h("i", { lang: "es" }, words.verse),
  );
}

/** @param {number[]} shape */
function toWin(shape) {
  const dots = Array.from({ length: 16 }, (_none, place) => h("i", { is: { on: shape.includes(place) } }));
  return h("span.to-win", {}, _("To win"), h("span", {}, dots));
}

/** @param {PrintedSet} set @param {number} number as printed, from 1 @param {Layout} layout */
export function board(set, number, layout) {
  return h(
    "div.printed-board",
    {},
    h(
      "div.places",
      {},
      set.boards[number - 1].map((each) => card(each, layout)),
    ),
    h(
      "p",
      {},
      h("b", {}, _("Board {number}", { number })),
      layout.shape && toWin(layout.shape),
      _("Set {code}", { code: set.code }),
    ),
  );
}

/** @param {PrintedSet} set @param {Layout} layout */
export function sheets(set, layout) {
  const isDeck = layout.what === "deck";
  const each = isDeck ? CARDS_A_SHEET : layout.each;
  const pieces = isDeck
    ? everyCard.filter((number) => !set.without.includes(number)).map((number) => card(number, layout, true))
    : set.boards.map((_cards, index) => board(set, index + 1, layout));
  return Array.from({ length: Math.ceil(pieces.length / each) }, (_sheet, index) =>
    h(
      `div.printed-sheet.${layout.paper}.by-${each}`,
      { is: { bilingual: layout.english } },
      pieces.slice(index * each, (index + 1) * each).map((piece) => h("div.slot", measured("slot"), piece)),
    ),
  );
}
