// A bean is laid at once, and the table is told behind it.

import { reason, Refused } from "../shared/api.js";
import { _ } from "../shared/words.js";
import { about } from "./deck.js";
import { plink } from "./sounds.js";

export class Beans {
  /** Laid on this page in this round. @type {Set<number>} */
  #laid = new Set();
  /** Moves go one after another, so that a claim never overtakes its last bean. @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /** @param {import("./sitting.js").default} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  sweep() {
    this.#laid = new Set();
  }

  /** @param {LoteriaView} view */
  marks({ marks }) {
    return [...new Set([...marks, ...this.#laid])];
  }

  /** The card that is being called is not among them: looking for it is the game. @param {LoteriaView} view */
  missed({ called, legal }) {
    return called.slice(0, -1).filter((card) => legal.includes(`mark:${card}`) && !this.#laid.has(card));
  }

  /** @param {LoteriaView} view @param {number} card */
  tap(view, card) {
    if (this.marks(view).includes(card) || !view.waiting.length) return;
    if (view.legal.includes(`mark:${card}`)) this.lay([card]);
    else this.sitting.tell(_("We haven't heard {card} yet.", { card: about(card).name }));
  }

  /** @param {number[]} cards */
  lay(cards) {
    for (const card of cards) {
      this.#laid.add(card);
      this.#send(`mark:${card}`, () => this.#laid.delete(card));
    }
    plink();
    this.sitting.tell(null);
  }

  claim() {
    this.sitting.tell(null);
    this.#send("claim");
  }

  /** @param {string} move @param {() => void} [undo] */
  #send(move, undo) {
    const round = this.#laid;
    this.#sending = this.#sending.then(async () => {
      try {
        if (round === this.#laid) await this.sitting.send("moves", { move });
      } catch (error) {
        if (error instanceof Refused && error.code === "already-marked") return; // in another tab
        undo?.();
        this.sitting.tell(reason(error));
      }
    });
  }
}
