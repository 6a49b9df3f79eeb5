// What any game may say of a scene.

import { _ } from "../shared/words.js";

/** Whose turn it is, with the task if it is the reader's. @param {Scene} scene @param {() => string} task */
export function whoseTurn({ view, players, me }, task) {
  const seat = view.waiting.find((each) => each === view.seat) ?? view.waiting[0];
  if (seat === undefined) return _("The round is over.");
  const { name } = players[seat];
  if (seat !== view.seat) return _("It is {name}'s turn.", { name });
  return `${me === null ? _("{name}, your turn.", { name }) : _("Your turn.")} ${task()}`;
}

/** @param {Scene} scene @param {number} seat */
export const roundWonBy = ({ players, me }, seat) =>
  seat === me ? _("You win the round!") : _("{name} wins the round.", { name: players[seat].name });

/** When a round ends, those who have a seat see the hands in the results instead. @param {HandView} view */
export const handsAreShown = ({ hands, waiting, seat }) => !!hands && (waiting.length > 0 || seat === null);

/** The title of a round in a game that is played to a target. @param {View} view */
export const roundTitle = ({ round }) => _("Round {number}", { number: round + 1 });
