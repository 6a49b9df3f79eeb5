// The rows of a round's result: each side with what it has left, its score and its total, the leader first.

import { h } from "../shared/dom.js";
import { measured } from "../shared/measure.js";
import { scoreText } from "../shared/numbers.js";
import { nameTag, sidesOf } from "../shared/sheet.js";
import { _ } from "../shared/words.js";

/** Of a crowd, the result lists only so many, and the reader. */
export const MOST_OF_A_CROWD = 8;

/** @param {Scene} scene @param {Ending["left"]} left */
export function standing(scene, left) {
  const { view, me, objective } = scene;
  const sides = sidesOf(scene).map((side, index) => ({ ...side, seats: view.sides[index] }));
  // Where totals are level, the rules may still have a winner.
  const won = (/** @type {{seats: number[]}} */ { seats }) => Number(view.winners.includes(seats[0]));
  sides.sort((a, b) => won(b) - won(a) || (objective.lowest_wins ? a.total - b.total : b.total - a.total));
  const [round, total] = [_("This round"), objective.counts_wins ? _("Wins") : _("Total")];
  const rows = sides.map((side, place) => {
    const mine = me !== null && side.seats.includes(me);
    if (!left && !mine && place >= MOST_OF_A_CROWD) return null;
    const score = side.scores[view.round];
    const leads = view.over ? won(side) : side.total === sides[0].total && sides.some((each) => each.total);
    return h(
      "li",
      { is: { mine, paired: side.seats.length > 1, "with-pieces": left } },
      nameTag(side),
      left && h("div.left", measured("left"), h("div", { has: { "with-note": ".tiles + small" } }, left(side.seats))),
      left &&
        figure(
          "span.score",
          round,
          objective.counts_wins ? (score ? _("A win") : "–") : score > 0 ? `+${score}` : scoreText(score ?? 0),
        ),
      figure("b.total", total, [
        !!leads && h("span", { role: "img", "aria-label": _("in the lead") }, "★ "),
        scoreText(side.total),
      ]),
    );
  });
  const titles = h(
    "li.titles",
    { "aria-hidden": true },
    left && h("span.score", {}, round),
    h("span.total", {}, total),
  );
  const label = _("Scores");
  return h("ol.standing", { tabindex: 0, "aria-label": label, is: { brief: !left } }, titles, rows);
}

/** A number, after its title for a screen reader. @param {string} spec @param {string} title @param {Child} value */
const figure = (spec, title, value) => [h("span.unseen", {}, title), h(spec, {}, value)];
