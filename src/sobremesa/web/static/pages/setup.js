// "Choose rules": the rulebooks, who plays, and the house rules.

import { reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, colourPicker, nameField, picker, radios, toggle } from "../shared/controls.js";
import { byId, h, show } from "../shared/dom.js";
import { deal, formFor, inPairs, lastChoice, mayBeRated, remember, seatsOfPeople } from "../shared/opening.js";
import { pacePicker } from "../shared/pace.js";
import { ratedToggle } from "../shared/rated.js";
import { faceUp, questions, rulebookCards, twists } from "../shared/rules.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _, listed, n_ } from "../shared/words.js";

/** @type {GameInfo} */
const game = boot.data.game;
const choice = lastChoice(game);
const [fewest, most] = game.seats;
/** "Play on one device" comes here too, and then the people are asked for first. */
const together = location.hash === "#people" && !game.caller;
let asked = 0;
let redraw = () => {};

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
    redraw = () => draw(form);
    redraw();
  } catch (error) {
    apologise(reason(error));
  }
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
      nameField(_("Your name (if you like)"), settings.name, (name) => (changeSettings({ name }), redraw())),
      colourPicker(_("Colour"), colours[0], (colour) => (changeSettings({ colour }), refresh()), colours),
    ),
    companions.map((companion, index) =>
      h(
        "div.person",
        { key: `${index} of ${companions.length}` },
        nameField(
          _("Player {number}", { number: index + 2 }),
          companion.name,
          (name) => ((companion.name = name), remember(game, choice), redraw()),
        ),
        colourPicker(_("Colour"), colours[index + 1], (colour) => ((companion.colour = colour), change({})), colours),
        h(
          "button",
          { onclick: () => change({ companions: companions.filter((other) => other !== companion) }) },
          _("Remove"),
        ),
      ),
    ),
    !game.caller &&
      companions.length + 1 < most &&
      h("button", { key: "add", onclick: addPerson }, _("Add a person on this device")),
  ];
}

/** @param {Form} form */
function opponents(form) {
  const people = 1 + choice.companions.length;
  const counts = [...Array(most - people + 1).keys()].filter((count) => count + people >= form.fewest);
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

/** @param {Form} form */
function pairs(form) {
  const people = seatsOfPeople(choice, form);
  const names = [settings, ...choice.companions].map(
    ({ name }, index) => name ?? _("Player {number}", { number: index + 1 }),
  );
  const name = (/** @type {number} */ seat) => names[people.indexOf(seat)] ?? _("the computer");
  const [one, other] = form.sides.map((side) => listed([...new Set(side.map(name))]));
  return [
    people.length === 2 && toggle(_("We two are partners"), choice.partners, (partners) => change({ partners })),
    h("p", { key: "pairs" }, _("{one} against {other}.", { one, other })),
  ];
}

function rated() {
  if (mayBeRated(game, choice)) return ratedToggle(choice.rated, (rated) => change({ rated }));
  const why = _("This game will not be rated. That needs an opponent, hidden hands, and one person on each device.");
  return choice.rated && h("p.help", { key: "unrated" }, why);
}

/** @param {Form} form */
function draw(form) {
  const changed = Object.keys(choice.options).length;
  /** @param {boolean} handy */
  const some = (handy) =>
    questions(
      game,
      form,
      (each) => each.handy === handy && !each.twist,
      choice.options,
      (options) => change({ options }),
    );
  show(
    byId("form"),
    !together && rulebookCards(game, choice, change),
    h(
      "div.columns",
      {},
      h(
        "section.paper",
        {},
        h("h2", {}, _("Who is playing?")),
        people(),
        opponents(form),
        inPairs(form) && pairs(form),
        faceUp(game, choice, change),
        rated(),
        game.caller && pacePicker(choice.call_every, (call_every) => change({ call_every })),
      ),
      h("section.paper", {}, h("h2", {}, _("How long?")), some(true)),
    ),
    together && rulebookCards(game, choice, change),
    h(
      "section.paper",
      {},
      h("h2", {}, _("House rules")),
      h("div.questions", {}, some(false)),
      twists(game, form, choice, change),
    ),
    h(
      "div.deal-bar",
      {},
      h("a.button", { href: "/" }, _("Home")),
      changed > 0 &&
        h(
          "button",
          { key: "undo", onclick: () => change({ options: {} }) },
          n_("Undo {count} change", "Undo {count} changes", changed),
        ),
      h("button.primary.big", { key: "deal", onclick: () => deal(game, choice) }, _("Deal")),
    ),
  );
}

if (location.hash === "#rated")
  Object.assign(choice, { rated: true, companions: [], face_up: false, opponents: choice.opponents || 1 });
if (together && !choice.companions.length) {
  choice.opponents = 0;
  addPerson();
} else refresh();
