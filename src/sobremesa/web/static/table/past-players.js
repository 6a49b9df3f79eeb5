// Who played a finished round.

import { _ } from "../shared/words.js";

/** @typedef {Player & {bot_from?: number | null}} PastPlayer `bot_from` is the round in which the computer took over from somebody who left */

/** @param {PastPlayer[]} players @param {number} round @returns {Player[]} */
export const playersOf = (players, round) =>
  players.map((player) =>
    round >= (player.bot_from ?? Infinity) ? { ...player, replaced: true, note: _("computer playing") } : player,
  );
