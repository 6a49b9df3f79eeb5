// Choosing which of a game's cards to leave out.

import { STATIC } from "./boot.js";
import { h } from "./dom.js";
import { settings } from "./settings.js";
import { _, n_ } from "./words.js";

/** The name that this browser's owner has given a card, if any. @param {number} card */
const ownName = (card) => settings().wording?.cards.find((each) => each.card === card)?.name;

/** The names of some of a question's cards, as the chooser shows them. @param {Question} question @param {number[]} cards */
export const cardNames = ({ answers }, cards) =>
  cards.map((card) => ownName(card) ?? answers[card - 1].answer).join(", ");

/**
 * @param {string} game @param {string[]} names card 1 first
 * @param {number[]} out @param {number} most @param {(out: number[]) => void} choose
 */
export function cardsToChoose(game, names, out, most, choose) {
  const cards = names.map((name, index) => {
    const card = index + 1;
    const own = ownName(card);
    const stays = !out.includes(card);
    return h(
      "button",
      {
        "aria-pressed": stays,
        disabled: stays && out.length >= most,
        onclick: () => choose(stays ? [...out, card].sort((a, b) => a - b) : out.filter((each) => each !== card)),
      },
      own ? h("b", {}, card) : h("img", { loading: "lazy", src: `${STATIC}/${game}/cards/${card}.svg`, alt: "" }),
      h("span", { lang: "es" }, own ?? name),
    );
  });
  return h("div.every-card", {}, cards);
}

/** @param {number[]} out */
export const leftOut = ({ length }) =>
  length ? n_("{count} card is left out", "{count} cards are left out", length) : _("Leave cards out");

/** The cards to choose from, as a question in a form. @param {GameInfo} game @param {Question} question @param {number[]} out @param {(out: number[]) => void} choose */
export function chooser(game, { name, question, help, answers, up_to = 0 }, out, choose) {
  const names = answers.map(({ answer }) => answer);
  return h(
    "fieldset",
    { key: name },
    h("legend", {}, question),
    h("p.help", {}, help),
    cardsToChoose(game.name, names, out, up_to, choose),
  );
}
