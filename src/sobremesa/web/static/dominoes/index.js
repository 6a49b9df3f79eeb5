// Dominoes on the page. It knows no rules: whatever can be pressed comes from `view.legal`.

import { _ } from "../shared/words.js";

export { forced } from "../tiles/turns.js";
export { board } from "./board.js";
export { wasDealt } from "./deal.js";
export { ending } from "./ending.js";
export { tip } from "./lesson.js";
export { log } from "./log.js";
export { motion } from "./motion.js";
export { pieces } from "./pieces.js";
export { actions, prompt } from "./prompt.js";
export { cheer } from "./sounds.js";
export { unseen } from "./unseen.js";

export const lowestWins = false;

/** @param {DominoView} view */
export const roundTitle = ({ round }) => _("Round {number}", { number: round + 1 });
