// How a game is won, in words.

import { _, n_ } from "./words.js";

/** @param {Objective} objective */
export function howItIsWon({ lowest_wins, counts_wins, target }) {
  if (counts_wins)
    return target
      ? n_("The first to {count} win takes the game.", "The first to {count} wins takes the game.", target)
      : _("Whoever wins the most rounds takes the game.");
  if (target && lowest_wins)
    return _("The game ends when somebody reaches {target}, and the lowest total wins.", { target });
  if (target) return _("The first to reach {target} wins.", { target });
  return lowest_wins ? _("The lowest total wins.") : _("The highest total wins.");
}
