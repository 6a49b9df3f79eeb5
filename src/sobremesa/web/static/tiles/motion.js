// Tiles on their way from the hands to the table, and from the boneyard to the hands.

import { find } from "../shared/dom.js";
import { SLIDE, arrive, depart } from "../shared/motion.js";
import { clack } from "../shared/sound.js";
import { readMove } from "./turns.js";

const MOST_SHOWN = 4;

/** @param {string} selector */
const box = (selector) => find(selector)?.getBoundingClientRect();

/** @param {number} seat */
export const plateOf = (seat) => box(`.board [data-key="${seat}"] .plate`);

/**
 * Call before drawing the new moves. What it returns is called after.
 * @param {HandView} before @param {TileView & {events: {move: number, kind: string, seat: number}[]}} view
 * @param {(move: number, after: number) => void} [more] a game's own show for a move, so many seconds from now
 */
export function slides(before, view, more) {
  const first = Math.max(before.moves.length, view.moves.length - MOST_SHOWN);
  const moves = view.moves.slice(first).map(readMove);
  const held = moves.map(({ tile }) => box(`.piece[data-key="${tile}"]`));
  return () =>
    moves.forEach(({ seat, verb, tile }, index) => {
      const after = index * SLIDE;
      if (verb === "lay") {
        arrive(find(`.board .tile[data-key="${tile}"]`), held[index] ?? plateOf(seat), after);
        clack(after + SLIDE * 0.8);
      }
      for (const event of view.events.filter(({ move, kind }) => move === first + index && kind === "drew")) {
        const mine = view.drawn[event.move];
        if (!mine) depart(find(".boneyard .tile"), plateOf(event.seat), after);
        for (const drawn of mine ?? []) arrive(find(`.piece[data-key="${drawn}"] .tile`), box(".boneyard"), after);
      }
      more?.(first + index, after);
    });
}
