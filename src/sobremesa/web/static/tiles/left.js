// The tiles that are left in a hand when a round ends.

import { h } from "../shared/dom.js";
import { sum } from "../shared/numbers.js";
import { _ } from "../shared/words.js";
import { halves } from "./text.js";
import { tile } from "./tile.js";

/** @param {string[]} hand @param {number} set @param {number[]} [worths] a tile shows its own if that is not its pips @param {boolean} [spared] whether they count nothing */
export function tilesLeft(hand, set, worths, spared) {
  if (!hand.length) return h("small", {}, _("No tiles left"));
  const tiles = hand.map((text, index) =>
    h(
      "span.worth",
      {},
      tile(text, set),
      worths && worths[index] !== sum(halves(text)) && h("span.badge", {}, worths[index]),
    ),
  );
  return h("div.tiles", { is: { spared } }, tiles);
}
