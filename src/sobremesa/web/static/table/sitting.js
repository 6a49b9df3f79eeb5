// One browser at one table: what it knows, and what it does. screen.js draws it.

import { pause, reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, dialog } from "../shared/controls.js";
import { byId, find, h } from "../shared/dom.js";
import { rulebookOf } from "../shared/opening.js";
import { settings } from "../shared/settings.js";
import { chime } from "../shared/sound.js";
import { _ } from "../shared/words.js";
import { Beat } from "./beat.js";
import { Connection } from "./connection.js";
import { Hand } from "./hand.js";
import { Handover } from "./handover.js";
import { Hints } from "./hints.js";
import { botSeats, openJoining } from "./joining.js";
import { needsLobby } from "./lobby.js";
import { draw } from "./screen.js";
import { Seals } from "./seals.js";
import { Talk } from "./talk.js";

const SECONDS_TO_SEE_THE_LAST_MOVE = 1.4;
const SECONDS_BEFORE_A_FORCED_MOVE = 1.1;

export class Sitting {
  /** @type {Snapshot | null} */
  snapshot = null;
  online = true;
  /** @type {number[]} */
  away = [];
  /** How far the server's clock is ahead of this one, in seconds. */
  serverAhead = 0;
  /** Several moves are being made one after another. */
  inSeries = false;
  /** Why this table cannot be shown, if it cannot. @type {string | null} */
  shut = null;
  /** Said in place of the prompt until the next change. @type {string | null} */
  notice = null;
  /** Between rounds: whether the results or the board is in sight. @type {"soon" | "results" | "board"} */
  showing = "results";
  room = { width: 0, height: 0 };
  #busy = false;
  #met = false;
  #tookBack = false;
  #timer = 0;
  /** Closes the dialog about this position, if the game has opened one. */
  #dismiss = () => {};
  /** @type {Promise<void>} */
  #taking = Promise.resolve();

  /** @param {GameModule} game @param {{table: string, mine: number[], game: GameInfo}} data */
  constructor(game, { table, mine, game: info }) {
    this.game = game;
    this.mine = mine;
    this.info = info;
    this.seals = new Seals(table, game);
    this.talk = new Talk(this, table);
    this.connection = new Connection(table, {
      snapshot: (snapshot) => this.#inOrder(() => this.#take(snapshot)),
      company: (company, first) => this.#inOrder(() => this.#meet(company, first)),
      online: (online) => online !== this.online && ((this.online = online), this.redraw()),
      shut: ({ code, detail }, first) => {
        const unseated = code === "not-your-seat";
        if (unseated && first) return location.reload(); // the seats changed while this page was away
        this.shut = unseated ? _("This device no longer has the seat. It was moved, or the host removed it.") : detail;
        this.redraw();
      },
    });
    this.hand = new Hand(this, byId("hand"));
    this.handover = new Handover(this);
    this.hints = new Hints(this);
    this.beat = new Beat(this);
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

  /** Somebody at the table is at another device. */
  get withOthers() {
    return !!this.snapshot?.seats.some(({ person }, seat) => person && !this.mine.includes(seat));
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

  /** @param {View} view @returns {Scene} */
  scene(view) {
    const mine = view.moves.map((move) => move.startsWith(`${view.seat}:`) && !this.game.isRemark?.(move));
    return {
      view: this.handover.seen(view),
      players: this.players,
      me: this.me,
      terms: rulebookOf(this.info, this.snapshot ?? { rulebook: null }).terms,
      caller: this.handover.covered ? view.seat : null,
      picked: this.hand.picked,
      advised: this.hints.current?.move,
      plan: this.hand.rack?.plan ?? [],
      newFrom: view.seat === null ? view.moves.length - 1 : mine.lastIndexOf(true) + 1,
      room: this.room,
      play: (...moves) => this.play(...moves),
      redraw: () => this.redraw(),
      ask: (title, content) => {
        this.#dismiss();
        this.hand.putDown();
        this.tell(null);
        this.#dismiss = dialog(title, content).close;
      },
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
    if (snapshot && !snapshot.view) this.#prepareTheFirstDeal(snapshot);
    if (snapshot?.rematch && boot.data.screen) location.replace(`/t/${snapshot.rematch}/screen`);
    if (snapshot?.view && !this.#met && !this.mine.length && botSeats(snapshot).length && !find("dialog"))
      openJoining(this, snapshot);
    this.#met = true;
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
    this.seals.note(snapshot);
    if (snapshot.seat !== null && this.mine.length === 1) this.mine = [snapshot.seat];
    if (!view) return this.redraw();

    if (!sameRound || view.moves.length !== before?.moves.length) {
      this.notice = null;
      this.#dismiss();
      this.beat.start();
    }
    if (before?.waiting.length && !view.waiting.length) this.#roundEnded(view);
    this.handover.follow(view, news);
    this.hand.follow(view);
    const scene = this.scene(view);
    const slide = news && !(arriving && view.moves.length) ? this.game.motion(sameRound ? before : null, scene) : null;
    this.redraw();
    slide?.();
    if (!arriving) for (const line of this.game.log(scene).slice(logged)) this.announce(line.text);
    if (this.myTurn && !wasMyTurn) {
      chime();
      find(".piece.playable")?.scrollIntoView({ block: "nearest" });
    }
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
    if (this.mine.some((seat) => view.winners.includes(seat))) this.game.cheer();
  }

  /** A guest adds randomness at once. The host's deals, so it waits for a press unless there is no lobby. @param {Snapshot} snapshot */
  #prepareTheFirstDeal(snapshot) {
    const hosting = this.host !== undefined;
    if (hosting ? !needsLobby(snapshot) : this.mine.some((seat) => !snapshot.seats[seat].ready)) this.ready();
  }

  comeBack() {
    for (const seat of this.mine) {
      if (this.snapshot?.seats[seat]?.stand_in) this.command("stand-in", { seat, on: false }, seat);
    }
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
        await this.beat.keep(move, async () => {
          await this.connection.send("moves", { move, version });
          await this.#taking;
        });
      }
    });
    this.#busy = this.inSeries = document.body.classList.toggle("busy", false);
    if (moves.length > 1) this.redraw();
    if (made) this.playForMe();
  }

  /** Each browser adds randomness of its own to the deal. */
  ready() {
    const round = this.view ? this.view.round + 1 : 0;
    // The host is last, since the host's word deals the first round.
    const seats = [...this.mine].sort((a, b) => Number(a === this.host) - Number(b === this.host));
    return this.attempt(async () => {
      for (const seat of seats)
        await this.connection.send("ready", { round, entropy: this.seals.entropy(round) }, seat);
    });
  }

  takeBack() {
    this.#tookBack = true; // or a forced move would be made again at once
    return this.attempt(() => this.connection.send("take-back", {}));
  }

  /**
   * Ask for something other than a move. The answer is false if it was refused, and then a dialog says why.
   * @param {string} route @param {object} body @param {number | null} [seat]
   */
  async command(route, body, seat) {
    try {
      const answer = await this.connection.send(route, body, seat);
      await this.#taking;
      return answer ?? true;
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
}
