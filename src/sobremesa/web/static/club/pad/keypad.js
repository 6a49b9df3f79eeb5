// Asking for one score: on a large keypad, or by tapping the tiles.

import { dialog, radios } from "../../shared/controls.js";
import { find, h } from "../../shared/dom.js";
import { kept } from "../../shared/kept.js";
import { sum } from "../../shared/numbers.js";
import { nameTag } from "../../shared/sheet.js";
import { _ } from "../../shared/words.js";
import { Tapper } from "../../tiles/tapping.js";
import { halves } from "../../tiles/text.js";

export const SECONDS_OF_A_DOUBLE_TAP = 0.6;
const HIGHEST = 9999;
const byTiles = kept("pad by tiles", false);

/**
 * @typedef {object} Asking
 * @property {PadSide} side
 * @property {number | null} now what the cell holds, which the first key replaces
 * @property {string} label its button's
 * @property {(score: number | null) => Promise<Asking | boolean>} save gives the next to ask, or whether it is saved
 * @property {boolean} [plain] it is not a round's score, so tiles have no part in it
 */

/** @param {string} typed such as "12+7" */
const worked = (typed) => sum(typed.split("+").map(Number));

/** @param {string} typed @param {string} key */
function pressed(typed, key) {
  if (key === "Backspace") return typed.slice(0, -1);
  if (key === "+" && !/\d$/.test(typed)) return typed;
  const longer = (typed + key).replace(/(^|\+)0(\d)/, "$1$2");
  return worked(longer) <= HIGHEST ? longer : typed;
}

/** @param {OpenPad} pad @param {string} title @param {Asking} asking */
export function askScore(pad, title, asking) {
  let typed = "";
  /** The tiles that count, and the winner's own, which some rules take off. @type {string[][]} */
  let piles = [[], []];
  let pile = 0;
  let saving = false;
  let savedAt = -Infinity;
  let draw = () => {};
  let tapper = new Tapper(() => draw());

  const hasTiles = () => !asking.plain && Object.keys(pad.view.worth).length > 0;
  const tapping = () => hasTiles() && byTiles.get();
  const untouched = () => (tapping() ? !piles.flat().length : !typed);

  function score() {
    if (untouched()) return asking.now ?? 0;
    if (!tapping()) return worked(typed);
    const { worth, multiple } = pad.view;
    const [counted, own] = piles.map((tiles) => sum(tiles.map((tile) => worth[tile])));
    return Math.round(Math.max(counted - own, 0) / multiple) * multiple;
  }

  /** @param {string} key */
  function press(key) {
    typed = pressed(typed || (key === "+" && asking.now !== null ? String(asking.now) : ""), key);
    draw();
  }

  /** @param {number | null} value */
  async function save(value) {
    // A second tap must not give the next player a 0.
    if (saving || (untouched() && performance.now() - savedAt < SECONDS_OF_A_DOUBLE_TAP * 1000)) return;
    saving = true;
    const next = await asking.save(value);
    [saving, savedAt] = [false, performance.now()];
    if (next === true) return shown.close();
    if (next) [asking, typed, piles, pile, tapper] = [next, "", [[], []], 0, new Tapper(() => draw())];
    draw();
  }

  const keys = () =>
    h(
      "div.keypad",
      {},
      [..."123456789"].map((key) => h("button", { onclick: () => press(key) }, key)),
      h("button", { onclick: () => press("+"), "aria-label": _("Plus") }, "+"),
      h("button", { onclick: () => press("0") }, "0"),
      h("button.erase", { onclick: () => press("Backspace") }, _("Erase")),
    );

  function tiles() {
    const { worth, winner_takes } = pad.view;
    const set = Math.max(...Object.keys(worth).flatMap(halves));
    const whose = { others: _("The opponents' tiles"), all: _("Every tile left"), difference: null };
    return [
      winner_takes === "difference"
        ? radios(
            { name: "pile", legend: _("Whose tiles?"), look: "pills.joined" },
            [
              [0, _("The opponents' tiles")],
              [1, _("The winner's own")],
            ],
            pile,
            (chosen) => ((pile = chosen), draw()),
          )
        : winner_takes && h("p", {}, h("b", {}, whose[winner_takes])),
      tapper.draw(set, piles[pile], (changed) => ((piles[pile] = changed), draw())),
    ];
  }

  const shown = dialog(title, ({ redraw }) => {
    draw = redraw;
    return h(
      "div.asking",
      {},
      pad.warning(),
      h(
        "div.readout",
        { role: "status" },
        nameTag(asking.side),
        !tapping() && typed.includes("+") && h("span.working", {}, `${typed.replaceAll("+", " + ")} =`),
        h("b.score", { is: { untouched: untouched() } }, score()),
      ),
      tapping() ? tiles() : keys(),
      h(
        "div.saving",
        { key: "saving" },
        hasTiles() &&
          h(
            "button",
            { key: "how", onclick: () => (byTiles.set(!tapping()), redraw()) },
            tapping() ? _("Type it") : _("Tap the tiles"),
          ),
        !asking.plain && asking.now !== null && h("button", { key: "out", onclick: () => save(null) }, _("Rub out")),
        h("button.primary.big", { key: "save", onclick: () => save(score()) }, asking.label),
      ),
    );
  });

  const focusOnSave = () => find(".asking .primary")?.focus({ preventScroll: true });
  focusOnSave();
  find(".asking")
    ?.closest("dialog")
    ?.addEventListener("keydown", (event) => {
      if (tapping() || event.ctrlKey || event.metaKey || !/^(\d|\+|Backspace)$/.test(event.key)) return;
      event.preventDefault();
      press(event.key);
      focusOnSave();
    });
}
