// Where the pips of a 2 to a 7 stand: to the right of the index, about the point (63, 80).

/**
 * The pips' size, then each pip as its distance across and down from that point, and any turn in degrees.
 * @typedef {Record<number, [number, ...number[][]]>} Layouts
 */

/** Two pips side by side. @param {number} x @param {number} y @param {number} [turn] */
const pair = (x, y, turn = 0) => [
  [-x, y, -turn],
  [x, y, turn],
];

/** Coins, cups and the standard suits. @type {Layouts} */
const ROUND = {
  2: [1.6, [0, -34], [0, 34]],
  3: [1.25, [0, -46], [0, 0], [0, 46]],
  4: [0.98, ...pair(15.5, -36), ...pair(15.5, 36)],
  5: [0.98, ...pair(15.5, -46), [0, 0], ...pair(15.5, 46)],
  6: [0.98, ...pair(15.5, -46), ...pair(15.5, 0), ...pair(15.5, 46)],
  7: [0.92, ...pair(15.5, -52), [0, -18], ...pair(15.5, 16), ...pair(15.5, 52)],
};

/** Swords and cudgels. @type {Layouts} */
const LONG = {
  2: [1.55, [-14, 0], [14, 0, 180]],
  3: [1.25, [-18, 24], [0, -26], [18, 24]],
  4: [1, ...pair(14, -36), ...pair(14, 36)],
  5: [0.95, ...pair(19, -37), [0, 0], ...pair(19, 37)],
  6: [0.95, ...pair(20, -36), [0, -36], ...pair(20, 36), [0, 36]],
  7: [0.86, ...pair(20, -41), [0, -41], [0, 0, 90], ...pair(20, 41), [0, 41]],
};

/** @param {number} rank @param {string} suit @param {string} look */
export function pips(rank, suit, look) {
  const [size, ...places] = (look === "spanish" && "eb".includes(suit) ? LONG : ROUND)[rank];
  return places.map(([x, y, turn = 0]) => ({ x: 63 + x, y: 80 + y, size, turn }));
}
