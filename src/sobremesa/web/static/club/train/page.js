// The train builder: a starting number and a hand in, a train out.

import { dialog, radios } from "../../shared/controls.js";
import { byId, find, h, icon, show } from "../../shared/dom.js";
import { kept } from "../../shared/kept.js";
import { _, n_ } from "../../shared/words.js";
import { Tapper, numberPad } from "../../tiles/tapping.js";
import { halves } from "../../tiles/text.js";
import { drawAnswer, verdict } from "./answer.js";
import { Asking } from "./asking.js";

/** @typedef {import("./types").Draft} Draft */

const SETS = [6, 9, 12, 15, 18];

/** @type {Draft} */
const FRESH = { set: 12, from: null, tiles: [], goal: "tiles", blank_side: 0, double_blank: 0 };
const store = kept("train", FRESH);
let draft = { ...FRESH, ...store.get() };
/** What "New hand" put away, until another tile is tapped in. */
const cleared = kept("train-cleared", /** @type {Draft | null} */ (null));

const tapper = new Tapper(draw);
const asking = new Asking(draw);

/** @param {Partial<Draft>} [changes] */
function change(changes) {
  store.set((draft = { ...draft, ...changes }));
  if (draft.tiles.length) cleared.set(null);
  const { from, tiles, goal, blank_side, double_blank } = draft;
  asking.about(from !== null && tiles.length ? { from, tiles, goal, blank_side, double_blank } : null);
}

/** A set that is too small for what has been tapped in is not offered. @param {() => void} [redraw] */
function whichSet(redraw) {
  const highest = Math.max(0, ...draft.tiles.flatMap(halves));
  return radios(
    { name: "set", legend: _("The highest double in your set"), look: "pills.joined" },
    SETS.filter((set) => set >= highest).map((set) => [set, set]),
    draft.set,
    (set) => (change({ set, from: (draft.from ?? 0) > set ? null : draft.from }), redraw?.()),
  );
}

/** @param {(from: number) => void} choose */
const startPad = (choose) => numberPad(_("The starting number"), draft.set, choose, draft.from);

const askForStart = () =>
  h(
    "section.paper.start",
    { key: "start" },
    h("h2", {}, _("Which number does your train start from?")),
    h("p", {}, _("Tap the engine's number, or the one at the end of your train.")),
    startPad((from) => (change({ from }), find(".hand h2")?.focus())),
    whichSet(),
  );

const changeStart = () =>
  dialog(_("The starting number"), ({ close, redraw }) =>
    h(
      "div.start",
      {},
      startPad((from) => (change({ from }), close())),
      draft.from !== null && whichSet(() => (draft.from === null ? close() : redraw())),
    ),
  );

function newHand() {
  cleared.set(draft);
  tapper.reset();
  change({ tiles: [], from: null });
  find("#builder button")?.focus();
}

function bringBack() {
  const before = cleared.get();
  return (
    before &&
    h("button.bring-back", { key: "back", onclick: () => change(before) }, icon("undo"), _("Bring the last hand back"))
  );
}

/** On a phone the train is out of sight, under the hand. */
function seeTheTrain() {
  find(".built h2")?.focus({ preventScroll: true });
  find(".built")?.scrollIntoView();
}

const hand = () =>
  h(
    "section.paper.hand",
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
    tapper.draw(draft.set, draft.tiles, (tiles) => change({ tiles })),
    draft.tiles.length > 0 && h("button.primary.big.onward", { onclick: seeTheTrain }, _("See my train"), " ↓"),
  );

function train() {
  const { answer, problem, busy } = asking;
  return h(
    "section.paper.built",
    { key: "built", "aria-busy": busy },
    h("div", { role: "status" }, h("h2", { tabindex: -1 }, answer ? verdict(answer) : _("Your train"))),
    !draft.tiles.length && h("p", {}, _("Tap in your tiles, and the best train appears here.")),
    problem && [
      h("p", { role: "alert" }, problem),
      h("p", {}, h("button.primary", { onclick: () => change() }, _("Try again"))),
    ],
    answer && h("div.answer", {}, drawAnswer(answer, draft.set)),
    radios(
      { name: "goal", legend: _("Which train do you want?"), look: "pills.joined" },
      /** @type {[Draft["goal"], string][]} */ ([
        ["tiles", _("The longest")],
        ["points", _("Most points")],
      ]),
      draft.goal,
      (goal) => change({ goal }),
    ),
    blanks(),
    draft.tiles.length > 0 && h("button.big", { key: "new", onclick: newHand }, _("New hand")),
  );
}

/** Each is asked only when it matters to this hand. */
function blanks() {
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
      question("blank_side", _("What does a blank half count?"), [0, 25]),
    draft.tiles.includes("0-0") && question("double_blank", _("What does the double blank count?"), [0, 25, 50]),
  ];
}

function draw() {
  show(byId("builder"), draft.from === null ? askForStart() : [hand(), train()], bringBack());
}

change();
