// The hands that are left when a round ends.

import { h } from "../shared/dom.js";
import { pointsName } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { roundWonBy } from "../table/scene.js";
import { handLeft } from "../tiles/parts.js";

/** @param {TrainScene} scene */
export function ending(scene) {
  const { view, players } = scene;
  const out = view.went_out;
  const racing = scene.objective.counts_wins;
  const scores = view.scores.at(-1) ?? [];
  const rows = (view.hands ?? []).map((hand, seat) =>
    handLeft(
      players[seat],
      racing ? (scores[seat] ? _("A win") : "") : pointsName(scores[seat]),
      hand.map((text, index) => [text, racing ? null : (view.points?.[seat][index] ?? 0)]),
      view.options.set,
    ),
  );
  const whistled = view.events.some(({ kind }) => kind === "whistle");
  const headline = out === null ? _("Nobody can play, so the round ends.") : roundWonBy(scene, out);
  const details = h(
    "div",
    {},
    racing && !scores.some(Boolean) && h("p", {}, _("Nobody wins this one.")),
    typeof view.wild?.pays === "number" &&
      h("p", {}, _("By the wild card, the top double counts against {name}.", { name: players[view.wild.pays].name })),
    h("ul.hands-left", {}, rows),
  );
  return { headline: whistled ? `${_("Toot, toot!")} ${headline}` : headline, details };
}
