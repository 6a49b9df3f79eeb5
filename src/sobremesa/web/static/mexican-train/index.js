// Mexican Train on the page. It knows no rules: whatever can be pressed comes from `view.legal`.

import { _ } from "../shared/words.js";

export { board } from "./board.js";
export { wasDealt } from "./deal.js";
export { ending } from "./ending.js";
export { tip } from "./lesson.js";
export { log } from "./log.js";
export { motion } from "./motion.js";
export { pieces } from "./pieces.js";
export { actions, call, forced, isRemark, prompt } from "./prompt.js";
export { unseen } from "./unseen.js";

export const lowestWins = true;

/** @param {TrainView} view */
export const roundTitle = ({ round, options }) =>
  _("Round {number} of {rounds}", { number: round + 1, rounds: options.rounds });
