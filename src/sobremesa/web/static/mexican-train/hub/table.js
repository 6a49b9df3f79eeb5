// The table that the hub is planned for, measured from the page.

import { remSize } from "../../shared/browser.js";
import { within } from "../../shared/numbers.js";
import { hasRoom } from "./layout.js";

const MOST_SEATS = 8;
const SMALLEST = { width: 640, height: 380 };
/** @type {Size & {round: number}} */
let planned = { width: 0, height: 0, round: -1 };

/** A new plan moves every tile. So when a hint takes a little of the room, the table is only shown smaller. @param {Size} room @param {number} round */
function steady(room, round) {
  const [wider, taller] = [room.width / planned.width, room.height / planned.height];
  if (round !== planned.round || Math.abs(wider - 1) > 0.03 || Math.abs(taller - 1) > 0.14)
    planned = { ...room, round };
  return { width: planned.width, height: planned.height };
}

/** The table for a view, or null if there is no room for a hub. @param {TrainView} view @param {Size} stage */
export function tableFor({ hand_sizes, feet, direction, round, options }, stage) {
  const room = steady(stage, round);
  const seats = hand_sizes.length;
  if (seats > MOST_SEATS || room.width < SMALLEST.width || room.height < SMALLEST.height) return null;
  // The plates grow with the text, as far as the table can spare.
  const spare = Math.sqrt(room.width * room.height) / (seats > 4 ? 52 : 46);
  const unit = within(16, spare, 1.15 * remSize());
  /** @param {number} width @param {number} height */
  const size = (width, height) => ({ width: Math.round(width * unit), height: Math.round(height * unit) });
  const table = {
    room,
    seats,
    unit,
    plate: size(9, 3.3),
    extras: [size(7, 5), size(3.4, 3), ...(direction ? [size(3.4, 3)] : [])],
    least: Math.max(22, Math.round(1.15 * remSize())),
    feet: !!feet,
    paired: !!options.teams,
  };
  // Partners sit straight across if there is room, and otherwise where the order of play puts them.
  return [table, { ...table, paired: false }].find(hasRoom) ?? null;
}
