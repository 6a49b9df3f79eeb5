// Who sits where around the table. The station is at 0, 0, and the first train comes straight down to the reader.

import { sum } from "../../shared/numbers.js";
import { areApart, moved } from "./shapes.js";

/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {{room: Size, plate: Size, extras: Size[]}} Furniture `extras` go wherever the plates leave room */

const MARGIN = 8;
const CIRCLE = 2 * Math.PI;
/** The least angle between two trains. */
const NARROWEST = 0.44;

/** The trains' directions, clockwise from the reader's, with the circle shared out as nearly by `shares` as may be. @param {number[]} shares */
export function directions(shares) {
  const held = shares.map((share) => Math.min(share, sum(shares) - share)); // to half the circle
  const spare = held.map((share) => Math.max((CIRCLE * share) / sum(held) - NARROWEST, 0));
  const squeeze = (CIRCLE - spare.length * NARROWEST) / sum(spare);
  return spare.map((_each, index) => Math.PI / 2 + index * NARROWEST + squeeze * sum(spare.slice(0, index)));
}

/** The same with partners straight across. The second half of the table, which has the Mexican train, is mirrored. @param {number[]} shares */
export function pairedDirections(shares) {
  const pairs = (shares.length - 1) / 2;
  const half = shares.slice(pairs);
  return directions([...half, ...half]).filter((_angle, index) => index !== pairs);
}

/** A box of this size, as near to a point as the table's edges allow. @param {{x: number, y: number}} point @param {Size} size @param {Size} room @returns {Box} */
function onTheTable({ x, y }, size, room) {
  /** @param {number} value @param {"width" | "height"} side */
  const held = (value, side) => Math.sign(value) * Math.min(Math.abs(value), (room[side] - size[side]) / 2 - MARGIN);
  return { ...size, x: held(x, "width"), y: held(y, "height"), angle: 0 };
}

/**
 * A plate at the table's edge in each direction, and the extras. Null if they do not all fit.
 * @param {Furniture} furniture @param {number[]} angles @param {number} gangway the width that the reader's train needs
 */
export function seat({ room, plate, extras }, angles, gangway) {
  const corner = onTheTable({ x: Infinity, y: Infinity }, plate, room);
  const plates = angles.map((angle) => {
    const far = Math.min(corner.x / Math.abs(Math.cos(angle)), corner.y / Math.abs(Math.sin(angle)));
    return onTheTable(moved({ x: 0, y: 0, angle }, far), plate, room);
  });
  // The reader's plate stands aside, so that the train comes all the way down to the hand.
  plates[0].x = (plate.width + gangway) / 2 + 1;
  const beside = plates[0].x + plate.width / 2 + 2 * MARGIN;
  /** @type {Box[]} */
  const taken = [];
  const choices = extras.map((size) =>
    [Infinity, beside + size.width / 2, -Infinity]
      .flatMap((x) => [Infinity, -Infinity].map((y) => ({ x, y })))
      .map((spot) => onTheTable(spot, size, room)),
  );
  for (const boxes of [...plates.map((box) => [box]), ...choices]) {
    const free = boxes.find((box) => taken.every((other) => areApart(box, other, MARGIN)));
    if (!free) return null;
    taken.push(free);
  }
  return { plates, extras: taken.slice(plates.length) };
}
