// For each number, how many of its tiles this seat has not seen.

import { h } from "../shared/dom.js";
import { halves, inked } from "../shared/tiles.js";
import { _ } from "../shared/words.js";
import { doubleOf } from "./names.js";

/** @param {TrainView} view */
export function unseen({ options, engine, trains, hand, hands }) {
  const seen = [doubleOf(engine), ...Object.values(trains).flat(), ...(hands?.flat() ?? hand)].map(halves);
  const counts = Array.from({ length: options.set + 1 }, (_none, number) => {
    const count = options.set + 1 - seen.filter((tile) => tile.includes(number)).length;
    return h(
      "li",
      { is: { gone: !count } },
      h("b", { style: inked(number) }, number),
      h("span.unseen", {}, ": "),
      h("span", {}, count),
    );
  });
  const label = _("Tiles not yet seen, by number");
  return h("div.tally", { key: "tally" }, h("small", {}, label), h("ul", { "aria-label": label }, counts));
}
