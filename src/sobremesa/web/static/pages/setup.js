// "Choose rules": the rulebooks, who plays, and the house rules.

import { withRetry } from "../shared/api.js";
import { latestOnly } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { colourPicker, nameField, picker, radios, toggle } from "../shared/controls.js";
import { showError } from "../shared/dialog.js";
import { byId, h, show } from "../shared/dom.js";
import { houseRules } from "../shared/house-rules.js";
import { keepingPlace } from "../shared/keep-place.js";
import {
  callForARoom,
  canSeat,
  deal,
  formFor,
  inPairs,
  lastChoice,
  mayBeRated,
  saveChoice,
  seatsOfPeople,
} from "../shared/new-table.js";
import { within } from "../shared/numbers.js";
import { pacePicker } from "../shared/pace.js";
import { partnersToggle, whoIsWithWhom } from "../shared/partners.js";
import { ownPortraitButton, portraitButton } from "../shared/portrait-picker.js";
import { ratedToggle } from "../shared/rated.js";
import { faceUp, lengthQuestions, rulebooks } from "../shared/rules.js";
import { changeSettings, settings } from "../shared/settings.js";
import { Store } from "../shared/store.js";
import { _, n_, listed } from "../shared/words.js";

document.documentElement.classList.add("setting-up");

/** @type {GameInfo} */
const game = boot.data.game;
const [fewest, most] = game.seats;
/** "Play on one device" comes here too, and then the people are asked for first. */
const together = location.hash === "#people" && game.takes_turns;
const peopleFirst = together || location.hash === "#rated";
const PALETTE = Object.keys(boot.colours);
const latest = latestOnly();

/** @typedef {{choice: Choice, form: Form | null, loading: boolean}} State `loading` is true while the form is behind the choice */

/** @type {Store<State>} */
const page = new Store({ choice: { ...lastChoice(game), ...history.state }, form: null, loading: false }, (state) =>
  keepingPlace(() => render(state)),
);

/** Show a choice. Some answers depend on others, so the server says what to ask. @param {Choice} wanted */
function showChoice(wanted) {
  const people = 1 + wanted.companions.length;
  const choice = { ...wanted, opponents: within(fewest - people, wanted.opponents, most - people) };
  page.update({ choice, loading: true });
  const form = withRetry(() => formFor(game, choice), Infinity);
  latest(form, (form) => page.update({ form, loading: false })).catch(showError);
}

/** @param {Partial<Choice>} changes */
function change(changes) {
  showChoice({ ...page.state.choice, ...changes });
  const { choice } = page.state;
  saveChoice(game, choice);
  history.replaceState({ face_up: choice.face_up }, ""); // it outlasts a reload, and no more
}

/** Change a companion's name or colour, which needs no new form. @param {number} index @param {Partial<Companion>} changes */
function changeCompanion(index, changes) {
  const { choice } = page.state;
  const companions = choice.companions.map((each, at) => (at === index ? { ...each, ...changes } : each));
  page.update({ choice: { ...choice, companions }, loading: false }); // or "Remove" would act on the old list
  saveChoice(game, page.state.choice);
}

/** @param {Choice} choice */
const coloursTaken = ({ companions }) => [
  settings().colour ?? PALETTE[0],
  ...companions.map(({ colour }) => colour ?? ""),
];

/** @param {Partial<Choice>} [also] */
function addPerson(also) {
  const { choice } = page.state;
  const colour = PALETTE.find((each) => !coloursTaken(choice).includes(each)) ?? null;
  change({ ...also, companions: [...choice.companions, { name: null, colour }] });
}

/** @param {Choice} choice */
function people(choice) {
  const { companions } = choice;
  const colours = coloursTaken(choice);
  const portraits = [settings(), ...companions].map(({ portrait }) => portrait ?? null);
  return [
    h(
      "div.person",
      {},
      nameField(_("Your name (optional)"), settings().name, (name) => changeSettings({ name })),
      colourPicker(_("Color"), colours[0], (colour) => changeSettings({ colour }), colours),
      ownPortraitButton(companions.map(({ portrait }) => portrait ?? null)),
    ),
    companions.map((companion, index) =>
      h(
        "div.person",
        { key: `${index} of ${companions.length}` },
        nameField(_("Player {number}", { number: index + 2 }), companion.name, (name) =>
          changeCompanion(index, { name }),
        ),
        colourPicker(_("Color"), colours[index + 1], (colour) => changeCompanion(index, { colour }), colours),
        portraitButton(
          _("Choose {name}'s face", { name: companion.name ?? _("Player {number}", { number: index + 2 }) }),
          { name: companion.name ?? "", colour: colours[index + 1], portrait: companion.portrait },
          (portrait) => changeCompanion(index, { portrait }),
          portraits,
        ),
        h(
          "button",
          { onclick: () => change({ companions: companions.filter((other) => other !== companion) }) },
          _("Remove"),
        ),
      ),
    ),
    game.takes_turns &&
      companions.length + 1 < most &&
      h("button", { key: "add", onclick: () => addPerson() }, _("Add a person on this device")),
  ];
}

/** @param {Choice} choice @param {Form} form */
function opponents(choice, form) {
  const people = 1 + choice.companions.length;
  const counts = [...Array(most - people + 1).keys()].filter((count) => canSeat(form, count + people));
  const chosen = form.seats - people;
  return h(
    "div.pair",
    { key: "opponents" },
    picker(
      inPairs(form) ? _("Computer players") : _("Computer opponents"),
      counts.map((count) => [count, count ? String(count) : _("None")]),
      chosen,
      (opponents) => change({ opponents }),
    ),
    chosen > 0 &&
      radios(
        { name: "strength", legend: _("How well they play"), look: "pills.joined" },
        Object.entries(game.strengths),
        choice.strength,
        (strength) => change({ strength }),
      ),
  );
}

/** @param {Choice} choice @param {Form} form */
function pairs(choice, form) {
  const people = seatsOfPeople(choice, form);
  const names = [settings(), ...choice.companions].map(
    ({ name }, index) => name ?? _("Player {number}", { number: index + 1 }),
  );
  if (people.length > 2) return whoIsWithWhom(names, people, form, (pairing) => change({ pairing }));
  const name = (/** @type {number} */ seat) => names[people.indexOf(seat)] ?? _("the computer");
  const sides = new Set(form.sides.map((side) => listed([...new Set(side.map(name))])));
  const line = [...sides].reduce((one, other) => _("{one} against {other}", { one, other }));
  return [
    people.length === 2 && toggle(_("The two of us are partners"), choice.partners, (partners) => change({ partners })),
    h("p", { key: "pairs" }, `${line}.`),
  ];
}

/** @param {Choice} choice */
function rated(choice) {
  if (mayBeRated(game, choice)) return ratedToggle(choice.rated, (rated) => change({ rated }));
  const why = _(
    "This game won't be rated. A rated game needs an opponent, hidden hands, and one person on each device.",
  );
  return choice.rated && h("p.help", { key: "unrated" }, why);
}

/** @param {State} state */
function render({ choice, form, loading }) {
  if (!form || loading) return;
  const changed = form.differences.filter(({ is_needed }) => !is_needed).length;
  const who = h(
    "section.surface",
    {},
    h("h2", {}, _("Who is playing?")),
    people(choice),
    opponents(choice, form),
    partnersToggle(game, choice.options, form, change),
    inPairs(form) && pairs(choice, form),
    faceUp(game, choice, change),
    rated(choice),
    game.caller && pacePicker(choice.call_every, (call_every) => change({ call_every })),
    game.caller && h("button", { onclick: () => callForARoom(game, page.state.choice) }, _("Call for a room")),
  );
  const rules = [
    h(
      "section.surface",
      {},
      rulebooks(game, choice, change) ?? h("h2", {}, _("How long?")),
      lengthQuestions(game, form, choice, change),
    ),
    h("div.surface", {}, houseRules(game, form, choice, change)),
  ];
  show(
    byId("form"),
    h("div.columns.choose-rules", {}, peopleFirst ? [who, rules] : [rules, who]),
    h(
      "div.deal-bar",
      {},
      changed > 0 &&
        h(
          "button",
          { key: "undo", onclick: () => change({ options: {} }) },
          n_("Undo {count} change", "Undo {count} changes", changed),
        ),
      h("button.primary.big", { key: "deal", onclick: () => deal(game, page.state.choice) }, _("Deal")),
    ),
  );
}

const { choice } = page.state;
if (together && !choice.companions.length) addPerson({ opponents: 0 });
else if (location.hash !== "#rated") showChoice(choice);
else showChoice({ ...choice, rated: true, companions: [], face_up: false, opponents: choice.opponents || 1 });
