// A session at Lotería: everybody plays at once, and the host moves the whole room along.

import { Queue, sleep, Timer } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { showError } from "../shared/dialog.js";
import { find, h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { announce } from "../table/render.js";
import { Session } from "../table/session.js";
import { marksOf, restoreBeans, standing, tapCard } from "./beans.js";
import { about, OPENING, preloadPictures, shout, useWording } from "./deck.js";
import { chooseBoard, takeFavourite } from "./favourite.js";
import {
  askToTakeBack,
  checkPaper,
  hostSettings,
  mayTakeBack,
  openNextRules,
  openPace,
  openWording,
} from "./hosting.js";
import { afterTheRound, DEAL_AT_ONCE, inTheRound } from "./prompt.js";
import { hush, needsTouch, OPENING_WORDS, openVoice, say, sayCard, startVoice } from "./voice.js";

const SECONDS_OF_A_NOTICE = 6;
const SECONDS_OF_A_DOUBLE_TAP = 0.3;
/** At a rematch the deal waits for the phones to follow: a moment once all are here, and a while if some are not. */
const SECONDS_TO_GATHER = { allHere: 1, someAway: 5 };

/** The number of calls so far, with those that were taken back. @param {LoteriaView} view */
const callsIn = ({ called, taken_back }) => called.length + taken_back.length;

/** @extends {Session<LoteriaView, GameModule<LoteriaView>, LoteriaState>} */
export default class LoteriaSession extends Session {
  moves = new Queue();
  #noticeTimer = new Timer();
  #preloading = false;

  /** @param {GameModule<LoteriaView>} game @param {TableData} data */
  constructor(game, data) {
    super(game, data, { beans: [], readyFor: -1, voiceBlocked: false });
    startVoice(this);
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    useWording(snapshot.wording);
    return super.receive(snapshot);
  }

  /** A host who only calls has no boards, and is listed only with a win, as an empty seat is. The leaders are listed first. @param {LoteriaView} view @returns {LoteriaScene} */
  scene(view) {
    const table = this.snapshot;
    /** @param {number | null} seat */
    function plays(seat) {
      const chair = table?.seats[seat ?? -1];
      return !chair?.empty && (table?.host_plays || !chair?.host);
    }
    const rank = (/** @type {number[]} */ [seat]) => 2 * view.totals[seat] + Number(seat === view.seat);
    const sides = view.sides.filter(([seat]) => plays(seat) || view.totals[seat]).sort((a, b) => rank(b) - rank(a));
    const boards = plays(view.seat) ? view.boards : [];
    return {
      ...super.scene({ ...view, sides, boards, marks: marksOf(this, view) }),
      table,
      tapCard: (card) => tapCard(this, card),
      latestView: () => this.view,
    };
  }

  /** @param {LoteriaView} view @param {LoteriaView | null} before @param {Snapshot | null} earlier */
  onView(view, before, earlier) {
    const { repeats, call_every = 0, rematch } = this.snapshot ?? {};
    const card = view.called.at(-1);
    const repeated = !!earlier && repeats !== earlier.repeats;
    const claimed = !!before && view.claims.length > before.claims.length;
    const back = before && view.taken_back.slice(before.taken_back.length).at(-1)?.card;
    const called = !before || callsIn(view) > callsIn(before);
    if (!before) this.update({ beans: [] });
    if (!earlier) restoreBeans(this, view);
    if (!before || claimed || !view.waiting.length) this.update({ notice: null });
    if (!before) takeFavourite(this, view);
    if (back) this.update({ beans: standing(this.state.beans, view, before.taken_back.length) });
    if (repeated) announce(card ? about(card).name : OPENING);
    if (claimed) say(this, { es: `¡${shout()}!` });
    else if (back && !view.called.includes(back)) hush();
    else if (view.waiting.length && (repeated || called)) {
      if (card) sayCard(this, card, call_every, repeated);
      else say(this, OPENING_WORDS);
    }
    if (rematch && earlier && !earlier.rematch && this.host === undefined && !boot.data.screen)
      location.assign(`/t/${rematch}`);
    return this.game.motion(before, this.scene(view));
  }

  /** Only the host's press deals, so the others add their randomness to the next deal unasked. @param {Snapshot} snapshot */
  readyForDeal(snapshot) {
    const { view, friends } = snapshot;
    const round = view ? view.round + 1 : 0;
    if (!this.#preloading) preloadPictures();
    this.#preloading = true;
    if (view?.over || view?.waiting.length || !this.mine.length) return;
    if (this.host === undefined) this.#readyOnce(round);
    else if (!view && !friends) super.readyForDeal(snapshot);
    else if (!view && location.hash === DEAL_AT_ONCE)
      sleep(this.state.away.length ? SECONDS_TO_GATHER.someAway : SECONDS_TO_GATHER.allHere).then(
        () => this.view || this.#readyOnce(round),
      );
  }

  /** @param {number} round */
  #readyOnce(round) {
    if (round <= this.state.readyFor) return;
    this.update({ readyFor: round });
    this.ready();
  }

  async callNextCard() {
    if (this.state.busy) return;
    this.update({ busy: true });
    await Promise.all([
      this.attempt(() => this.send("moves", { move: "next" }, this.host)),
      sleep(SECONDS_OF_A_DOUBLE_TAP),
    ]);
    this.update({ busy: false });
  }

  /** Have the caller's clock wait while the host is busy with something. @param {() => Promise<unknown>} work */
  async whileWaiting(work) {
    const { view, snapshot, host } = this;
    const running = host !== undefined && !!view?.waiting.length && !!snapshot?.call_every && !snapshot.paused;
    const pausing = running && this.changeTable({ paused: true });
    await work().catch(showError);
    if (await pausing) this.changeTable({ paused: false });
  }

  /** A notice ends after a few seconds, since the position changes too often to end it. @param {string | null} notice */
  setNotice(notice) {
    this.#noticeTimer.start(SECONDS_OF_A_NOTICE, () => this.state.notice && super.setNotice(null));
    super.setNotice(notice);
  }

  /** @param {LoteriaScene} scene @param {boolean} ended */
  prompt(scene, ended) {
    return (ended ? afterTheRound : inTheRound)(this, /** @type {Snapshot} */ (this.snapshot), scene);
  }

  /** @param {LoteriaScene | null} scene @param {Phase} phase */
  renderPanels(scene, { ended }) {
    const calling = !!scene && !ended;
    document.body.classList.toggle("in-the-round", calling);
    document.body.classList.toggle("claimed", calling && !!scene?.view.claims.length);
  }

  focus() {
    (find("button.place[tabindex='0']") ?? find("#actions .primary"))?.focus();
  }

  /** Members of a family who share a tablet have boards of their own, and see them in turn. @returns {[string, () => unknown][]} */
  #switches() {
    const { mine, connection, players, view } = this;
    if (mine.length < 2 || !view) return [];
    const next = mine[(mine.indexOf(connection.seat ?? -1) + 1) % mine.length];
    const act = () => this.moves.add(() => (connection.follow(next), this.update({ beans: [] })));
    return [[_("Switch to {name}", { name: players[next].name }), act]];
  }

  buttons() {
    if (needsTouch(this)) return h("button.primary.voice-on", { key: "touch" }, _("Turn the voice on"));
    const [[label, onclick] = []] = this.#switches();
    if (label) return h("button.roomy", { key: "switch", onclick }, label);
    const callsForPaper = this.host !== undefined && !this.snapshot?.host_plays && !this.withOthers;
    return [
      callsForPaper &&
        h("button.roomy.card-names", { key: "wording", onclick: () => openWording(this) }, _("Store-bought boards?")),
      h(
        "button",
        { key: "voice", is: { roomy: !boot.data.screen }, onclick: () => openVoice(this) },
        _("Voice and words"),
      ),
    ];
  }

  get #hasBoards() {
    return this.mine.length > 0 && (this.host === undefined || !!this.snapshot?.host_plays);
  }

  /** @returns {MenuItem[]} */
  menuItems() {
    const { snapshot, view } = this;
    /** @type {MenuItem[]} */
    const items = [...this.#switches(), [_("Voice and words"), () => openVoice(this)]];
    if (this.#hasBoards) items.push([_("Choose a board"), () => chooseBoard(this)]);
    if (this.host === undefined || !snapshot) return items;
    if (view && mayTakeBack(view)) items.push([_("Take back the last card"), () => askToTakeBack(this)]);
    items.push([_("Your own names for cards"), () => openWording(this)]);
    if (view?.waiting.length) items.push([_("Pace"), () => openPace(this)]);
    if (view && !snapshot.rematch)
      items.push(
        [_("Check a paper board"), () => checkPaper(this)],
        [_("Rules for the next round"), () => openNextRules(this, snapshot, view)],
      );
    /** @type {Options} */
    const { without, pattern, shape } = { ...(view?.options ?? snapshot.wishes), ...snapshot.round_options };
    const query = [String(without ?? "") && `without=${without}`, pattern === "own" && `shape=${shape}`].filter(
      Boolean,
    );
    return [...items, [_("Print boards"), query.length ? `/print/loteria?${query.join("&")}` : "/print/loteria"]];
  }

  /** The lobby has time for choosing a board, which the seconds before a first card do not. @param {Snapshot} snapshot */
  tableSettings(snapshot) {
    const choose = h("button", { key: "choose", onclick: () => chooseBoard(this) }, _("Choose a board"));
    return [!snapshot.view && this.#hasBoards && choose, this.host !== undefined && hostSettings(this, snapshot)];
  }
}
