// The few choices that the home page offers about a game, and the line that sums them up.

import { radios } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { inPairs, realChanges, rulebookOf, rulesLine } from "../shared/new-table.js";
import { pacePicker } from "../shared/pace.js";
import { partnersToggle } from "../shared/partners.js";
import { portrait } from "../shared/portrait.js";
import { ratedToggle } from "../shared/rated.js";
import { switchTo, withOption } from "../shared/rules.js";
import { _, n_ } from "../shared/words.js";

/** @typedef {import("../shared/rules.js").Change} Change */
/** @typedef {{choice: Choice, form: Form | null, offersRated: boolean}} Setup how one game would be dealt now */

const MOST_OPPONENTS = 7;
const MOST_RULEBOOKS = 4;
/** A few of the cast, who stand for the opponents. */
const FACES = { fox: "turquoise", frog: "yellow", axolotl: "blue" };

/** What differs from the rulebook, apart from what has its own control. @param {GameInfo} game @param {Form | null} form */
const changedRules = (game, form) =>
  [game.length.option, ...(game.offers_partners ? ["teams"] : [])].reduce(
    (options, name) => withOption(options, name, undefined),
    realChanges(form),
  );

/** With partners the table is made up to an even four or more, and one of the computer's seats is no opponent. @param {Choice} choice */
const opponentsOfPair = ({ opponents }) => Math.max(2, opponents - (opponents % 2));

/** @param {GameInfo} game @param {Choice} choice @param {Change} change @param {Form | null} form */
function opponents(game, choice, change, form) {
  const legend = _("Computer opponents");
  if (form && inPairs(form) && form.fewest === game.seats[1])
    return h("div.field.settled", {}, h("span", {}, legend), h("p", {}, _("Two, and a computer partner for you")));
  const question = { name: `${game.name}-opponents`, legend, look: "pills.joined" };
  if (choice.options.teams)
    return radios(
      question,
      [...new Set([2, 4, 6, opponentsOfPair(choice)])].map((count) => [count, count]),
      opponentsOfPair(choice),
      (count) => change({ opponents: count + 1 }),
    );
  const counts = Array.from({ length: Math.min(MOST_OPPONENTS, game.seats[1] - 1) }, (_none, index) => index + 1);
  return radios(
    question,
    [...new Set([...counts, choice.opponents])].map((count) => [count, count]),
    choice.opponents,
    (opponents) => change({ opponents }),
  );
}

/** @param {GameInfo} game @param {Choice} choice @param {Change} change */
function length(game, choice, change) {
  const { option, question, values } = game.length;
  const usual = rulebookOf(game, choice).length;
  const chosen = Number(choice.options[option] ?? usual);
  return radios(
    { name: `${game.name}-length`, legend: question, look: "pills.joined" },
    [...new Set([...values, chosen, usual])]
      .sort((a, b) => a - b)
      .map((value) => [value, value === usual && !values.includes(usual) ? _("All") : value]),
    chosen,
    (value) => change({ options: withOption(choice.options, option, value === usual ? undefined : value) }),
  );
}

/** A few rulebooks are offered here, and more only under "Choose rules". @param {GameInfo} game @param {Choice} choice @param {Change} change @param {Form | null} form */
function rules(game, choice, change, form) {
  const options = changedRules(game, form);
  if (game.rulebooks.length < 2 && !Object.keys(options).length) return null;
  const legend = rulesLine(game, { ...choice, options });
  if (game.rulebooks.length < 2 || game.rulebooks.length > MOST_RULEBOOKS) return h("p", {}, h("b", {}, legend));
  /** @param {string} rulebook */
  const choose = (rulebook) => change(switchTo(rulebookOf(game, { rulebook }), choice));
  const books = game.rulebooks.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
  return radios(
    { name: `${game.name}-rulebook`, legend, look: "pills.joined" },
    books,
    rulebookOf(game, choice).name,
    choose,
  );
}

/** @param {GameInfo} game @param {Setup} setup @param {Change} change */
export function quickChoices(game, { choice, form, offersRated }, change) {
  const question = { name: `${game.name}-strength`, legend: _("How well they play"), look: "pills.joined" };
  return [
    opponents(game, choice, change, form),
    radios(question, Object.entries(game.strengths), choice.strength, (strength) => change({ strength })),
    (!form || form.questions.some(({ name }) => name === game.length.option)) && length(game, choice, change),
    partnersToggle(game, choice.options, form, change),
    game.caller && pacePicker(choice.call_every, (call_every) => change({ call_every })),
    offersRated && ratedToggle(choice.rated, (rated) => change({ rated })),
    rules(game, choice, change, form),
  ];
}

/** Who "Play" would deal to. Unusual rules and a rating are named too, so that neither is a surprise. @param {GameInfo} game @param {Setup} setup */
export function choicesLine(game, { choice, form, offersRated }) {
  const options = changedRules(game, form);
  const isUsual = rulebookOf(game, choice) === game.rulebooks[0] && !Object.keys(options).length;
  const strength = game.strengths[choice.strength]?.replace(/ \(.*/, ""); // "Steady", without "(harder)"
  const others = choice.options.teams
    ? _("A partner and {count} opponents", { count: opponentsOfPair(choice) })
    : n_("{count} opponent", "{count} opponents", choice.opponents);
  const who = [others, strength];
  const notes = [offersRated && choice.rated && _("Rated"), !isUsual && rulesLine(game, { ...choice, options })];
  const joined = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ");
  const faces = Object.entries(FACES)
    .slice(0, choice.opponents)
    .map(([creature, colour]) => portrait({ name: "", colour, portrait: creature }));
  return [h("span.faces", {}, faces), h("span", {}, joined(who), " ", h("span.help", {}, joined(notes)))];
}
