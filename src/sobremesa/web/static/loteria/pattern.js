// The pattern to make, in pictures.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

const PLACES = [...Array(16).keys()];
const [ROW, COLUMN, DIAGONAL] = [
  [4, 5, 6, 7],
  [1, 5, 9, 13],
  [0, 5, 10, 15],
];
const [CORNERS, CENTRE] = [
  [0, 3, 12, 15],
  [5, 6, 9, 10],
];

/** @type {Record<string, {examples?: number[][], words: string}>} */
const PATTERNS = {
  any: { examples: [ROW, CORNERS, CENTRE], words: _("A line, the corners or the center") },
  line: { examples: [ROW, COLUMN, DIAGONAL], words: _("Four in a line") },
  corners: { examples: [CORNERS], words: _("The four corners") },
  centre: { examples: [CENTRE], words: _("The four in the center") },
  full: { examples: [PLACES], words: _("The whole board") },
  x: { examples: [[...CORNERS, ...CENTRE]], words: _("An X") },
  frame: { examples: [PLACES.filter((place) => !CENTRE.includes(place))], words: _("The frame") },
  own: { words: _("The pattern shown") },
};

/** Some of the shapes that win. All of a pattern's have the same number of places. @param {LoteriaView} view */
export const examplesOf = ({ options }) => PATTERNS[options.pattern].examples ?? [options.shape];

/** @param {LoteriaView} view */
export function toWin({ options }) {
  const { words } = PATTERNS[options.pattern];
  return _("To win: {pattern}.", { pattern: words[0].toLowerCase() + words.slice(1) });
}

/** @param {number} place */
const whereIs = (place) => _("Row {row}, column {column}", { row: (place >> 2) + 1, column: (place % 4) + 1 });

/** @param {LoteriaView} view */
export function pattern(view) {
  const examples = examplesOf(view);
  const places = view.options.pattern === "own" ? view.options.shape.map((place) => `${whereIs(place)}.`) : [];
  /** @param {number[]} shape */
  const example = (shape) =>
    h(
      "span.example",
      {},
      PLACES.map((place) => h("i", { is: { on: shape.includes(place) } })),
    );
  return h(
    "div.pattern",
    { role: "img", "aria-label": [toWin(view), ...places].join(" "), is: { single: examples.length === 1 } },
    h("small", {}, _("To win")),
    examples.map(example),
  );
}
