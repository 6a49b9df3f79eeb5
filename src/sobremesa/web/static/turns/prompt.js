// The line that says what to do in a game of turns, and its buttons. They are the game's, unless the table has its own.

import { h } from "../shared/dom.js";
import { scoreText } from "../shared/numbers.js";
import { _, n_, listed } from "../shared/words.js";
import { joinButton } from "../table/joining.js";
import { afterRound, winnerText } from "../table/results.js";
import { absenceButtons } from "../table/seat-actions.js";
import { isCovered, nextHolder } from "./handover.js";
import { hintButton } from "./hints.js";
import { onwardButton } from "./onward.js";
import { playOnSingleTap } from "./shortcuts.js";

/** @param {TurnSession} session @param {Scene<HandView>} scene @param {boolean} ended @returns {[string, Child]} */
export function promptFor(session, scene, ended) {
  const { game, players, snapshot, state } = session;
  if (state.inSeries) return [_("Playing your tiles…"), null];
  if (state.passDelayed) return [_("You pass. The others will see that in a moment."), null];
  const join = joinButton(session);
  if (ended)
    return [
      betweenRounds(session, scene),
      [absenceButtons(session), join, afterRound(session, scene), onwardButton(session)],
    ];
  if (state.moveIsSlow) return [_("Your move is on its way…"), null];

  const buttons = [
    absenceButtons(session),
    join,
    hintButton(session, scene.view),
    game
      .actions(scene)
      .filter(({ why }) => !why)
      .map((action) => button(session, action)),
  ];
  const next = nextHolder(session);
  if (isCovered(session) && next !== undefined)
    return [_("Pass the device to {name}.", { name: players[next].name }), buttons];
  const preparing = snapshot?.preparing ?? null;
  if (preparing !== null && !session.myTurn)
    return [_("{name} is getting ready. This can take a minute.", { name: players[preparing].name }), buttons];
  const absent = scene.view.waiting.find((seat) => state.away.includes(seat) && !snapshot?.seats[seat].stand_in);
  return [
    absent === undefined ? game.prompt(scene) : _("Waiting for {name}, who is away.", { name: players[absent].name }),
    buttons,
  ];
}

/** Moves out of turn have a row of their own, so that no other button ever takes their place under a finger. @param {TurnSession} session @param {Scene<HandView>} scene */
export const outOfTurnActions = (session, scene) =>
  session.game
    .actions(scene)
    .map(
      (action) => action.why && h("div", { key: action.moves[0] }, h("span", {}, action.why), button(session, action)),
    );

/** @param {TurnSession} session @param {Action} action */
function button(session, { label, moves, choose, piece, quiet }) {
  const play = () => (piece ? playOnSingleTap(session, piece, moves[0]) : session.play(...moves));
  return h("button.big", { key: moves[0], is: { primary: !quiet }, onclick: choose ?? play }, label);
}

/** @param {TurnSession} session @param {Scene<HandView>} scene */
function betweenRounds({ snapshot, mine, players, me }, scene) {
  if (scene.view.over) return winnerText(scene);
  const seats = snapshot?.seats ?? [];
  if (mine.every((seat) => seats[seat].ready)) {
    const awaited = players.filter(
      (_player, seat) => seats[seat].person && !seats[seat].ready && !seats[seat].stand_in,
    );
    return _("Waiting for {names} to be ready.", { names: listed(awaited.map(({ name }) => name)) });
  }
  const points = me === null ? undefined : scene.view.scores.at(-1)?.[me];
  if (points === undefined || scene.objective.counts_wins) return _("The round is over.");
  return n_("The round is over. You score {count} point.", "The round is over. You score {count} points.", points, {
    count: scoreText(points),
  });
}
