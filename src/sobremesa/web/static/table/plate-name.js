// A name on a plate, which has one line for it.

import { h } from "../shared/dom.js";
import { measured } from "../shared/measure.js";

const MOST_LETTERS = 12;
const LAST_LETTERS = /(?:\P{M}\p{M}*){4}$/u;

/** A name, with its last letters apart if it is long. @param {string} name */
function partsOf(name) {
  const cut = name.length > MOST_LETTERS ? name.search(LAST_LETTERS) : -1;
  return cut > 0 ? [name.slice(0, cut), name.slice(cut)] : [name];
}

/** A name for a sentence that has little room, such as "María G…ález". @param {string} name @param {number} most letters */
export function shortName(name, most) {
  const [first, last] = partsOf(name);
  return last && name.length > most ? `${[...first].slice(0, most - 5).join("")}…${last}` : name;
}

/** Up to twelve letters shrink to fit. A longer name loses its middle, since two may begin alike. @param {string} name */
export function plateName(name) {
  const style = { "--letters": Math.min(name.length, MOST_LETTERS) };
  const parts = partsOf(name);
  const whole = parts.length > 1 && { role: "img", "aria-label": name, title: name };
  const spans = parts.map((part) => h("span", {}, part));
  return h("b.who.plate-name", { style, ...measured("plate-name") }, h("bdi", { ...whole }, spans));
}
