// Parts of the table that tile games have in common. parts.css styles them.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { halves } from "./text.js";
import { faceDown, pipColour, tile } from "./tile.js";

/** @param {Scene<View & {boneyard_size: number}>} scene @param {Child} [picture] */
export function boneyard({ view, play }, picture = faceDown()) {
  const lit = view.legal.includes("draw");
  return h(
    "div.boneyard",
    { key: "boneyard", is: { lit, bare: !view.boneyard_size }, onclick: lit && (() => play("draw")) },
    picture,
    h("span.label", {}, _("Boneyard"), " ", h("b", {}, view.boneyard_size)),
  );
}

/** The button that shows the number that an open end needs. @param {number} number @param {string} label @param {boolean} lit @param {string | false} badge */
export const endButton = (number, label, lit, badge) =>
  h(
    "button.end",
    { key: "end", "aria-label": label, "aria-disabled": !lit, tabindex: lit ? 0 : -1 },
    h("b", { style: pipColour(number) }, number),
    badge && h("span.badge", {}, badge),
  );

/** @param {Scene<HandView>} scene @param {number} seat @param {number} set @param {Child} [title] */
export const shownHand = ({ view, players }, seat, set, title) =>
  h(
    "div.shown-hand",
    { role: "group", tabindex: 0, "aria-label": _("{name}'s hand", { name: players[seat].name }) },
    title,
    view.hands?.[seat].map((text) => tile(text, set, { key: text })),
  );

/** For each number, how many of its tiles this seat has not seen. @param {HandView} view @param {string[]} laid @param {number} set */
export function tally({ hand, hands }, laid, set) {
  const seen = [...laid, ...(hands?.flat() ?? hand)].map(halves);
  const counts = Array.from({ length: set + 1 }, (_none, number) => {
    const count = set + 1 - seen.filter((tile) => tile.includes(number)).length;
    return h(
      "li",
      { is: { gone: !count } },
      h("b", { style: pipColour(number) }, number),
      h("span.unseen", {}, ": "),
      h("span", {}, count),
    );
  });
  const label = _("Tiles not yet seen, by number");
  return h("div.tally", { key: "tally" }, h("small", {}, label), h("ul", { "aria-label": label }, counts));
}
