import { SLIDE } from "../shared/motion.js";
import { hiss, sound, tone } from "../shared/sound.js";

const SCALE = [523, 659, 784, 1047, 1319, 1568];

/** Play two knocks on the table, which is how players pass. @param {number} after */
export function knock(after) {
  for (const at of [after, after + 0.16]) {
    sound(tone(120, "sine", 210), { after: at, fall: 0.12, loud: 0.6 });
    sound(hiss(500), { after: at, fall: 0.05, loud: 0.7 });
  }
}

/** Play a rising scale, with one more note for each five points. @param {number} points @param {number} after */
export const ring = (points, after) => tune(SCALE.slice(0, 1 + points / 5), after);

/** Play a tune that is the same both ways, as a capicúa is. @param {number} after */
export const upAndDown = (after) => tune([...SCALE, ...SCALE.slice(0, -1).reverse()], after);

/** @param {number[]} pitches @param {number} after */
function tune(pitches, after) {
  pitches.forEach((pitch, index) =>
    sound(tone(pitch, "triangle"), { after: after + SLIDE + index * 0.09, fall: 0.5, loud: 0.12 }),
  );
}

export const cheer = () => ring(Infinity, 0);
