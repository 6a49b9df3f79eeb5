// A sitting at a game of turns: a hand of pieces, a coach, and a cover for when a device is shared.

import { pause } from "../shared/api.js";
import { dialog, picker, toggle } from "../shared/controls.js";
import { byId, find, h, icon } from "../shared/dom.js";
import { onSettings, settings } from "../shared/settings.js";
import { chime } from "../shared/sound.js";
import { _ } from "../shared/words.js";
import { drawAround } from "./around.js";
import { Beat } from "./beat.js";
import { Hand } from "./hand.js";
import { Handover } from "./handover.js";
import { Hints } from "./hints.js";
import { drawClock, duration, promptFor } from "./prompt.js";
import { Sitting } from "./sitting.js";

const SECONDS_BEFORE_A_FORCED_MOVE = 1.1;

/** @extends {Sitting<HandView, TurnGame>} */
export default class Turns extends Sitting {
  /** Several moves are being made one after another. */
  inSeries = false;
  #busy = false;
  #tookBack = false;
  #timer = 0;
  /** Closes the dialog about this position, if the game has opened one. */
  #dismiss = () => {};

  /** @param {TurnGame} game @param {TableData} data */
  constructor(game, data) {
    super(game, data);
    this.hand = new Hand(this, byId("hand"));
    this.handover = new Handover(this);
    this.hints = new Hints(this);
    this.beat = new Beat(this);
    setInterval(() => drawClock(this), 500);
    onSettings(() => this.playForMe());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#putDown());
  }

  get myTurn() {
    return !!this.view?.waiting.includes(this.view.seat ?? -1) && !this.handover.covered;
  }

  get myMove() {
    return this.myTurn || (this.handover.covered && this.handover.next !== undefined);
  }

  get #canTakeBack() {
    const { view } = this;
    return (
      this.againstComputer &&
      !this.snapshot?.rated &&
      !!view?.waiting.length &&
      view.moves.some((move) => move.startsWith(`${view.seat}:`))
    );
  }

  /** @param {HandView} view @returns {Scene<HandView>} */
  scene(view) {
    const mine = view.moves.map((move) => move.startsWith(`${view.seat}:`) && !this.game.isRemark?.(move));
    return {
      ...super.scene(this.handover.seen(view)),
      caller: this.handover.covered ? view.seat : null,
      picked: this.hand.picked,
      advised: this.hints.current?.move,
      plan: this.hand.rack?.plan ?? [],
      newFrom: view.seat === null ? view.moves.length - 1 : mine.lastIndexOf(true) + 1,
      ask: (title, content) => {
        this.#dismiss();
        this.hand.putDown();
        this.tell(null);
        this.#dismiss = dialog(title, content).close;
      },
    };
  }

  /** @param {Snapshot} snapshot */
  async take(snapshot) {
    const view = /** @type {HandView | null} */ (snapshot.view);
    if (view) await this.hand.load(view);
    const wasMyTurn = this.myTurn && this.view?.round === view?.round;
    super.take(snapshot);
    if (this.myTurn && !wasMyTurn) {
      chime();
      find(".piece.playable")?.scrollIntoView({ block: "nearest" });
    }
    this.playForMe();
  }

  /** @param {HandView} view @param {HandView | null} before @param {Snapshot | null} earlier */
  follow(view, before, earlier) {
    const news = this.snapshot?.version !== earlier?.version;
    if (view.moves.length !== before?.moves.length) {
      this.notice = null;
      this.#dismiss();
      this.beat.start();
    }
    if (before?.waiting.length && !view.waiting.length) this.hand.putDown();
    this.handover.follow(view, news);
    this.hand.follow(view);
    if (news && (earlier || !view.moves.length)) return this.game.motion(before, this.scene(view));
  }

  /** Make the moves that the settings leave to the page. */
  playForMe() {
    clearTimeout(this.#timer);
    const { view } = this;
    if (!view || this.#busy || this.#tookBack || this.snapshot?.seats[view.seat ?? -1]?.stand_in) return;
    const call = (settings.call_for_me ?? this.againstComputer) && this.game.call?.(view);
    const forced = settings.draw_for_me && this.myTurn && !this.snapshot?.guided && this.game.forced(view);
    if (call) this.play(call);
    else if (forced && this.beat.mayHurry(forced))
      this.#timer = setTimeout(() => this.play(forced), SECONDS_BEFORE_A_FORCED_MOVE * 1000);
  }

  /** Make moves one after another, as far as they are allowed. @param {string[]} moves */
  async play(...moves) {
    if (this.#busy) return;
    this.#busy = document.body.classList.toggle("busy", true);
    this.inSeries = moves.length > 1;
    this.#tookBack = false;
    const made = await this.attempt(async () => {
      for (const [index, move] of moves.entries()) {
        if (index) await pause(0.35);
        // A remark, or a move that several seats make at once, races the others, so it is not tied to a version.
        const version = this.myTurn && this.view?.waiting.length === 1 && !index ? this.snapshot?.version : null;
        await this.beat.keep(move, () => this.send("moves", { move, version }));
      }
    });
    this.#busy = this.inSeries = document.body.classList.toggle("busy", false);
    if (moves.length > 1) this.redraw();
    if (made) this.playForMe();
  }

  takeBack() {
    this.#tookBack = true; // or a forced move would be made again at once
    return this.attempt(() => this.connection.send("take-back", {}));
  }

  #putDown() {
    const { picked } = this.hand;
    if (!picked || find("dialog")) return;
    this.hand.putDown();
    this.notice = null;
    this.hand.refocus(picked);
  }

  /** @param {Scene<HandView>} scene @param {boolean} ended */
  prompt(scene, ended) {
    return promptFor(this, scene, ended);
  }

  /** @param {Scene<HandView> | null} scene @param {{onBoard: boolean, ended: boolean}} state */
  drawAround(scene, state) {
    drawAround(this, scene, state);
  }

  focus() {
    const action = find("#actions .primary") ?? find(".cover button");
    if (action) action.focus();
    else if (this.myTurn && !this.beat.holding) this.hand.focus();
  }

  buttons() {
    const onclick = () => this.takeBack();
    return this.#canTakeBack && h("button.roomy", { key: "back", onclick }, icon("undo"), _("Take back"));
  }

  /** @returns {MenuItem[]} */
  menuItems() {
    return this.#canTakeBack ? [[_("Take back my last turn"), () => this.takeBack()]] : [];
  }

  /** @param {Snapshot} snapshot */
  tableSettings({ hints, clock, rated }) {
    const allowed = _("Everybody may ask the coach for hints");
    if (this.host === undefined)
      return !rated && h("p", { key: "hints" }, hints ? allowed : _("Hints are off at this table"));
    const clocks = [...new Set([0, 30, 60, 120, 300, 86400, clock])];
    return [
      !rated && toggle(allowed, hints, (hints) => this.adjust({ hints })),
      picker(
        _("Time for a move"),
        clocks.map((seconds) => [seconds, seconds ? duration(seconds) : _("As long as it takes")]),
        clock,
        (clock) => this.adjust({ clock }),
      ),
    ];
  }
}
