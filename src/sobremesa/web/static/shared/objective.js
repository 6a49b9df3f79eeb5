// How a game is won, as its options say.

import { _, n_ } from "./words.js";

/** Each round is a win for somebody, and there are no points. @param {Options} options */
export const countsWins = ({ objective }) => objective === "go-out";

/** @param {Options} options */
export const lowestWins = ({ objective }) => objective === "points";

/** The total that ends a game, if one does. @param {Options} options */
export const targetOf = (options) => Number((countsWins(options) ? options.wins : options.target) ?? 0);

/** @param {Options} options */
export function howItIsWon(options) {
  const target = targetOf(options);
  if (countsWins(options))
    return target
      ? n_("The first to {count} win takes the game.", "The first to {count} wins takes the game.", target)
      : _("Most wins takes the game.");
  if (target) return _("The first to reach {target} wins.", { target });
  return lowestWins(options) ? _("The lowest total wins.") : _("The highest total wins.");
}
