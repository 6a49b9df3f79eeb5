// Counting a hand from a photo: the dialog in which its tiles are checked before they are used. photo.css styles it.

import { messageOf, RequestError } from "../../shared/api.js";
import { toggle } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { find, h } from "../../shared/dom.js";
import { scoreText } from "../../shared/numbers.js";
import { stored } from "../../shared/storage.js";
import { _, n_ } from "../../shared/words.js";
import { identity } from "../text.js";
import { tile as drawnTile } from "../tile.js";
import { photoButtons } from "./buttons.js";
import { addTile, correctTile } from "./correcting.js";
import { counted, isBeyond, markOf } from "./marks.js";
import { closeUp, wholePhoto } from "./picture.js";
import { dropTapAfterClosing } from "./second-tap.js";
import { readPhoto } from "./sending.js";

/** @typedef {import("./picture.js").Shown} Shown */

/** The refusals after which the same photo may do better. */
const PASSING = ["unreachable", "too-fast", "too-many-photos", "too-slow", "server-error"];

/** The tiles outlive a reload. The photo is not stored even here. */
const savedTiles = stored(
  `photo ${location.pathname}`,
  /** @type {Pick<PhotoReview, "tiles" | "countsEarlier"> | null} */ (null),
  "sessionStorage",
);

class Review {
  /** @type {string[]} */
  #urls = [];

  /** @param {PhotoHand} hand @param {Partial<PhotoReview>} [before] */
  constructor(hand, before) {
    this.hand = hand;
    /** @type {PhotoReview} */
    const state = { picture: null, tiles: [], countsEarlier: hand.addsUp, waiting: null, trouble: null, said: "" };
    this.dialog = openDialog(_("Check the tiles"), (dialog) => this.#content(dialog.state), { ...state, ...before });
    dropTapAfterClosing(this.dialog);
    this.dialog.closed.then(() => {
      savedTiles.set(null);
      this.#urls.forEach((url) => URL.revokeObjectURL(url));
    });
  }

  /** Count a photo. Unless it has tiles, those of the last one stay. @param {Blob} file */
  async read(file) {
    /** @param {Partial<PhotoReview>} changes */
    const update = (changes) => this.dialog.element.open && this.#update(changes);
    update({ waiting: { picture: null }, trouble: null, said: "" });
    try {
      const { picture, tiles } = await readPhoto(file, (picture) => {
        this.#urls.push(picture.url);
        update({ waiting: { picture } });
      });
      const message = _("No tiles were found. Lay them face up in good light, and take the photo from straight above.");
      if (tiles.length) update({ waiting: null, picture, tiles: this.#markedFirst(tiles) });
      else update({ waiting: null, trouble: { message }, ...(this.dialog.state.tiles.length ? {} : { picture }) });
    } catch (error) {
      const mayPass = error instanceof RequestError && PASSING.includes(error.code);
      update({ waiting: null, trouble: { message: messageOf(error), file: mayPass ? file : undefined } });
    }
    find(".dialog-body", this.dialog.element)?.scrollTo(0, 0);
  }

  /** Change the state, and keep the focus in the dialog if its button has gone. @param {Partial<PhotoReview>} changes */
  #update(changes) {
    const { update, element } = this.dialog;
    update(changes);
    if (!element.contains(document.activeElement)) find(".dialog-body", element)?.focus({ preventScroll: true });
  }

  /** @param {PhotoTile[]} tiles */
  #markedFirst(tiles) {
    const marked = tiles.filter((tile) => markOf(this.hand, { ...this.dialog.state, tiles }, tile));
    marked.sort((one, other) => one.text.localeCompare(other.text)); // so that twins are side by side
    return [...marked, ...tiles.filter((tile) => !marked.includes(tile))];
  }

  /** @param {PhotoTile} tile @param {string | null} text null removes it */
  #change(tile, text) {
    const names = { tile: identity(tile.text), other: identity(text ?? tile.text) };
    const said = !text
      ? _("Removed the {tile}.", names)
      : text === tile.text
        ? ""
        : _("Changed the {tile} to the {other}.", names);
    const changed = text ? [{ ...tile, text, doubtful: false }] : [];
    const tiles = this.dialog.state.tiles.flatMap((each) => (each === tile ? changed : [each]));
    this.#update({ tiles, said, trouble: null });
  }

  /** @param {string} text */
  #add(text) {
    const { tiles } = this.dialog.state;
    const added = { key: Math.max(0, ...tiles.map(({ key }) => key)) + 1, text, doubtful: false, place: null };
    this.#update({ tiles: [...tiles, added], said: _("Added the {tile}.", { tile: identity(text) }), trouble: null });
  }

  /** A tile as the photo has it, or else as it is drawn. @param {PhotoReview} state @param {PhotoTile} tile */
  #look({ picture }, { text, place }) {
    if (picture && place) return closeUp(picture, place);
    return h("span.close-up", { "aria-hidden": true }, drawnTile(text, this.hand.set()));
  }

  /** @param {PhotoReview} state @param {PhotoTile} tile @returns {Shown} */
  #shown(state, tile) {
    const look = () => this.#look(state, tile);
    const open = () => correctTile(shown, look, this.hand.set(), (text) => this.#change(tile, text));
    const shown = { tile, mark: markOf(this.hand, state, tile), open };
    return shown;
  }

  /** @param {PhotoReview} state @param {Shown[]} shown */
  #list(state, shown) {
    const cards = shown.map(({ tile, mark, open }) =>
      h(
        "button",
        { key: tile.key, onclick: open, is: { marked: !!mark, wrong: !!mark?.isWrong } },
        this.#look(state, tile),
        h("b", {}, tile.text),
        mark && h("span.mark", {}, h("i", { "aria-hidden": true }, mark.sign), " ", mark.words),
      ),
    );
    const onclick = () => addTile(this.hand.set(), (text) => this.#add(text));
    return h(
      "div.photo-tiles",
      { key: "tiles", role: "group", "aria-label": _("The tiles in the photo") },
      cards,
      h("button.add", { key: "add", onclick }, h("b", { "aria-hidden": true }, "+"), _("Add a tile")),
    );
  }

  /** @param {PhotoReview} state */
  #questions({ tiles, countsEarlier }) {
    const { earlier, otherSets } = this.hand;
    const also = n_("Also count the tile from before", "Also count the {count} tiles from before", earlier.length);
    return [
      earlier.length > 0 && toggle(also, countsEarlier, (countsEarlier) => this.#update({ countsEarlier })),
      tiles.some(({ text }) => isBeyond(this.hand, text)) && otherSets?.(),
    ];
  }

  /** @param {PhotoReview} state @param {Shown[]} shown */
  #button(state, shown) {
    const wrong = shown.find(({ mark }) => mark?.isWrong);
    if (wrong) return h("button.primary.big", { onclick: wrong.open }, _("Fix the {tile}", { tile: wrong.tile.text }));
    const onclick = () => (this.dialog.close(), this.hand.use(counted(this.hand, state)));
    return h("button.primary.big", { onclick }, this.hand.label);
  }

  /** @param {PhotoReview} state */
  #content(state) {
    const { hand } = this;
    const { tiles, countsEarlier, waiting, trouble } = state;
    savedTiles.set(tiles.length ? { tiles, countsEarlier } : null);
    const shown = waiting ? [] : tiles.map((tile) => this.#shown(state, tile));
    const [{ picture }, again] = [waiting ?? state, trouble?.file];
    const isKnown = shown.length > 0 && !tiles.some(({ text }) => isBeyond(hand, text));
    const score = isKnown ? scoreText(hand.score(counted(hand, state))) : "?";
    const another = photoButtons(_("Take another"), (file) => this.read(file));
    return h(
      "div.photo-review",
      { "data-dialog": "photo", is: { "with-photo": !!picture } },
      h("div.photo-sum", { role: "status" }, h("span", {}, hand.owner()), h("b.score", {}, score)),
      trouble &&
        h(
          "div.photo-trouble",
          { key: "trouble" },
          h("p", { role: "alert" }, trouble.message),
          again && h("button.primary", { onclick: () => this.read(again) }, _("Try again")),
        ),
      picture && h("div.photo-frame", { key: "frame", is: { busy: !!waiting } }, wholePhoto(picture, shown)),
      h(
        "div.photo-side",
        { key: "side" },
        h("p", { role: "status" }, advice(state, shown)),
        waiting && h("progress", { "aria-label": _("Counting…") }),
        shown.length > 0 && this.#questions(state),
        !waiting && (picture || shown.length > 0) && this.#list(state, shown),
        shown.length > 0 && another,
      ),
      // A button that was here during the wait would turn into the one that saves, under a finger.
      !waiting && h("div.photo-save", { key: "save" }, shown.length ? this.#button(state, shown) : another),
    );
  }
}

/** @param {PhotoReview} state @param {Shown[]} shown */
function advice({ waiting, said }, shown) {
  if (waiting) return h("b", {}, _("Counting…"));
  const marked = shown.filter(({ mark }) => mark).length;
  const next = marked
    ? n_("Check the marked one.", "Check the {count} marked ones.", marked)
    : _("Tap any that's wrong.");
  return [shown.length > 0 && [h("b", {}, n_("{count} tile", "{count} tiles", shown.length), ". "), next, " "], said];
}

/** Count the tiles in a photo, and show them to be checked. @param {PhotoHand} hand @param {Blob} file */
export const countPhoto = (hand, file) => new Review(hand).read(file);

/** Drop tiles from before a reload, so that they never come back as somebody else's. */
export const forgetPhoto = () => savedTiles.set(null);

/** Show the tiles that were being checked before a reload, if any were. @param {PhotoHand} hand */
export function resumePhoto(hand) {
  const before = savedTiles.get();
  if (before) new Review(hand, { ...before, said: _("The photo itself is never kept.") });
}
