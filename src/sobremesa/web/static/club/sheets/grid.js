// A sheet's cells as they were read, with a tick on each row and column that counts.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";

/** @typedef {{name: string, cells: SheetCell[]}} Line a row or a column */

/** @param {string} name a row's number or a column's letter */
export const lineTitle = (name) => (/\d/.test(name) ? _("Row {name}", { name }) : _("Column {name}", { name }));

/** @param {OpenSheet} sheet @returns {Line[]} */
export const rowsOf = ({ rows, cells }) => rows.map((name, at) => ({ name, cells: cells[at] }));

/** @param {OpenSheet} sheet @returns {Line[]} */
export const columnsOf = ({ columns, cells }) =>
  columns.map((name, at) => ({ name, cells: cells.map((row) => row[at]) }));

/** @param {Line} line */
export const hasNames = ({ cells }) => cells.some(({ use }) => use === "name");

/** The `names` choice for a list whose names are in these columns. @param {string[]} columns @param {boolean} joined */
export const namesIn = (columns, joined) => (joined && columns.length > 1 ? [columns.join("+")] : columns);

/** The choices so far, with those that the sheet is yet to be read with. @param {OpenSheet} sheet */
export const choicesOf = (sheet) => sheet.wanted ?? sheet.choices;

/** The choices after a press on a line's tick. @param {OpenSheet} sheet @param {Line} line @param {boolean} ticked @returns {SheetChoices} */
function afterTick(sheet, { name, cells }, ticked) {
  const choices = choicesOf(sheet);
  const { skip = [], keep = [] } = choices;
  if (ticked) return { ...choices, skip: [...skip, name] };
  const others = skip.filter((each) => each !== name && !cells.some(({ cell }) => cell === each));
  if (others.length < skip.length) return { ...choices, skip: others };
  if (sheet.kind === "scores" || sheet.rows.includes(name)) return { ...choices, keep: [...keep, name] };
  const columns = columnsOf(sheet).filter((column) => column.name === name || hasNames(column));
  return {
    ...choices,
    names: namesIn(
      columns.map(({ name }) => name),
      sheet.joined,
    ),
  };
}

/** @param {OpenSheet} sheet @param {(choices: SheetChoices) => unknown} choose */
export function grid(sheet, choose) {
  const { skip = [], keep = [] } = choicesOf(sheet);
  /** @param {string} name */
  const justTicked = (name) =>
    sheet.choices.skip?.includes(name) || (keep.includes(name) && !sheet.choices.keep?.includes(name));
  const isRead = sheet.cells.flat().some(({ use }) => use);
  /** @param {Line} line @param {string} scope */
  function tick(line, scope) {
    const checked =
      !skip.includes(line.name) && (!isRead || justTicked(line.name) || line.cells.some(({ use }) => use));
    const onchange = () => choose(afterTick(sheet, line, checked));
    const box = h("input", { type: "checkbox", checked, onchange, "aria-label": lineTitle(line.name) });
    return h("th", { key: line.name, scope }, h("label", {}, box, line.name));
  }
  /** @param {SheetCell} cell */
  const cell = ({ cell, text, use }) =>
    h(
      "td",
      { is: { [`is-${use}`]: use, unused: isRead && !use, asked: cell === sheet.problem?.cell } },
      h("bdi", {}, text),
    );
  return h(
    "div.cells",
    { key: "cells", tabindex: 0, role: "group", "aria-label": _("The sheet") },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          columnsOf(sheet).map((column) => tick(column, "col")),
        ),
      ),
      h(
        "tbody",
        {},
        rowsOf(sheet).map((row) => h("tr", { key: row.name }, tick(row, "row"), row.cells.map(cell))),
      ),
    ),
  );
}
