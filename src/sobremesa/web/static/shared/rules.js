// The rulebooks, and the house rules as questions.

import { chooser } from "./chooser.js";
import { picker, radios, toggle } from "./controls.js";
import { h } from "./dom.js";
import { drawing } from "./drawing.js";
import { rulebookOf } from "./new-table.js";
import { _ } from "./words.js";

/** @typedef {(changes: Partial<Choice>) => unknown} Change */

/** @param {Options} options @param {string} name @param {Options[string] | undefined} value undefined for the rulebook's own */
export function withOption(options, name, value) {
  const { [name]: _old, ...others } = options;
  return value === undefined ? others : { ...others, [name]: value };
}

/** The options, with any that another option rules out as the form has settled it. @param {Options} options @param {Form} form */
export const withoutConflicts = (options, form) =>
  form.questions
    .filter(({ name, conflict, answers }) => conflict && !answers.some(({ value }) => value === options[name]))
    .reduce((kept, { name }) => withOption(kept, name, form.options[name]), options);

/** The options that carry over to a new rulebook, such as the length of the game. @param {Rulebook} book @param {Options} options */
const optionsKeptUnder = (book, options) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => book.keeps.includes(name)));

/** The change to another rulebook. @param {Rulebook} book @param {RulesChoice} choice */
export const switchTo = (book, { options }) => ({ rulebook: book.name, options: optionsKeptUnder(book, options) });

/** The rulebooks, with a word on the chosen one and its well-known variations. @param {GameInfo} game @param {Choice} choice @param {Change} change */
export function rulebooks(game, choice, change) {
  if (game.rulebooks.length < 2) return null;
  const { options, face_up } = choice;
  const chosen = rulebookOf(game, choice);
  const books = game.rulebooks.filter((book) => !book.twist || book === chosen);
  return h(
    "div.rulebooks",
    {},
    radios(
      { name: "rulebook", legend: _("Rulebook") },
      books.map(({ name, title }) => [name, title]),
      chosen.name,
      (rulebook) => change(switchTo(rulebookOf(game, { rulebook }), choice)),
    ),
    h("p", {}, chosen.about),
    chosen.switches.map(({ label, option, value }) =>
      toggle(label, options[option] === value, (on) =>
        change({ options: withOption(options, option, on ? value : undefined) }),
      ),
    ),
    chosen.face_up && toggle(_("Hands face up"), face_up, (face_up) => change({ face_up })),
  );
}

/** A switch for each rulebook that is kept among the twists. @param {GameInfo} game @param {RulesChoice} choice @param {(changes: RulesChoice) => unknown} change */
export const twistRulebooks = (game, choice, change) =>
  game.rulebooks
    .filter(({ twist }) => twist)
    .map((book) =>
      h(
        "fieldset",
        { key: book.name },
        h("legend", {}, _("A rulebook with twists")),
        h("p.help", {}, book.about),
        toggle(book.title, book === rulebookOf(game, choice), (on) =>
          change(switchTo(on ? book : game.rulebooks[0], choice)),
        ),
      ),
    );

/** The switch for hands face up, in a game that has hands. @param {GameInfo} game @param {Choice} choice @param {Change} change */
export const faceUp = (game, choice, change) =>
  game.takes_turns && toggle(_("Everybody plays with hands face up"), choice.face_up, (face_up) => change({ face_up }));

/**
 * The controls for those of a form's questions that are wanted.
 * @param {GameInfo} game @param {Form} form @param {(question: Question) => boolean} wanted
 * @param {Options} options @param {(options: Options) => unknown} change
 */
export const questions = (game, form, wanted, options, change) =>
  form.questions
    .filter((each) => wanted(each) && (each.answers.length > 1 || each.conflict))
    .map((each) => {
      const { name, question, help, answers, numeric, up_to, twist, conflict } = each;
      const choose = (/** @type {Options[string]} */ value) =>
        change({ ...withOption(options, name, value), ...answers.find((it) => it.value === value)?.brings });
      // An answer shows at once, without waiting for the server to settle the rest.
      const given = options[name] ?? form.settled[name];
      if (each.drawing) return drawing(each, /** @type {number[]} */ (given), choose);
      if (up_to) return chooser(game, each, /** @type {number[]} */ (given), choose);
      /** @type {[Options[string], string][]} */
      const pairs = answers.map(({ value, answer }) => [value, answer]);
      const chosen = pairs.find(([value]) => value === given)?.[0] ?? form.settled[name];
      if (numeric) return h("div", { key: name }, picker([question, h("span.help", {}, help)], pairs, chosen, choose));
      const id = twist ? `twist-${name}` : name;
      const asked = radios({ name: id, legend: question, help, look: "list" }, pairs, chosen, choose);
      const notes = conflict ? [conflict.why] : [...new Set(ruledOutBy(name, form, options))];
      asked.append(...notes.map((note) => h("p.conflict", { key: note, role: "status" }, note)));
      return asked;
    });

/** A note for each chosen twist or rule that this option's value rules out. @param {string} option @param {Form} form @param {Options} options */
export const ruledOutBy = (option, { questions, settled, options: fitted }, options) =>
  questions
    .filter(({ conflict }) => conflict?.option === option)
    .filter(({ name, twist }) => (name in options ? options[name] !== settled[name] : twist && name in fitted))
    .map(({ question, twist, conflict }) =>
      twist ? _("With this answer, the twist “{twist}” is off.", { twist: question }) : conflict?.why,
    );

/** The questions that make a game shorter. @param {GameInfo} game @param {Form} form @param {{options: Options}} choice @param {(changes: {options: Options}) => unknown} change */
export const lengthQuestions = (game, form, { options }, change) =>
  questions(
    game,
    form,
    ({ handy }) => handy,
    options,
    (options) => change({ options }),
  );
