// The hands that are left when a round ends.

import { h } from "../shared/dom.js";
import { nameTag } from "../shared/sheet.js";
import { tile } from "../shared/tiles.js";
import { _, n_ } from "../shared/words.js";

/** @param {TrainScene} scene */
export function ending({ view, players, me }) {
  const out = view.went_out;
  const headline =
    out === null
      ? _("Nobody can play, so the round ends.")
      : out === me
        ? _("You win the round!")
        : _("{name} wins the round.", { name: players[out].name });
  const rows = (view.hands ?? []).map((hand, seat) => {
    const points = view.points?.[seat] ?? [];
    const sum = points.reduce((a, b) => a + b, 0);
    const tiles = hand.map((text, index) => h("span.counted", {}, tile(text, view.options.set), points[index]));
    return h(
      "li",
      {},
      nameTag(players[seat]),
      h("b", {}, n_("{count} point", "{count} points", sum)),
      h("div.left", {}, tiles.length ? tiles : _("No tiles left")),
    );
  });
  return { headline, details: h("ul.hands-left", {}, rows) };
}
