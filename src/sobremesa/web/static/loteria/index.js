// Lotería on the page. session.js plays it at a live table.

import { _ } from "../shared/words.js";
import { claimant } from "./claims.js";
import { about, OPENING, shout } from "./deck.js";
import { takenBack } from "./history.js";
import { cheer, turnOver } from "./sounds.js";

export { board } from "./board.js";
export { ending } from "./claims.js";
export { wasDealt } from "./deal.js";
export { ready, useWording } from "./deck.js";
export { cheer };

/** @param {LoteriaScene} scene */
export const roundTitle = ({ view: { round, options } }) =>
  options.rounds > 1 ? _("Round {number} of {rounds}", { number: round + 1, rounds: options.rounds }) : _("Lotería");

/** Every call and take-back in order, found by undoing them from the latest. @param {LoteriaView} view */
function calls({ called, taken_back }) {
  const [pile, lines] = [[...called], /** @type {string[]} */ ([])];
  for (let step = called.length + 2 * taken_back.length - 1; step >= 0; step--) {
    const back = taken_back.find((each) => each.step === step);
    if (back) pile.push(back.card);
    lines[step] = back ? takenBack(back.card) : `${about(pile.pop() ?? 0).name}.`;
  }
  return lines;
}

/** @param {LoteriaScene} scene @returns {LogLine[]} */
export const log = (scene) => [
  { text: OPENING, seat: null },
  ...calls(scene.view).map((text) => ({ text, seat: null })),
  ...scene.view.claims.map((claim) => ({ text: `${claimant(scene, claim)}: ¡${shout()}!`, seat: claim.seat })),
];

/** Play the sounds of a change. The style sheet does the moving. @param {LoteriaView | null} before @param {LoteriaScene} scene */
export const motion =
  (before, { view }) =>
  () => {
    if (before && view.called.length > before.called.length) turnOver();
    if (before && view.claims.length && !before.claims.length) cheer();
  };
