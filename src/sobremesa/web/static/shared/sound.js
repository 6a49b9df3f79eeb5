// Every sound is made here, from noise and tones.

import { settings } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => settings().sound && (audio ??= new AudioContext()).resume().catch(() => {}), true);
}

/**
 * @param {(audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode]} make a source and its outlet
 * @param {{after?: number, rise?: number, hold?: number, fall: number, loud: number}} shape in seconds
 */
export function sound(make, { after = 0, rise = 0.004, hold = 0, fall, loud }) {
  if (!settings().sound || !audio) return;
  const start = audio.currentTime + after;
  const [source, outlet] = make(audio, start);
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loud, start + rise);
  volume.gain.setTargetAtTime(0, start + rise + hold, fall / 5);
  outlet.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + rise + hold + fall);
}

/** @param {number} pitch @param {OscillatorType} [type] @param {number} [from] @returns {Parameters<typeof sound>[0]} */
export const tone =
  (pitch, type = "sine", from = pitch) =>
  (audio, start) => {
    const source = new OscillatorNode(audio, { type, frequency: from });
    source.frequency.setTargetAtTime(pitch, start, 0.05);
    return [source, source];
  };

/** @param {number} pitch @returns {Parameters<typeof sound>[0]} */
export const hiss = (pitch) => (audio) => {
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  buffer.getChannelData(0).forEach((_zero, index, samples) => (samples[index] = Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  return [source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 2 }))];
};

/** @param {number} [after] */
export function clack(after = 0) {
  sound(hiss(1900 + Math.random() * 500), { after, fall: 0.06, loud: 0.9 });
  sound(tone(260, "triangle"), { after, fall: 0.07, loud: 0.25 });
}

export function chime() {
  sound(tone(659), { after: 0.45, fall: 0.8, loud: 0.12 });
  sound(tone(880), { after: 0.6, fall: 1.1, loud: 0.12 });
}
