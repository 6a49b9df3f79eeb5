// A session at a game of turns: a hand of pieces, a coach, and a cover for when a device is shared.

import { report, sleep, Timer } from "../shared/async.js";
import { toggle } from "../shared/controls.js";
import { isDialogOpen, openDialog } from "../shared/dialog.js";
import { find, h, icon } from "../shared/dom.js";
import { onSettings, settings } from "../shared/settings.js";
import { chime } from "../shared/sound.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";
import { readEntry } from "../table/scene.js";
import { Session } from "../table/session.js";
import { clockPicker, duration, renderClock } from "./clock.js";
import { showDeal } from "./dealing.js";
import { cancelPick, NOTHING_PICKED, updateHand } from "./hand.js";
import { coveredView, isCovered, nextHolder, savedShared, updateCover } from "./handover.js";
import { currentHint } from "./hints.js";
import { checkOriginal } from "./onward.js";
import { loadRack, offersArranging } from "./ordering.js";
import { renderPanels } from "./panels.js";
import { mayAutoPlay, withPassDelay } from "./pass-delay.js";
import { promptFor } from "./prompt.js";
import { moveOnTap } from "./shortcuts.js";

const SECONDS_BEFORE_A_FORCED_MOVE = 1.1;
const SECONDS_BETWEEN_MOVES = 0.35;
const SECONDS_OF_A_SLOW_MOVE = 0.5;

/** @extends {Session<HandView, TurnGame, TurnState>} */
export default class TurnSession extends Session {
  coverTimer = new Timer();
  /** @type {Lesson | undefined} */
  lesson;
  #slowMove = new Timer();
  #forcedMove = new Timer();
  /** The dialog that the game last opened, which closes when the position changes. @type {{close(): void} | undefined} */
  #dialog;
  /** Settles once the deal has been shown, which later moves wait for. @type {Promise<void> | null} */
  #dealing = null;

  /** @param {TurnGame} game @param {TableData} data */
  constructor(game, data) {
    super(game, data, {
      rack: null,
      ...NOTHING_PICKED,
      raised: null,
      tabStop: "",
      fresh: [],
      shared: data.mine.length > 1 || savedShared.get(),
      holder: null,
      hint: null,
      hintPending: false,
      positionSince: 0,
      passDelayed: false,
      inSeries: false,
      moveIsSlow: false,
      tookBack: false,
      originalIsGone: false,
    });
    setInterval(() => renderClock(this), 500);
    onSettings(() => this.autoPlay());
    addEventListener("keydown", ({ key }) => key === "Escape" && !isDialogOpen() && cancelPick(this));
  }

  /** Whether the hand in sight is waited for. */
  get myTurn() {
    return !!this.view?.waiting.includes(this.view.seat ?? -1) && !isCovered(this);
  }

  get myMove() {
    return this.myTurn || (isCovered(this) && nextHolder(this) !== undefined);
  }

  get #canTakeBack() {
    const { view } = this;
    return (
      this.info.can_take_back &&
      this.againstComputer &&
      !this.snapshot?.rated &&
      !this.snapshot?.daily &&
      !!view?.waiting.length &&
      view.moves.some((entry) => readEntry(entry).seat === view.seat)
    );
  }

  /** @param {HandView} view @returns {Scene<HandView>} */
  scene(view) {
    const covered = isCovered(this);
    if (this.state.moveIsSlow) view = { ...view, legal: [] };
    const myTurns = view.moves
      .map(readEntry)
      .map(({ seat, move }) => seat === view.seat && !this.game.isOutOfTurn?.(move));
    return {
      ...super.scene(covered ? coveredView(this.game, view) : view),
      coveredSeat: covered ? view.seat : null,
      picked: this.state.picked,
      advised: currentHint(this)?.move,
      plan: this.state.rack?.plan ?? [],
      offersArranging: offersArranging(this),
      tapPlays: (piece) => !!moveOnTap(this, piece, view),
      newFrom: view.seat === null ? view.moves.length - 1 : myTurns.lastIndexOf(true) + 1,
      play: (...moves) => this.play(...moves),
      openDialog: (title, content, state) => {
        this.#dialog?.close();
        this.update({ ...NOTHING_PICKED, notice: null });
        return (this.#dialog = openDialog(title, content, state));
      },
    };
  }

  /** @param {Snapshot} snapshot */
  async receive(snapshot) {
    if (this.#dealing) {
      await this.#dealing;
      if (snapshot.version < this.connection.version) return; // the newest shows the moves in their order
      this.#dealing = null;
    }
    if (snapshot.guided) this.lesson ??= await import(`../${snapshot.game}/lesson.js`);
    const seat = snapshot.view?.seat ?? null;
    const loaded = seat !== null && seat !== this.view?.seat ? { rack: await loadRack(this, seat) } : {};
    const wasMyTurn = this.myTurn && this.view?.round === snapshot.view?.round;
    super.receive(snapshot, loaded);
    if (this.myTurn && !wasMyTurn) {
      chime();
      find(".piece.playable")?.scrollIntoView({ block: "nearest" });
    }
    this.carryOn();
    checkOriginal(this);
  }

  /** @param {HandView} view @param {HandView | null} before @param {Snapshot | null} earlier */
  onView(view, before, earlier) {
    const changed = this.snapshot?.version !== earlier?.version;
    if (view.moves.length !== before?.moves.length) {
      this.#dialog?.close();
      this.update({ notice: null, positionSince: performance.now() });
    }
    if (before?.waiting.length && !view.waiting.length) this.update(NOTHING_PICKED);
    updateCover(this, view, before, changed);
    updateHand(this, view, before);
    if (!changed) return;
    if (before) return this.game.motion(before, this.scene(view));
    // A bot may have moved while the page was loading.
    const early = view.waiting.length > 0 && view.moves.length < view.hand_sizes.length;
    const lastDealt = stored(`dealt ${this.snapshot?.table}`, -1, "sessionStorage");
    const seen = lastDealt.get() === view.round || view.moves.some((entry) => readEntry(entry).seat === view.seat);
    lastDealt.set(view.round);
    if (!early || seen) return;
    const next = this.game.motion(null, this.scene(view));
    return () => void (this.#dealing = showDeal(this.game.dealing, view, next).catch(report));
  }

  /** Open what a reload has closed, and make the moves that are the page's to make. */
  carryOn() {
    if (this.view && this.myTurn && !isDialogOpen()) this.game.resume?.(this.scene(this.view));
    this.autoPlay();
  }

  /** Make the moves that the settings leave to the page. */
  autoPlay() {
    this.#forcedMove.cancel();
    const { view, snapshot, game, state } = this;
    if (!view || state.busy || state.tookBack || snapshot?.seats[view.seat ?? -1]?.stand_in) return;
    const call = (settings().call_for_me ?? this.againstComputer) && game.call?.(view);
    const forced = settings().draw_for_me && this.myTurn && !snapshot?.guided && game.forced(view);
    if (call) this.play(call);
    else if (forced && mayAutoPlay(this, forced))
      this.#forcedMove.start(SECONDS_BEFORE_A_FORCED_MOVE, () => this.play(forced));
  }

  /** Make moves one after another, as far as they are allowed. @param {string[]} moves */
  async play(...moves) {
    if (this.state.busy) return;
    this.update({ busy: true, inSeries: moves.length > 1, tookBack: false });
    const made = await this.attempt(async () => {
      for (const [index, move] of moves.entries()) {
        if (index) await sleep(SECONDS_BETWEEN_MOVES);
        // Others may move first when this is out of turn, or when several seats move at once, so then it names no version.
        const version = this.myTurn && this.view?.waiting.length === 1 && !index ? this.snapshot?.version : null;
        await withPassDelay(this, move, () => this.#sendMove(move, version));
      }
    });
    this.update({ busy: false, inSeries: false, moveIsSlow: false });
    if (made) this.autoPlay();
  }

  /** While a slow answer is awaited, the page asks for no other move. @param {string} move @param {number | null} [version] */
  #sendMove(move, version) {
    this.#slowMove.start(SECONDS_OF_A_SLOW_MOVE, () => this.update({ moveIsSlow: true, notice: null }));
    return this.send("moves", { move, version }).finally(() => this.#slowMove.cancel());
  }

  takeBack() {
    this.update({ tookBack: true });
    return this.attempt(() => this.connection.send("take-back", {}));
  }

  /** @param {Scene<HandView>} scene @param {boolean} ended */
  prompt(scene, ended) {
    return promptFor(this, scene, ended);
  }

  /** @param {Scene<HandView> | null} scene @param {Phase} phase */
  renderPanels(scene, phase) {
    renderPanels(this, scene, phase);
  }

  focus() {
    const action = find("#actions .primary") ?? find(".cover button");
    if (action) action.focus();
    else if (this.myTurn && !this.state.passDelayed && !this.state.moveIsSlow)
      (find("#hand .piece.playable") ?? find("#hand .piece"))?.focus();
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
    const allowed = _("Everybody can ask the coach for hints");
    const mayHint = this.info.has_coach && !rated;
    if (this.host === undefined)
      return [
        mayHint && h("p", { key: "hints" }, hints ? allowed : _("Hints are off at this table")),
        clock > 0 && h("p", { key: "clock" }, _("Time per move"), ": ", h("b", {}, duration(clock))),
      ];
    return [mayHint && toggle(allowed, hints, (hints) => this.changeTable({ hints })), clockPicker(this, clock)];
  }
}
