// How fast a caller calls.

import { picker } from "./controls.js";
import { _ } from "./words.js";

export const GENTLE_PACE = 8;
const PACES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30, 45, 60, 0];

/** @param {number} chosen seconds, or 0 for by hand @param {(seconds: number) => void} choose */
export const pacePicker = (chosen, choose) =>
  picker(
    _("The next card comes"),
    // A program may have chosen any number of seconds.
    [...new Set([...PACES, chosen])].map((seconds) => [
      seconds,
      seconds ? _("Every {seconds} seconds", { seconds }) : _("Only when I tap"),
    ]),
    chosen,
    choose,
  );
