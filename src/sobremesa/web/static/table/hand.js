// The hand on the page: picking a piece up, ordering the pieces, and the tools for that.

import { reason } from "../shared/api.js";
import { dialog } from "../shared/controls.js";
import { find, findAll, h, icon } from "../shared/dom.js";
import { glide } from "../shared/motion.js";
import { _ } from "../shared/words.js";
import { allowDragging } from "./drag.js";
import { Rack } from "./rack.js";

/** @typedef {import("./rack.js").Shelf} Shelf */

export class Hand {
  /** @type {Rack | null} */
  rack = null;
  /** @type {string | null} */
  picked = null;
  dragging = false;
  /** The piece that the Tab key stops at. */
  #current = "";
  /** @type {Set<string>} */
  #fresh = new Set();
  /** @type {HandView | null} */
  #view = null;
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();

  /** @param {import("./turns.js").default} sitting @param {HTMLElement} element */
  constructor(sitting, element) {
    this.sitting = sitting;
    this.pieces = sitting.game.pieces;
    this.element = element;
    allowDragging(element, {
      lift: (id) => this.#pick(id, true),
      shelve: (id, shelf, index) => {
        this.putDown();
        this.#change((rack, view) => rack.move(id, shelf, index, view));
      },
      drop: (_id, under) => {
        this.dragging = false;
        const target = under?.closest("[data-target]");
        if (target instanceof HTMLElement) return target.click();
        this.putDown();
        sitting.redraw();
      },
    });
  }

  /** Fetch the order that was saved, unless it is here already. @param {HandView} view */
  async load(view) {
    if (view.seat === null || this.#view?.seat === view.seat) return;
    await this.#saving;
    const saved = await this.sitting.connection.get("rack").catch(() => ({ round: -1, plan: [], spares: [] }));
    this.rack = new Rack(this.pieces, saved);
    this.#view = null;
  }

  /** @param {HandView} view */
  follow(view) {
    const before = this.#view?.round === view.round ? this.#view.hand : view.hand;
    const gained = view.hand.filter((id) => !before.includes(id));
    if (gained.length || before.length !== view.hand.length || before === view.hand) this.#fresh = new Set(gained);
    this.#view = view;
    this.rack?.follow(view);
    if (!view.hand.includes(this.picked ?? "")) this.putDown();
    if (gained.length) this.#save(); // so that a drawn piece keeps its place too
  }

  putDown() {
    this.picked = null;
    this.dragging = false;
  }

  /** Give the keyboard the piece most likely to be wanted. */
  focus() {
    (find(".piece.playable", this.element) ?? find(".piece", this.element))?.focus();
  }

  /** @param {HandView} view */
  draw(view) {
    const { rack } = this;
    if (!rack) return null;
    const { plan } = this.pieces;
    const guided = this.sitting.snapshot?.guided;
    const stop = view.hand.includes(this.#current)
      ? this.#current
      : this.pieces.identity([...rack.plan, ...rack.spares][0] ?? "");
    /** @param {Shelf} shelf @param {string} label @param {Child[]} more */
    const shelf = (shelf, label, ...more) =>
      h(
        `div.shelf.${shelf}`,
        { key: shelf, role: "group", "aria-label": label, is: { empty: !rack[shelf].length } },
        more,
        rack[shelf].map((piece, index) => {
          const apart = shelf === "plan" && plan?.joined(rack.plan, index, view) !== piece;
          return this.#piece(piece, view, { apart, stop });
        }),
      );
    return h(
      "div.rack",
      {
        key: "rack",
        is: {
          unplanned: !plan,
          dragging: this.dragging,
          planning: rack.plan.length > 0,
          crowded: this.element.scrollHeight > this.element.clientHeight + 8,
        },
      },
      !guided &&
        h(
          "div.tools",
          { key: "tools" },
          this.picked && !this.dragging ? this.#pieceTools(this.picked) : this.#handTools(),
        ),
      !guided &&
        plan &&
        shelf("plan", plan.label, plan.start(view), !rack.plan.length && h("span.hint", { key: "hint" }, plan.hint)),
      shelf("spares", rack.plan.length ? _("Spares") : _("Your hand")),
    );
  }

  /** @param {string} piece @param {HandView} view @param {{apart: boolean, stop: string}} how */
  #piece(piece, view, { apart, stop }) {
    const id = this.pieces.identity(piece);
    const playable = this.pieces.movesOf(id, view).length > 0;
    const fresh = this.#fresh.has(id);
    return h(
      "button.piece",
      {
        key: id,
        is: { playable, apart, fresh, idle: !playable && view.waiting.includes(view.seat ?? -1) },
        tabindex: id === stop ? 0 : -1,
        "aria-pressed": id === this.picked,
        "aria-label": [this.pieces.name?.(piece) ?? piece, playable && _("can be played"), fresh && _("new")]
          .filter(Boolean)
          .join(", "),
        onfocus: () => (this.#current = id),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event, id),
        onclick: (/** @type {MouseEvent} */ event) => this.#tap(id, view, event.detail === 0),
      },
      this.pieces.draw(piece, view),
    );
  }

  /** @param {string} id @param {HandView} view @param {boolean} byKeyboard */
  #tap(id, view, byKeyboard) {
    const [move, hint] = [this.pieces.plainMove?.(id, view), this.sitting.hints.current];
    // While a hint stands, a first tap only picks a piece up, so that the coach can be asked about it.
    if (move && (id === this.picked || !hint))
      return this.sitting.play(this.pieces.movesOf(id, view).find((way) => way === hint?.move) ?? move);
    this.#pick(id === this.picked ? null : id);
    if (byKeyboard) find("[data-move] button[tabindex='0']")?.focus(); // the first place that takes it
  }

  /** @param {string | null} id @param {boolean} [dragging] */
  #pick(id, dragging = false) {
    const { sitting } = this;
    const view = this.#view;
    Object.assign(this, { picked: id, dragging });
    sitting.tell(null);
    findAll("[data-move]").at(-1)?.scrollIntoView({ block: "nearest" });
    if (!id || !view || dragging || this.pieces.movesOf(id, view).length) return;
    sitting.connection.get("why-not", { piece: id }).then(
      ({ detail }) => this.picked === id && this.#view?.moves.length === view.moves.length && sitting.tell(detail),
      () => {},
    );
  }

  #handTools() {
    const arrange = async () => {
      try {
        const { plan } = await this.sitting.connection.get("arrangement");
        this.#change((rack) => rack.replan(plan));
        this.sitting.tell(plan.length ? null : _("None of your tiles joins on yet."));
        if (plan.length) this.sitting.announce(`${this.pieces.plan?.label}: ${plan.join(", ")}`);
      } catch (error) {
        this.sitting.tell(reason(error));
      }
    };
    const sort = () =>
      dialog(_("Sort"), ({ close }) => {
        /** @param {string} label @param {(rack: Rack) => void} change */
        const item = (label, change) => h("button", { onclick: () => (close(), this.#change(change)) }, label);
        return h(
          "div.menu",
          {},
          this.pieces.sorts.map(({ label, order }) => item(label, (rack) => rack.sort(order))),
          !!this.rack?.plan.length && item(_("Put my plan back with the spares"), (rack) => rack.replan([])),
        );
      });
    return [
      this.pieces.plan &&
        !this.sitting.snapshot?.rated &&
        h("button", { key: "arrange", onclick: arrange }, _("Arrange for me")),
      h("button", { key: "sort", onclick: sort }, _("Sort")),
    ];
  }

  /** All that dragging does can also be done by a tap. @param {string} id */
  #pieceTools(id) {
    const planned = this.rack?.place(id)[0] === "plan";
    return [
      this.pieces.turned &&
        h("button", { key: "turn", onclick: () => this.#change((rack) => rack.turn(id)) }, _("Flip")),
      h("button", { key: "left", "aria-label": _("Move left"), onclick: () => this.#shift(id, -1) }, icon("back")),
      h("button", { key: "right", "aria-label": _("Move right"), onclick: () => this.#shift(id, 1) }, icon("on")),
      this.pieces.plan &&
        h("button", { key: "swap", onclick: () => this.#swap(id) }, planned ? _("Out of plan") : _("Into plan")),
    ];
  }

  /** @param {string} id @param {number} by */
  #shift(id, by) {
    this.#change((rack, view) => rack.move(id, rack.place(id)[0], rack.place(id)[1] + by, view));
  }

  /** @param {string} id */
  #swap(id) {
    this.#change((rack, view) => rack.move(id, rack.place(id)[0] === "plan" ? "spares" : "plan", Infinity, view));
  }

  /** @param {KeyboardEvent} event @param {string} id */
  #key(event, id) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -999, End: 999 }[event.key];
    const all = findAll(".piece", this.element);
    if (event.key.toLowerCase() === "t") this.#change((rack) => rack.turn(id));
    else if (!step) return;
    else if (!event.shiftKey) {
      const index = all.findIndex((piece) => piece.dataset.key === id) + step;
      id = all[Math.max(0, Math.min(index, all.length - 1))].dataset.key ?? id;
    } else if (this.pieces.plan && (event.key === "ArrowUp" || event.key === "ArrowDown")) this.#swap(id);
    else this.#shift(id, step);
    event.preventDefault();
    this.refocus(id);
  }

  /** @param {string} id */
  refocus(id) {
    this.#current = id;
    this.sitting.redraw();
    find(`.piece[data-key="${id}"]`, this.element)?.focus();
  }

  /** @param {(rack: Rack, view: HandView) => void} change */
  #change(change) {
    if (!this.rack || !this.#view) return;
    change(this.rack, this.#view);
    this.rack.follow(this.#view);
    glide(
      () => findAll(".piece", this.element),
      () => this.sitting.redraw(),
    );
    this.#save();
  }

  #save() {
    const [saved, seat] = [JSON.parse(JSON.stringify(this.rack)), this.#view?.seat ?? null];
    if (saved) this.#saving = this.#saving.then(() => this.sitting.connection.put("rack", saved, seat)).catch(() => {});
  }
}
