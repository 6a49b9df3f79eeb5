// A line chart of each side's total after each round.

import { h, painted } from "./dom.js";
import { scoreText } from "./numbers.js";
import { _ } from "./words.js";

const [LEFT, WIDTH, TOP, LINE, LETTER] = [40, 400, 14, 17, 8];
const MOST_LINES = 18;

/** @typedef {{name: string, colour: string, scores: number[], total: number, start?: number, joined?: number}} ChartSide */

/** Each round that a side played to the end of, with its total then. @param {ChartSide} side */
function runningTotals({ scores, start = 0, joined = 0 }) {
  let total = start;
  return [[joined, start], ...scores.map((score, round) => [joined + round + 1, (total += score)])];
}

/**
 * Each line of the chart ends in its player's name, so the colours are not needed to read it.
 * @param {ChartSide[]} charted @param {boolean} inPairs leaves room for longer names
 */
export function totalsChart(charted, inPairs) {
  const sides = [...charted].sort((a, b) => b.total - a.total);
  const every = sides.flatMap(runningTotals);
  const played = Math.max(0, ...every.map(([round]) => round));
  if (played < 2 || sides.length > MOST_LINES) return null;
  const letters = inPairs ? 18 : 10;
  const right = WIDTH - 50 - letters * LETTER;
  const bottom = TOP + Math.max(170, sides.length * LINE);
  const reached = [...every.map(([_round, total]) => total), ...sides.map(({ total }) => total)];
  const [lowest, highest] = [Math.min(...reached, 0), Math.max(...reached, 1)];
  // Below 0 the axis has a line for 0, whose label needs room on either hand.
  const most = Math.ceil(Math.max(highest, -lowest / 8) / 10) * 10;
  const least = lowest && Math.floor(Math.min(lowest, -most / 8) / 10) * 10;
  const x = (/** @type {number} */ round) => LEFT + ((right - LEFT) * round) / played;
  const y = (/** @type {number} */ total) => bottom - ((bottom - TOP) * (total - least)) / (most - least);

  let above = -Infinity;
  const lines = sides.map((side, place) => {
    const { name, colour } = side;
    const steps = runningTotals(side);
    const [last, total] = steps[steps.length - 1];
    const points = steps.map(([round, then]) => `${x(round)},${y(then)}`).join(" ");
    const level = (above = Math.min(Math.max(y(total), above + LINE), bottom - (sides.length - 1 - place) * LINE));
    return h(
      "g",
      { style: painted(colour) },
      h("polyline.edge", { points }),
      h("polyline", { points }),
      h("line", { x1: x(last), y1: y(total), x2: right + 14, y2: level }),
      h(
        "text",
        { x: right + 17, y: level + 4 },
        `${scoreText(total)} ${name.length > letters ? [...name].slice(0, letters - 1).join("") + "…" : name}`,
      ),
    );
  });
  const grid = [least, least ? 0 : most / 2, most].map((total) => [
    h("line.grid", { x1: LEFT, x2: right, y1: y(total), y2: y(total) }),
    h("text", { x: LEFT - 6, y: y(total) + 4, "text-anchor": "end" }, scoreText(total)),
  ]);
  const rounds = [...Array(played).keys()].map(
    (round) =>
      (played - 1 - round) % Math.ceil(played / 7) === 0 &&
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
