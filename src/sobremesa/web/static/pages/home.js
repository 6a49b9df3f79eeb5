// The home page: each game's quick choices, and its buttons.

import "./lesson.js";
import { latestOnly } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { nameForm, radios } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { byId, find, h, show } from "../shared/dom.js";
import {
  deal,
  formFor,
  inPairs,
  lastChoice,
  mayBeRated,
  openTable,
  paceOf,
  realChanges,
  rulebookOf,
  rulesLine,
  saveChoice,
} from "../shared/new-table.js";
import { pacePicker } from "../shared/pace.js";
import { ratedToggle } from "../shared/rated.js";
import { optionsKeptUnder, withOption, withoutConflicts } from "../shared/rules.js";
import { changeSettings } from "../shared/settings.js";
import { Store } from "../shared/store.js";
import { _ } from "../shared/words.js";

/** @typedef {import("../shared/rules.js").Change} Change */

const MOST_OPPONENTS = 7;
const MOST_RULEBOOKS = 4;

/** @param {GameInfo} game @param {Choice} choice @param {Change} change @param {Form | null} form */
function opponents(game, choice, change, form) {
  const legend = _("Computer opponents");
  if (form && inPairs(form) && form.fewest === game.seats[1])
    return h("div.field.settled", {}, h("span", {}, legend), h("p", {}, _("Two, and a computer partner for you")));
  const counts = Array.from({ length: Math.min(MOST_OPPONENTS, game.seats[1] - 1) }, (_none, index) => index + 1);
  return radios(
    { name: `${game.name}-opponents`, legend, look: "pills.joined" },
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
  const legend = rulesLine(game, { ...choice, options: withOption(realChanges(form), game.length.option, undefined) });
  if (game.rulebooks.length < 2)
    return legend !== rulesLine(game, { ...choice, options: {} }) && h("p", {}, h("b", {}, legend));
  if (game.rulebooks.length > MOST_RULEBOOKS) return h("p", {}, h("b", {}, legend));
  /** @param {string} rulebook */
  const choose = (rulebook) =>
    change({ rulebook, options: optionsKeptUnder(rulebookOf(game, { rulebook }), choice.options) });
  const books = game.rulebooks.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
  return radios(
    { name: `${game.name}-rulebook`, legend, look: "pills.joined" },
    books,
    rulebookOf(game, choice).name,
    choose,
  );
}

/** @typedef {{choice: Choice, form: Form | null, offersRated: boolean}} Card one game's part of the page */
/** @typedef {{cards: Record<string, Card>, welcome: boolean}} State */

/** @type {GameInfo[]} */
const games = boot.data.games;
const latestForm = Object.fromEntries(games.map(({ name }) => [name, latestOnly()]));

/** @param {GameInfo} game @returns {Card} */
function firstCard(game) {
  const choice = lastChoice(game);
  // Rating is turned on under "Choose rules". From then on it is in sight here, so that no rated game is a surprise.
  return {
    choice,
    form: null,
    offersRated: choice.rated && mayBeRated(game, { ...choice, companions: [], opponents: 1 }),
  };
}

/** @type {Store<State>} */
const page = new Store(
  { cards: Object.fromEntries(games.map((game) => [game.name, firstCard(game)])), welcome: true },
  render,
);

/** @param {GameInfo} game @param {Partial<Card>} changes */
function updateCard({ name }, changes) {
  const { cards } = page.state;
  page.update({ cards: { ...cards, [name]: { ...cards[name], ...changes } } });
}

/** The choice for one person against the computer, whoever shared the device last time. @param {GameInfo} game */
function alone(game) {
  const { choice } = page.state.cards[game.name];
  return { ...choice, companions: [], opponents: choice.opponents || game.usual_seats - 1 };
}

/** Only the server knows whether the rules leave a choice of opponents. @param {GameInfo} game */
const loadForm = (game) =>
  latestForm[game.name](
    formFor(game, alone(game)).catch(() => null),
    (form) => updateCard(game, { form }),
  );

/** @param {GameInfo} game @param {Card} card */
function quickChoices(game, { choice, form, offersRated }) {
  /** @param {Partial<Choice>} changes */
  function change(changes) {
    const changed = { ...choice, ...changes };
    updateCard(game, { choice: changed });
    saveChoice(game, changed);
    loadForm(game);
  }
  const question = { name: `${game.name}-strength`, legend: _("How well they play"), look: "pills.joined" };
  return [
    opponents(game, alone(game), change, form),
    radios(question, Object.entries(game.strengths), choice.strength, (strength) => change({ strength })),
    (!form || form.questions.some(({ name }) => name === game.length.option)) && length(game, choice, change),
    game.caller && pacePicker(choice.call_every, (call_every) => change({ call_every })),
    rules(game, choice, change, form),
    offersRated && ratedToggle(choice.rated, (rated) => change({ rated })),
  ];
}

/** @param {GameInfo} game */
function playWithFriends(game) {
  const { choice, offersRated } = page.state.cards[game.name];
  const { rulebook, options } = choice;
  const rated = offersRated && choice.rated;
  const setup = {
    game: game.name,
    rulebook,
    seats: ["person"],
    friends: true,
    rated,
    ...paceOf(game, choice),
  };
  const open = () =>
    openTable(async () => ({ ...setup, options: withoutConflicts(options, await formFor(game, alone(game))) }));
  openDialog(_("Play with friends"), () => nameForm(_("Open a table"), open));
}

/** @param {State} state */
function render({ cards, welcome }) {
  for (const game of games) show(byId(`quick-${game.name}`), quickChoices(game, cards[game.name]));
  if (!welcome) find("#welcome")?.remove();
}

page.update();
for (const game of games) {
  loadForm(game);
  byId(`play-${game.name}`).onclick = () => deal(game, alone(game));
  byId(`friends-${game.name}`).onclick = () => playWithFriends(game);
}

find("[data-no-lesson]")?.addEventListener("click", () => {
  changeSettings({ lesson_offered: true });
  page.update({ welcome: false });
  find(".play")?.focus();
});
