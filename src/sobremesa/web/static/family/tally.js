// A family's wins at one game, in a line: for a lobby, the results and a score pad.

import { request, withRetry } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

const MOST_SHOWN = 6;

/** What was last asked for, and the latest answer. @type {{asked: string, answer: FamilyTally | null}} */
const loaded = { asked: "", answer: null };

/**
 * The line, or nothing for somebody who is not a member. It loads what it needs, and then calls `render`.
 * @param {string} family @param {string} game
 * @param {unknown} moment the tally is loaded again whenever this changes, as it must when the game ends
 * @param {() => unknown} render
 */
export function tally(family, game, moment, render) {
  const path = `/api/families/${family}/tally?game=${game}`;
  const asked = `${path} ${moment}`;
  if (loaded.asked !== asked) {
    Object.assign(loaded, { asked, answer: null }); // an old tally would leave out the game that has just ended
    withRetry(() => request("GET", path), 8).then(
      (answer) => loaded.asked === asked && ((loaded.answer = answer), render()),
      () => {},
    );
  }
  const { year, lines = [] } = loaded.answer ?? {};
  if (!lines.length) return null;
  // Several pages show this, and it is too little for a style sheet. A name stays on one line with its number.
  const style = { display: "inline-block", "overflow-wrap": "anywhere" };
  const wins = lines
    .slice(0, MOST_SHOWN)
    .map(({ name, won }, index) => [
      " ",
      h("span", { style }, h("bdi", {}, name), "\u00a0", h("b", {}, won), index < lines.length - 1 && ","),
    ]);
  const title = year ? _("Wins in {year}:", { year: String(year) }) : _("Wins so far:");
  return h("p.family-wins", { key: "tally" }, title, wins, lines.length > MOST_SHOWN && " …");
}
