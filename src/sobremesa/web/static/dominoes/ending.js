// The count when a round ends: what is left in the hands, and what that is worth.

import { h, painted } from "../shared/dom.js";
import { sum } from "../shared/numbers.js";
import { pointsName, sideName } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { roundWonBy } from "../table/scene.js";
import { handLeft } from "../tiles/parts.js";
import { halves } from "../tiles/text.js";
import { pipsName, SET } from "./names.js";

/** @param {DominoScene} scene */
export function ending(scene) {
  const { view, players } = scene;
  const { outcome } = view;
  if (!outcome) return { headline: _("The round is over."), details: h("div") };
  /** @param {number} seat */
  function left(seat) {
    /** @type {[string, number][]} */
    const worths = (view.hands?.[seat] ?? []).map((tile) => [tile, sum(halves(tile))]);
    return handLeft(players[seat], pipsName(outcome?.pips[seat] ?? 0), worths, SET);
  }
  const sides = view.sides.map((side) =>
    h(
      "ul.hands-left",
      { is: { pair: side.length > 1 }, style: painted(players[side[0]].colour) },
      side.map(left),
      side.length > 1 && h("li.together", {}, _("Together"), h("b", {}, pipsName(pipsOf(side, outcome)))),
    ),
  );
  return {
    headline: headline(scene, outcome),
    details: h("div", {}, h("p.reckoning", {}, scoringText(scene, outcome).filter(Boolean).join(" ")), sides),
  };
}

/** @param {number[]} seats @param {Outcome} outcome */
const pipsOf = (seats, { pips }) => sum(seats.map((seat) => pips[seat]));

/** @param {DominoScene} scene @param {Outcome} outcome */
function headline(scene, { how, winners }) {
  if (how === "target") return _("The ends decided the game.");
  const won =
    winners.length > 1
      ? _("{names} win the round.", { names: sideName(scene, winners) })
      : winners.length
        ? roundWonBy(scene, winners[0])
        : _("Nobody wins the round.");
  return how === "blocked" ? `${_("Cierre!")} ${won}` : won;
}

/** The sentences that explain the round's score. @param {DominoScene} scene @param {Outcome} outcome */
function scoringText({ view, players, me }, outcome) {
  const { how, by, winners, award } = outcome;
  if (how === "target") return [_("The target was reached in mid-round, so the hands do not count.")];
  if (!winners.length) return [_("Nobody can play, and the count is a tie, so nobody scores.")];
  const own = pipsOf(winners, outcome);
  const others = sum(outcome.pips) - own;
  const fromEnds = view.scored[winners[0]];
  const out = by === me ? _("You went out.") : _("{name} went out.", { name: players[by].name });
  const { award: rule, fives } = view.options;
  const values = { others: pipsName(others), own, points: pointsName(award) };
  return [
    how === "out" ? out : _("Nobody can play, so the fewest pips win."),
    !own || rule === "others"
      ? _("The losing side holds {others}.", values)
      : rule === "all"
        ? _("The losing side holds {others}, and the winner's {own} count too.", values)
        : _("The losing side holds {others}, less the winner's {own}.", values),
    fives ? _("To the nearest five, that scores {points}.", values) : _("That scores {points}.", values),
    fromEnds > 0 && _("The ends had already brought {points} in this round.", { points: pointsName(fromEnds) }),
  ];
}
