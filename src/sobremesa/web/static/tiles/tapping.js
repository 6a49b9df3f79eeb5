// Tapping real tiles in: the number on one half, and then on the other. tapping.css dresses it.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { identity } from "./text.js";
import { inked, tile } from "./tile.js";

/** @param {number} number */
const dots = (number) => h("svg", { style: inked(number), "aria-hidden": true }, h("use", { href: `#pips-${number}` }));

/**
 * A key for each number of a set, with its dots and its numeral.
 * @param {string} label @param {number} set @param {(number: number) => void} tap
 * @param {number | null} chosen
 */
export const numberPad = (label, set, tap, chosen) =>
  h(
    "div.number-pad",
    { role: "group", "aria-label": label },
    Array.from({ length: set + 1 }, (_key, number) =>
      h("button", { key: number, is: { chosen: number === chosen }, onclick: () => tap(number) }, dots(number), number),
    ),
  );

export class Tapper {
  /** The first half of a tile, while the second is awaited. @type {number | null} */
  half = null;
  /** What the last tap did. */
  news = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /**
   * The tiles come last, so that the keys stay put under a finger.
   * @param {number} set @param {string[]} tiles such as "12-5" @param {(tiles: string[]) => void} change
   */
  draw(set, tiles, change) {
    if (this.half !== null && this.half > set) this.half = null;

    /** @param {number} number */
    const tap = (number) => {
      if (this.half === null) return this.tell("", number);
      const tile = identity(`${this.half}-${number}`);
      if (tiles.includes(tile)) return this.tell(_("The {tile} is here already.", { tile }));
      change([...tiles, tile]);
      this.tell(_("Added the {tile}.", { tile }));
    };

    /** @param {string} tile @param {HTMLElement} button */
    const remove = (tile, button) => {
      const near = button.nextElementSibling ?? button.previousElementSibling;
      focus(near ?? button.closest(".tapper")?.querySelector(".number-pad button"));
      change(tiles.filter((other) => other !== tile));
      this.tell(_("Took out the {tile}.", { tile }));
    };

    const tapped = tiles.map((text) =>
      h(
        "button",
        {
          key: text,
          "aria-label": _("Take out the {tile}", { tile: text }),
          onclick: (/** @type {{currentTarget: HTMLElement}} */ event) => remove(text, event.currentTarget),
        },
        tile(text, set, { "aria-hidden": true }),
      ),
    );
    return h(
      "div.tapper",
      { key: "tapper" },
      this.prompt(),
      numberPad(_("The numbers on a tile"), set, tap, this.half),
      tiles.length > 0 && [
        h("div.tapped", { role: "group", "aria-label": _("The tiles tapped in") }, tapped),
        h("p.help", {}, _("Tap a tile to take it out.")),
      ],
    );
  }

  /** Forget a half that is waiting, before going on to another hand. */
  reset() {
    Object.assign(this, { news: "", half: null });
  }

  /** @private */
  prompt() {
    const { half, news } = this;
    /** @param {{currentTarget: HTMLElement}} event */
    const cancel = ({ currentTarget }) => {
      focus(currentTarget.closest(".tapper")?.querySelector(".chosen"));
      this.tell("");
    };
    const said =
      half === null
        ? [news && h("b", {}, news, " "), _("Tap one half of a tile.")]
        : _("{number} and… tap the other half.", { number: half });
    return h(
      "div.tapping",
      {},
      h(
        "span.tile",
        { "aria-hidden": true, is: { awaited: half === null } },
        half === null ? h("svg") : dots(half),
        h("svg"),
      ),
      h("p", { role: "status" }, said),
      half !== null && h("button", { onclick: cancel }, _("Cancel")),
    );
  }

  /** @private @param {string} news @param {number | null} [half] */
  tell(news, half = null) {
    Object.assign(this, { news, half });
    this.redraw();
  }
}

/** A button that is about to go hands the keyboard on. @param {Element | null | undefined} element */
function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}
