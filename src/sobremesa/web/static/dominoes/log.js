// A round's moves in words.

import { pointsName } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { movesMade } from "../tiles/turns.js";
import { noneOf } from "./names.js";

/** @param {DominoScene} scene @returns {LogLine[]} */
export function log(scene) {
  const { view, players, me } = scene;
  const { name } = players[view.leader];
  const lines = movesMade(view).map((made, index) => ({ seat: made.seat, text: describeMove(scene, made, index) }));
  const opening = view.leader === me ? _("You start.") : _("{name} starts.", { name });
  const closing = lastWord(view.outcome);
  return [{ seat: null, text: opening }, ...lines, ...(closing ? [{ seat: null, text: closing }] : [])];
}

/** @param {Outcome | null} outcome */
function lastWord(outcome) {
  if (outcome?.capicua) return _("Capicúa! That's worth {points} more.", { points: pointsName(outcome.capicua) });
  return outcome?.how === "blocked" && _("Cierre! Nobody can play.");
}

/** @param {DominoScene} scene @param {ReturnType<typeof movesMade>[number]} made @param {number} index */
function describeMove({ view, players, me }, { seat, verb, tile }, index) {
  const { points, pass_bonus, numbers = [] } = view.events.find(({ move }) => move === index) ?? {};
  const mine = seat === me;
  const values = { name: players[seat].name, tile, points: pointsName(points ?? 0), numbers: noneOf(numbers) };
  if (verb === "pass") return mine ? _("You passed.") : _("{name} passed, with no {numbers}.", values);
  if (verb === "draw") {
    const [drawn] = view.drawn[index] ?? [];
    if (!mine) return _("{name} drew a tile.", values);
    return drawn ? _("You drew the {tile}.", { tile: drawn }) : _("You drew a tile.");
  }
  if (pass_bonus)
    return mine
      ? _("Pase corrido! You scored {points} with the {tile}.", values)
      : _("Pase corrido! {name} scored {points} with the {tile}.", values);
  if (points)
    return mine
      ? _("You scored {points} with the {tile}.", values)
      : _("{name} scored {points} with the {tile}.", values);
  return mine ? _("You played the {tile}.", values) : _("{name} played the {tile}.", values);
}
