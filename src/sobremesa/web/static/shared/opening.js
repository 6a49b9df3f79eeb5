// Opening a table, and remembering how it was set up.

import { ask, insist, reason } from "./api.js";
import { apologise } from "./controls.js";
import { GENTLE_PACE } from "./pace.js";
import { changeSettings, settings } from "./settings.js";
import { _, n_ } from "./words.js";

/** @param {GameInfo} game @returns {Choice} */
export function lastChoice(game) {
  const opponents = game.usual_seats - 1;
  const usual = {
    rulebook: null,
    options: {},
    opponents,
    strength: "easy",
    companions: [],
    face_up: false,
    partners: false,
    call_every: GENTLE_PACE,
    rated: false,
  };
  return JSON.parse(JSON.stringify(settings.choices[game.name] ?? usual));
}

/** @param {GameInfo} game @param {Choice} choice */
export const remember = (game, choice) => changeSettings({ choices: { ...settings.choices, [game.name]: choice } });

/** @param {GameInfo} game @param {{rulebook: string | null}} choice */
export const rulebookOf = (game, choice) =>
  game.rulebooks.find(({ name }) => name === choice.rulebook) ?? game.rulebooks[0];

/** The questions for this choice, and those of its options that suit its seats. @param {GameInfo} game @param {Choice} choice @param {number} [seats] @returns {Promise<Form>} */
export function formFor(game, { rulebook, options, opponents, companions }, seats = 1 + companions.length + opponents) {
  return ask("POST", `/api/games/${game.name}/form`, { rulebook, options, seats });
}

/** @param {Form} form */
export const inPairs = ({ sides }) => sides.some((side) => side.length > 1);

/** The computer takes the rest, which may be more than were chosen if the rules need it. @param {Choice} choice @param {Form} form */
export const seatsOfPeople = ({ companions, partners }, form) =>
  partners && companions.length === 1 && inPairs(form) ? form.sides[0] : [...Array(1 + companions.length).keys()];

/** @param {GameInfo} game @param {Choice} choice */
export const mayBeRated = ({ caller }, { companions, face_up, opponents }) =>
  !caller && !companions.length && !face_up && opponents > 0;

/** For opening a table. @param {GameInfo} game @param {Choice} choice */
export const paceOf = ({ caller }, { call_every }) => (caller ? { call_every } : {});

/** @param {GameInfo} game @param {Choice} choice */
export const deal = (game, choice) =>
  openTable(async () => {
    const { rulebook, companions, strength, face_up } = choice;
    const form = await formFor(game, choice);
    const people = seatsOfPeople(choice, form);
    const seats = Array.from({ length: form.seats }, (_none, seat) => (people.includes(seat) ? "person" : strength));
    const rated = choice.rated && mayBeRated(game, choice);
    return {
      game: game.name,
      rulebook,
      options: form.options,
      seats,
      companions,
      face_up,
      rated,
      ...paceOf(game, choice),
    };
  });

/** @param {GameInfo} game @param {Pick<Choice, "rulebook" | "options">} choice */
export function rulesLine(game, choice) {
  const [book, changed] = [rulebookOf(game, choice).title, Object.keys(choice.options).length];
  return changed
    ? n_("Rules: {book}, with {count} change", "Rules: {book}, with {count} changes", changed, { book })
    : _("Rules: {book}", { book });
}

let opening = false;
addEventListener("pageshow", () => (opening = false));

/** A second press while the first is on its way does nothing. @param {() => object | Promise<object>} setup */
export async function openTable(setup) {
  if (opening) return;
  opening = true;
  try {
    const { name, colour, pace } = settings;
    const { table } = await insist("/api/tables", { name, colour, pace, start: "host", ...(await setup()) }, 3);
    await changeSettings({ lesson_offered: true });
    location.assign(`/t/${table}`);
  } catch (error) {
    opening = false;
    apologise(reason(error));
  }
}
