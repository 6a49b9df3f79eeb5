// One browser at one table: what it knows, and what it does. screen.js draws it.

import { pause, randomText, reason } from "../shared/api.js";
import { byId, h } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { chime, whistle } from "../shared/sound.js";
import { _ } from "../shared/words.js";
import { Connection } from "./connection.js";
import { Hand } from "./hand.js";
import { Handover } from "./handover.js";
import { draw } from "./screen.js";

const SECONDS_TO_SEE_THE_LAST_MOVE = 1.4;
const SECONDS_BEFORE_A_FORCED_MOVE = 1.1;

export class Sitting {
  /** @type {Snapshot | null} */
  snapshot = null;
  online = true;
  /** Why this table cannot be shown, if it cannot. @type {string | null} */
  shut = null;
  /** Said in place of the prompt until the next change. @type {string | null} */
  notice = null;
  /** Between rounds: whether the results or the board is in sight. @type {"soon" | "results" | "board"} */
  showing = "results";
  room = { width: 0, height: 0 };
  #busy = false;
  #tookBack = false;
  #timer = 0;
  /** @type {Promise<void>} */
  #taking = Promise.resolve();

  /** @param {GameModule} game @param {{table: string, mine: number[], terms: Record<string, string>}} data */
  constructor(game, { table, mine, terms }) {
    this.game = game;
    this.mine = mine;
    this.terms = terms;
    this.connection = new Connection(table, {
      snapshot: (snapshot) => (this.#taking = this.#taking.then(() => this.#take(snapshot)).catch(reportError)),
      online: (online) => online !== this.online && ((this.online = online), this.redraw()),
      shut: (why) => ((this.shut = why), this.redraw()),
    });
    this.hand = new Hand(this, byId("hand"));
    this.handover = new Handover(this);
    this.connection.follow(mine[0] ?? null);
  }

  get view() {
    return this.snapshot?.view ?? null;
  }

  get myTurn() {
    return !!this.view?.waiting.includes(this.view.seat ?? -1) && !this.handover.covered;
  }

  get againstComputer() {
    return this.snapshot?.seats.filter(({ kind }) => kind === "person").length === 1;
  }

  get host() {
    return this.mine.find((seat) => this.snapshot?.seats[seat]?.host);
  }

  /** @returns {Player[]} */
  get players() {
    const unnamed = (/** @type {number} */ seat) =>
      seat === this.me ? _("You") : _("Player {number}", { number: seat + 1 });
    return (this.snapshot?.seats ?? []).map(({ name, colour }, seat) => ({ name: name ?? unnamed(seat), colour }));
  }

  get me() {
    return this.mine.length === 1 ? this.mine[0] : null;
  }

  /** @param {View} view @returns {Scene} */
  scene(view) {
    const mine = view.moves.map((move) => move.startsWith(`${view.seat}:`) && !/:(call|catch)/.test(move));
    return {
      view: this.handover.seen(view),
      players: this.players,
      me: this.me,
      terms: this.terms,
      picked: this.hand.picked,
      plan: this.hand.rack?.plan ?? [],
      newFrom: view.seat === null ? view.moves.length - 1 : mine.lastIndexOf(true) + 1,
      room: this.room,
      play: (...moves) => this.play(...moves),
      redraw: () => this.redraw(),
    };
  }

  redraw() {
    draw(this);
  }

  /** @param {string | null} notice */
  tell(notice) {
    this.notice = notice;
    this.redraw();
  }

  /** For a screen reader. @param {string} text */
  announce(text) {
    const voice = byId("announcer");
    voice.append(h("p", {}, text));
    if (voice.childElementCount > 20) voice.firstElementChild?.remove();
  }

  /** @param {Snapshot} snapshot */
  async #take(snapshot) {
    const { view } = snapshot;
    if (view) await this.hand.load(view);
    const before = this.view;
    const sameRound = before?.round === view?.round;
    const logged = before && sameRound ? this.game.log(this.scene(before)).length : 0;
    const wasMyTurn = this.myTurn && sameRound;
    const news = snapshot.version !== this.snapshot?.version;
    const arriving = !this.snapshot;
    this.snapshot = snapshot;
    if (!view) {
      this.redraw();
      return this.#startIfAllAreHere(snapshot);
    }

    if (!sameRound || view.moves.length !== before?.moves.length) this.notice = null;
    if (before?.waiting.length && !view.waiting.length) this.#roundEnded(view);
    this.handover.follow(view, news);
    this.hand.follow(view);
    const scene = this.scene(view);
    const slide = news && !(arriving && view.moves.length) ? this.game.motion(sameRound ? before : null, scene) : null;
    this.redraw();
    slide?.();
    if (!arriving) for (const line of this.game.log(scene).slice(logged)) this.announce(line.text);
    if (this.myTurn && !wasMyTurn) chime();
    this.playForMe();
  }

  /** @param {View} view */
  async #roundEnded(view) {
    this.showing = "soon";
    this.hand.putDown();
    await pause(SECONDS_TO_SEE_THE_LAST_MOVE);
    this.showing = "results";
    this.redraw();
    this.announce(this.game.ending(this.scene(view)).headline);
    if (this.mine.some((seat) => view.winners.includes(seat))) whistle();
  }

  /** @param {Snapshot} snapshot */
  #startIfAllAreHere({ seats }) {
    if (this.host !== undefined && !seats.some(({ empty }) => empty)) this.ready();
  }

  /** Make the moves that the settings leave to the page. */
  playForMe() {
    clearTimeout(this.#timer);
    const { view } = this;
    if (!view || this.#busy || this.#tookBack) return;
    const call = (settings.call_for_me ?? this.againstComputer) && this.game.call(view);
    const forced = settings.draw_for_me && this.myTurn && !this.snapshot?.guided && this.game.forced(view);
    if (call) this.play(call);
    else if (forced) this.#timer = setTimeout(() => this.play(forced), SECONDS_BEFORE_A_FORCED_MOVE * 1000);
  }

  /** Make moves one after another, as far as they are allowed. @param {string[]} moves */
  async play(...moves) {
    if (this.#busy) return;
    this.#busy = true;
    this.#tookBack = false;
    const made = await this.attempt(async () => {
      for (const [index, move] of moves.entries()) {
        if (index) await pause(0.35);
        // A remark races the other seats' moves, so it must not be tied to a version.
        await this.connection.send("moves", { move, version: this.myTurn && !index ? this.snapshot?.version : null });
        await this.#taking;
      }
    });
    this.#busy = false;
    if (made) this.playForMe();
  }

  /** Each browser adds randomness of its own to the deal. */
  ready() {
    const round = this.view ? this.view.round + 1 : 0;
    // The host is last, since the host's word deals the first round.
    const seats = [...this.mine].sort((a, b) => Number(a === this.host) - Number(b === this.host));
    return this.attempt(async () => {
      for (const seat of seats) await this.connection.send("ready", { round, entropy: randomText() }, seat);
    });
  }

  takeBack() {
    this.#tookBack = true; // or a forced move would be made again at once
    return this.attempt(() => this.connection.send("take-back", {}));
  }

  /** @param {object} changes @param {number | null} [seat] */
  adjust(changes, seat) {
    return this.attempt(async () => {
      await this.connection.send("settings", changes, seat);
      await this.#taking;
    });
  }

  /** A refusal is shown where the prompt is. @param {() => Promise<unknown>} work */
  async attempt(work) {
    try {
      await work();
      return true;
    } catch (error) {
      this.tell(reason(error));
      return false;
    }
  }
}
