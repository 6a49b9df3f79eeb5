// The hands that are left when a round ends.

import { h } from "../shared/dom.js";
import { sum } from "../shared/numbers.js";
import { _, n_ } from "../shared/words.js";
import { roundWonBy } from "../table/scene.js";
import { handLeft } from "../tiles/parts.js";

/** @param {TrainScene} scene */
export function ending(scene) {
  const { view, players } = scene;
  const out = view.went_out;
  const headline = out === null ? _("Nobody can play, so the round ends.") : roundWonBy(scene, out);
  const rows = (view.hands ?? []).map((hand, seat) => {
    const points = view.points?.[seat] ?? [];
    const total = n_("{count} point", "{count} points", sum(points));
    return handLeft(
      players[seat],
      total,
      hand.map((text, index) => [text, points[index]]),
      view.options.set,
    );
  });
  return { headline, details: h("ul.hands-left", {}, rows) };
}
