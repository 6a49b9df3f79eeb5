// A board to play on, by finger or by keyboard.

import { findAll, h } from "../shared/dom.js";
import { still } from "../shared/motion.js";
import { _ } from "../shared/words.js";
import { bean, carta } from "./carta.js";
import { winningShape } from "./claims.js";
import { about } from "./deck.js";

const SIDE = 4;

/** The place on each board that the Tab key stops at. @type {number[]} */
const stops = [];

/** @param {number} index */
export const boardName = (index) => _("Board {number}", { number: index + 1 });

/** @param {LoteriaScene} scene @param {number} index */
export function tabla({ view, play, redraw }, index) {
  const board = view.boards[index];
  const won = winningShape(view.claims, board);
  const places = board.map((card, place) => {
    const marked = view.marks.includes(card);
    const where = { card: about(card).name, row: Math.floor(place / SIDE) + 1, column: (place % SIDE) + 1 };
    /** @param {Event & {currentTarget: HTMLElement}} event */
    function onclick({ currentTarget }) {
      if (!view.called.includes(card) && !still())
        currentTarget.animate({ rotate: ["0deg", "-5deg", "5deg", "-3deg", "0deg"] }, 350);
      play(`mark:${card}`);
    }
    return h(
      "button.place",
      {
        "data-card": card,
        is: { wins: won?.includes(place) },
        tabindex: place === (stops[index] ?? 0) ? 0 : -1,
        "aria-pressed": marked,
        "aria-label": _("{card}, row {row}, column {column}", where),
        onclick,
        onkeydown: (/** @type {KeyboardEvent} */ event) => step(event, index, place) && redraw(),
      },
      carta(card),
      marked && bean(),
    );
  });
  return h(
    "div.tabla",
    { key: `${view.round} ${index}`, role: "group", "aria-label": boardName(index), is: { won } },
    places,
  );
}

/** @param {KeyboardEvent} event @param {number} index @param {number} place */
function step(event, index, place) {
  const column = place % SIDE;
  const to = {
    ArrowLeft: column ? place - 1 : place,
    ArrowRight: column < SIDE - 1 ? place + 1 : place,
    ArrowUp: place < SIDE ? place : place - SIDE,
    ArrowDown: place + SIDE < SIDE * SIDE ? place + SIDE : place,
    Home: 0,
    End: SIDE * SIDE - 1,
  }[event.key];
  if (to === undefined || event.ctrlKey || event.metaKey || event.altKey) return false;
  event.preventDefault();
  stops[index] = to;
  findAll("button.place")[index * SIDE * SIDE + to].focus();
  return true;
}
