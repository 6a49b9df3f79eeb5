// What a careful player keeps in mind: the tiles that are still out, and who has been stuck on what.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { tally } from "../tiles/parts.js";
import { noneOf, SET } from "./names.js";

/** @param {DominoScene} scene */
export function unseen({ view, players }) {
  const laid = view.lead ? [view.lead, ...Object.values(view.arms).flat()] : [];
  const known = view.lacks.flatMap((numbers, seat) =>
    numbers.length && seat !== view.seat
      ? _("{name} has no {numbers}.", { name: players[seat].name, numbers: noneOf(numbers) })
      : [],
  );
  return [tally(view, laid, SET), known.length > 0 && h("p.lacks", { key: "lacks" }, known.join(" "))];
}
