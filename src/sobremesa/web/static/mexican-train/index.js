// Mexican Train on the page. It knows no rules: whatever can be pressed comes from `view.legal`.

import { _ } from "../shared/words.js";
import { tally } from "../tiles/parts.js";
import { doubleOf } from "../tiles/text.js";

export { dealing } from "../tiles/motion.js";
export { board } from "./board.js";
export { wasDealt } from "./deal.js";
export { ending } from "./ending.js";
export { log } from "./log.js";
export { motion } from "./motion.js";
export { pieces } from "./pieces.js";
export { actions, call, forced, hasChoice, isOutOfTurn, prompt } from "./prompt.js";
export { whistle as cheer } from "./whistle.js";

export const secrets = { drawn: {}, peeked: null, returned: null };

/** @param {TrainScene} scene */
export const roundTitle = ({ view: { round, counted = round, options }, objective }) =>
  objective.target || options.rounds + round - counted === 1
    ? _("Round {number}", { number: round + 1 })
    : _("Round {number} of {rounds}", { number: round + 1, rounds: options.rounds + round - counted });

/** @param {TrainScene} scene */
export const unseen = ({ view }) =>
  tally(view, [doubleOf(view.engine), ...Object.values(view.trains).flat()], view.options.set);
