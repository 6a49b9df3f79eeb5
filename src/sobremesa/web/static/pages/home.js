import "./lesson.js";
import { boot } from "../shared/boot.js";
import { dialog, nameForm, radios } from "../shared/controls.js";
import { byId, find, h, show } from "../shared/dom.js";
import {
  deal,
  formFor,
  inPairs,
  lastChoice,
  mayBeRated,
  openTable,
  paceOf,
  remember,
  rulebookOf,
  rulesLine,
} from "../shared/opening.js";
import { pacePicker } from "../shared/pace.js";
import { ratedToggle } from "../shared/rated.js";
import { agreeing, keptUnder, withOption } from "../shared/rules.js";
import { changeSettings } from "../shared/settings.js";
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

/** A few rulebooks are offered here, and more only under "Choose rules". @param {GameInfo} game @param {Choice} choice @param {Change} change */
function rules(game, choice, change) {
  const legend = rulesLine(game, { ...choice, options: withOption(choice.options, game.length.option, undefined) });
  if (game.rulebooks.length < 2)
    return legend !== rulesLine(game, { ...choice, options: {} }) && h("p", {}, h("b", {}, legend));
  if (game.rulebooks.length > MOST_RULEBOOKS) return h("p", {}, h("b", {}, legend));
  /** @param {string} rulebook */
  const choose = (rulebook) => change({ rulebook, options: keptUnder(rulebookOf(game, { rulebook }), choice.options) });
  const books = game.rulebooks.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]));
  return radios(
    { name: `${game.name}-rulebook`, legend, look: "pills.joined" },
    books,
    rulebookOf(game, choice).name,
    choose,
  );
}

for (const game of /** @type {GameInfo[]} */ (boot.data.games)) {
  const choice = lastChoice(game);
  /** @type {Form | null} */
  let form = null;
  let asked = 0;
  // It is turned on under "Choose rules". From then on it is in sight here, so that no rated game is a surprise.
  const offersRated = choice.rated && mayBeRated(game, { ...choice, companions: [], opponents: 1 });
  // This button is always one person against the computer, whoever shared the device last time.
  const alone = () => ({
    ...choice,
    companions: [],
    opponents: choice.opponents || game.usual_seats - 1,
  });
  /** @type {Change} */
  const change = (changes) => (remember(game, Object.assign(choice, changes)), refresh());

  /** Only the server knows whether these rules leave a choice of opponents. */
  async function refresh() {
    const turn = ++asked;
    draw();
    const answer = await formFor(game, alone()).catch(() => null);
    if (turn === asked) form = answer;
    draw();
  }

  function draw() {
    const strengths = Object.entries(game.strengths);
    const question = { name: `${game.name}-strength`, legend: _("How well they play"), look: "pills.joined" };
    show(
      byId(`quick-${game.name}`),
      opponents(game, alone(), change, form),
      radios(question, strengths, choice.strength, (strength) => change({ strength })),
      (!form || form.questions.some(({ name }) => name === game.length.option)) && length(game, choice, change),
      game.caller && pacePicker(choice.call_every, (call_every) => change({ call_every })),
      rules(game, choice, change),
      offersRated && ratedToggle(choice.rated, (rated) => change({ rated })),
    );
  }

  refresh();
  byId(`play-${game.name}`).onclick = () => deal(game, alone());
  byId(`friends-${game.name}`).onclick = () => {
    const { rulebook, options, face_up } = choice;
    const setup = {
      game: game.name,
      rulebook,
      face_up,
      seats: ["person"],
      friends: true,
      rated: offersRated && choice.rated,
      ...paceOf(game, choice),
    };
    const open = () => openTable(async () => ({ ...setup, options: agreeing(options, await formFor(game, alone())) }));
    dialog(_("Play with friends"), () => nameForm(_("Open a table"), open));
  };
}

find("[data-no-lesson]")?.addEventListener("click", () => {
  changeSettings({ lesson_offered: true });
  byId("welcome").remove();
  find(".play")?.focus();
});
