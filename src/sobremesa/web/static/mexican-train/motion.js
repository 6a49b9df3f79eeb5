// What slides where when the table changes.

import { find } from "../shared/dom.js";
import { SLIDE, arrive, depart } from "../shared/motion.js";
import { clack } from "../shared/sound.js";
import { readMove } from "./names.js";

const MOST_SHOWN = 4;
const SECONDS_TO_HUNT = 2;

/** @param {string} selector */
const box = (selector) => find(selector)?.getBoundingClientRect();
/** @param {number} seat */
const plate = (seat) => box(`.train[data-key="${seat}"] .plate`);

/** @param {TrainView | null} before null for a new deal @param {TrainScene} scene */
export function motion(before, { view }) {
  if (!before) return () => hunt(view);
  const first = Math.max(before.moves.length, view.moves.length - MOST_SHOWN);
  const moves = view.moves.slice(first).map(readMove);
  const held = moves.map(({ verb, tile }) => (verb === "lay" ? box(`.piece[data-key="${tile}"]`) : undefined));
  return () =>
    moves.forEach(({ seat, verb, tile, train }, index) => {
      const after = index * SLIDE;
      if (verb === "lay") {
        arrive(find(`.train[data-key="${train}"] .tile[data-key="${tile}"]`), held[index] ?? plate(seat), after);
        clack(after + SLIDE * 0.8);
      }
      for (const event of view.events.filter(({ move, kind }) => move === first + index && kind === "drew")) {
        const mine = view.drawn[event.move];
        if (!mine) depart(find(".boneyard .tile"), plate(event.seat), after);
        for (const drawn of mine ?? []) arrive(find(`.piece[data-key="${drawn}"] .tile`), box(".boneyard"), after);
      }
    });
}

/** Tiles go round the table until the engine turns up, and it goes to the station. @param {TrainView} view */
function hunt({ hunt, starter }) {
  if (!hunt) return;
  const laps = Math.max(...hunt);
  const draws = Array.from({ length: laps }, (_lap, lap) => [...hunt.keys()].filter((seat) => hunt[seat] > lap)).flat();
  const gap = Math.min(0.25, SECONDS_TO_HUNT / draws.length);
  draws.forEach((seat, index) => depart(find(".boneyard .tile"), plate(seat), index * gap));
  const found = draws.length * gap + SLIDE;
  arrive(find(".station .tile"), plate(starter), found);
  clack(found + SLIDE * 0.8);
}
