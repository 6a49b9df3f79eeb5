// The hands that are left when a round ends.

import { h } from "../shared/dom.js";
import { _, n_ } from "../shared/words.js";
import { handLeft, roundWonBy } from "../tiles/parts.js";

/** @param {TrainScene} scene */
export function ending(scene) {
  const { view, players } = scene;
  const out = view.went_out;
  const headline = out === null ? _("Nobody can play, so the round ends.") : roundWonBy(scene, out);
  const rows = (view.hands ?? []).map((hand, seat) => {
    const points = view.points?.[seat] ?? [];
    const sum = n_(
      "{count} point",
      "{count} points",
      points.reduce((a, b) => a + b, 0),
    );
    return handLeft(
      players[seat],
      sum,
      hand.map((text, index) => [text, points[index]]),
      view.options.set,
    );
  });
  return { headline, details: h("ul.hands-left", {}, rows) };
}
