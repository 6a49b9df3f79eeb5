// Checking a finished round of tiles against a shuffle.

import { movesMade } from "./turns.js";

/** Every tile of a set, in the order that is shuffled: 0-0, 1-0, 1-1, 2-0… @param {number} set its highest number */
export const wholeSet = (set) =>
  [...Array(set + 1).keys()].flatMap((high) => [...Array(high + 1).keys()].map((low) => `${high}-${low}`));

/** Whether every seat laid or kept exactly the tiles that it received. @param {string[][]} received @param {HandView} view */
export function accountedFor(received, view) {
  const laid = movesMade(view).filter(({ verb }) => verb === "lay");
  return received.every((tiles, seat) => {
    const used = laid.filter((move) => move.seat === seat).map(({ tile }) => tile);
    return String([...used, ...(view.hands?.[seat] ?? [])].sort()) === String([...tiles].sort());
  });
}
