// The line that says what to do in a game of turns, and its buttons: whatever the game says, unless the table has something to add.

import { byId, h, show } from "../shared/dom.js";
import { countsWins } from "../shared/objective.js";
import { _, listed, n_ } from "../shared/words.js";
import { joinButton } from "./joining.js";
import { unsticking } from "./people.js";
import { afterRound, verdict } from "./results.js";

/** @typedef {import("./turns.js").default} Sitting */

/** @param {Sitting} sitting @param {Scene<HandView>} scene @param {boolean} ended @returns {[string, Child]} */
export function promptFor(sitting, scene, ended) {
  const { game, handover, players, snapshot } = sitting;
  if (sitting.inSeries) return [_("Laying your tiles…"), null];
  if (sitting.beat.holding) return [_("You pass. The others are told in a moment."), null];
  const join = joinButton(sitting);
  if (ended) return [between(sitting, scene), [unsticking(sitting), join, afterRound(sitting, scene)]];

  const buttons = [
    unsticking(sitting),
    join,
    sitting.hints.button(scene.view),
    game
      .actions(scene)
      .filter(({ why }) => !why)
      .map((action) => button(action, scene)),
  ];
  if (handover.covered && handover.next !== undefined)
    return [_("Pass the device to {name}.", { name: players[handover.next].name }), buttons];
  const absent = scene.view.waiting.find((seat) => sitting.away.includes(seat) && !snapshot?.seats[seat].stand_in);
  return [
    absent === undefined ? game.prompt(scene) : _("Waiting for {name}, who is away.", { name: players[absent].name }),
    buttons,
  ];
}

/** Moves out of turn have a row of their own, so that no other button ever takes their place under a finger. @param {Sitting} sitting @param {Scene<HandView>} scene */
export const remarks = ({ game }, scene) =>
  game
    .actions(scene)
    .map(
      (action) => action.why && h("div", { key: action.moves[0] }, h("span", {}, action.why), button(action, scene)),
    );

/** @param {Action} action @param {Scene<HandView>} scene */
const button = ({ label, moves, choose, quiet }, scene) =>
  h("button.big", { key: moves[0], is: { primary: !quiet }, onclick: choose ?? (() => scene.play(...moves)) }, label);

/** @param {Sitting} sitting @param {Scene<HandView>} scene */
function between({ game, snapshot, mine, players, me }, scene) {
  if (scene.view.over) return verdict(game, scene);
  const seats = snapshot?.seats ?? [];
  if (mine.every((seat) => seats[seat].ready)) {
    const awaited = players.filter(
      (_player, seat) => seats[seat].person && !seats[seat].ready && !seats[seat].stand_in,
    );
    return _("Waiting for {names} to be ready.", { names: listed(awaited.map(({ name }) => name)) });
  }
  const points = me === null ? undefined : scene.view.scores.at(-1)?.[me];
  if (points === undefined || countsWins(scene.view.options)) return _("The round is over.");
  return n_("The round is over. You score {count} point.", "The round is over. You score {count} points.", points);
}

/** The time that is left for a person's move, where the host has set a clock. @param {Sitting} sitting */
export function drawClock({ snapshot, view, serverAhead }) {
  const running =
    snapshot?.clock && view?.waiting.some((seat) => snapshot.seats[seat].person && !snapshot.seats[seat].stand_in);
  const left = running && Math.max(0, Math.ceil(snapshot.played_at + snapshot.clock - Date.now() / 1000 - serverAhead));
  show(byId("clock"), running ? _("Time left: {time}", { time: duration(left || 0) }) : null);
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 7200) return n_("{count} hour", "{count} hours", Math.floor(seconds / 3600));
  if (seconds >= 120) return n_("{count} minute", "{count} minutes", Math.floor(seconds / 60));
  return n_("{count} second", "{count} seconds", seconds);
}
