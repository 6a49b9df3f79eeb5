// Several people on one device: whose hand is in sight, and the cover that hides it between turns.

import { h, painted } from "../shared/dom.js";
import { _ } from "../shared/words.js";

const SECONDS_TO_SEE_A_DRAW = 2.5;

export class Handover {
  /** The seat whose person has said that they hold the device. @type {number | null} */
  #holder = null;
  #round = -1;
  #held = 0;
  #timer = 0;

  /** @param {import("./turns.js").default} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  get covered() {
    return this.sitting.mine.length > 1 && this.#holder !== this.sitting.view?.seat;
  }

  /** The next person here who is waited for. */
  get next() {
    return this.sitting.view?.waiting.find((seat) => this.sitting.mine.includes(seat));
  }

  /** Under the cover, only a call is left of a seat's moves, since it comes after the turn. @param {HandView} view */
  seen(view) {
    if (!this.covered) return view;
    const call = this.sitting.game.call?.(view);
    return { ...view, ...this.sitting.game.secrets, hand: [], legal: call ? [call] : [], seat: null };
  }

  /** @param {HandView} view @param {boolean} news */
  follow(view, news) {
    const { sitting, next } = this;
    if (sitting.mine.length < 2) return;
    const drew = view.hand.length > this.#held;
    const inTurn = view.waiting.includes(view.seat ?? -1);
    this.#held = view.hand.length;
    if (view.round !== this.#round) this.#holder = null;
    else if (news && !inTurn && !this.covered) {
      clearTimeout(this.#timer);
      if (drew) this.#timer = setTimeout(() => this.#cover(), SECONDS_TO_SEE_A_DRAW * 1000);
      else this.#holder = null;
    }
    this.#round = view.round;
    if (inTurn && news && !this.covered) clearTimeout(this.#timer);
    // With hands face up there is nothing to hide, so the page moves on by itself.
    if (sitting.snapshot?.face_up && next !== undefined && this.#holder !== next && !sitting.game.call?.(view))
      this.#give(next);
  }

  #cover() {
    this.#holder = null;
    this.sitting.hand.putDown();
    this.sitting.redraw();
  }

  /** @param {number} seat */
  #give(seat) {
    clearTimeout(this.#timer);
    this.#holder = seat;
    this.sitting.connection.follow(seat);
  }

  draw() {
    const seat = this.next;
    if (seat === undefined) return h("div.cover", {}, h("p", {}, _("The hands are hidden until the next turn.")));
    const { name, colour } = this.sitting.players[seat];
    const button = h(
      "button.primary.big",
      { onclick: () => this.#give(seat) },
      _("I am {name}: show my hand", { name }),
    );
    return h("div.cover", { style: painted(colour) }, button);
  }
}
