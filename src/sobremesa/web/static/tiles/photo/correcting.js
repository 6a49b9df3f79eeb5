// Correcting one tile of a photo, or adding one. Under each half are the numbers that it could be.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { halves, identity } from "../text.js";
import { dropSecondTap, dropTapAfterClosing } from "./second-tap.js";

/** @param {number} set @param {(number | null)[]} chosen @param {(chosen: (number | null)[]) => void} choose */
const keys = (set, chosen, choose) =>
  h(
    "div.half-keys",
    {},
    [_("Left half"), _("Right half")].map((label, half) =>
      h(
        "div",
        { role: "group", "aria-label": label },
        Array.from({ length: set + 1 }, (_key, number) => {
          const onclick = () => choose(chosen.map((old, at) => (at === half ? number : old)));
          return h("button", { onclick, "aria-pressed": number === chosen[half] }, number);
        }),
      ),
    ),
  );

/** A dialog that a double tap neither answers as it opens nor passes through as it closes. @param {string} title @param {(dialog: Dialog<{chosen: (number | null)[]}>) => Child} content */
function open(title, content) {
  const state = { chosen: /** @type {(number | null)[]} */ ([null, null]) };
  dropSecondTap();
  dropTapAfterClosing(
    openDialog(title, (dialog) => h("div.correcting", { "data-dialog": "correcting" }, content(dialog)), state),
  );
}

/**
 * @param {import("./picture.js").Shown} shown @param {() => Child} look draws the tile @param {number} set
 * @param {(text: string | null) => void} change gets null to remove it
 */
export function correctTile({ tile: { text }, mark }, look, set, change) {
  open(_("The {tile}", { tile: identity(text) }), ({ close }) => {
    /** @param {string | null} changed */
    const settle = (changed) => (close(), change(changed));
    return [
      look(),
      h("p", {}, mark && h("b", {}, mark.words, ". "), _("Tap the correct number under the half that's wrong.")),
      keys(set, halves(text), (chosen) => settle(chosen.join("-"))),
      h(
        "div.choices",
        {},
        h("button", { onclick: () => settle(null) }, _("Remove this tile")),
        !mark?.isWrong && h("button.primary", { onclick: () => settle(text) }, _("It's right")),
      ),
    ];
  });
}

/** @param {number} set @param {(text: string) => void} add */
export function addTile(set, add) {
  open(_("Add a tile"), ({ state, update, close }) => [
    h("p", {}, _("Tap one half's number on the left, and the other's on the right.")),
    keys(set, state.chosen, (chosen) =>
      chosen.includes(null) ? update({ chosen }) : (close(), add(chosen.join("-"))),
    ),
  ]);
}
