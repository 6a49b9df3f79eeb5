// Where each tile of the line lies. It knows nothing of the page, and the same arguments give the same layout.

import { around, extend, rootAt } from "./paths.js";

/** @typedef {import("./paths.js").Size} Size */
/** @typedef {import("./paths.js").Place} Place */
/** @typedef {import("./paths.js").Paths} Paths */
/** @typedef {Pick<DominoView, "lead" | "spinner" | "arms">} Line */
/** @typedef {{root: Place, paths: Paths, room: Size, half: number, x: number, y: number}} Layout `half`, `x` and `y` turn its lengths into pixels */

/** The area that a whole set needs, in halves, with its gaps. The line turns as if it will all be laid. */
const AREA = 160;
const ZOOM = 0.95;
/** Tiles stay where they are, unless laying the line afresh would show it so many zooms larger. */
const WORTH_MOVING = 4;
/** Up or down, for L, R, U and D. The first is the usual way. */
const DRIFTS = [5, 10, 6, 9, 1, 7, 4, 13].map((bits) =>
  Object.fromEntries([..."DURL"].map((end, bit) => [end, (bits >> bit) & 1 ? 1 : -1])),
);

/** @param {string} tile */
const turned = (tile) => [...tile].reverse().join("");

/** Each tile with its inner half first. @param {string} number @param {string[]} tiles */
function joinedUp(number, tiles) {
  return tiles.map((tile) => {
    const laid = tile[0] === number ? tile : turned(tile);
    number = laid[2];
    return laid;
  });
}

/** The line as it is seen: from the spinner if there is one, wherever the lead was. @param {Line & {lead: string}} line */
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
  return { root, arms: Object.fromEntries(sides.map(([end, arm]) => [end, joinedUp(root[end === "L" ? 0 : 2], arm)])) };
}

/** The places in `path` that still hold the same tiles. @param {Place[]} path @param {string[]} arm */
function stillThere(path, arm) {
  return path.slice(
    0,
    path.findIndex(({ tile }, index) => tile !== arm[index]),
  );
}

/**
 * @param {Line & {lead: string}} line @param {Size} room in pixels @param {number} largest the most pixels for half a tile
 * @param {Layout | null} before the layout that is on show, which is disturbed as little as may be
 * @returns {Layout}
 */
export function layOut(line, room, largest, before) {
  const { root: tile, arms } = fromTheMiddle(line);
  const root = rootAt(tile);
  const old = before?.root.tile === tile ? before.paths : null;
  const kept = old && Object.fromEntries(Object.keys(arms).map((end) => [end, stillThere(old[end] ?? [], arms[end])]));
  const usual = Math.min(largest, Math.sqrt((room.width * room.height) / AREA));
  /** @param {number} zooms */
  const frame = (zooms) => ({ width: room.width / usual / ZOOM ** zooms, height: room.height / usual / ZOOM ** zooms });

  for (let zooms = kept ? 0 : WORTH_MOVING; ; zooms++) {
    let paths = kept && extend(root, arms, kept, frame(zooms), DRIFTS[0]);
    if (zooms >= WORTH_MOVING)
      for (const drifts of DRIFTS) paths ??= extend(root, arms, {}, frame(zooms - WORTH_MOVING), drifts);
    if (paths)
      return {
        root,
        paths,
        room: { ...room },
        ...framed([root, ...Object.values(paths).flat()], room, largest, before),
      };
  }
}

/** The view moves only when the line outgrows it. @param {Place[]} places @param {Size} room @param {number} largest @param {Layout | null} before */
function framed(places, room, largest, before) {
  const { left, right, top, bottom } = around(places);
  const half = Math.floor(Math.min(largest, room.width / (right - left), room.height / (bottom - top)));
  const same = before?.half === half && before.room.width === room.width && before.room.height === room.height;
  /** @param {number | false} old @param {number} from @param {number} to @param {number} length */
  const origin = (old, from, to, length) =>
    old !== false && old + from * half >= 0 && old + to * half <= length ? old : (length - (from + to) * half) / 2;
  return {
    half,
    x: origin(same && before.x, left, right, room.width),
    y: origin(same && before.y, top, bottom, room.height),
  };
}
