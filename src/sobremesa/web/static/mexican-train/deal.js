// Checks a finished round against the shuffle that its seal gives.

import { sum } from "../shared/numbers.js";
import { readEntry } from "../table/scene.js";
import { accountedFor, wholeSet } from "../tiles/deal.js";
import { doubleOf } from "../tiles/text.js";

/** @param {Lots} lots @param {number} first @param {TrainView} view */
export function wasDealt(lots, first, view) {
  const { options, engine, hunt, starter, round, hands, moves, events } = view;
  const seats = hands?.length ?? 0;
  const boneyard = lots.shuffled(wholeSet(options.set).filter((tile) => hunt || tile !== doubleOf(engine)));
  if (round === 0 && lots.below(seats) !== first) return false;

  const received = Array.from({ length: seats }, () => boneyard.splice(0, Number(options.hand)));
  const hunted = sum(hunt ?? []);
  boneyard.splice(0, hunted).forEach((tile, index) => received[(first + index) % seats].push(tile));
  // An engine that was hunted for came out of the starter's hand.
  const played = { ...view, moves: hunt ? [`${starter}:${doubleOf(engine)}`, ...moves] : moves };
  // Which of a wild card's two tiles went back is a secret, so either will do.
  return [0, 1].some((returned) => {
    const [left, held] = [[...boneyard], received.map((tiles) => [...tiles])];
    for (const { move, seat, count } of events) {
      const drawn = left.splice(0, count);
      if (count && readEntry(moves[move]).move === "wild:draw-two") left.push(...drawn.splice(returned, 1));
      held[seat].push(...drawn);
    }
    return accountedFor(held, played);
  });
}
