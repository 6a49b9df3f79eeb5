// The count when a round ends: what is left in the hands, and what that is worth.

import { h } from "../shared/dom.js";
import { sum } from "../shared/numbers.js";
import { howItIsWon } from "../shared/objective.js";
import { pointsName, sideName } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { roundWonBy } from "../table/scene.js";
import { tilesLeft } from "../tiles/left.js";
import { pipsName, SET } from "./names.js";

/** @param {DominoScene} scene @returns {Ending} */
export function ending(scene) {
  const { outcome, hands } = scene.view;
  if (!outcome) return { headline: _("The round is over."), left: () => null };
  return {
    headline: headline(scene, outcome),
    reckoning: scoringText(scene, outcome),
    implied: outcome.how === "out" && !outcome.capicua,
    left(seats) {
      const tiles = seats.flatMap((seat) => hands?.[seat] ?? []);
      const apart = outcome.how === "blocked" && byHands(scene.view);
      const parts = apart && `${seats.map((seat) => outcome.pips[seat]).join(" + ")} = `;
      return [tilesLeft(tiles, SET), tiles.length > 0 && h("small", {}, parts, pipsName(pipsOf(seats, outcome)))];
    },
  };
}

/** @param {number[]} seats @param {Outcome} outcome */
const pipsOf = (seats, { pips }) => sum(seats.map((seat) => pips[seat]));

/** Whether a cierre goes by each partner's own hand. @param {DominoView} view */
const byHands = ({ options }) => options.teams && options.block === "hands";

/** @param {DominoScene} scene @param {Outcome} outcome */
function headline(scene, { how, winners, capicua }) {
  if (how === "target")
    return scene.view.events.at(-1)?.pass_bonus
      ? _("A pase corrido decided the game.")
      : _("The ends decided the game.");
  const won =
    winners.length > 1
      ? _("{names} win the round.", { names: sideName(scene, winners) })
      : winners.length
        ? roundWonBy(scene, winners[0])
        : _("Nobody wins the round.");
  return how === "blocked" ? `${_("Cierre!")} ${won}` : capicua ? `${_("Capicúa!")} ${won}` : won;
}

/** The sentences that explain the round's score. @param {DominoScene} scene @param {Outcome} outcome */
function scoringText(scene, outcome) {
  const { view, objective } = scene;
  if (outcome.how === "target") return [_("The winning score was reached during the round, so the hands don't count.")];
  if (objective.lowest_wins)
    return [
      whoWon(scene, outcome),
      outcome.winners.length
        ? _("The winning side scores nothing. Everybody else's dots count against them.")
        : _("Everybody's dots count against them."),
      view.over && howItIsWon(objective),
    ];
  return [whoWon(scene, outcome), ...awardText(view, outcome), ...pasesCorridos(scene)];
}

/** @param {DominoScene} scene @param {Outcome} outcome */
function whoWon({ view, players, me }, { how, by, winners, pips, tie_broken }) {
  if (how === "out") return by === me ? _("You went out.") : _("{name} went out.", { name: players[by].name });
  const tied = tie_broken || !winners.length;
  const count = !byHands(view)
    ? tied
      ? _("Nobody can play, and the count is a tie.")
      : _("Nobody can play, so the fewest dots win.")
    : tied
      ? _("Nobody can play, and the lightest hands are tied.")
      : _("Nobody can play, so the lightest hand wins for its side. It has {pips}.", {
          pips: pipsName(Math.min(...pips)),
        });
  if (tie_broken) return `${count} ${_("A tie goes to the side that started the round.")}`;
  return tied && view.options.block_tie === "leader"
    ? `${count} ${_("The side that started the round isn't in the tie.")}`
    : count;
}

/** @param {DominoView} view @param {Outcome} outcome */
function awardText(view, outcome) {
  const { winners, award, capicua = 0 } = outcome;
  if (!winners.length) return [_("Nobody scores for the tiles that are left.")];
  const own = pipsOf(winners, outcome);
  const fromEnds = view.scored[winners[0]] - passBonuses(view, winners);
  const { award: rule, fives } = view.options;
  const values = { others: pipsName(sum(outcome.pips) - own), own, points: pointsName(award - capicua) };
  return [
    !own || rule === "others"
      ? _("The losing side has {others}.", values)
      : rule === "all"
        ? _("The losing side has {others}, and the winner's {own} count too.", values)
        : _("The losing side has {others}, minus the winner's {own}.", values),
    fives ? _("Rounded to the nearest five, that scores {points}.", values) : _("That scores {points}.", values),
    capicua > 0 && _("Both numbers of the last tile fit, which adds {points}.", { points: pointsName(capicua) }),
    fromEnds > 0 && _("The ends had already scored {points} this round.", { points: pointsName(fromEnds) }),
  ];
}

/** @param {DominoScene} scene */
const pasesCorridos = (scene) =>
  scene.view.sides.map((side) => {
    const points = passBonuses(scene.view, side);
    return (
      points > 0 && _("Pase corrido ({names}): {points}.", { names: sideName(scene, side), points: pointsName(points) })
    );
  });

/** @param {DominoView} view @param {number[]} side */
const passBonuses = ({ events }, side) =>
  sum(events.map(({ seat, pass_bonus = 0 }) => (side.includes(seat) ? pass_bonus : 0)));
