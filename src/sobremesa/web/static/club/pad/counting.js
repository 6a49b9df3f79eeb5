// What a side scores for what was typed or tapped in, by the pad's rules.

import { sum } from "../../shared/numbers.js";
import { _ } from "../../shared/words.js";

/** @param {string} typed such as "12+7" or "-10" */
export const typedTotal = (typed) => sum(typed.split("+").map((part) => Number(part) || 0));

/** @param {PadView} view @param {string[]} tiles */
export const worthOf = ({ worth }, tiles) => sum(tiles.map((tile) => worth[tile]));

/** @param {PadView} view @param {string[][]} piles the tiles that count, and the winner's own, which some rules take off */
export function tilesTotal(view, piles) {
  const [counted, own] = piles.map((tiles) => worthOf(view, tiles));
  return Math.round(Math.max(counted - own, 0) / view.multiple) * view.multiple;
}

/** What a side may add to its tiles, after any rounding: each of its open trains, or a winner's bonus. @param {PadView} view @param {number} seat @returns {PadBonus[]} */
export function extrasOf({ sides, players, open_penalty, winning_bonus }, seat) {
  if (winning_bonus) return [winning_bonus];
  const seats = (open_penalty && sides.find((side) => side.includes(seat))) || [];
  return seats.map((each) => ({
    name: seats.length > 1 ? _("{name}'s train is open", { name: players[each].name }) : _("The train is open"),
    points: open_penalty,
  }));
}
