// The train builder: a starting number and a hand in, a train out.

import { radios, toggle } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { byId, find, h, icon, show } from "../../shared/dom.js";
import { sum } from "../../shared/numbers.js";
import { stored } from "../../shared/storage.js";
import { Store } from "../../shared/store.js";
import { _, n_ } from "../../shared/words.js";
import { photoButtons } from "../../tiles/photo/buttons.js";
import { countPhoto, resumePhoto } from "../../tiles/photo/review.js";
import { NO_TAPS, numberPad, tapper } from "../../tiles/tapping.js";
import { halves } from "../../tiles/text.js";
import { renderAnswer, verdict } from "./answer.js";
import { solve } from "./solver.js";

/** @typedef {import("./types").Draft} Draft */
/** @typedef {import("./types").State} State */

const SETS = [6, 9, 12, 15, 18];

/** @type {Draft} */
const FRESH = { set: 12, from: null, tiles: [], goal: "tiles", blank_side: 0, double_blank: 0, doubles_twice: false };
const savedDraft = stored("train", FRESH);
const savedCleared = stored("train-cleared", /** @type {Draft | null} */ (null));

/** @type {State} */
const first = {
  draft: { ...FRESH, ...savedDraft.get() },
  cleared: savedCleared.get(),
  tapping: NO_TAPS,
  answer: null,
  error: "",
  busy: false,
};
const page = new Store(first, render);

/** Change the draft, and build its train. @param {Partial<Draft>} [changes] @param {Partial<State>} [also] */
function change(changes, also) {
  const draft = savedDraft.set({ ...page.state.draft, ...changes });
  page.batch(() => {
    page.update({ ...also, draft });
    if (draft.tiles.length) page.update({ cleared: savedCleared.set(null) });
    if ((page.state.tapping.half ?? 0) > draft.set) page.update({ tapping: NO_TAPS });
    solve(page);
  });
}

/** The choice of sets. One that is too small for what has been tapped in is not offered. @param {Draft} draft @param {() => void} [then] */
function whichSet(draft, then) {
  const highest = Math.max(0, ...draft.tiles.flatMap(halves));
  return radios(
    { name: "set", legend: _("The highest double in your set"), look: "pills.joined" },
    SETS.filter((set) => set >= highest).map((set) => [set, set]),
    draft.set,
    (set) => (change({ set, from: (draft.from ?? 0) > set ? null : draft.from }), then?.()),
  );
}

/** @param {Draft} draft @param {(from: number) => void} choose */
const startPad = (draft, choose) => numberPad(_("The starting number"), draft.set, choose, draft.from);

/** @param {Draft} draft */
const askForStart = (draft) =>
  h(
    "section.surface.start",
    { key: "start" },
    h("h2", {}, _("Which number does your train start from?")),
    h("p", {}, _("Tap the engine's number, or the one at the end of your train.")),
    startPad(draft, (from) => (change({ from }), find(".hand h2")?.focus())),
    whichSet(draft),
  );

const changeStart = () =>
  openDialog(_("The starting number"), ({ close }) => {
    const { draft } = page.state;
    return h(
      "div.start",
      {},
      startPad(draft, (from) => (change({ from }), close())),
      draft.from !== null && whichSet(draft, () => page.state.draft.from === null && close()),
    );
  });

function newHand() {
  change({ tiles: [], from: null }, { cleared: savedCleared.set(page.state.draft), tapping: NO_TAPS });
  find("#builder button")?.focus();
}

/** @param {Draft} cleared */
const bringBack = (cleared) =>
  h("button.bring-back", { key: "back", onclick: () => change(cleared) }, icon("undo"), _("Bring the last hand back"));

/** Scroll to the train, which on a phone is out of sight, under the hand. */
function seeTheTrain() {
  find(".built h2")?.focus({ preventScroll: true });
  find(".built")?.scrollIntoView();
}

/** @param {Draft} draft @param {string} tile */
function worth({ blank_side, double_blank, doubles_twice }, tile) {
  const [high, low] = halves(tile);
  if (high === 0) return double_blank;
  return (high + (low || blank_side)) * (doubles_twice && high === low ? 2 : 1);
}

/** @returns {PhotoHand} */
const photoHand = () => ({
  owner: () => h("b", {}, _("Points")),
  set: () => page.state.draft.set,
  otherSets: () => whichSet(page.state.draft),
  earlier: page.state.draft.tiles,
  addsUp: false,
  score: (tiles) => sum(tiles.map((tile) => worth(page.state.draft, tile))),
  label: _("See my train"),
  use: (tiles) => (change({ tiles }, { tapping: NO_TAPS }), seeTheTrain()),
});

/** @param {State} state */
const hand = ({ draft, tapping }) =>
  h(
    "section.surface.hand",
    { key: "hand" },
    h(
      "div.heading",
      {},
      h(
        "h2",
        { tabindex: -1 },
        draft.tiles.length ? n_("{count} tile", "{count} tiles", draft.tiles.length) : _("Your hand"),
      ),
      h("button", { onclick: changeStart }, _("Start from {number}", { number: draft.from ?? 0 }), " ▾"),
    ),
    photoButtons(_("Take a photo"), (file) => countPhoto(photoHand(), file)),
    tapper(draft.set, draft.tiles, tapping, (tapping, tiles) =>
      tiles ? change({ tiles }, { tapping }) : page.update({ tapping }),
    ),
    draft.tiles.length > 0 && h("button.primary.big.onward", { onclick: seeTheTrain }, _("See my train"), " ↓"),
  );

/** @param {State} state */
function train({ draft, answer, error, busy }) {
  return h(
    "section.surface.built",
    { key: "built", "aria-busy": busy },
    h("div", { role: "status" }, h("h2", { tabindex: -1 }, answer ? verdict(answer) : _("Your train"))),
    !draft.tiles.length && h("p", {}, _("Enter your tiles, and the best train shows up here.")),
    error && [
      h("p", { role: "alert" }, error),
      h("p", {}, h("button.primary", { onclick: () => change() }, _("Try again"))),
    ],
    answer && h("div.answer", {}, renderAnswer(answer, draft.set)),
    radios(
      { name: "goal", legend: _("Which train do you want?"), look: "pills.joined" },
      /** @type {[Draft["goal"], string][]} */ ([
        ["tiles", _("The longest")],
        ["points", _("Most points")],
      ]),
      draft.goal,
      (goal) => change({ goal }),
    ),
    values(draft),
    draft.tiles.length > 0 && h("button.big", { key: "new", onclick: newHand }, _("New hand")),
  );
}

/** The questions about what tiles count, each asked only when it matters to this hand. @param {Draft} draft */
function values(draft) {
  /** @param {"blank_side" | "double_blank"} name @param {string} legend @param {number[]} values */
  const question = (name, legend, values) =>
    radios(
      { name, legend, look: "pills.joined" },
      values.map((value) => [value, value]),
      draft[name],
      (value) => change({ [name]: value }),
    );
  return [
    draft.tiles.some((tile) => tile.endsWith("-0") && tile !== "0-0") &&
      question("blank_side", _("How much is a blank half worth?"), [0, 5, 25]),
    draft.tiles.includes("0-0") && question("double_blank", _("How much is the double blank worth?"), [0, 25, 50]),
    draft.tiles.map(halves).some(([high, low]) => high === low && high > 0) &&
      toggle(_("Doubles count twice"), draft.doubles_twice, (doubles_twice) => change({ doubles_twice })),
  ];
}

/** @param {State} state */
function render(state) {
  const { draft, cleared } = state;
  byId("builder").classList.toggle("with-train", draft.from !== null);
  show(
    byId("builder"),
    draft.from === null ? askForStart(draft) : [hand(state), train(state)],
    cleared && bringBack(cleared),
  );
}

savedCleared.watch((cleared) => page.update({ cleared }));
change();
resumePhoto(photoHand());
