// Keeps the answer in step with the hand. One question is out at a time, however fast the taps come.

import { ask, persist, reason } from "../../shared/api.js";

const TRIES = 3;

export class Asking {
  /** The last answer, with the hand that it is for. @type {(import("./types").Built & import("./types").Hand) | null} */
  answer = null;
  problem = "";
  busy = false;
  /** @type {import("./types").Hand | null} */
  wanted = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {import("./types").Hand | null} hand null when there is nothing to ask */
  async about(hand) {
    this.wanted = hand;
    if (!hand) Object.assign(this, { answer: null, problem: "" });
    if (!hand || this.busy) return this.redraw();
    this.busy = true;
    this.redraw();
    const outcome = await persist(() => ask("POST", "/api/trains", hand), TRIES).then(
      (built) => ({ answer: { ...hand, ...built }, problem: "" }),
      (error) => ({ answer: null, problem: reason(error) }),
    );
    this.busy = false;
    if (this.wanted !== hand) return void this.about(this.wanted);
    Object.assign(this, outcome);
    this.redraw();
  }
}
