// Reading a night's view, and putting it in words.

import { boot } from "../../shared/boot.js";
import { scoreText } from "../../shared/numbers.js";
import { _, n_, listed } from "../../shared/words.js";

const alphabet = new Intl.Collator(boot.language, { sensitivity: "base", numeric: true });

const numbers = `${boot.language}-MX`; // with a decimal point

export const figure = new Intl.NumberFormat(numbers, { maximumFractionDigits: 2 }).format;
const withSign = new Intl.NumberFormat(numbers, { minimumFractionDigits: 2, signDisplay: "exceptZero" });
/** @param {number} lead */
export const signed = (lead) => scoreText(withSign.format(lead));

/** @param {NightView} view @param {number[]} people */
export const namesOf = (view, people) => listed(people.map((who) => view.people[who].name));

/** @param {NightView} view */
export const alphabetical = ({ people }) =>
  [...people.keys()].sort((one, other) => alphabet.compare(people[one].name, people[other].name));

/** @param {NightView} view */
export const present = (view) => alphabetical(view).filter((who) => !view.people[who].left);

/** @param {NightGame | undefined} game @param {number} who */
export const tableOf = (game, who) => game?.tables.find(({ people }) => people.includes(who));

/** The people who are here, and have no seat in the game in play. @param {NightView} view */
export const unseated = (view) => present(view).filter((who) => !tableOf(view.games.at(-1), who));

/** @param {NightView} view */
export const hasScores = ({ standings }) => standings.some(({ played }) => played);

/** The standings, with one line for a pair that is ranked as one. @param {NightView} view */
export const linesOf = ({ standings }) =>
  standings
    .filter(({ person, partner }) => partner === null || person < partner)
    .map((line) => ({ ...line, people: line.partner === null ? [line.person] : [line.person, line.partner] }));

/** @param {NightGame} game */
export const isFinal = ({ tables }) => tables.filter(({ top }) => top).length === 1;

/** @param {NightGame} game */
export const stageOf = (game) => (isFinal(game) ? _("Final") : _("Semifinal"));

/** @param {NightGame} game @param {NightTable} table */
export const tableTitle = (game, { number, top }) =>
  _("Table {number}", { number }) + (top ? ` · ${stageOf(game)}` : "");

/** Following this puts a helper beside whoever needs one, without saying who does. @param {NightView} view */
export const seatOrder = ({ in_pairs }) =>
  in_pairs
    ? _("The first of each pair sit side by side in the order shown, and their partners sit across from them.")
    : _("Sit around each table in the order shown.");

/** @param {number} index */
export const gameTitle = (index) => _("Game {number}", { number: index + 1 });

/** @param {NightView} view */
export const rulesOf = ({ options, objective: { target, lowest_wins }, rated }) =>
  [
    ...boot.data.rules,
    target
      ? lowest_wins
        ? _("Played to {target}", { target })
        : _("First to {target}", { target })
      : n_("{count} round", "{count} rounds", Number(options.rounds)),
    ...(rated ? [_("Counts for ratings")] : []),
  ].join(" · ");

/** @param {NightView} view */
export const dateOf = ({ date }) => new Intl.DateTimeFormat(boot.language, { dateStyle: "long" }).format(date * 1000);

/** @param {NightGame} game */
export const progress = ({ tables }) =>
  _("Tables finished: {done} of {tables}", { done: tables.filter(({ over }) => over).length, tables: tables.length });

/** @param {NightView} view */
export function isLastRound({ games, finished }) {
  const game = games.at(-1);
  return Boolean(!finished && game?.last_round && game.tables.some(({ over }) => !over));
}

/** @param {NightView} view */
export function winnersLine(view) {
  const first = view.standings.filter(({ place, played }) => place === 1 && played).map(({ person }) => person);
  return first.length ? _("First place: {names}", { names: namesOf(view, first) }) : _("The night is finished.");
}

/** Whether a name has what was typed, whatever its accents. @param {string} name @param {string} typed */
export function matches(name, typed) {
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return plain(name).includes(plain(typed));
}
