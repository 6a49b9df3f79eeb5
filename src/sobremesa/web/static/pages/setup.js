// "Choose rules": the rulebooks, who plays, and the house rules.

import { reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, colourPicker, nameField, picker, radios, toggle } from "../shared/controls.js";
import { byId, h, show } from "../shared/dom.js";
import { deal, formFor, lastChoice, remember, rulebookOf } from "../shared/opening.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _, n_ } from "../shared/words.js";

/** @type {GameInfo} */
const game = boot.data.game;
const choice = lastChoice(game);
const [fewest, most] = game.seats;
let asked = 0;

/** @param {Partial<Choice>} changes */
function change(changes) {
  Object.assign(choice, changes);
  const people = 1 + choice.companions.length;
  choice.opponents = Math.max(fewest - people, Math.min(choice.opponents, most - people));
  remember(game, choice);
  return refresh();
}

/** Some answers depend on others, so the server says what to ask. */
async function refresh() {
  const turn = ++asked;
  try {
    const form = await formFor(game, choice);
    if (turn !== asked) return;
    draw(form);
  } catch (error) {
    apologise(reason(error));
  }
}

/** @param {string} name @param {Options[string] | undefined} value undefined for the rulebook's own */
function setOption(name, value) {
  const { [name]: _old, ...others } = choice.options;
  change({ options: value === undefined ? others : { ...others, [name]: value } });
}

/** @param {Rulebook} book */
function card(book) {
  const chosen = book === rulebookOf(game, choice);
  const pick = () => chosen || Object.assign(choice, { rulebook: book.name, options: {} });
  const input = h("input", { type: "radio", name: "rulebook", checked: chosen, onchange: () => (pick(), change({})) });
  return h(
    "div.card",
    { key: book.name, is: { chosen } },
    h("label", {}, input, h("span", {}, h("b", {}, book.title), book.about)),
    book.switches.map(({ label, option, value }) =>
      toggle(label, chosen && choice.options[option] === value, (on) => (pick(), setOption(option, on ? value : undefined))),
    ),
    book.face_up && toggle(_("Hands face up"), chosen && choice.face_up, (face_up) => (pick(), change({ face_up }))),
  );
}

const PALETTE = Object.keys(boot.colours);

const coloursTaken = () => [settings.colour ?? PALETTE[0], ...choice.companions.map(({ colour }) => colour ?? "")];

function addPerson() {
  const colour = PALETTE.find((each) => !coloursTaken().includes(each)) ?? null;
  return change({ companions: [...choice.companions, { name: null, colour }] });
}

function people() {
  const { companions } = choice;
  const colours = coloursTaken();
  return [
    h(
      "div.person",
      {},
      nameField(_("Your name (if you like)"), settings.name, (name) => changeSettings({ name })),
      colourPicker(_("Colour"), colours[0], (colour) => (changeSettings({ colour }), refresh()), colours),
    ),
    companions.map((companion, index) =>
      h(
        "div.person",
        { key: `${index} of ${companions.length}` },
        nameField(_("Player {number}", { number: index + 2 }), companion.name, (name) => ((companion.name = name), remember(game, choice))),
        colourPicker(_("Colour"), colours[index + 1], (colour) => ((companion.colour = colour), change({})), colours),
        h("button", { onclick: () => change({ companions: companions.filter((other) => other !== companion) }) }, _("Remove")),
      ),
    ),
    companions.length + 1 < most && h("button", { key: "add", onclick: addPerson }, _("Add a person on this device")),
  ];
}

function opponents() {
  const people = 1 + choice.companions.length;
  const counts = [...Array(most - people + 1).keys()].filter((count) => count + people >= fewest);
  return h(
    "div.pair",
    { key: "opponents" },
    picker(_("Computer opponents"), counts.map((count) => [count, count ? String(count) : _("None")]), choice.opponents, (opponents) =>
      change({ opponents }),
    ),
    choice.opponents > 0 &&
      radios({ name: "strength", legend: _("How well they play") }, Object.entries(game.strengths), choice.strength, (strength) =>
        change({ strength }),
      ),
  );
}

/** @param {Question} question @param {Form} form */
function ask({ name, question, help, answers, numeric }, { settled }) {
  /** @type {[Options[string], string][]} */
  const pairs = answers.map(({ value, answer }) => [value, answer]);
  const choose = (/** @type {Options[string]} */ value) => setOption(name, value);
  if (!numeric) return radios({ name, legend: question, help, look: "list" }, pairs, settled[name], choose);
  return h("div", { key: name }, picker([question, h("span.help", {}, help)], pairs, settled[name], choose));
}

/** @param {Form} form */
function draw(form) {
  const questions = (/** @type {boolean} */ handy) => form.questions.filter((each) => each.handy === handy).map((each) => ask(each, form));
  const changed = Object.keys(choice.options).length;
  show(
    byId("form"),
    h("fieldset.cards", {}, h("legend", {}, h("h2", {}, _("Rulebook"))), h("div.answers", {}, game.rulebooks.map(card))),
    h(
      "div.columns",
      {},
      h("section.paper", { id: "people" }, h("h2", {}, _("Who is playing?")), people(), opponents(), toggle(_("Everybody plays with hands face up"), choice.face_up, (face_up) => change({ face_up }))),
      h("section.paper", {}, h("h2", {}, _("How long?")), questions(true)),
    ),
    h("section.paper", {}, h("h2", {}, _("House rules")), h("div.questions", {}, questions(false))),
    h(
      "div.deal-bar",
      {},
      changed > 0 && h("button", { key: "undo", onclick: () => change({ options: {} }) }, n_("Undo {count} change", "Undo {count} changes", changed)),
      h("button.primary.big", { key: "deal", onclick: () => deal(game, choice) }, _("Deal")),
    ),
  );
}

await refresh();
if (location.hash === "#people") {
  if (!choice.companions.length) await addPerson();
  byId("people").scrollIntoView();
}
