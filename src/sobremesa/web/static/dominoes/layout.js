// Where each tile of the line lies. It knows nothing of the page, and the same arguments give the same layout.

import { against, halves } from "../tiles/text.js";
import { boundsOf, extend, rootAt } from "./paths.js";

/** @typedef {import("./paths.js").Place} Place */
/** @typedef {Pick<DominoView, "spinner" | "arms"> & {lead: string}} Line */
/**
 * @typedef {object} Layout
 * @property {Place} root the spinner, or else the lead
 * @property {import("./paths.js").Paths} paths
 * @property {Size} room
 * @property {number} half in pixels, like the rest
 * @property {number} x where the middle of the root is
 * @property {number} y
 */

/** The area that a whole set needs, in halves, with its gaps. The line turns as if it will all be laid. */
const AREA = 160;
const ZOOM = 0.95;
/** Tiles stay where they are, unless laying the line afresh would show it so many zooms larger. */
const WORTH_MOVING = 4;
/** The ways to try for a fresh layout, each as the arms that work their way down the table. The others go up. */
const WAYS = ["RD", "LU", "RU", "LD", "D", "RUD", "R", "LRD"];

/** An arm's tiles, each with its inner half first. @param {number} number @param {string[]} tiles */
function joinedUp(number, tiles) {
  return tiles.map((tile) => {
    const laid = against(tile, number) ?? tile;
    number = halves(laid)[1];
    return laid;
  });
}

/** The line as it is seen: from the spinner if there is one, wherever the lead was. @param {Line} line */
function fromTheMiddle({ lead, spinner, arms }) {
  const root = spinner ?? lead;
  const row = [...[...arms.L].reverse(), lead, ...arms.R];
  const at = row.indexOf(root);
  // Room is kept for a spinner's other two arms before they open.
  const sides = Object.entries({
    ...(spinner && { U: [], D: [] }),
    ...arms,
    L: row.slice(0, at).reverse(),
    R: row.slice(at + 1),
  });
  return {
    root,
    arms: Object.fromEntries(sides.map(([end, arm]) => [end, joinedUp(halves(root)[end === "L" ? 0 : 1], arm)])),
  };
}

/**
 * @param {Line} line @param {Size} room in pixels @param {number} largest the most pixels for half a tile
 * @param {Layout | null} before the layout that is on show, which is disturbed as little as may be
 * @returns {Layout}
 */
export function layOut(line, room, largest, before) {
  const { root: tile, arms } = fromTheMiddle(line);
  const root = rootAt(tile);
  const kept = before?.root.tile === tile && stillThere(before, arms);
  const usual = Math.min(largest, Math.sqrt((room.width * room.height) / AREA));

  /** @param {import("./paths.js").Paths} kept @param {number} zooms @param {string} downward */
  function attempt(kept, zooms, downward) {
    const half = usual * ZOOM ** zooms;
    return extend(root, arms, kept, { width: room.width / half, height: room.height / half }, downward);
  }
  // This ends, because a frame that is large enough leaves each arm a corner of its own.
  for (let zooms = 0; ; zooms++) {
    let paths = kept ? attempt(kept, zooms, WAYS[0]) : null;
    const afresh = kept ? zooms - WORTH_MOVING : zooms;
    if (afresh >= 0) for (const way of WAYS) paths ??= attempt({}, afresh, way);
    if (!paths) continue;
    return { root, paths, room, ...framed([root, ...Object.values(paths).flat()], room, largest, before) };
  }
}

/** Each path as far as it still holds the same tiles. @param {Layout} layout @param {Line["arms"]} arms */
function stillThere({ paths }, arms) {
  const same = Object.entries(paths).map(([end, path]) => {
    const changed = path.findIndex(({ tile }, index) => tile !== arms[end]?.[index]);
    return [end, path.slice(0, changed)];
  });
  return Object.fromEntries(same);
}

/** The scale and origin that fit the places into the room. They change only when the line outgrows it, or the room is much changed. @param {Place[]} places @param {Size} room @param {number} largest @param {Layout | null} before */
function framed(places, room, largest, before) {
  const { left, right, top, bottom } = boundsOf(places);
  const most = Math.floor(Math.min(largest, room.width / (right - left), room.height / (bottom - top)));
  const steady =
    before &&
    before.half <= most &&
    before.half > most * ZOOM ** 2 &&
    Math.hypot(before.room.width - room.width, before.room.height - room.height) < before.half;
  const half = steady ? before.half : most;
  /** @param {"x" | "y"} axis @param {number} from @param {number} to @param {number} length */
  const origin = (axis, from, to, length) =>
    steady && before[axis] + from * half >= 0 && before[axis] + to * half <= length
      ? before[axis]
      : (length - (from + to) * half) / 2;
  return { half, x: origin("x", left, right, room.width), y: origin("y", top, bottom, room.height) };
}
