// Saying which rounds of a game somebody played, at a table that keeps its score on paper.

import { picker, textField, toggle, typed } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";

export const PATTERNS = {
  total: " *-?[0-9]{1,5} *",
  rounds: " *(200|1[0-9]{2}|[1-9][0-9]?) *",
  roundsOrNone: " *(200|1[0-9]{2}|[1-9]?[0-9]) *",
};

/** A phone's keys for numbers have no minus sign. @param {NightView} view */
export const keysForTotals = ({ goes_below_zero }) => (goes_below_zero ? "text" : "numeric");

/** @param {Child} label @param {string} value @param {string} pattern @param {(text: string) => unknown} change @param {string} key */
export const numberField = (label, value, pattern, change, key, inputmode = "numeric") =>
  h(
    "div.total",
    { key },
    textField(label, {
      inputmode,
      required: true,
      autocomplete: "off",
      pattern,
      value,
      oninput: typed(change),
    }),
  );

/** @param {NightStay} [stay] @returns {TypedStay} */
export const typedStay = ({ joined, start, left } = { joined: 0, start: null, left: null }) => ({
  late: joined > 0,
  early: left !== null,
  joined: String(joined || ""),
  start: String(start ?? ""),
  left: String(left ?? ""),
  home: left === null,
});

/** @param {TypedStay} stay @returns {NightStay} */
export const readStay = ({ late, early, joined, start, left }) => ({
  joined: late ? Number(joined) : 0,
  start: late ? Number(start) : null,
  left: early ? Number(left) : null,
});

/**
 * @param {NightView} view @param {string} name @param {TypedStay} stay
 * @param {boolean} isHere whether the person would be seated in the next game
 * @param {(changes: Partial<TypedStay>) => unknown} change
 */
export function stayFields(view, name, stay, isHere, change) {
  const { late, early } = stay;
  /** @type {[Partial<TypedStay>, string][]} */
  const ways = [
    [{ late: false, early: false }, _("Played every round")],
    [{ late: false, early: true }, _("Left early")],
    [{ late: true, early: false }, _("Came late")],
    [{ late: true, early: true }, _("Came late and left early")],
  ];
  const [chosen] = ways[2 * Number(late) + Number(early)];
  const worst = view.objective.lowest_wins
    ? _("The highest total at that time. Include it in their total too.")
    : _("The lowest total at that time. Include it in their total too.");
  return h(
    "div.stay",
    { key: "stay", role: "group", "aria-label": name },
    picker(h("span.unseen", {}, _("Which rounds?")), ways, chosen, change),
    late && [
      numberField(_("Came after round"), stay.joined, PATTERNS.rounds, (joined) => change({ joined }), "joined"),
      numberField(
        _("Started with"),
        stay.start,
        PATTERNS.total,
        (start) => change({ start }),
        "start",
        keysForTotals(view),
      ),
      h("p.help", {}, worst),
    ],
    early && [
      numberField(_("Left after round"), stay.left, PATTERNS.roundsOrNone, (left) => change({ left }), "left"),
      isHere && toggle(_("Went home"), stay.home, (home) => change({ home })),
    ],
  );
}
