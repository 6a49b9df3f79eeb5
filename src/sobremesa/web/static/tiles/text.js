// A tile as text, such as "12-5". Its order says which way round the tile lies.

/** @param {string} text */
export const halves = (text) => text.split("-").map(Number);

/** The tile with its higher number first, as moves name it. @param {string} text */
export const identity = (text) =>
  halves(text)
    .sort((a, b) => b - a)
    .join("-");

/** @param {string} text */
export const turned = (text) => halves(text).reverse().join("-");

/** The tile with `end` first, or null if it has no such half. @param {string} text @param {number} end */
export function against(text, end) {
  const [first, second] = halves(text);
  return first === end ? text : second === end ? turned(text) : null;
}

/** @param {string} text */
export const isDouble = (text) => text === turned(text);

/** @param {number} number */
export const doubleOf = (number) => `${number}-${number}`;
