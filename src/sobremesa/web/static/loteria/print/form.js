// Choosing what to print. The address holds the set's code, so a reload or a bookmark gives the same boards.

import { ask, reason } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { cardsToChoose, leftOut } from "../../shared/chooser.js";
import { dialog, picker, radios, toggle } from "../../shared/controls.js";
import { byId, h, show } from "../../shared/dom.js";
import { kept } from "../../shared/kept.js";
import { _, n_ } from "../../shared/words.js";
import { board, deck, everyCard, pictureOf, sheets } from "./sheets.js";

const A_CLASS = 30;
const query = new URLSearchParams(location.search);
const usual = { each: 2, paper: /-(US|MX|CA|419)$/.test(navigator.language) ? "letter" : "a4", ink: "colour" };
const remembered = kept("printing", { ...usual, english: false });

/** @type {import("./sheets.js").Layout} */
const layout = { ...remembered.get(), what: "boards" };
/** @type {import("./sheets.js").PrintedSet | null} */
let set = null;
let trouble = "";
let sheetCount = 0;
let asked = 0;

/** Only the latest answer counts. @param {Promise<any>} asking */
async function take(asking) {
  const turn = ++asked;
  const answer = await asking.catch(reason);
  if (turn !== asked) return;
  trouble = typeof answer === "string" ? answer : "";
  if (!trouble) {
    set = answer;
    history.replaceState(null, "", `?set=${answer.code}`);
  }
  draw();
}

/** @param {number} count @param {number[]} without */
const makeSet = (count, without) => take(ask("POST", "/api/loteria/sets", { count, without }));

/** @param {string} code */
const findSet = (code) => take(ask("GET", `/api/loteria/sets?${new URLSearchParams({ code })}`));

/** @param {Partial<typeof layout>} changes */
function change(changes) {
  remembered.set(Object.assign(layout, changes));
  draw();
}

async function printIt() {
  const pictures = everyCard.map((card) => Object.assign(new Image(), { src: pictureOf(card, layout.ink) }));
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  print();
}

/** @param {"what" | "each" | "paper" | "ink"} name @param {string} legend @param {[any, string][]} answers */
const choice = (name, legend, answers) =>
  radios({ name, legend }, answers, layout[name], (value) => change({ [name]: value }));

/** @param {number} count @returns {[number, string][]} */
const upTo = (count) => Array.from({ length: count }, (_each, index) => [index + 1, String(index + 1)]);

function leaveOut() {
  if (!set) return;
  const { boards, without: before } = set;
  const names = deck.map(({ name }) => name);
  let without = before;
  const { closed } = dialog(_("Cards to print"), ({ redraw }) => [
    h("p", {}, _("Tap a card to leave it out. At least 24 must stay.")),
    cardsToChoose("loteria", names, without, boot.data.most_left_out, (chosen) => ((without = chosen), redraw())),
  ]);
  closed.then(() => {
    if (String(without) !== String(before)) makeSet(boards.length, without);
  });
}

/** @param {NonNullable<typeof set>} from */
function lookAtABoard(from) {
  let number = 1;
  dialog(_("Look at a board"), ({ redraw }) => [
    picker(_("The number on the board"), upTo(from.boards.length), number, (chosen) => ((number = chosen), redraw())),
    h("div.slot.alone", {}, board(from, number, { ...layout, ink: "colour", english: false })),
  ]);
}

/** @param {NonNullable<typeof set>} now */
function questions(now) {
  const boards = layout.what === "boards";
  return [
    choice("what", _("What do you want to print?"), [
      ["boards", _("Boards")],
      ["deck", _("The caller's deck")],
    ]),
    boards &&
      picker(_("How many boards?"), upTo(boot.data.most_boards), now.boards.length, (n) => makeSet(n, now.without)),
    boards && choice("each", _("Boards on a sheet"), [...upTo(2), [4, "4"]]),
    choice("paper", _("Paper"), [
      ["letter", _("Letter")],
      ["a4", "A4"],
    ]),
    choice("ink", _("Ink"), [
      ["colour", _("In colour")],
      ["outline", _("Outlines, to save ink")],
    ]),
    toggle(_("Add the names in English"), layout.english, (english) => change({ english })),
    h(
      "div.row",
      {},
      h("button.primary.big", { onclick: printIt }, n_("Print {count} sheet", "Print {count} sheets", sheetCount)),
      h("button", { onclick: leaveOut }, leftOut(now.without)),
    ),
  ];
}

function theCode() {
  /** @param {Event & {target: HTMLFormElement}} event */
  function onsubmit(event) {
    event.preventDefault();
    findSet(/** @type {HTMLInputElement} */ (event.target.elements[0]).value);
  }
  const input = h("input", { type: "text", required: true, maxlength: 60, autocomplete: "off", spellcheck: "false" });
  return h(
    "section.paper",
    {},
    set && h("h2", {}, _("Set {code}", { code: set.code })),
    h("p", {}, _("The code is on every board. It prints the same set again, and checks a winner during a game.")),
    set && h("button", { onclick: () => set && lookAtABoard(set) }, _("Look at a board")),
    h(
      "form.copyable",
      { onsubmit },
      h("label.field", {}, h("span", {}, _("The code of a set that you have")), input),
      h("button", { type: "submit" }, _("Find it")),
    ),
    h("p.trouble", { role: "alert" }, trouble),
  );
}

function draw() {
  const all = set ? sheets(set, layout) : [];
  sheetCount = all.length;
  byId("sheets").replaceChildren(...all);
  show(byId("form"), set && h("section.paper", { key: "questions" }, questions(set)), theCode());
}

const code = query.get("set");
if (code) findSet(code);
else makeSet(A_CLASS, (query.get("without")?.match(/\d+/g) ?? []).map(Number));
