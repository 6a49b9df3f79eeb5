// The same catalogue as the server's, keyed by the English text.

import { boot } from "./boot.js";

/** @typedef {Record<string, string | number>} Placeholders */

/** @param {string} text @param {Placeholders} values */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_hole, name) => String(values[name]));

/** @param {string} text @param {Placeholders} [values] */
export function _(text, values = {}) {
  return fill(boot.words[text]?.[0] || text, values);
}

/** @param {string} one @param {string} many @param {number} count @param {Placeholders} [values] */
export function n_(one, many, count, values = {}) {
  const form = count === 1 ? 0 : 1;
  return fill(boot.words[one]?.[form] || [one, many][form], { count, ...values });
}

/** A list in words: "Ana, Luis and Mango". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(boot.language).format(items);

const MOST_NAMES = 6;

/** A list of names, cut short if it is long: "Ana, Luis, Rosa and 12 others". @param {string[]} names */
export const someOf = (names) =>
  listed(names.length > MOST_NAMES ? [...names.slice(0, 3), _("{count} others", { count: names.length - 3 })] : names);

/** Alternatives in words: "4, 5 or 6". @param {string[]} items */
export const oneOf = (items) => new Intl.ListFormat(boot.language, { type: "disjunction" }).format(items);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The name of this device's time zone, such as "America/Mexico_City". */
export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
