/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The value, held between two limits and rounded down. @param {number} least @param {number} value @param {number} most */
export const within = (least, value, most) => Math.floor(Math.max(least, Math.min(value, most)));

/** A score as it is shown, with a real minus sign. @param {number | string} score */
export const scoreText = (score) => String(score).replace("-", "−");
