// Entering one score: on a large keypad, or by tapping the tiles.

import { boot } from "../../shared/boot.js";
import { radios, toggle } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { find, h } from "../../shared/dom.js";
import { scoreText, sum } from "../../shared/numbers.js";
import { nameTag } from "../../shared/sheet.js";
import { stored } from "../../shared/storage.js";
import { _ } from "../../shared/words.js";
import { photoButtons } from "../../tiles/photo/buttons.js";
import { countPhoto, forgetPhoto, resumePhoto } from "../../tiles/photo/review.js";
import { NO_TAPS, tapper } from "../../tiles/tapping.js";
import { extrasOf, tilesTotal, typedTotal, worthOf } from "./counting.js";

export const SECONDS_OF_A_DOUBLE_TAP = 0.6;
const HIGHEST = 9999;
const savedByTiles = stored("pad by tiles", false);
/** What has been entered on the keypad that is open, for after a reload. */
export const savedKeypad = stored(
  `keypad ${boot.data.pad}`,
  /** @type {{place: ScorePlace, entering: Entering} | null} */ (null),
  "sessionStorage",
);

/** @typedef {{kind: "cell" | "win", seat: number, round: number}} ScorePlace */

/**
 * @typedef {object} ScoreQuestion
 * @property {PadSide} side
 * @property {number | null} now what the cell holds, which the first key replaces
 * @property {string} label the label of the button that saves
 * @property {(score: number | null) => unknown} save
 * @property {() => ScoreQuestion | undefined} [next] gives the one to ask after this is saved
 * @property {ScorePlace} [place] where the score goes
 * @property {boolean} [plain] true if it is not a round's score, so tiles have no part in it
 */

/**
 * @typedef {object} Keypad the dialog's state
 * @property {ScoreQuestion} question
 * @property {string} typed such as "12+7"
 * @property {string[][]} piles the tiles that count, and the winner's own, which some rules take off
 * @property {number[]} extras the ones that are checked, by their places in `extrasOf`
 * @property {number} pile the one that tapped tiles go to
 * @property {import("../../tiles/tapping.js").Tapping} tapping
 * @property {boolean} byTiles whether this browser prefers tapping tiles to typing
 * @property {number} savedAt by `performance.now()`
 */

/** @typedef {Pick<Keypad, "typed" | "piles" | "extras" | "pile" | "tapping"> & {byTiles?: boolean}} Entering */

/** @type {Entering} */
const EMPTY = { typed: "", piles: [[], []], extras: [], pile: 0, tapping: NO_TAPS };

/** @param {string} typed @param {string} key */
function pressed(typed, key) {
  if (key === "Backspace") return typed.slice(0, -1);
  if (key === "-") return typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  if (key === "+" && !/\d$/.test(typed)) return typed;
  const longer = (typed + key).replace(/(^-?|\+)0(\d)/, "$1$2");
  return Math.abs(typedTotal(longer)) <= HIGHEST ? longer : typed;
}

/** @param {PadView} view @param {Keypad} state */
const hasTiles = ({ worth }, { question }) => !question.plain && Object.keys(worth).length > 0;

/** @param {PadView} view @param {Keypad} state */
const isTapping = (view, state) => hasTiles(view, state) && state.byTiles;

/** The score that has been typed or tapped in, or null if nothing has. @param {PadView} view @param {Keypad} state */
function entered(view, state) {
  if (!isTapping(view, state)) return state.typed ? typedTotal(state.typed) : null;
  return state.piles.flat().length ? tilesTotal(view, state.piles) : null;
}

/** @param {PadView} view @param {Keypad} state */
const extrasOffered = (view, { question }) => (question.plain ? [] : extrasOf(view, question.side.seat));

/** What the house rules add: going out in one tap, a minus sign, and things to check. @param {PadView} view @param {Dialog<Keypad>} dialog */
function houseRules(view, dialog) {
  const { state, update } = dialog;
  const { going_out } = view;
  const buttons = [
    going_out !== null &&
      !state.question.plain &&
      h(
        "button.went-out",
        { onclick: () => save(view, dialog, going_out) },
        _("Went out: {score}", { score: scoreText(going_out) }),
      ),
    view.goes_below_zero &&
      !isTapping(view, state) &&
      h("button.minus", { onclick: () => press(dialog, "-"), "aria-label": _("Minus") }, "−"),
  ];
  const toggles = extrasOffered(view, state).map(({ name, points }, at) =>
    toggle(`${name}: +${points}`, state.extras.includes(at), (on) =>
      update({ extras: on ? [...state.extras, at] : state.extras.filter((each) => each !== at) }),
    ),
  );
  return [
    buttons.some(Boolean) && h("div.house", { key: "house" }, buttons),
    toggles.length > 0 && h("div.extras", { key: "extras" }, toggles),
  ];
}

/** @param {Dialog<Keypad>} dialog @param {string} key */
function press({ state: { typed, question }, update }, key) {
  update({ typed: pressed(typed || (key === "+" && question.now !== null ? String(question.now) : ""), key) });
}

/** @param {PadView} view @param {Dialog<Keypad>} dialog @param {number | null} score */
function save(view, dialog, score) {
  const { state } = dialog;
  // A second tap must not give the next player a 0, or have them go out too.
  const tooSoon = entered(view, state) === null && performance.now() - state.savedAt < SECONDS_OF_A_DOUBLE_TAP * 1000;
  if (!tooSoon) store(dialog, score);
}

/** Save a score and go on at once, since the next key may come before the answer. @param {Dialog<Keypad>} dialog @param {number | null} score */
function store({ state, update, close }, score) {
  state.question.save(score);
  const question = state.question.next?.();
  if (question) update({ ...EMPTY, question, byTiles: savedByTiles.get(), savedAt: performance.now() });
  else close();
}

/** @param {Dialog<Keypad>} dialog */
const keys = (dialog) =>
  h(
    "div.keypad",
    {},
    [..."123456789"].map((key) => h("button", { onclick: () => press(dialog, key) }, key)),
    h("button", { onclick: () => press(dialog, "+"), "aria-label": _("Plus") }, "+"),
    h("button", { onclick: () => press(dialog, "0") }, "0"),
    h("button.erase", { onclick: () => press(dialog, "Backspace") }, _("Erase")),
  );

/** Whose tiles go in a pile, unless they are simply one player's own. @param {PadView} view @param {number} pile */
function whose({ winner_takes, sides }, pile) {
  if (pile) return _("The winner's own");
  if (winner_takes) return winner_takes === "all" ? _("Every tile left") : _("The opponents' tiles");
  return sides[0].length > 1 ? _("Both partners' tiles") : "";
}

/** The piles, with other tiles in the one that is chosen. @param {Keypad} state @param {string[]} tiles */
const pilesWith = ({ piles, pile }, tiles) => piles.map((each, index) => (index === pile ? tiles : each));

/** What a photo is taken for. One player's hand is saved at once, unless the rules have more to ask. @param {PadStore} pad @param {Dialog<Keypad>} dialog @returns {PhotoHand} */
function photoHand(pad, dialog) {
  const { state } = dialog;
  const { question, piles, pile } = state;
  const owners = whose(pad.view, pile);
  const isAll = !owners && !extrasOffered(pad.view, state).length;
  /** @param {string[]} tiles */
  const score = (tiles) => Math.min(tilesTotal(pad.view, pilesWith(state, tiles)), HIGHEST);
  return {
    owner: () => [nameTag(question.side), owners && h("span.help", {}, owners)],
    set: () => pad.view.highest ?? 0,
    earlier: piles[pile],
    addsUp: !!owners,
    // Beside one pile's name, the difference would be taken for that pile's sum.
    score: pad.view.winner_takes === "difference" ? (tiles) => worthOf(pad.view, tiles) : score,
    label: isAll ? question.label : _("Use these tiles"),
    use: (tiles) =>
      isAll
        ? store(dialog, score(tiles))
        : dialog.update({ piles: pilesWith(state, tiles), tapping: NO_TAPS, byTiles: true }),
  };
}

/** @param {PadView} view @param {Dialog<Keypad>} dialog */
function tiles(view, { state, update }) {
  const { piles, pile, tapping } = state;
  return [
    view.winner_takes === "difference"
      ? radios(
          { name: "pile", legend: _("Whose tiles?"), look: "pills.joined" },
          [0, 1].map((each) => [each, whose(view, each)]),
          pile,
          (pile) => update({ pile }),
        )
      : whose(view, pile) && h("p", {}, h("b", {}, whose(view, pile))),
    tapper(view.highest ?? 0, piles[pile], tapping, (tapping, changed = piles[pile]) =>
      update({ tapping, piles: pilesWith(state, changed) }),
    ),
  ];
}

/** @param {PadStore} pad @param {Dialog<Keypad>} dialog */
function content(pad, dialog) {
  const [{ view }, { state, update }] = [pad, dialog];
  const { question, typed } = state;
  const [tapping, given] = [isTapping(view, state), entered(view, state)];
  const added = extrasOffered(view, state).flatMap(({ points }, at) => (state.extras.includes(at) ? [points] : []));
  const counted = given ?? question.now ?? 0;
  const score = Math.min(counted + sum(added), HIGHEST);
  const working = [(!tapping && typed) || counted, ...added].join("+");
  return h(
    "div.score-entry",
    { "data-dialog": "keypad" },
    h(
      "div.readout",
      { role: "status", is: { "two-names": view.sides[0].length > 1 } },
      nameTag(question.side),
      working.includes("+") && h("span.working", {}, `${working.replaceAll("+", " + ").replace("-", "−")} =`),
      h("b.score", { is: { untouched: given === null && !added.length } }, working === "-" ? "−" : scoreText(score)),
    ),
    houseRules(view, dialog),
    hasTiles(view, state) && photoButtons(_("Take a photo"), (file) => countPhoto(photoHand(pad, dialog), file)),
    tapping ? tiles(view, dialog) : keys(dialog),
    h(
      "div.saving",
      { key: "saving" },
      hasTiles(view, state) &&
        h(
          "button",
          { key: "how", onclick: () => update({ byTiles: savedByTiles.set(!tapping) }) },
          tapping ? _("Type it") : _("Tap the tiles"),
        ),
      !question.plain &&
        question.now !== null &&
        h("button", { key: "out", onclick: () => save(view, dialog, null) }, _("Leave blank")),
      h("button.primary.big", { key: "save", onclick: () => save(view, dialog, score) }, question.label),
    ),
  );
}

/** @param {PadStore} pad @param {string} title @param {ScoreQuestion} question @param {Entering} [entering] */
export function askScore(pad, title, question, entering = EMPTY) {
  /** @param {Dialog<Keypad>} dialog */
  function render(dialog) {
    const { question, typed, piles, extras, pile, tapping, byTiles } = dialog.state;
    const entering = { typed, piles, extras, pile, tapping, byTiles };
    savedKeypad.set(question.place ? { place: question.place, entering } : null);
    return content(pad, dialog);
  }
  /** @type {Keypad} */
  const state = { ...EMPTY, byTiles: savedByTiles.get(), ...entering, question, savedAt: -Infinity };
  const dialog = openDialog(title, render, state);
  dialog.closed.then(() => savedKeypad.set(null));
  const focusOnSave = () => find(".primary", dialog.element)?.focus({ preventScroll: true });
  focusOnSave();
  if (entering === EMPTY) forgetPhoto();
  else resumePhoto(photoHand(pad, dialog));
  dialog.element.addEventListener("keydown", (event) => {
    const isOurs = /^(\d|\+|Backspace)$/.test(event.key) || (event.key === "-" && pad.view.goes_below_zero);
    if (isTapping(pad.view, dialog.state) || event.ctrlKey || event.metaKey || !isOurs) return;
    event.preventDefault();
    press(dialog, event.key);
    focusOnSave();
  });
}
