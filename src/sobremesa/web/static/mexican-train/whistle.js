import { hiss, sound, tone } from "../shared/sound.js";

export function whistle() {
  for (const [after, hold] of [
    [0, 0.18],
    [0.42, 0.75],
  ]) {
    const blast = { after, rise: 0.06, hold, fall: 0.25 };
    for (const pitch of [440, 523, 622, 784]) sound(tone(pitch, "triangle", pitch * 0.9), { ...blast, loud: 0.06 });
    sound(hiss(2600), { ...blast, loud: 0.1 });
  }
}
