// The tips of the guided round. Each follows from the position, so they hold whatever the learner does.

import { _ } from "../shared/words.js";
import { isDouble } from "../tiles/text.js";
import { legalLays } from "../tiles/turns.js";
import { MEXICAN } from "./names.js";

/** @param {TrainScene} scene */
export function tip({ view }) {
  if (view.seat === null || !view.waiting.length) return null;
  const own = String(view.seat);
  const lays = legalLays(view);
  const opened = view.markers.includes(view.seat);

  if (opened && !lays.length)
    return _("Your last draw did not fit, so your little locomotive went on. Others may now use your train.");
  if (!view.waiting.includes(view.seat))
    return _("Everybody takes one turn at a time. The first to lay every tile wins the round.");
  if (!lays.length) return _("When none of your tiles fits, you draw one. If it fits, you play it.");
  if (view.open_doubles.length)
    return _("A double must be covered before anything else. Lay a tile with the same number on it.");
  if (view.hand.length === 1)
    return _("Your last tile! Lay it, and the others score what they still hold. Low scores win.");
  if (!view.trains[own].length && lays.some(({ place }) => place === own)) {
    return _("Trains start from the engine's number. Tap your tile with a {number}, then tap the train marked “You”.", {
      number: view.engine,
    });
  }
  if (lays.some(({ tile }) => isDouble(tile)))
    return _("Try your double. It goes crosswise, and you lay another tile straight after it.");
  if (lays.some(({ place }) => place === own)) {
    return opened
      ? _("Play on your own train, and it is private again.")
      : _("The number at the end of each train is the one that it needs next.");
  }
  return lays.some(({ place }) => place === MEXICAN)
    ? _("The Mexican train belongs to everybody. It is the place for tiles that don't fit your own.")
    : _("A little locomotive means that a train is open, so you may play on it too.");
}
