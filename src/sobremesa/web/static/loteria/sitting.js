// A sitting at Lotería: everybody plays at once, and the host moves the whole room along.

import { pause } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { find, h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { Sitting } from "../table/sitting.js";
import { Beans } from "./beans.js";
import { about, fetchThePictures, OPENING } from "./deck.js";
import { hostSettings, openNextRules, openPace } from "./hosting.js";
import { checkPaper } from "./paper.js";
import { afterTheRound, AT_ONCE, inTheRound } from "./prompt.js";
import { Voice } from "./voice.js";

const SECONDS_OF_A_NOTICE = 6;
const SECONDS_OF_A_DOUBLE_TAP = 0.3;
/** At a rematch the deal waits for the phones to follow: a moment once all are here, and a while if some are not. */
const SECONDS_TO_GATHER = { allHere: 1, someAway: 5 };
const WIDE = matchMedia("(width >= 70rem)");

/** @extends {Sitting<LoteriaView>} */
export default class LoteriaSitting extends Sitting {
  beans = new Beans(this);
  /** A room needs one voice: the television's, or that of a host who is alone or has a large screen. */
  voice = new Voice(
    () => boot.data.screen || (this.host !== undefined && (!this.withOthers || WIDE.matches)),
    () => this.redraw(),
  );
  #calling = false;
  #noticeTimer = 0;
  /** The round that this device has added its chance to. */
  #readyFor = -1;

  /** A host who only calls has no boards and no score, nor has an empty seat. The leaders are listed first. @param {LoteriaView} view @returns {LoteriaScene} */
  scene(view) {
    const table = this.snapshot;
    /** @param {number | null} seat */
    function plays(seat) {
      const chair = table?.seats[seat ?? -1];
      return !chair?.empty && (table?.host_plays || !chair?.host);
    }
    const rank = (/** @type {number[]} */ [seat]) => 2 * view.totals[seat] + Number(seat === view.seat);
    const sides = view.sides.filter(([seat]) => plays(seat)).sort((a, b) => rank(b) - rank(a));
    const boards = plays(view.seat) ? view.boards : [];
    return { ...super.scene({ ...view, sides, boards, marks: this.beans.marks(view) }), table };
  }

  /** @param {LoteriaView} view @param {LoteriaView | null} before @param {Snapshot | null} earlier */
  follow(view, before, earlier) {
    const { repeats, call_every = 0, rematch } = this.snapshot ?? {};
    const card = view.called.at(-1);
    const repeated = !!earlier && repeats !== earlier.repeats;
    const claimed = !!before && view.claims.length > before.claims.length;
    if (!before) this.beans.sweep();
    if (!before || claimed || !view.waiting.length) this.notice = null;
    if (repeated) this.announce(card ? about(card).name : OPENING);
    if (claimed) this.voice.say("¡Lotería!");
    else if (view.waiting.length && (repeated || view.called.length !== before?.called.length)) {
      if (card) this.voice.call(card, call_every, repeated);
      else this.voice.say(OPENING);
    }
    if (rematch && earlier && !earlier.rematch && this.host === undefined && !boot.data.screen)
      location.assign(`/t/${rematch}`);
    return this.game.motion(before, this.scene(view));
  }

  /** Only the host's press deals, so the others add their chance to the next deal unasked. @param {Snapshot} snapshot */
  prepareTheDeal(snapshot) {
    const { view, friends } = snapshot;
    const round = view ? view.round + 1 : 0;
    fetchThePictures();
    if (view?.over || view?.waiting.length || !this.mine.length) return;
    if (this.host === undefined) this.#readyOnce(round);
    else if (!view && !friends) super.prepareTheDeal(snapshot);
    else if (!view && location.hash === AT_ONCE)
      pause(this.away.length ? SECONDS_TO_GATHER.someAway : SECONDS_TO_GATHER.allHere).then(
        () => this.view || this.#readyOnce(round),
      );
  }

  /** @param {number} round */
  #readyOnce(round) {
    if (round > this.#readyFor) this.ready();
    this.#readyFor = round;
  }

  /** @param {string[]} moves */
  async play(...moves) {
    for (const move of moves) if (this.view) this.beans.tap(this.view, Number(move.split(":")[1]));
  }

  async callTheNext() {
    if (this.#calling) return;
    this.#calling = document.body.classList.toggle("busy", true);
    await Promise.all([
      this.attempt(() => this.send("moves", { move: "next" }, this.host)),
      pause(SECONDS_OF_A_DOUBLE_TAP),
    ]);
    this.#calling = document.body.classList.toggle("busy", false);
  }

  /** The position changes too often to end a notice, so time does. @param {string | null} notice */
  tell(notice) {
    clearTimeout(this.#noticeTimer);
    if (notice) this.#noticeTimer = setTimeout(() => this.tell(null), SECONDS_OF_A_NOTICE * 1000);
    super.tell(notice);
  }

  /** @param {LoteriaScene} scene @param {boolean} ended */
  prompt(scene, ended) {
    return (ended ? afterTheRound : inTheRound)(this, /** @type {Snapshot} */ (this.snapshot), scene);
  }

  /** @param {LoteriaScene | null} scene @param {{ended: boolean}} state */
  drawAround(scene, { ended }) {
    const calling = document.body.classList.toggle("in-the-round", !!scene && !ended);
    document.body.classList.toggle("claimed", calling && !!scene?.view.claims.length);
  }

  focus() {
    (find("button.place[tabindex='0']") ?? find("#actions .primary"))?.focus();
  }

  buttons() {
    const { voice } = this;
    if (voice.waitsForATouch && boot.data.screen) return h("button.primary", { key: "touch" }, _("Turn the voice on"));
    return h(
      "button",
      { key: "voice", is: { roomy: !boot.data.screen }, onclick: () => voice.open() },
      _("Voice and words"),
    );
  }

  /** @returns {MenuItem[]} */
  menuItems() {
    const { snapshot, view } = this;
    /** @type {MenuItem[]} */
    const items = [[_("Voice and words"), () => this.voice.open()]];
    if (this.host === undefined || !snapshot) return items;
    if (view?.waiting.length)
      items.push([_("Pace"), () => openPace(this)], [_("Check a paper board"), () => checkPaper(this)]);
    if (view && !snapshot.rematch)
      items.push([_("Rules for the next round"), () => openNextRules(this, snapshot, view)]);
    const without = String((view?.options ?? snapshot.wishes)?.without ?? "");
    return [...items, [_("Print boards"), `/print/loteria${without && `?without=${without}`}`]];
  }

  /** @param {Snapshot} snapshot */
  tableSettings(snapshot) {
    return this.host !== undefined && hostSettings(this, snapshot);
  }
}
