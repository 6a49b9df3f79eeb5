// Checks a finished round against the shuffle that its seal gives.

import { doubleOf, readMove } from "./names.js";

/**
 * Every seat must have laid or kept exactly the tiles that it was dealt and drew.
 * @param {Lots} lots @param {number} first @param {TrainView} view
 */
export function wasDealt(lots, first, { options, engine, hunt, starter, round, hands, moves, events }) {
  const seats = hands?.length ?? 0;
  const set = [...Array(options.set + 1).keys()].flatMap((high) =>
    [...Array(high + 1).keys()].map((low) => `${high}-${low}`),
  );
  const boneyard = lots.shuffled(set.filter((tile) => hunt || tile !== doubleOf(engine)));
  if (round === 0 && lots.below(seats) !== first) return false;

  const received = Array.from({ length: seats }, () => boneyard.splice(0, Number(options.hand)));
  const hunted = (hunt ?? []).reduce((a, b) => a + b, 0);
  boneyard.splice(0, hunted).forEach((tile, index) => received[(first + index) % seats].push(tile));
  for (const { seat, count } of events) received[seat].push(...boneyard.splice(0, count));

  const laid = moves.map(readMove).filter(({ verb }) => verb === "lay");
  return received.every((tiles, seat) => {
    const used = laid.filter((move) => move.seat === seat).map(({ tile }) => tile);
    if (hunt && seat === starter) used.push(doubleOf(engine));
    return String([...used, ...(hands?.[seat] ?? [])].sort()) === String(tiles.sort());
  });
}
