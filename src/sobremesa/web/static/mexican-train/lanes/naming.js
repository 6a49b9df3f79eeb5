// The sizes of type and portrait with which a name reads whole on its plate. Lengths are in pixels.

import { remSize } from "../../shared/browser.js";
import { within } from "../../shared/numbers.js";

const SMALLEST = 11;
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** How a plate shares its room. Words come before the portrait, which is 0 where it does not fit. @param {{plate: number, row: number}} lengths @param {boolean} paired leaves room for the pair's shape */
export function plateSizes({ plate, row }, paired) {
  const rem = remSize();
  const portrait = plate < 9.5 * rem ? 0 : within(0, Math.min(row - 12, plate * 0.2), 3.2 * rem);
  const room = plate - portrait - (portrait ? 20 : 13) - (paired ? 9 : 0);
  const tight = room < 8.5 * rem;
  const text = within(SMALLEST, Math.min(room / (tight ? 6.4 : 9.4), row * 0.36), (tight ? 1 : 1.25) * rem);
  return { tight, room, row, text, portrait };
}

/** A narrow plate has a small portrait in its corner, if the name is as short as a creature's. @param {string} name @param {ReturnType<typeof plateSizes>} sizes */
export const cornerFace = (name, { row, text }) => (name.length > 7 ? 0 : Math.min(1.7 * text, row / 2));

/** The type in which a name reads whole, on one line or two. @param {string} name @param {ReturnType<typeof plateSizes>} sizes */
export function nameSize(name, { tight, room, row, text }) {
  pen.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  /** The largest type in which some words fit a line, with the arrow for the turn where it shows. @param {string} words */
  const fitting = (words) => (100 * room) / pen.measureText(tight ? words : `▸ ${words}`).width;
  const onOneLine = Math.min(text * 1.1, fitting(name));
  const onTwo = Math.min(text, (row - 8 - text) / 2, 1.7 * fitting(name), ...name.split(" ").map(fitting));
  return Math.max(SMALLEST, Math.floor(2 * Math.max(onOneLine, onTwo)) / 2);
}
