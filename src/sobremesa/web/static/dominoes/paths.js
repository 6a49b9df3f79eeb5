// Finds a path for each arm of the line inside a frame. A length of 1 is the side of half a tile.

import { isDouble } from "../tiles/text.js";

/** @typedef {{x: number, y: number}} Step */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/**
 * A tile, or with no `tile` the spot that marks an open end. `x` and `y` are the middle of its outer half, or of the
 * whole if it lies across the path.
 * @typedef {Box & Step & {tile: string | null, heading: Step, across: boolean}} Place
 */
/** @typedef {Record<string, Place[]>} Paths */

/** The side of an open end's spot: wide enough for a finger when the tiles are at their smallest. */
const SPOT = 1.5;
/** The gap between tiles that are not neighbours, so that the eye can follow the line. */
const GAP = 0.25;
/** The steps that one search may take. One that is going badly is better started again in another way. */
const MOST_STEPS = 300;

/** @type {Record<string, Step>} */
const OUTWARD = { L: { x: -1, y: 0 }, R: { x: 1, y: 0 }, U: { x: 0, y: -1 }, D: { x: 0, y: 1 } };

/** @param {Step} from @param {Step} heading @param {number} length */
const onward = (from, heading, length) => ({ x: from.x + heading.x * length, y: from.y + heading.y * length });

/** @param {string | null} tile @param {Step} edge where it touches the one before @param {Step} heading @returns {Place} */
function place(tile, edge, heading) {
  const across = !!tile && isDouble(tile);
  const [length, breadth] = !tile ? [SPOT, SPOT] : across ? [1, 2] : [2, 1];
  const [width, height] = heading.x ? [length, breadth] : [breadth, length];
  const { x, y } = onward(edge, heading, length / 2);
  const box = { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
  return { tile, heading, across, ...box, ...onward(edge, heading, length - 0.5) };
}

/** The tile that the arms grow from, with its first half to the left. @param {string} tile */
export const rootAt = (tile) => place(tile, { x: isDouble(tile) ? -0.5 : -1, y: 0 }, OUTWARD.R);

/** @param {Box[]} boxes @returns {Box} */
export const boundsOf = (boxes) => boxes.reduce(joined);

/** @param {Box} a @param {Box} b */
const joined = (a, b) => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});

/** @param {Box} a @param {Box} b */
const apart = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) >= GAP;

/** @param {Box} box @param {Size} frame */
const fits = (box, frame) => box.right - box.left <= frame.width && box.bottom - box.top <= frame.height;

/**
 * Where a tile may follow `last`, the most natural first. An arm runs across the table, and at the edge it steps
 * toward `drift` and runs back.
 * @param {string | null} tile @param {Place} last @param {number} drift 1 for down, -1 for up @param {number} side 1 if there is more room to the right
 */
function following(tile, last, drift, side) {
  const { heading } = last;
  const ahead = place(tile, onward(last, heading, 0.5), heading);
  if (tile && isDouble(tile)) return [ahead];
  const turns = [1, -1].map((way) => (heading.x ? { x: 0, y: way * drift } : { x: way * side, y: 0 }));
  const [beside, otherSide] = turns.map((turn) => place(tile, onward(last, turn, last.across ? 1 : 0.5), turn));
  if (!tile || last.across) return [ahead, beside, otherSide];
  // Turning just beyond the last tile, and not beside it, leaves room for doubles between two rows.
  const [beyond, otherWay] = turns.map((turn) => place(tile, onward(onward(last, heading, 1), turn, -0.5), turn));
  return heading.x ? [ahead, beside, beyond, otherSide, otherWay] : [beyond, beside, ahead, otherWay, otherSide];
}

/**
 * Add what is missing from `kept`, and a spot at the end of each arm. Null if no way was found.
 * @param {Place} root @param {Record<string, string[]>} arms @param {Paths} kept @param {Size} frame
 * @param {string} downward the arms that work their way down the table
 * @returns {Paths | null}
 */
export function extend(root, arms, kept, frame, downward) {
  // Each arm first gets a foothold, so that no other walls it in. The longest is last, and takes the room that is left.
  const ends = Object.keys(arms).sort((a, b) => arms[a].length - arms[b].length);
  const paths = Object.fromEntries(ends.map((end) => [end, [...(kept[end] ?? [])]]));
  const turns = [...ends, ...ends.flatMap((end) => arms[end].slice(paths[end].length).map(() => end))];
  const down = [root, ...Object.values(paths).flat()];
  let stepsLeft = MOST_STEPS;

  /** @param {number} turn @param {Box} bounds @returns {boolean} */
  function lay(turn, bounds) {
    if (turn === turns.length) return true;
    if (stepsLeft-- < 0) return false;
    const end = turns[turn];
    const [path, out] = [paths[end], OUTWARD[end]];
    const [tile = null, last = root] = [arms[end][path.length], path.at(-1)];
    const edge = { x: out.x * root.right, y: out.y * root.bottom };
    const drift = downward.includes(end) ? 1 : -1;
    const side = last.x < (bounds.left + bounds.right) / 2 ? 1 : -1;
    for (const next of path.length ? following(tile, last, drift, side) : [place(tile, edge, out)]) {
      const grown = joined(bounds, next);
      if (!fits(grown, frame) || !down.every((other) => other === last || apart(other, next))) continue;
      for (const list of [path, down]) list.push(next);
      if (lay(turn + 1, grown)) return true;
      for (const list of [path, down]) list.pop();
    }
    return false;
  }
  return lay(0, boundsOf(down)) ? paths : null;
}
