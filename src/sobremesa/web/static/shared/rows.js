// The rows of an HTML table.

import { h } from "./dom.js";

/** @param {Child[]} titles one for each column */
export function headRow(titles) {
  const heads = titles.map((title) => h("th", { scope: "col" }, title));
  return h("thead", {}, h("tr", {}, heads));
}

/** @param {Child[]} contents */
export const cells = (contents) => contents.map((content) => h("td", {}, content));

/** A row that starts with its title. @param {Child} title @param {Child} rest its other cells @param {Record<string, unknown>} [attributes] */
export const titledRow = (title, rest, attributes) => h("tr", attributes, h("th", { scope: "row" }, title), rest);
