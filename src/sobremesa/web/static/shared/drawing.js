// A question that is answered by drawing on a square grid.

import { h } from "./dom.js";
import { _ } from "./words.js";

/** @param {Question} question @param {number[]} drawn @param {(drawn: number[]) => void} choose */
export function drawing({ name, question, help, answers, drawing }, drawn, choose) {
  const side = Math.sqrt(answers.length);
  const squares = answers.map((_answer, place) => {
    const on = drawn.includes(place);
    const stays = on && drawn.length <= (drawing?.fewest ?? 0);
    const toggled = on ? drawn.filter((each) => each !== place) : [...drawn, place].sort((a, b) => a - b);
    const where = { row: Math.floor(place / side) + 1, column: (place % side) + 1 };
    return h("button", {
      "aria-label": _("Row {row}, column {column}", where),
      "aria-pressed": on,
      "aria-disabled": stays,
      onclick: () => stays || choose(toggled),
    });
  });
  return h(
    "fieldset",
    { key: name },
    h("legend", {}, question),
    h("p.help", {}, help),
    h("div.drawing", { style: { "--side": side } }, squares),
  );
}
