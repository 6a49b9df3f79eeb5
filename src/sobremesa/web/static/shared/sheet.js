// The score sheet, and the chart of the race.

import { h, painted } from "./dom.js";
import { sum } from "./numbers.js";
import { _, listed, n_ } from "./words.js";

/** @param {number} count */
export const pointsName = (count) => n_("{count} point", "{count} points", count);

/** @param {Player} player */
export const nameTag = ({ name, colour }) =>
  h("span.name-tag", {}, h("span.swatch", { style: painted(colour) }), h("bdi", {}, name));

/** "You and Mango". @param {Scene} scene @param {number[]} seats */
export function sideName({ players, me }, seats) {
  if (seats.length === 1) return players[seats[0]].name;
  const others = seats.filter((seat) => seat !== me).map((seat) => players[seat].name);
  return listed(others.length < seats.length ? [_("You"), ...others] : others);
}

/** Partners have one name, one colour and one score. @param {Scene} scene */
export const sidesOf = (scene) =>
  scene.view.sides.map((seats) => ({
    name: sideName(scene, seats),
    colour: scene.players[seats[0]].colour,
    scores: scene.view.scores.map((round) => round[seats[0]]),
    total: scene.view.totals[seats[0]],
  }));

/** @param {Scene} scene @param {boolean} lowestWins */
export function sheet(scene, lowestWins) {
  const sides = sidesOf(scene);
  if (!sides.length) return null;
  const unwritten = sides.map(({ scores, total }) => total - sum(scores));
  if (unwritten.some(Boolean)) sides.forEach(({ scores }, index) => scores.push(unwritten[index])); // the round in play
  const rounds = [...sides[0].scores.keys()];
  const best = (lowestWins ? Math.min : Math.max)(...scene.view.totals);
  /** @param {{total: number}} side */
  const total = ({ total }) => {
    const leads = total === best && sides.some((side) => side.total);
    return h(
      "td.total",
      { is: { leads } },
      leads && h("span", { role: "img", "aria-label": _("in the lead") }, "★ "),
      total,
    );
  };
  /** @param {Child} title @param {Child[]} cells */
  const row = (title, ...cells) => h("tr", {}, h("th", { scope: "row" }, title), cells);
  /** @param {number} score */
  const cell = (score) => h("td", {}, score);
  // Many names do not fit across the top, so then the rounds go there.
  const across = sides.length > 5;
  const titles = across
    ? [_("Player"), _("Total"), ...rounds.map((round) => round + 1)]
    : [_("Round"), ...sides.map(nameTag)];
  const rows = across
    ? sides.map((side) => row(nameTag(side), total(side), side.scores.map(cell)))
    : [
        ...rounds.map((round) =>
          row(
            round + 1,
            sides.map(({ scores }) => cell(scores[round])),
          ),
        ),
        row(_("Total"), sides.map(total)),
      ];
  const table = h(
    "table.sheet",
    { is: { across, few: sides.length < 3 } },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        titles.map((title) => h("th", { scope: "col" }, title)),
      ),
    ),
    h("tbody", {}, rows),
  );
  return [
    h("div.scrolls", { tabindex: 0, role: "group", "aria-label": _("Score sheet") }, table),
    h("p.help", {}, lowestWins ? _("The lowest total wins.") : _("The highest total wins.")),
  ];
}

const [LEFT, WIDTH, TOP, LINE, LETTER] = [40, 400, 14, 17, 8];
const MOST_LINES = 18;

/** Each line ends in its player's name, so the colours are not needed to read it. @param {Scene} scene */
export function chart(scene) {
  const { scores, totals } = scene.view;
  const sides = sidesOf(scene).sort((a, b) => b.total - a.total);
  if (scores.length < 2 || !sides.length || sides.length > MOST_LINES) return null;
  const letters = sides.length < totals.length ? 18 : 10;
  const right = WIDTH - 50 - letters * LETTER;
  const bottom = TOP + Math.max(170, sides.length * LINE);
  const most = Math.ceil(Math.max(...totals, 1) / 10) * 10;
  const x = (/** @type {number} */ round) => LEFT + ((right - LEFT) * round) / scores.length;
  const y = (/** @type {number} */ total) => bottom - ((bottom - TOP) * total) / most;

  let above = -Infinity;
  const lines = sides.map(({ name, colour, scores }, place) => {
    let total = 0;
    const points = [[0, 0], ...scores.map((score, round) => [round + 1, (total += score)])]
      .map(([round, reached]) => `${x(round)},${y(reached)}`)
      .join(" ");
    const level = (above = Math.min(Math.max(y(total), above + LINE), bottom - (sides.length - 1 - place) * LINE));
    return h(
      "g",
      { style: painted(colour) },
      h("polyline.edge", { points }),
      h("polyline", { points }),
      h("line", { x1: right, y1: y(total), x2: right + 14, y2: level }),
      h(
        "text",
        { x: right + 17, y: level + 4 },
        `${total} ${name.length > letters ? `${[...name].slice(0, letters - 1).join("")}…` : name}`,
      ),
    );
  });
  const grid = [0, most / 2, most].map((total) => [
    h("line.grid", { x1: LEFT, x2: right, y1: y(total), y2: y(total) }),
    h("text", { x: LEFT - 6, y: y(total) + 4, "text-anchor": "end" }, total),
  ]);
  const every = Math.ceil(scores.length / 7);
  const rounds = scores.map(
    (_row, round) =>
      (scores.length - 1 - round) % every === 0 &&
      h("text", { x: x(round + 1), y: bottom + 18, "text-anchor": "middle" }, round + 1),
  );
  const label = _("The totals after each round");
  return h(
    "figure.chart",
    {},
    h("svg", { viewBox: `0 0 ${WIDTH} ${bottom + 26}`, role: "img", "aria-label": label }, grid, rounds, lines),
    h("figcaption.help", { "aria-hidden": true }, label),
  );
}
