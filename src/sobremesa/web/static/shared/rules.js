// The rulebooks as cards, and the house rules as questions.

import { chooser } from "./chooser.js";
import { picker, radios, toggle } from "./controls.js";
import { h } from "./dom.js";
import { rulebookOf } from "./new-table.js";
import { _ } from "./words.js";

/** @typedef {(changes: Partial<Choice>) => unknown} Change */

/** @param {Options} options @param {string} name @param {Options[string] | undefined} value undefined for the rulebook's own */
export function withOption(options, name, value) {
  const { [name]: _old, ...others } = options;
  return value === undefined ? others : { ...others, [name]: value };
}

/** The options, less those that another option rules out. @param {Options} options @param {Form} form */
export const withoutConflicts = (options, { questions }) =>
  Object.fromEntries(
    Object.entries(options).filter(([wish]) => !questions.some(({ name, conflict }) => conflict && name === wish)),
  );

/** The options that carry over to a new rulebook, such as the length of the game. @param {Rulebook} book @param {Options} options */
export const optionsKeptUnder = (book, options) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => book.keeps.includes(name)));

/** @param {GameInfo} game @param {Choice} choice @param {Change} change @param {boolean} [twists] */
export function rulebookCards(game, choice, change, twists = false) {
  const books = game.rulebooks.filter(({ twist }) => twist === twists);
  if (game.rulebooks.length < 2 || !books.length) return null;
  /** @param {Rulebook} book */
  function card(book) {
    const chosen = book === rulebookOf(game, choice);
    const options = chosen ? choice.options : optionsKeptUnder(book, choice.options);
    const pick = (/** @type {Partial<Choice>} */ more) => change({ rulebook: book.name, options, ...more });
    const input = h("input", { type: "radio", name: "rulebook", checked: chosen, onchange: () => pick({}) });
    return h(
      "div.card",
      { key: book.name, is: { chosen } },
      h("label", {}, input, h("span", {}, h("b", {}, book.title), book.about)),
      book.switches.map(({ label, option, value }) =>
        toggle(label, options[option] === value, (on) =>
          pick({ options: withOption(options, option, on ? value : undefined) }),
        ),
      ),
      book.face_up && toggle(_("Hands face up"), chosen && choice.face_up, (face_up) => pick({ face_up })),
    );
  }
  return h(
    "fieldset.cards",
    {},
    h("legend", {}, twists ? _("A rulebook of twists") : h("h2", {}, _("Rulebook"))),
    h("div.answers", {}, books.map(card)),
  );
}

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
      const choose = (/** @type {Options[string]} */ value) => change(withOption(options, name, value));
      // An answer shows at once, without waiting for the server to settle the rest.
      const given = options[name] ?? form.settled[name];
      if (up_to) return chooser(game, each, /** @type {number[]} */ (given), choose);
      /** @type {[Options[string], string][]} */
      const pairs = answers.map(({ value, answer }) => [value, answer]);
      const chosen = pairs.find(([value]) => value === given)?.[0] ?? form.settled[name];
      if (numeric) return h("div", { key: name }, picker([question, h("span.help", {}, help)], pairs, chosen, choose));
      const id = twist ? `twist-${name}` : name;
      const asked = radios({ name: id, legend: question, help, look: "list" }, pairs, chosen, choose);
      const notes = conflict ? [conflict.why] : ruledOutBy(name, form, options);
      asked.append(...notes.map((note) => h("p.conflict", { key: note, role: "status" }, note)));
      return asked;
    });

/** A note for each chosen twist that this option's value rules out. @param {string} option @param {Form} form @param {Options} options */
const ruledOutBy = (option, { questions, settled }, options) =>
  questions
    .filter(({ name, conflict }) => conflict?.option === option && (options[name] ?? settled[name]) !== settled[name])
    .map(({ question }) => _("With this answer, the twist “{twist}” is off.", { twist: question }));

/** The questions about twists, folded away unless one is on. @param {GameInfo} game @param {Form} form @param {Choice} choice @param {Change} change */
export function twists(game, form, choice, change) {
  const own = form.questions.filter(({ twist }) => twist);
  if (!own.length) return null;
  const open = own.some(({ name, answers }) => (choice.options[name] ?? form.settled[name]) !== answers[0].value);
  const asked = questions(
    game,
    form,
    ({ twist }) => twist,
    choice.options,
    (options) => change({ options }),
  );
  return h(
    "details.chooser.twists",
    { key: "twists", open },
    h("summary", {}, _("Twists"), " ", h("span.help", {}, _("For tables that know the game and want more."))),
    rulebookCards(game, choice, change, true),
    h("div.questions", {}, asked),
  );
}

/** The questions that are not twists: those that are often changed, or the others. @param {GameInfo} game @param {Form} form @param {Choice} choice @param {Change} change @param {boolean} handy */
export const plainQuestions = (game, form, choice, change, handy) =>
  questions(
    game,
    form,
    (each) => each.handy === handy && !each.twist,
    choice.options,
    (options) => change({ options }),
  );
