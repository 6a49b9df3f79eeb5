// What moves and sounds when the table changes.

import { find, h, painted } from "../shared/dom.js";
import { reducedMotion, SLIDE } from "../shared/motion.js";
import { _ } from "../shared/words.js";
import { slides } from "../tiles/motion.js";
import { knock, ring, upAndDown } from "./sounds.js";

const SPARKS = 12;

/** @param {DominoView | null} before null for a new deal @param {DominoScene} scene */
export function motion(before, { view, players }) {
  if (!before) return () => {};
  return slides(before, view, (index, after) => {
    const { kind, seat = 0, points, pass_bonus } = view.events.find(({ move }) => move === index) ?? {};
    if (kind === "passed") knock(after);
    const outcome = index === view.moves.length - 1 ? view.outcome : null;
    if (outcome?.capicua) upAndDown(after);
    else if (points) ring(points, after);
    if (outcome?.how === "blocked") celebrate(_("Cierre!"), "red", after + SLIDE);
    else if (outcome?.capicua) celebrate(_("Capicúa!"), players[outcome.by].colour, after + SLIDE);
    else if (pass_bonus) celebrate(_("Pase corrido!"), players[seat].colour, after + SLIDE);
    else if (points) celebrate(`+${points}`, players[seat].colour, after + SLIDE);
  });
}

/** Show a burst of sparks with a word in it. The board says the word too, for those who ask for less motion. @param {string} word @param {string} colour @param {number} after */
function celebrate(word, colour, after) {
  const box = find(".felt")?.getBoundingClientRect();
  if (!box || reducedMotion()) return;
  const style = {
    ...painted(colour),
    left: `${box.x + box.width / 2}px`,
    top: `${box.y + box.height / 2}px`,
    "--after": `${after}s`,
    "--letters": word.length,
  };
  const sparks = Array.from({ length: SPARKS }, (_spark, index) =>
    h("i", { style: { "--way": `${index / SPARKS}turn` } }),
  );
  const burst = h(
    "div.floating.burst",
    { "aria-hidden": true, style, onanimationend: () => burst.remove() },
    sparks,
    h("b", {}, word),
  );
  document.body.append(burst);
}
