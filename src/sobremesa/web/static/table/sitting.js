// One browser at one table: what it knows, and what it does, in any game. screen.js draws it.
// How a round is played is left to a subclass: turns.js, or the sitting.js of a game that has a caller.

import { pause, reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, redrawDialogs } from "../shared/controls.js";
import { byId, find, h } from "../shared/dom.js";
import { rulebookOf } from "../shared/opening.js";
import { _ } from "../shared/words.js";
import { Connection } from "./connection.js";
import { mayJoin, openJoining } from "./joining.js";
import { needsLobby } from "./lobby.js";
import { draw } from "./screen.js";
import { Seals } from "./seals.js";
import { Talk } from "./talk.js";

const SECONDS_TO_SEE_THE_LAST_MOVE = 1.4;

/** @template {View} [V=View] @template {GameModule<V>} [G=GameModule<V>] */
export class Sitting {
  /** @type {Snapshot | null} */
  snapshot = null;
  online = true;
  /** @type {number[]} */
  away = [];
  /** How far the server's clock is ahead of this one, in seconds. */
  serverAhead = 0;
  /** Why this table cannot be shown, if it cannot. @type {string | null} */
  shut = null;
  /** Said in place of the prompt until the next change. @type {string | null} */
  notice = null;
  /** Between rounds: whether the results or the board is in sight. @type {"soon" | "results" | "board"} */
  showing = "results";
  room = { width: 0, height: 0 };
  #met = false;
  /** @type {Promise<void>} */
  #taking = Promise.resolve();

  /** @param {G} game @param {TableData} data */
  constructor(game, { table, mine, game: info }) {
    this.game = game;
    this.mine = mine;
    this.info = info;
    this.seals = new Seals(table, game);
    this.talk = new Talk(this, table);
    this.connection = new Connection(table, info.caller, {
      snapshot: (snapshot) => this.#inOrder(() => this.take(snapshot)),
      company: (company, first) => this.#inOrder(() => this.#meet(company, first)),
      online: (online) => online !== this.online && ((this.online = online), this.redraw()),
      shut: ({ code, detail }, first) => {
        const unseated = code === "not-your-seat";
        if (unseated && first) return location.reload(); // the seats changed while this page was away
        this.shut = unseated ? _("This device no longer has the seat. It was moved, or the host removed it.") : detail;
        this.redraw();
      },
    });
    this.connection.follow(mine[0] ?? null);
  }

  get view() {
    return /** @type {V | null} */ (this.snapshot?.view ?? null);
  }

  get againstComputer() {
    return this.snapshot?.seats.filter(({ kind }) => kind === "person").length === 1;
  }

  /** Somebody at the table is at another device. */
  get withOthers() {
    return !!this.snapshot?.seats.some(({ person }, seat) => person && !this.mine.includes(seat));
  }

  get hasCoach() {
    return this.mine.length > 0 && !this.info.caller;
  }

  get unready() {
    return this.mine.some((seat) => !this.snapshot?.seats[seat].ready);
  }

  get host() {
    return this.mine.find((seat) => this.snapshot?.seats[seat]?.host);
  }

  /** @returns {Player[]} */
  get players() {
    const unnamed = (/** @type {number} */ seat) =>
      seat === this.me ? _("You") : _("Player {number}", { number: seat + 1 });
    return (this.snapshot?.seats ?? []).map(({ name, colour, stand_in }, seat) => ({
      name: name ?? unnamed(seat),
      colour,
      note: stand_in ? _("computer playing") : this.away.includes(seat) ? _("away") : undefined,
    }));
  }

  get me() {
    return this.mine.length === 1 ? this.mine[0] : null;
  }

  /** @param {V} view @returns {Scene<V>} */
  scene(view) {
    return {
      view,
      players: this.players,
      me: this.me,
      terms: rulebookOf(this.info, this.snapshot ?? { rulebook: null }).terms,
      picked: null,
      plan: [],
      newFrom: 0,
      room: this.room,
      play: (...moves) => this.play(...moves),
      redraw: () => this.redraw(),
    };
  }

  redraw() {
    draw(this);
    redrawDialogs();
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

  /** @param {() => unknown} work */
  #inOrder(work) {
    this.#taking = this.#taking.then(async () => void (await work())).catch(reportError);
  }

  /** @param {Company} company @param {boolean} first on this socket */
  #meet(company, first) {
    const { snapshot } = this;
    const same = `${this.mine} ${this.away}` === `${company.mine} ${company.away}` && !company.talk.length;
    Object.assign(this, { mine: company.mine, away: company.away, serverAhead: company.now - Date.now() / 1000 });
    this.talk.hear(company, !this.#met);
    if (!same || first || find("dialog")) this.redraw(); // the move that came with it has been drawn already
    if (first) this.comeBack();
    if (snapshot) this.prepareTheDeal(snapshot);
    if (snapshot?.rematch && boot.data.screen) location.replace(`/t/${snapshot.rematch}/screen`);
    if (snapshot?.view && !this.#met && !this.mine.length && mayJoin(snapshot) && !find("dialog"))
      openJoining(this, snapshot);
    this.#met = true;
  }

  /** @param {Snapshot} snapshot @returns {void | Promise<void>} */
  take(snapshot) {
    const { snapshot: earlier, view: before } = this;
    const sameRound = before?.round === snapshot.view?.round;
    const logged = before && sameRound ? this.game.log(this.scene(before)).length : 0;
    this.snapshot = snapshot;
    this.seals.note(snapshot);
    if (snapshot.seat !== null && this.mine.length === 1) this.mine = [snapshot.seat];
    const { view } = this;
    if (!view) return this.redraw();

    if (before?.waiting.length && !view.waiting.length) this.#roundEnded(view);
    const slide = this.follow(view, sameRound ? before : null, earlier);
    this.redraw();
    slide?.();
    if (earlier) for (const line of this.game.log(this.scene(view)).slice(logged)) this.announce(line.text);
  }

  /** @param {V} view */
  async #roundEnded(view) {
    this.showing = "soon";
    await pause(SECONDS_TO_SEE_THE_LAST_MOVE);
    this.showing = "results";
    this.redraw();
    this.announce(this.game.ending(this.scene(view)).headline);
    if (this.mine.some((seat) => view.winners.includes(seat))) this.game.cheer();
  }

  /**
   * A guest adds randomness at once, unless being ready is agreeing to a rated match.
   * The host's deals, so it waits for a press unless there is no lobby. @param {Snapshot} snapshot
   */
  prepareTheDeal(snapshot) {
    if (snapshot.view) return;
    const hosting = this.host !== undefined;
    if (hosting ? !needsLobby(snapshot) : !snapshot.rated && this.unready) this.ready();
  }

  comeBack() {
    for (const seat of this.mine) {
      if (this.snapshot?.seats[seat]?.stand_in) this.command("stand-in", { seat, on: false }, seat);
    }
  }

  /** Each browser adds randomness of its own to the deal. @param {{now?: boolean}} [how] the host deals */
  ready(how) {
    const round = this.view ? this.view.round + 1 : 0;
    // The host is last, since the host's word deals the first round.
    const seats = [...this.mine].sort((a, b) => Number(a === this.host) - Number(b === this.host));
    return this.attempt(async () => {
      for (const seat of seats)
        await this.connection.send(
          "ready",
          { round, entropy: this.seals.entropy(round), ...(seat === this.host && how) },
          seat,
        );
    });
  }

  /** It is done when what the answer holds has been drawn. @param {string} route @param {object} body @param {number | null} [seat] */
  async send(route, body, seat) {
    const answer = await this.connection.send(route, body, seat);
    await this.#taking;
    return answer;
  }

  /** Change the table's settings, as its host. @param {object} changes */
  adjust(changes) {
    return this.command("settings", changes, this.host);
  }

  /**
   * Ask for something other than a move. The answer is false if it was refused, and then a dialog says why.
   * @param {string} route @param {object} body @param {number | null} [seat]
   */
  async command(route, body, seat) {
    try {
      return (await this.send(route, body, seat)) ?? true;
    } catch (error) {
      apologise(reason(error));
      this.redraw();
      return false;
    }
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

  // What a subclass fills in.

  /** The table is waiting for somebody at this device. */
  get myMove() {
    return false;
  }

  /**
   * Take in a view before it is drawn. What this returns is called after.
   * @param {V} _view @param {V | null} _before in the same round @param {Snapshot | null} _earlier
   * @returns {(() => void) | void}
   */
  follow(_view, _before, _earlier) {}

  /** @param {string[]} _moves */
  async play(..._moves) {}

  /** What the prompt says, and its buttons. @param {Scene<V>} _scene @param {boolean} _ended @returns {[string, Child]} */
  prompt(_scene, _ended) {
    return ["", null];
  }

  /** Draw what lies round the stage. @param {Scene<V> | null} _scene @param {{onBoard: boolean, ended: boolean}} _state */
  drawAround(_scene, _state) {}

  /** Give the keyboard whatever is to be pressed next. */
  focus() {
    find("#actions .primary")?.focus();
  }

  /** For the top of the page. @returns {Child} */
  buttons() {
    return null;
  }

  /** For the top of the menu. @returns {MenuItem[]} */
  menuItems() {
    return [];
  }

  /** The host's settings for this way of playing, or what a guest is told of them. @param {Snapshot} _snapshot @returns {Child} */
  tableSettings(_snapshot) {
    return null;
  }
}
