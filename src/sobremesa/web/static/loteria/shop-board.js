// Checking a shop-bought board, whose layout is unknown: the host taps the cards that make its pattern.

import { messageOf } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { _, listed, n_ } from "../shared/words.js";
import { about, CARDS, shout } from "./deck.js";
import { examplesOf } from "./pattern.js";

/** Claim the win. @param {LoteriaSession} session @param {number} number @param {number[]} cards @returns {Promise<import("./paper.js").Checked>} */
export async function checkTapped(session, number, cards) {
  const claim = `shop:${number}:${cards}`;
  try {
    await session.send("moves", { move: claim }, session.host);
    return { verdict: _("¡{shout}! That board wins.", { shout: shout() }), number: 0, board: cards, claim };
  } catch (error) {
    return { verdict: messageOf(error), number: 0 };
  }
}

/**
 * @param {LoteriaView} view @param {number[]} tapped @param {string | undefined} refusal
 * @param {(tapped: number[]) => void} change @param {() => void} record
 */
export function tapping(view, tapped, refusal, change, record) {
  const left = examplesOf(view)[0].length - tapped.length;
  const missing = tapped.filter((card) => !view.called.includes(card));
  const wins = !left && !missing.length;
  const verdict = missing.length
    ? _("Not yet! That board still needs {cards}.", { cards: listed(missing.map((card) => about(card).name)) })
    : left
      ? n_("Tap the pattern's cards: {count} is left.", "Tap the pattern's cards: {count} are left.", left)
      : _("They have all been called.");
  const cards = CARDS.map((card) => {
    const on = tapped.includes(card);
    return h(
      "button",
      {
        "aria-pressed": on,
        disabled: !on && !left,
        is: { called: view.called.includes(card) },
        onclick: () => change(on ? tapped.filter((each) => each !== card) : [...tapped, card]),
      },
      h("b", {}, card, on && (missing.includes(card) ? " ✗" : " ✓")),
      " ",
      h("span", { lang: "es" }, about(card).name),
    );
  });
  return [
    h(
      "div.tapping",
      {},
      h("p.verdict", { role: "status" }, refusal ?? verdict),
      h("button.primary", { "aria-disabled": !wins, onclick: () => wins && record() }, _("Record the win")),
    ),
    h("div.to-tap", { "data-dialog": "boards" }, cards),
  ];
}
