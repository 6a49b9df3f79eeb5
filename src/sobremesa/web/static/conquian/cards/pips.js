// Where the pips of a 2 to a 7 stand: about the middle of the panel beside the index.

/**
 * The pips' size, then each pip as its distance across and down from the middle, and any turn in degrees.
 * @typedef {Record<number, [number, ...number[][]]>} Layouts
 */

/** Two pips side by side. @param {number} x @param {number} y */
const pair = (x, y) => [-x, x].map((across) => [across, y]);

/** The layouts for coins, cups and the standard suits. @type {Layouts} */
const ROUND = {
  2: [1.5, [0, -35], [0, 35]],
  3: [1.15, [0, -47], [0, 0], [0, 47]],
  4: [0.9, ...pair(14.3, -36), ...pair(14.3, 36)],
  5: [0.9, ...pair(14.3, -46), [0, 0], ...pair(14.3, 46)],
  6: [0.9, ...pair(14.3, -46), ...pair(14.3, 0), ...pair(14.3, 46)],
  7: [0.86, ...pair(14.3, -54), [0, -19], ...pair(14.3, 16), ...pair(14.3, 54)],
};

/** The layouts for swords and cudgels. @type {Layouts} */
const LONG = {
  2: [1.45, [-13, 8], [13, -8, 180]],
  3: [1.1, [0, -34], ...pair(16.5, 33)],
  4: [1, ...pair(14, -37), ...pair(14, 37)],
  5: [0.9, ...pair(18.5, -39), [0, 0], ...pair(18.5, 39)],
  6: [0.88, ...pair(18.8, -36), [0, -36], ...pair(18.8, 36), [0, 36]],
  7: [0.82, ...pair(18.5, -42), [0, -42], [0, 0, 90], ...pair(18.5, 42), [0, 42]],
};

/** @param {number} rank @param {string} suit @param {string} look */
export function pips(rank, suit, look) {
  const [size, ...places] = (look === "spanish" && "eb".includes(suit) ? LONG : ROUND)[rank];
  return places.map(([x, y, turn = 0]) => ({ x: 65.5 + x, y: 80 + y, size, turn }));
}
