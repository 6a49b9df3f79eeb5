// Reading a pad's view, and writing on the pad.

import { boot } from "../../shared/boot.js";
import { _, listed } from "../../shared/words.js";

const PALETTE = Object.keys(boot.colours);

/** Write one entry. Gives whether it was accepted. @param {PadStore} pad @param {object} entry */
export const enter = (pad, entry) => pad.post("entries", { entry });

/** @param {PadView} view @returns {PadSide[]} */
export const padSides = ({ sides, players, totals, places }) =>
  sides.map((seats, index) => ({
    ...players[seats[0]],
    name: listed(seats.map((seat) => players[seat].name).filter(Boolean)),
    seat: seats[0],
    colour: PALETTE[index % PALETTE.length],
    total: totals[seats[0]],
    place: places[seats[0]],
  }));

/** @param {PadPlayer} player @param {number} round */
export const plays = ({ joined, left }, round) => joined <= round && (left === null || round < left);

/** Whether a round has been begun without a player who left. @param {PadView} view @param {PadPlayer} player */
export const leftEarly = ({ scores }, { left }) => left !== null && left < scores.length;

/** @param {PadView} view @param {PadSide} side @param {number} round */
export const scoreOf = (view, { seat }, round) => view.scores[round]?.[seat] ?? null;

/** @param {PadView} view @param {number} round */
export const sidesWithoutScore = (view, round) =>
  padSides(view).filter((side) => plays(side, round) && scoreOf(view, side, round) === null);

/** @param {PadView} view @param {number} round */
export const roundTitle = ({ rounds }, round) =>
  rounds ? _("Round {number} of {rounds}", { number: round + 1, rounds }) : _("Round {number}", { number: round + 1 });
