// A pad as it goes on paper, with room for the rounds still to be played.

import { h } from "../../shared/dom.js";
import { scoreText } from "../../shared/numbers.js";
import { howItIsWon } from "../../shared/objective.js";
import { cells, headRow, titledRow } from "../../shared/rows.js";
import { _ } from "../../shared/words.js";
import { padSides, plays, scoreOf } from "./view.js";

const ROWS_WHEN_OPEN_ENDED = 16;

/** @param {Child} cell */
const written = (cell) => (typeof cell === "number" ? scoreText(cell) : cell);

/** The pad as a table to print. paper-sheet.css styles it. @param {PadView} view @param {string} [rules] empty under a heading that names them */
export function paperSheet(view, rules = `${view.game_title} · ${view.rulebook_title}. `) {
  const sides = padSides(view);
  const rows = Math.max(view.engines.length, view.rounds || view.over ? 0 : ROWS_WHEN_OPEN_ENDED);
  /** @param {Child} title @param {(side: PadSide) => Child} cell */
  const row = (title, cell) => titledRow(title, cells(sides.map(cell).map(written)));
  return h(
    "table.paper-sheet",
    { is: { crowded: sides.length > 8 } },
    h("caption", {}, rules + howItIsWon(view.objective)),
    headRow([_("Round"), ...sides.map(({ name }) => h("bdi", {}, name))]),
    h(
      "tbody",
      {},
      sides.some(({ start }) => start) && row(_("Start"), ({ start }) => start || null),
      [...Array(rows).keys()].map((round) =>
        row(view.engines[round] ?? round + 1, (side) => (plays(side, round) ? scoreOf(view, side, round) : "×")),
      ),
    ),
    h(
      "tbody.sums",
      {},
      row(_("Total"), ({ total }) => view.scores.length > 0 && total),
      row(_("Place"), ({ place }) => view.over && place),
    ),
  );
}
