// The sheet itself, whose cells can be corrected, and its chart.

import { totalsChart } from "../../shared/chart.js";
import { h } from "../../shared/dom.js";
import { scoreText } from "../../shared/numbers.js";
import { cells, headRow, titledRow } from "../../shared/rows.js";
import { fitSideBySide, nameTag } from "../../shared/sheet.js";
import { _ } from "../../shared/words.js";
import { askScore } from "./keypad.js";
import { enterCell } from "./scoring.js";
import { enter, padSides, plays, scoreOf } from "./view.js";

/** @param {PadStore} pad */
export function grid(pad) {
  const { view } = pad;
  const sides = padSides(view);
  /** @param {Child} title @param {(side: PadSide) => Child} cell */
  const row = (title, cell, current = false) => titledRow(title, cells(sides.map(cell)), { is: { current } });
  /** @param {PadSide} side @param {string} place @param {number | null} score @param {(() => void) | false} onclick */
  function cell({ name }, place, score, onclick) {
    const text = score === null ? null : scoreText(score);
    const label = `${name}, ${place}: ${text ?? _("no score yet")}`;
    return onclick ? h("button", { onclick, "aria-label": label, is: { empty: score === null } }, text) : text;
  }
  /** @param {PadSide} side */
  function start(side) {
    const save = (/** @type {number | null} */ start) => enter(pad, { do: "start", player: side.seat, start });
    const ask = () =>
      askScore(pad, _("Starting score"), { side, now: side.start, save, label: _("Save"), plain: true });
    const mayChange = view.where ? view.where.organises : view.holds;
    return (side.joined || side.start) !== 0 && cell(side, _("Start"), side.start, mayChange && ask);
  }
  const rounds = [...Array(Math.max(view.scores.length, view.round + Number(!view.over))).keys()].map((round) =>
    row(
      view.engines[round] ?? round + 1,
      (side) =>
        plays(side, round)
          ? cell(
              side,
              _("Round {number}", { number: round + 1 }),
              scoreOf(view, side, round),
              view.holds && (() => enterCell(pad, side, round)),
            )
          : h("span", { role: "img", "aria-label": _("didn't play") }, "×"),
      round === view.round,
    ),
  );
  const table = h(
    "table.sheet.grid",
    { style: { "--columns": sides.length }, is: { crowded: !fitSideBySide(sides) } },
    headRow([_("Round"), ...sides.map(nameTag)]),
    h(
      "tbody",
      {},
      sides.some(({ joined, start }) => joined || start) && row(_("Start"), start),
      rounds,
      row(_("Total"), ({ total }) => h("b", {}, scoreText(total))),
    ),
  );
  return h(
    "section.surface.rounds",
    { key: "rounds" },
    h("h2", {}, _("Score sheet")),
    view.holds && view.scores.length > 0 && h("p.help", {}, _("Tap a score to correct it.")),
    h("div.scrolls", { tabindex: 0, role: "group", "aria-label": _("Score sheet") }, table),
    chart(view),
  );
}

/** @param {PadView} view */
function chart(view) {
  const finished = [...Array(view.round).keys()];
  const charted = padSides(view)
    .filter(({ joined }) => joined <= view.round)
    .map((side) => ({
      ...side,
      scores: finished.filter((round) => plays(side, round)).map((round) => scoreOf(view, side, round) ?? 0),
    }));
  return totalsChart(charted, view.sides.length < view.players.length);
}
