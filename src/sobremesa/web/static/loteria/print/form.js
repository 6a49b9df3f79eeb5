// Choosing what to print. The address holds the set's code, so a reload or a bookmark gives the same boards.

import { messageOf, request } from "../../shared/api.js";
import { latestOnly } from "../../shared/async.js";
import { boot } from "../../shared/boot.js";
import { cardsToChoose, leftOut } from "../../shared/chooser.js";
import { numberPicker, picker, radios, submitted, textField, toggle } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { byId, h, show } from "../../shared/dom.js";
import { measured } from "../../shared/measure.js";
import { stored } from "../../shared/storage.js";
import { Store } from "../../shared/store.js";
import { _, n_ } from "../../shared/words.js";
import { board, deck, everyCard, pictureOf, sheets } from "./sheets.js";

const USUAL_BOARDS = 30;
const query = new URLSearchParams(location.search);
const code = query.get("set");
const drawn = query.get("shape")?.match(/\d+/g)?.map(Number);
const usual = { each: 2, paper: /-(US|MX|CA|419)$/.test(navigator.language) ? "letter" : "a4", ink: "colour" };
const savedLayout = stored("printing", { ...usual, english: false });
const latest = latestOnly();

/** @typedef {import("./sheets.js").Layout} Layout */
/** @typedef {import("./sheets.js").PrintedSet} PrintedSet */
/** @typedef {{layout: Layout, set: PrintedSet | null, error: string}} State */

/** @type {Store<State>} */
const page = new Store(
  { layout: { ...savedLayout.get(), what: "boards", shape: drawn }, set: null, error: "" },
  render,
);

/** @param {Promise<PrintedSet>} answer */
const showSet = (answer) =>
  latest(answer.catch(messageOf), (set) => {
    if (typeof set === "string") return page.update({ error: set });
    history.replaceState(null, "", `?set=${set.code}` + (drawn ? `&shape=${drawn}` : ""));
    page.update({ set, error: "" });
  });

/** @param {number} count @param {number[]} without */
const makeSet = (count, without) => showSet(request("POST", "/api/loteria/sets", { count, without }));

/** Change the number of boards in a set. Those that it has stay as they are. @param {PrintedSet} set @param {number} count */
const resize = ({ code }, count) => showSet(request("POST", "/api/loteria/sets", { count, like: code }));

/** @param {string} code */
const findSet = (code) => showSet(request("GET", `/api/loteria/sets?${new URLSearchParams({ code })}`));

/** @param {Partial<Layout>} changes */
function change(changes) {
  const layout = { ...page.state.layout, ...changes };
  savedLayout.set(layout);
  page.update({ layout });
}

async function printIt() {
  const pictures = everyCard.map((card) => Object.assign(new Image(), { src: pictureOf(card, page.state.layout.ink) }));
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  print();
}

/** @param {"what" | "each" | "paper" | "ink"} name @param {string} legend @param {[any, string][]} answers */
const choice = (name, legend, answers) =>
  radios({ name, legend }, answers, page.state.layout[name], (value) => change({ [name]: value }));

/** @param {number} count @returns {[number, string][]} */
const upTo = (count) => Array.from({ length: count }, (_each, index) => [index + 1, String(index + 1)]);

/** @param {PrintedSet} set */
async function leaveOut({ boards, without: before }) {
  const names = deck.map(({ name }) => name);
  /** @param {Dialog<{without: number[]}>} dialog */
  const content = ({ state, update }) => [
    h("p", {}, _("Tap a card to leave it out. At least 24 have to stay.")),
    h("p.help", {}, _("That makes a new set, with different boards.")),
    cardsToChoose("loteria", names, state.without, boot.data.most_left_out, (without) => update({ without })),
  ];
  const { without } = await openDialog(_("Cards to print"), content, { without: before }).closed;
  if (String(without) !== String(before)) makeSet(boards.length, without);
}

/** @param {PrintedSet} set */
function lookAtABoard(set) {
  /** @param {Dialog<{index: number}>} dialog */
  const content = ({ state: { index }, update }) => [
    numberPicker(_("The number on the board"), set.boards.length, index, (index) => update({ index })),
    h(
      "div.slot.alone",
      measured("slot"),
      board(set, index + 1, { ...page.state.layout, ink: "colour", english: false }),
    ),
  ];
  openDialog(_("Look at a board"), content, { index: 0 });
}

/** @param {PrintedSet} set @param {Layout} layout @param {number} sheetCount */
function questions(set, layout, sheetCount) {
  const boards = layout.what === "boards";
  return [
    choice("what", _("What do you want to print?"), [
      ["boards", _("Boards")],
      ["deck", _("The caller's deck")],
    ]),
    boards && picker(_("How many boards?"), upTo(boot.data.most_boards), set.boards.length, (n) => resize(set, n)),
    boards && h("p.help", {}, _("Each number keeps its board, so boards you've already printed still work.")),
    boards && choice("each", _("Boards per sheet"), [...upTo(2), [4, "4"]]),
    choice("paper", _("Paper"), [
      ["letter", _("Letter")],
      ["a4", "A4"],
    ]),
    choice("ink", _("Ink"), [
      ["colour", _("In color")],
      ["outline", _("Outlines, to save ink")],
    ]),
    toggle(_("Add the names in English"), layout.english, (english) => change({ english })),
    boards &&
      drawn &&
      toggle(_("Show my pattern on each board"), !!layout.shape, (on) => change({ shape: on ? drawn : undefined })),
    h(
      "div.row",
      {},
      h("button.primary.big", { onclick: printIt }, n_("Print {count} sheet", "Print {count} sheets", sheetCount)),
      h("button", { onclick: () => leaveOut(set) }, leftOut(set.without)),
    ),
  ];
}

/** @param {State} state */
function codeSection({ set, error }) {
  const input = {
    required: true,
    maxlength: 60,
    autocomplete: "off",
    spellcheck: "false",
    value: set ? undefined : code,
  };
  return h(
    "section.surface",
    {},
    set && h("h2", {}, _("Set {code}", { code: set.code })),
    h("p", {}, _("The code is on every board. It prints the same set again, and checks a winner during a game.")),
    h(
      "form.copyable",
      { onsubmit: submitted(([typed]) => findSet(typed.value)) },
      textField(_("The code of a set you already have"), input),
      h("button", { type: "submit" }, _("Find it")),
    ),
    h("p.trouble", { role: "alert" }, error),
    h(
      "div.row",
      {},
      set && h("button", { onclick: () => lookAtABoard(set) }, _("Look at a board")),
      h(
        "button",
        {
          key: "new",
          is: { primary: !set },
          onclick: () => makeSet(set?.boards.length ?? USUAL_BOARDS, set?.without ?? []),
        },
        _("Make a new set"),
      ),
    ),
  );
}

/** @param {State} state */
function render(state) {
  const { set, layout } = state;
  const all = set ? sheets(set, layout) : [];
  byId("sheets").replaceChildren(...all);
  show(
    byId("form"),
    set && h("section.surface", { key: "questions" }, questions(set, layout, all.length)),
    codeSection(state),
  );
}

if (code) findSet(code);
else makeSet(USUAL_BOARDS, (query.get("without")?.match(/\d+/g) ?? []).map(Number));
