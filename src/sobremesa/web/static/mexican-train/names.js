// Naming trains in a sentence.

import { _ } from "../shared/words.js";

export const MEXICAN = "M";

/** @param {TrainScene} scene @param {string} train @param {number | null} [layer] who is the sentence's subject */
export function trainName({ players, me, terms }, train, layer = null) {
  if (train === MEXICAN) return terms.shared ?? _("the Mexican train");
  if (Number(train) === me) return _("your train");
  if (Number(train) === layer) return _("their own train");
  return _("{name}'s train", { name: players[Number(train)].name });
}
