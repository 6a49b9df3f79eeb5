import { hiss, sound, tone } from "../shared/sound.js";

/** The pitches of a marimba's fanfare, in C major. */
const FANFARE = [523, 659, 784, 1047, 784, 1047];

export const turnOver = () => sound(hiss(2600), { rise: 0.04, fall: 0.1, loud: 0.4 });

/** Play the sound of a bean on cardboard. */
export const plink = () => sound(tone(520, "triangle", 900), { fall: 0.09, loud: 0.3 });

export function cheer() {
  FANFARE.forEach((pitch, note) => sound(tone(pitch), { after: note * 0.13, fall: 0.5, loud: 0.16 }));
}
