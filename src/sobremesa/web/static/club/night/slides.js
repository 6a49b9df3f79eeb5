// What the big screen shows, cut into slides that fit it.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { figure, hasScores, linesOf, namesOf, present, signed, tableOf, tableTitle, unseated } from "./view.js";

/** @typedef {{rows: number, across: number}} Room the lines in a column, and the screen's width in lines' heights */
/** @typedef {{title: string, standings: boolean, columns: Child[][]}} Slide */

const [NAME_WIDTH, STANDING_WIDTH] = [9.5, 14];

/** @template T @param {T[]} items @param {number} size */
const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_none, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** Cut items into the fewest groups of at most `most`, as evenly as can be. @template T @param {T[]} items @param {number} most */
const spread = (items, most) => chunks(items, Math.ceil(items.length / Math.ceil(items.length / most)) || 1);

/** @param {string} name */
const named = (name) => h("bdi", { is: { long: name.length > 13, longest: name.length > 19 } }, name);

/** The seating table by table, in as few columns as will do. @param {NightView} view @param {NightGame} game @param {number} rows */
function byTable(view, game, rows) {
  /** @param {string} title @param {number[]} people @param {string[]} [marks] */
  const block = (title, people, marks = []) => [
    h("h3.line", {}, title),
    ...people.map((who, index) => h("div.line", {}, named(view.people[who].name), h("small", {}, marks[index]))),
  ];
  const blocks = game.tables.map((table) =>
    block(
      tableTitle(game, table),
      table.sides.flat(),
      table.sides.flatMap((side, index) =>
        side.map(() => (side.length > 1 ? _("Pair {number}", { number: index + 1 }) : "")),
      ),
    ),
  );
  if (unseated(view).length) blocks.push(block(_("Sitting out"), unseated(view)));
  const fit = Math.floor(rows / Math.max(...blocks.map(({ length }) => length)));
  return fit ? spread(blocks, fit).map((column) => column.flat()) : null;
}

/** The slides that say who sits where. If the tables do not fit on one, the names go in alphabetical order. @param {NightView} view @param {Room} room @returns {Slide[]} */
function seating(view, { rows, across }) {
  const game = view.games.at(-1);
  const most = Math.max(1, Math.floor(across / NAME_WIDTH));
  const title = game ? _("Find your table") : _("Players");
  const columns = game && byTable(view, game, rows);
  if (columns && columns.length <= most) return [{ title, standings: false, columns }];
  return spread(present(view), rows * most).map((people) => ({
    title,
    standings: false,
    columns: spread(people, rows).map((column) =>
      column.map((who) =>
        h("div.line", {}, named(view.people[who].name), game && h("b", {}, tableOf(game, who)?.number ?? "–")),
      ),
    ),
  }));
}

/** @param {NightView} view @param {Room} room @returns {Slide[]} */
function standings(view, { rows, across }) {
  /** @param {NightLine & {people: number[]}} line */
  const row = ({ place, people, points, wins, lead }) =>
    h(
      "div.line.standing",
      { is: { first: place === 1 } },
      h("b", {}, place),
      named(namesOf(view, people)),
      h("b", {}, figure(points)),
      h("small", {}, wins),
      h("small", {}, signed(lead)),
    );
  const head = () =>
    h(
      "div.line.standing.head",
      {},
      ["", "", _("Points"), _("Wins"), _("Lead")].map((text) => h("span", {}, text)),
    );
  return spread(linesOf(view), (rows - 1) * Math.max(1, Math.floor(across / STANDING_WIDTH))).map((lines) => ({
    title: _("Standings"),
    standings: true,
    columns: spread(lines, rows - 1).map((column) => [head(), ...column.map(row)]),
  }));
}

/** Every slide, in order. Until a game has scores, the seating comes first. @param {NightView} view @param {Room} room @returns {Slide[]} */
export function slides(view, room) {
  const ranks = hasScores(view) ? standings(view, room) : [];
  const tables = view.games.at(-1)?.tables ?? [];
  if (ranks.length && (view.finished || tables.every(({ over }) => over))) return ranks;
  const seats = seating(view, room);
  const [one, other] = [seats, ranks].map((each) => (each.length === 1 ? each[0].columns : null));
  if (one && other && one.length * NAME_WIDTH * 0.7 + other.length * STANDING_WIDTH <= room.across)
    return [{ title: _("Tables and standings"), standings: true, columns: [...one, ...other] }];
  return tables.some(({ rounds }) => rounds) ? [...ranks, ...seats] : [...seats, ...ranks.slice(0, 1)];
}
