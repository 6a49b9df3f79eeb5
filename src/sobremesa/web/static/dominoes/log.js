// A round's moves in words.

import { pointsName } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { readMove } from "../tiles/turns.js";
import { noneOf } from "./names.js";

/** @param {DominoScene} scene @returns {LogLine[]} */
export function log(scene) {
  const { view, players, me } = scene;
  const { name } = players[view.leader];
  const lines = view.moves.map((entry, index) => ({ seat: readMove(entry).seat, text: deed(scene, index) }));
  const opening = view.leader === me ? _("You have the lead.") : _("{name} has the lead.", { name });
  const cierre = view.outcome?.how === "blocked" ? [{ seat: null, text: _("Cierre! Nobody can play.") }] : [];
  return [{ seat: null, text: opening }, ...lines, ...cierre];
}

/** @param {DominoScene} scene @param {number} index */
function deed({ view, players, me }, index) {
  const { seat, verb, tile } = readMove(view.moves[index]);
  const { points, numbers = [] } = view.events.find(({ move }) => move === index) ?? {};
  const mine = seat === me;
  const holes = { name: players[seat].name, tile, points: pointsName(points ?? 0), numbers: noneOf(numbers) };
  if (verb === "pass") return mine ? _("You passed.") : _("{name} passed, with no {numbers}.", holes);
  if (verb === "draw") {
    const [drawn] = view.drawn[index] ?? [];
    if (!mine) return _("{name} drew a tile.", holes);
    return drawn ? _("You drew the {tile}.", { tile: drawn }) : _("You drew a tile.");
  }
  if (points)
    return mine
      ? _("You scored {points} with the {tile}.", holes)
      : _("{name} scored {points} with the {tile}.", holes);
  return mine ? _("You laid the {tile}.", holes) : _("{name} laid the {tile}.", holes);
}
