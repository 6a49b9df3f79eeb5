// Opening a table, and remembering how it was set up.

import { postWithRetry, request } from "./api.js";
import { navigateOnce } from "./browser.js";
import { GENTLE_PACE } from "./pace.js";
import { changeSettings, settings } from "./settings.js";
import { _, n_ } from "./words.js";

/** How a game was last set up, but for open hands, which must be chosen every time. @param {GameInfo} game @returns {Choice} */
export function lastChoice(game) {
  const opponents = game.usual_seats - 1;
  const usual = {
    rulebook: null,
    options: {},
    opponents,
    strength: "easy",
    companions: [],
    partners: false,
    pairing: [],
    call_every: GENTLE_PACE,
    rated: false,
  };
  return { ...(settings().choices[game.name] ?? usual), face_up: false };
}

/** @param {GameInfo} game @param {Choice} choice */
export const saveChoice = (game, choice) => changeSettings({ choices: { ...settings().choices, [game.name]: choice } });

/** @param {GameInfo} game @param {{rulebook: string | null}} choice */
export const rulebookOf = (game, choice) =>
  game.rulebooks.find(({ name }) => name === choice.rulebook) ?? game.rulebooks[0];

/** The questions about these rules, and those of their options that suit so many seats. @param {GameInfo} game @param {RulesChoice} rules @param {number} seats @returns {Promise<Form>} */
export const requestForm = (game, { rulebook, options }, seats) =>
  request("POST", `/api/games/${game.name}/form`, { rulebook, options, seats });

/** @param {GameInfo} game @param {Choice} choice */
export const formFor = (game, choice) => requestForm(game, choice, 1 + choice.companions.length + choice.opponents);

/** @param {Form} form */
export const inPairs = ({ sides }) => sides.some((side) => side.length > 1);

/** Whether the form's rules can be played by so many. @param {Form} form @param {number} seats */
export const canSeat = (form, seats) => seats >= form.fewest && !(form.options.teams && seats % 2);

/** Each person's seat: by the pairing if that is of these people, and otherwise in order. @param {number} people @param {number[]} pairing @param {Form} form */
export function seatsByPairing(people, pairing, form) {
  const inOrder = [...Array(people).keys()];
  const seats = inOrder.map((person) => form.sides.flat()[pairing.indexOf(person)]);
  const fits = seats[0] === 0 && seats.every((seat) => seat !== undefined) && !pairing.includes(people);
  return inPairs(form) && fits ? seats : inOrder;
}

/** The seats that people take. The computer takes the rest, which may be more than were chosen if the rules need it. @param {Choice} choice @param {Form} form */
export const seatsOfPeople = ({ companions, partners, pairing }, form) =>
  seatsByPairing(1 + companions.length, companions.length > 1 ? pairing : partners ? [0, 1] : [], form);

/** People as a table is opened with them, which is in the order of their seats. @template T @param {T[]} people @param {number[]} seats */
export const inSeatOrder = (people, seats) =>
  [...seats].sort((a, b) => a - b).map((seat) => people[seats.indexOf(seat)]);

/** @param {GameInfo} game @param {Choice} choice */
export const mayBeRated = ({ can_be_rated }, { companions, face_up, opponents }) =>
  can_be_rated && !companions.length && !face_up && opponents > 0;

/** The caller's pace and own words, as fields for opening a table. @param {GameInfo} game @param {Choice} choice */
export const paceOf = ({ caller }, { call_every }) => (caller ? { call_every, wording: settings().wording } : {});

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
      companions: inSeatOrder(companions, people.slice(1)),
      face_up,
      rated,
      ...paceOf(game, choice),
    };
  });

/** Open a table at which the host only calls, for a room with paper boards. @param {GameInfo} game @param {Choice} choice */
export const callForARoom = (game, choice) =>
  openTable(async () => {
    const { options } = await requestForm(game, choice, 1);
    return { game: game.name, options, seats: ["person"], host_plays: false, ...paceOf(game, choice) };
  });

/** The options that differ from the rulebook's, and have an effect. @param {Form | null} form @returns {Options} */
export const realChanges = (form) =>
  Object.fromEntries(
    Object.entries(form?.options ?? {}).filter(([option]) => form?.questions.some(({ name }) => name === option)),
  );

/** @param {GameInfo} game @param {{rulebook: string | null, options: object}} choice */
export function rulesLine(game, choice) {
  const book = rulebookOf(game, choice).title;
  // A drawn shape is part of the choice that calls for it.
  const changed = Object.keys(choice.options).filter((name) => name !== "shape").length;
  return changed
    ? n_("Rules: {book}, with {count} change", "Rules: {book}, with {count} changes", changed, { book })
    : _("Rules: {book}", { book });
}

/** Open a table, and go to it. @param {() => object | Promise<object>} setup */
export const openTable = (setup) =>
  navigateOnce(async () => {
    const { name, colour, portrait, pace } = settings();
    const { table } = await postWithRetry(
      "/api/tables",
      { name, colour, portrait, pace, start: "host", ...(await setup()) },
      3,
    );
    await changeSettings({ lesson_offered: true });
    location.assign(`/t/${table}`);
  });

/** Open a game's guided round. @param {string} game */
export const openLesson = (game) => openTable(() => ({ game, guided: true }));
