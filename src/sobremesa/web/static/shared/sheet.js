// The score sheet, and the chart of its totals.

import { remSize } from "./browser.js";
import { totalsChart } from "./chart.js";
import { h, painted } from "./dom.js";
import { scoreText, sum } from "./numbers.js";
import { howItIsWon } from "./objective.js";
import { portrait } from "./portrait.js";
import { cells, headRow, titledRow } from "./rows.js";
import { _, n_, listed } from "./words.js";

/** @param {number} count */
export const pointsName = (count) => n_("{count} point", "{count} points", count, { count: scoreText(count) });

/** The name of a player or a side, after their portraits. A score pad has only colours. @param {Player & {members?: Player[]}} side */
export function nameTag(side) {
  const { name, colour, members = "portrait" in side ? [side] : null } = side;
  const mark = members ? h("span.portraits", {}, members.map(portrait)) : h("span.swatch", { style: painted(colour) });
  return h("span.name-tag", { is: { pictured: members } }, mark, h("bdi", {}, name));
}

/** The name of a side, such as "You and Mango". @param {Scene} scene @param {number[]} seats */
export function sideName({ players, me }, seats) {
  /** @param {number} seat */
  function nameOf(seat) {
    const { name, replaced } = players[seat];
    return replaced ? _("{name} (computer)", { name }) : name;
  }
  if (seats.length === 1) return nameOf(seats[0]);
  const others = seats.filter((seat) => seat !== me).map(nameOf);
  return listed(others.length < seats.length ? [_("You"), ...others] : others);
}

/** Each side of a scene. Partners have one name, one colour and one score. @param {Scene} scene */
export const sidesOf = (scene) =>
  scene.view.sides.map((seats) => ({
    name: sideName(scene, seats),
    colour: scene.players[seats[0]].colour,
    members: seats.map((seat) => scene.players[seat]),
    scores: scene.view.scores.map((round) => round[seats[0]]),
    total: scene.view.totals[seats[0]],
  }));

/** Whether the window has room for a column as wide as each name's longest word. The widths are in rem. @param {Player[]} sides */
export function fitSideBySide(sides) {
  const [letter, padding, marginsAndRounds] = [0.55, 0.6, 7];
  const longestWords = sides.map(({ name }) => Math.max(...name.split(" ").map(({ length }) => length)));
  return sum(longestWords) * letter + sides.length * padding + marginsAndRounds <= innerWidth / remSize();
}

/** @param {Scene} scene */
export function sheet(scene) {
  const { objective } = scene;
  const sides = sidesOf(scene);
  if (!sides.length) return null;
  const unwritten = sides.map(({ scores, total }) => total - sum(scores));
  if (unwritten.some(Boolean)) sides.forEach(({ scores }, index) => scores.push(unwritten[index])); // the round in play
  const rounds = [...sides[0].scores.keys()];
  const best = (objective.lowest_wins ? Math.min : Math.max)(...scene.view.totals);
  /** @param {{total: number}} side */
  const total = ({ total }) => {
    const leads = total === best && sides.some((side) => side.total);
    return h(
      "td.total",
      { is: { leads } },
      leads && h("span", { role: "img", "aria-label": _("in the lead") }, "★ "),
      scoreText(total),
    );
  };
  /** @param {number[]} scores */
  const scoreCells = (scores) =>
    cells(scores.map((score) => (objective.counts_wins ? (score ? _("A win") : "–") : scoreText(score))));
  const totals = objective.counts_wins ? _("Wins") : _("Total");
  // Where the names do not fit across the top, the rounds go there.
  const across = sides.length > (scene.view.with_paper ? 3 : 5) || !fitSideBySide(sides);
  const titles = across
    ? [_("Player"), totals, ...rounds.map((round) => round + 1)]
    : [_("Round"), ...sides.map(nameTag)];
  const rows = across
    ? sides.map((side) => titledRow(nameTag(side), [total(side), scoreCells(side.scores)]))
    : [
        ...rounds.map((round) => titledRow(round + 1, scoreCells(sides.map(({ scores }) => scores[round])))),
        titledRow(totals, sides.map(total)),
      ];
  const table = h("table.sheet", { is: { across, "by-player": !across } }, headRow(titles), h("tbody", {}, rows));
  return [
    h("div.scrolls", { tabindex: 0, role: "group", "aria-label": _("Score sheet") }, table),
    h("p.help", {}, howItIsWon(objective)),
  ];
}

/** @param {Scene} scene */
export const chart = (scene) => totalsChart(sidesOf(scene), scene.view.sides.length < scene.view.totals.length);
