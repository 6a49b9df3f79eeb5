// Where the tiles lie in a photo, and where their names fit without hiding a pip.

/** A name's box, in units of its font's size. */
const [LETTER, PADDING, LINE] = [0.6, 0.3, 1.2];
const STEPS = [-0.45, -0.22, 0, 0.22, 0.45];

/** @typedef {{x: number, y: number, angle: number, length: number, width: number}} Box */

/** @param {number[]} one @param {number[]} other */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @param {number[]} one @param {number[]} other */
const middle = (one, other) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];

/** @param {number[][]} corners @returns {PhotoPlace} */
export function placeOf(corners) {
  const [a, b, c, d] = corners;
  const [start, end] = [middle(a, b), middle(c, d)];
  const [x, y] = middle(start, end);
  const angle = (Math.atan2(end[1] - start[1], end[0] - start[0]) * 180) / Math.PI;
  return { corners, x, y, angle, length: distance(start, end), width: (distance(a, b) + distance(c, d)) / 2 };
}

/** The point that is so far along a box, and so far across it, from its middle. @param {Box} box @param {number} along @param {number} across */
function pointOf({ x, y, angle }, along, across) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));
  return { x: x + along * cos - across * sin, y: y + along * sin + across * cos };
}

/** @param {Box} box @param {{x: number, y: number}} point */
function holds(box, { x, y }) {
  const within = pointOf({ ...box, x: 0, y: 0, angle: -box.angle }, x - box.x, y - box.y);
  return Math.abs(within.x) < box.length / 2 && Math.abs(within.y) < box.width / 2;
}

/** The same line, turned so that text on it is not upside down. @param {number} angle */
const readable = (angle) => ((angle + 450) % 180) - 90;

/** A name's boxes, best first: against a side or an end, and last along the bar between the halves. @param {PhotoPlace} place @param {string} name @param {number} side the photo's longer one */
function boxesFor(place, name, side) {
  const ems = name.length * LETTER + PADDING;
  /** @param {number} size @param {number} along @param {number} across @param {number} turn */
  const box = (size, along, across, turn) => ({
    ...pointOf(place, (along * (place.length + size * LINE)) / 2, (across * (place.width + size * LINE)) / 2),
    angle: readable(place.angle + turn),
    length: size * ems,
    width: size * LINE,
    size,
  });
  const atSide = Math.min(side / 16, place.length / ems, place.width * 0.55);
  const atEnd = Math.min(atSide, place.width / Math.max(ems, "12-5".length * LETTER + PADDING));
  const outside = [1, 0.7].flatMap((share) =>
    [-1, 1]
      .flatMap((way) => [box(atSide * share, 0, way, 0), box(atEnd * share, way, 0, 90)])
      .sort((one, other) => Math.round((Math.abs(one.angle) - Math.abs(other.angle)) / 45) || other.y - one.y),
  );
  // On a phone a name as thin as the bar cannot be read, so there it may hide pips, which the close-ups show.
  const legible = (side * 16) / Math.min(innerWidth, innerHeight);
  return { outside, onBar: box(Math.min(atEnd, Math.max(legible, place.width * 0.17)), 0, 0, 90) };
}

/** A box for each tile's name, with its font's size. @param {{place: PhotoPlace, name: string}[]} tiles @param {PhotoPicture} picture */
export function nameBoxes(tiles, { width, height }) {
  /** @type {Box[]} */
  const taken = tiles.map(({ place }) => place);
  /** @param {{x: number, y: number}} point */
  const isFree = ({ x, y }) => x > 0 && y > 0 && x < width && y < height && !taken.some((box) => holds(box, { x, y }));
  /** @param {Box} box */
  const fits = (box) =>
    STEPS.every((along) => STEPS.every((across) => isFree(pointOf(box, along * box.length, across * box.width))));
  return tiles.map(({ place, name }) => {
    const { outside, onBar } = boxesFor(place, name, Math.max(width, height));
    const box = outside.find(fits) ?? onBar;
    taken.push(box);
    return box;
  });
}
