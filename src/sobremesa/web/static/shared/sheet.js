// The score sheet, and the chart of the race.

import { h, painted } from "./dom.js";
import { _ } from "./words.js";

/** @param {Player} player */
export const nameTag = ({ name, colour }) =>
  h("span.name-tag", {}, h("span.swatch", { style: painted(colour) }), h("bdi", {}, name));

/** @param {Pick<Scene, "view" | "players">} scene @param {boolean} lowestWins */
export function sheet({ view: { scores, totals }, players }, lowestWins) {
  const best = (lowestWins ? Math.min : Math.max)(...totals);
  /** @param {number} seat */
  const total = (seat) => {
    const leads = scores.length > 0 && totals[seat] === best;
    return h(
      "td.total",
      { is: { leads } },
      leads && h("span", { role: "img", "aria-label": _("in the lead") }, "★ "),
      totals[seat],
    );
  };
  /** @param {Child} title @param {Child[]} cells */
  const row = (title, ...cells) => h("tr", {}, h("th", { scope: "row" }, title), cells);
  /** @param {number} score */
  const cell = (score) => h("td", {}, score);
  // Many names do not fit across the top, so then the rounds go there.
  const across = players.length > 5;
  const titles = across
    ? [_("Player"), _("Total"), ...scores.map((_row, index) => index + 1)]
    : [_("Round"), ...players.map(nameTag)];
  const rows = across
    ? players.map((player, seat) =>
        row(
          nameTag(player),
          total(seat),
          scores.map((each) => cell(each[seat])),
        ),
      )
    : [...scores.map((each, index) => row(index + 1, each.map(cell))), row(_("Total"), [...totals.keys()].map(total))];
  const table = h(
    "table.sheet",
    { is: { across } },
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

const [LEFT, RIGHT, TOP, LINE] = [40, 270, 14, 17];

/** Each line ends in its player's name, so the colours are not needed to read it. @param {Pick<Scene, "view" | "players">} scene */
export function chart({ view: { scores, totals }, players }) {
  if (scores.length < 2) return null;
  const bottom = TOP + Math.max(170, players.length * LINE);
  const most = Math.ceil(Math.max(...totals, 1) / 10) * 10;
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / scores.length;
  const y = (/** @type {number} */ total) => bottom - ((bottom - TOP) * total) / most;

  const highestFirst = [...totals.keys()].sort((a, b) => totals[b] - totals[a]);
  let above = -Infinity;
  const lines = highestFirst.map((seat, place) => {
    let total = 0;
    const points = [[0, 0], ...scores.map((row, round) => [round + 1, (total += row[seat])])]
      .map(([round, sum]) => `${x(round)},${y(sum)}`)
      .join(" ");
    const level = (above = Math.min(Math.max(y(total), above + LINE), bottom - (totals.length - 1 - place) * LINE));
    const { name, colour } = players[seat];
    return h(
      "g",
      { style: painted(colour) },
      h("polyline.edge", { points }),
      h("polyline", { points }),
      h("line", { x1: RIGHT, y1: y(total), x2: RIGHT + 14, y2: level }),
      h(
        "text",
        { x: RIGHT + 17, y: level + 4 },
        `${total} ${name.length > 10 ? `${[...name].slice(0, 9).join("")}…` : name}`,
      ),
    );
  });
  const grid = [0, most / 2, most].map((total) => [
    h("line.grid", { x1: LEFT, x2: RIGHT, y1: y(total), y2: y(total) }),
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
    h("svg", { viewBox: `0 0 400 ${bottom + 26}`, role: "img", "aria-label": label }, grid, rounds, lines),
    h("figcaption.help", { "aria-hidden": true }, label),
  );
}
