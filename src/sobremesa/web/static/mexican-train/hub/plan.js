// The plans of a table: its seats and its tracks, for each size of tile. They hold for a whole round.

import { sum } from "../../shared/numbers.js";
import { directions, pairedDirections, seat } from "./seating.js";
import { EDGE, layTrack } from "./tracks.js";

/** @typedef {import("./seating.js").Furniture & {seats: number, least: number, feet: boolean, paired: boolean}} Table `least` is the smallest that half a tile may be */
/** @typedef {NonNullable<ReturnType<typeof plan>>} Plan */

/** The side of an end's or a fold's button: enough for a finger. */
export const TARGET = 45;
/** How much larger each size of tile is than the next. */
const SIZE_STEP = 1.18;
/** The radius of the tightest bend, in halves. */
const BEND = 1.6;
const BALANCINGS = 8;

/** The width that a train needs, with its doubles, its end and any toes. @param {Table} table @param {number} half */
const widthOf = ({ feet }, half) => Math.max(TARGET, (feet ? 2.9 : 2.12) * half);

/** The sizes of half a tile, the largest first. @param {Table} table */
function halves({ room, least }) {
  const largest = Math.sqrt(room.width * room.height) / 21;
  const steps = Math.max(0, Math.floor(Math.log(largest / least) / Math.log(SIZE_STEP)));
  return Array.from({ length: steps + 1 }, (_size, step) => Math.round(least * SIZE_STEP ** (steps - step)));
}

/** @param {Table} table @param {number[]} angles @param {number} half */
function plan(table, angles, half) {
  const seating = seat(table, angles, widthOf(table, halves(table)[0]) + EDGE);
  if (!seating) return null;
  const [end, width] = [Math.max(TARGET, 1.7 * half), widthOf(table, half)];
  const nexts = [...angles.slice(1), angles[0] + 2 * Math.PI];
  const wedges = angles.map((angle, index) => nexts[index] - angle);
  const spread = 2 * Math.sin(Math.min(...wedges, 2) / 2);
  // Neighbours must clear each other with their first tiles, and with doubles for their second. Buttons do so from the ring on.
  const station = Math.max(2.5 * table.least, (1.05 * half) / spread, (2.12 * half) / spread - 2 * half);
  const ring = end / spread;
  const limits = {
    room: table.room,
    obstacles: [...seating.plates, ...seating.extras],
    station,
    width,
    radius: BEND * half,
  };
  const tracks = angles.map((angle, index) => layTrack(angle, nexts[index], limits));
  return { ...seating, angles, wedges, half, end, station, ring, tracks };
}

/** Moves the seats a few times toward giving each train the track that it is likely to need, and keeps the fairest. @param {Table} table */
function balanced(table) {
  // One opponent would end up at the reader's elbow, so she and the Mexican train get the far corners.
  if (table.seats === 2) return plan(table, directions([1, 1.25, 1]), table.least);
  // The Mexican train is last. It grows longer than the others, and the more so with more seats.
  const needs = [...Array(table.seats).fill(1), 1 + table.seats / 5];
  let [shares, best, most] = [needs, /** @type {Plan | null} */ (null), 0];
  for (let tries = 0; tries < BALANCINGS; tries++) {
    const tried = plan(table, (table.paired ? pairedDirections : directions)(shares), table.least);
    if (!tried) {
      // Two plates met, so go halfway back.
      const back = best?.wedges ?? needs.map(() => 1);
      shares = shares.map((share, index) => share / sum(shares) + back[index] / sum(back));
      continue;
    }
    const met = tried.tracks.map(({ length }, index) => (length + TARGET) / needs[index]);
    if (Math.min(...met) > most) [best, most] = [tried, Math.min(...met)];
    shares = tried.wedges.map((wedge, index) => wedge / met[index] ** (2 / (tries + 3)));
  }
  return best;
}

/** The plans of the latest two tables, since partners may try one and fall back on another. @type {{key: string, plans: Plan[]}[]} */
let remembered = [];

/** A plan for each size of tile, the largest first. There is none if the plates do not fit. @param {Table} table */
export function plansFor(table) {
  const key = JSON.stringify(table);
  const known = remembered.find((each) => each.key === key);
  if (known) return known.plans;
  const smallest = balanced(table);
  const larger = halves(table).slice(0, -1);
  const plans = smallest ? [...larger.flatMap((half) => plan(table, smallest.angles, half) ?? []), smallest] : [];
  remembered = [...remembered.slice(-1), { key, plans }];
  return plans;
}
