import { hiss, sound, tone } from "../shared/sound.js";

/** The pitches of a guitar's strings, in E major. */
const CHORD = [165, 247, 330, 415, 494, 659];

/** Play the sound of a card laid on wood. @param {number} after */
export const flick = (after) => sound(hiss(3400), { after, rise: 0.03, fall: 0.08, loud: 0.5 });

/** Play the sound of a card slapped down in front of somebody. @param {number} after */
export const thump = (after) => sound(tone(110, "sine", 220), { after, fall: 0.18, loud: 0.6 });

export function cheer() {
  for (const strum of [0, 0.3, 0.45]) {
    CHORD.forEach((pitch, string) =>
      sound(tone(pitch, "triangle"), { after: strum + string * 0.02, fall: 0.4 + 2 * strum, loud: 0.07 }),
    );
  }
}
