// The timing of a move that is quick only when there was nothing else to do, such as passing a card.

import { pause } from "../shared/api.js";

const SECONDS_OF_A_BEAT = 2;
const SECONDS_OF_A_DOUBLE_TAP = 0.4;

export class Beat {
  /** A move has been pressed, and is waiting to be sent. */
  holding = false;
  #started = 0;

  /** @param {import("./turns.js").default} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  /** The position has changed. */
  start() {
    this.#started = performance.now();
  }

  /** Whether the page may make a move for the player, which would show that there was no other. @param {string} move */
  mayHurry(move) {
    return this.sitting.againstComputer || !this.sitting.game.isTelling?.(move);
  }

  /** @param {string} move @param {() => Promise<void>} send */
  async keep(move, send) {
    const { sitting } = this;
    if (!sitting.game.isTelling?.(move)) return send();
    const early = SECONDS_OF_A_BEAT - (performance.now() - this.#started) / 1000;
    if (sitting.withOthers && early > 0) {
      this.holding = true;
      sitting.tell(null);
      await pause(early);
    }
    try {
      await send();
    } finally {
      this.holding = false;
      sitting.redraw();
    }
    // The same button may be back at once, for another card, and a second tap was not meant for that one.
    if (sitting.myTurn) await pause(SECONDS_OF_A_DOUBLE_TAP);
  }
}
