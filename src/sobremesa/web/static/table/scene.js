// Making a scene, and what any game may read from one.

import { _ } from "../shared/words.js";
import { reactionOf } from "./reactions.js";

/**
 * A scene in which nothing is picked and nothing can be played, but for what `fields` says.
 * @template {View} V
 * @param {{state: {boardState: BoardState}, update(changes: {boardState: BoardState}): void}} page
 * @param {Pick<Scene<V>, "view" | "players" | "me" | "terms" | "objective"> & Partial<Scene<V>>} fields
 * @returns {Scene<V>}
 */
export const sceneOf = (page, fields) => ({
  picked: null,
  plan: [],
  newFrom: 0,
  boardState: page.state.boardState,
  updateBoard: (changes) => page.update({ boardState: { ...page.state.boardState, ...changes } }),
  play() {},
  ...fields,
  ...reacting({ ...fields, ...withPaper(fields) }),
});

/** @template {View} V @param {Pick<Scene<V>, "view" | "players" | "objective">} scene */
const reacting = ({ view, players, objective }) => ({
  view,
  players: players.map((player, seat) => ({ ...player, reaction: reactionOf(view, objective, seat) })),
});

/** Winners on paper are shown as further seats. @template {View} V @param {{view: V, players: Player[]}} scene */
function withPaper({ view, players }) {
  if (!view.with_paper) return {};
  const { players: more, scores, totals, winners } = view.with_paper;
  const sides = [...view.sides, ...more.map((_each, index) => [view.totals.length + index])];
  const named = more.map(({ name, board }) =>
    players.some((seated) => seated.name === name)
      ? _("{name} (on paper)", { name: name ?? "" })
      : (name ?? (board ? _("Paper board {number}", { number: board }) : _("Store-bought board"))),
  );
  return {
    view: { ...view, scores, totals, winners, sides: sides.sort(([a], [b]) => totals[b] - totals[a]) },
    players: [...players, ...named.map((name) => ({ name, colour: "white", portrait: null }))],
  };
}

/** An entry of a view's `moves`, such as "0:draw", as its seat and its move. @param {string} entry */
export const readEntry = (entry) => ({ seat: parseInt(entry), move: entry.slice(entry.indexOf(":") + 1) });

/** Whose turn it is, with the task if it is the reader's. @param {Scene} scene @param {() => string} task */
export function whoseTurn({ view, players, me }, task) {
  const seat = view.waiting.find((each) => each === view.seat) ?? view.waiting[0];
  if (seat === undefined) return _("The round is over.");
  const { name } = players[seat];
  if (seat !== view.seat) return _("It's {name}'s turn.", { name });
  return `${me === null ? _("{name}, your turn.", { name }) : _("Your turn.")} ${task()}`;
}

/** @param {Scene} scene @param {number} seat */
export const roundWonBy = ({ players, me }, seat) =>
  seat === me ? _("You win the round!") : _("{name} wins the round.", { name: players[seat].name });

/** The seat's partner, if it has one. @param {{sides: number[][]}} view @param {number | null} seat */
export const partnerOf = ({ sides }, seat) =>
  sides.find((side) => seat !== null && side.includes(seat))?.find((other) => other !== seat);

/** Whether the board shows every hand. After a round, those who have a seat see them in the results instead. @param {HandView} view */
export const handsAreShown = ({ hands, waiting, seat }) => !!hands && (waiting.length > 0 || seat === null);

/** The title of a round in a game that is played to a target. @param {Scene} scene */
export const roundTitle = ({ view }) => _("Round {number}", { number: view.round + 1 });
