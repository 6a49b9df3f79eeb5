// One browser at one table, in any game: its state, the server's messages, and the commands that it sends.
// render.js shows it. A subclass plays the rounds: turns/session.js, or a game's own session.js.

import { messageOf } from "../shared/api.js";
import { Queue, report, sleep } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { showError } from "../shared/dialog.js";
import { find } from "../shared/dom.js";
import { rulebookOf } from "../shared/new-table.js";
import { Store } from "../shared/store.js";
import { _ } from "../shared/words.js";
import { emptyChat, receiveChat, watchMutes } from "./chat.js";
import { Connection } from "./connection.js";
import { loadFamily } from "./family.js";
import { offerToJoin } from "./joining.js";
import { loadRules } from "./lobby-summary.js";
import { needsLobby } from "./lobby.js";
import { loadRating } from "./rating.js";
import { announce, render } from "./render.js";
import { sceneOf } from "./scene.js";
import { Seals } from "./seals.js";
import { askIfStillThere } from "./still-there.js";

const SECONDS_TO_SEE_THE_LAST_MOVE = 1.4;

/**
 * @template {View} [V=View] @template {GameModule<V>} [G=GameModule<V>]
 * @template {object} [Own={}] the fields that a subclass adds to the state
 * @extends {Store<TableState & Own, Partial<TableState> | Partial<Own>>}
 */
export class Session extends Store {
  #messages = new Queue();

  /** @param {G} game @param {TableData} data @param {Own} own */
  constructor(game, { table, mine, game: info }, own) {
    /** @type {TableState} */
    const state = {
      snapshot: null,
      mine,
      away: [],
      hasPresence: false,
      closedBecause: null,
      busy: false,
      notice: null,
      showing: "results",
      boardState: {},
      chat: emptyChat(),
      rules: null,
      rating: null,
      family: null,
    };
    super({ ...state, ...own }, () => render(this));
    this.game = game;
    this.info = info;
    this.seals = new Seals(table, game);
    this.connection = new Connection(table, info.is_crowd, {
      snapshot: (snapshot) => this.#messages.add(() => this.receive(snapshot)).catch(report),
      presence: (presence, first) => this.#messages.add(() => this.#receivePresence(presence, first)).catch(report),
      refused: ({ code, detail }, first) => {
        if (code !== "not-your-seat") this.update({ closedBecause: detail });
        else if (first)
          location.reload(); // the seats changed while this page was away
        else this.update({ closedBecause: this.#lostSeat() });
      },
    });
    this.connection.follow(mine[0] ?? null);
    watchMutes(this);
  }

  /** @returns {Snapshot | null} */
  get snapshot() {
    return this.state.snapshot;
  }

  get view() {
    return /** @type {V | null} */ (this.snapshot?.view ?? null);
  }

  /** The seats of the people at this device. @returns {number[]} */
  get mine() {
    return this.state.mine;
  }

  /** A member also loses her seat on this device when her link is replaced, and then her family's notice says so. */
  #lostSeat() {
    return this.mine.some((seat) => this.snapshot?.seats[seat]?.member !== null)
      ? _("This device no longer has the seat.")
      : _("This device no longer has the seat. It was moved, or the host removed it.");
  }

  /** What the table's family adds to the page, if it has one. */
  get family() {
    return this.state.family;
  }

  /** The seat that is called "you". A shared device has none. */
  get me() {
    return this.mine.length === 1 ? this.mine[0] : null;
  }

  /** The seat whose name, colour and portrait this device remembers: that of its first person to sit down. */
  get owner() {
    const person = (/** @type {number} */ seat) => this.snapshot?.seats[seat]?.person ?? 0;
    return [...this.mine].sort((a, b) => person(a) - person(b)).at(0);
  }

  /** The host's seat, if the host is at this device. */
  get host() {
    return this.mine.find((seat) => this.snapshot?.seats[seat]?.host);
  }

  get againstComputer() {
    return this.snapshot?.seats.filter(({ kind }) => kind === "person").length === 1;
  }

  /** Whether somebody at the table is at another device. */
  get withOthers() {
    return !!this.snapshot?.seats.some(({ person }, seat) => person && !this.mine.includes(seat));
  }

  get hasCoach() {
    return this.mine.length > 0 && this.info.has_coach;
  }

  get unready() {
    return this.mine.some((seat) => !this.snapshot?.seats[seat]?.ready);
  }

  /** @returns {Player[]} */
  get players() {
    const unnamed = (/** @type {number} */ seat) =>
      seat === this.me ? _("You") : _("Player {number}", { number: seat + 1 });
    return (this.snapshot?.seats ?? []).map(({ label, colour, portrait, stand_in, departed, empty }, seat) => {
      const replaced = departed && !empty;
      const note =
        stand_in || replaced ? _("computer playing") : this.state.away.includes(seat) ? _("away") : undefined;
      return { name: label ?? unnamed(seat), colour, portrait, note, replaced };
    });
  }

  /** @param {V} view @returns {Scene<V>} */
  scene(view) {
    const { players, me } = this;
    const snapshot = /** @type {Snapshot} */ (this.snapshot);
    const { terms } = rulebookOf(this.info, snapshot);
    return sceneOf(this, { view, players, me, terms, objective: snapshot.objective });
  }

  /** Say something in place of the prompt, or with null stop saying it. @param {string | null} notice */
  setNotice(notice) {
    this.update({ notice });
  }

  /** Show a snapshot, and then animate and announce what has changed. @param {Snapshot} snapshot @param {Partial<Own>} [loaded] changes to show with it @returns {void | Promise<void>} */
  receive(snapshot, loaded) {
    const { snapshot: earlier, view: before, mine } = this;
    const sameRound = before?.round === snapshot.view?.round;
    const logged = before && sameRound ? this.game.log(this.scene(before)).length : 0;
    this.seals.remember(snapshot);
    const animate = this.batch(() => {
      const moved = snapshot.seat !== null && mine.length === 1 ? [snapshot.seat] : mine;
      this.update({ ...loaded, snapshot, mine: snapshot.mine ?? moved });
      if (!this.view) return;
      if (before?.waiting.length && !this.view.waiting.length) this.#endRound(this.view);
      return this.onView(this.view, sameRound ? before : null, earlier);
    });
    animate?.();
    loadFamily(this, earlier);
    if (needsLobby(snapshot)) loadRules(this, snapshot, earlier);
    if (earlier && this.view) for (const { text } of this.game.log(this.scene(this.view)).slice(logged)) announce(text);
    if (this.state.showing !== "last-move") loadRating(this);
  }

  /** @param {V} view */
  async #endRound(view) {
    this.update({ showing: "last-move" });
    await sleep(SECONDS_TO_SEE_THE_LAST_MOVE);
    this.update({ showing: "results" });
    const scene = this.scene(view);
    announce(this.game.ending(scene).headline);
    if (this.mine.some((seat) => scene.view.winners.includes(seat))) this.game.cheer();
    loadRating(this);
  }

  /** @param {Presence} presence @param {boolean} first on this socket */
  #receivePresence(presence, first) {
    const { snapshot, hasPresence, away } = this.state;
    // Presence comes with every move, and is seldom new.
    this.batch(() => {
      if (!hasPresence || `${this.mine} ${away}` !== `${presence.mine} ${presence.away}`)
        this.update({ mine: presence.mine, away: presence.away, hasPresence: true });
      receiveChat(this, presence, !hasPresence);
    });
    if (!snapshot) return;
    if (first) this.reclaimSeats();
    askIfStillThere(this, presence.asked, !hasPresence);
    this.readyForDeal(snapshot);
    if (snapshot.rematch && boot.data.screen) location.replace(`/t/${snapshot.rematch}/screen`);
    if (snapshot.view && !hasPresence && !this.mine.length) offerToJoin(this, snapshot);
  }

  /**
   * Say "ready" unasked where that is safe. A guest does so at once, unless it would mean agreeing to a rated match.
   * The host's "ready" deals, so it waits for a press unless there is no lobby. @param {Snapshot} snapshot
   */
  readyForDeal(snapshot) {
    if (snapshot.view) return;
    if (this.host !== undefined ? !needsLobby(snapshot) : !snapshot.rated && this.unready) this.ready();
  }

  /** Take back this device's seats from the computer. */
  reclaimSeats() {
    for (const seat of this.mine) {
      if (this.snapshot?.seats[seat]?.stand_in) this.command("stand-in", { seat, on: false }, seat);
    }
  }

  /** Say that this device's seats are ready, and add its randomness to the deal. @param {{now?: boolean}} [how] the host deals */
  ready(how) {
    const round = this.view ? this.view.round + 1 : 0;
    // The host is last, since the host's "ready" deals the first round.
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

  /** Post to one of the table's routes, and wait until the answer is on show. @param {string} route @param {object} body @param {number | null} [seat] */
  async send(route, body, seat) {
    const answer = await this.connection.send(route, body, seat);
    await this.#messages.idle;
    return answer;
  }

  /** Change the table's settings, as its host. @param {object} changes */
  changeTable(changes) {
    return this.command("settings", changes, this.host);
  }

  /**
   * Send something other than a move. The answer is false if it was refused, and then a dialog says why.
   * @param {string} route @param {object} body @param {number | null} [seat]
   */
  async command(route, body, seat) {
    try {
      return (await this.send(route, body, seat)) ?? true;
    } catch (error) {
      showError(error);
      this.update(); // puts back a switch that was pressed
      return false;
    }
  }

  /** Run some requests, and show a refusal in place of the prompt. Gives whether they succeeded. @param {() => Promise<unknown>} work */
  async attempt(work) {
    try {
      await work();
      return true;
    } catch (error) {
      this.setNotice(messageOf(error));
      return false;
    }
  }

  // What a subclass fills in.

  /** Whether the table is waiting for somebody at this device. */
  get myMove() {
    return false;
  }

  /**
   * Bring the subclass's state up to a new view, before it is rendered. What this returns is called after.
   * @param {V} _view @param {V | null} _before the last view, if it was of this round @param {Snapshot | null} _earlier
   * @returns {(() => void) | void}
   */
  onView(_view, _before, _earlier) {}

  /** What the prompt says, and its buttons. @param {Scene<V>} _scene @param {boolean} _ended @returns {[string, Child]} */
  prompt(_scene, _ended) {
    return ["", null];
  }

  /** Render what lies round the stage. @param {Scene<V> | null} _scene @param {Phase} _phase */
  renderPanels(_scene, _phase) {}

  /** Move the focus to whatever is to be pressed next. */
  focus() {
    find("#actions .primary")?.focus();
  }

  /** More buttons for the top of the page. @returns {Child} */
  buttons() {
    return null;
  }

  /** More items for the top of the menu. @returns {MenuItem[]} */
  menuItems() {
    return [];
  }

  /** The host's settings for this way of playing, or what a guest is told of them. @param {Snapshot} _snapshot @returns {Child} */
  tableSettings(_snapshot) {
    return null;
  }
}
