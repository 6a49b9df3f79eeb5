// Checks a finished round against the shuffle that its seal gives.

import { accountedFor, wholeSet } from "../tiles/deal.js";
import { SET } from "./names.js";

/** @param {Lots} lots @param {number} first @param {DominoView} view */
export function wasDealt(lots, first, view) {
  const boneyard = lots.shuffled(wholeSet(SET));
  if (view.round === 0 && lots.below(view.hand_sizes.length) !== first) return false;
  const received = view.hand_sizes.map(() => boneyard.splice(0, view.options.hand));
  for (const { kind, seat } of view.events) if (kind === "drew") received[seat].push(...boneyard.splice(0, 1));
  return accountedFor(received, view);
}
