// The one line that says what to do, and the buttons beside it.

import { _, n_ } from "../shared/words.js";
import { doubleOf, numberName, trainName } from "./names.js";
import { pieces, plannedMoves } from "./pieces.js";

/** @param {TrainScene} scene */
export function prompt(scene) {
  const { view, players, me } = scene;
  const [seat] = view.waiting;
  if (seat === undefined) return _("The round is over.");
  const { name } = players[seat];
  if (seat !== view.seat) return _("It is {name}'s turn.", { name });
  return `${me === null ? _("{name}, your turn.", { name }) : _("Your turn.")} ${task(scene)}`;
}

/** @param {TrainScene} scene */
function task(scene) {
  const { view, picked } = scene;
  const [open] = view.open_doubles;
  const tile = open && doubleOf(view.ends[open]);
  if (picked && pieces.movesOf(picked, view).length) return _("Now tap a lit train.");
  if (view.legal.includes("draw")) {
    return open ? _("You cannot cover the {tile}, so draw.", { tile }) : _("Nothing fits, so draw a tile.");
  }
  if (view.legal.includes("pass")) return _("Nothing fits and you cannot draw, so pass.");
  if (open) {
    return _("Cover the {tile} on {train} with {number}.", { tile, train: trainName(scene, open), number: numberName(view.ends[open]) });
  }
  if (view.legal.includes("done")) return _("Add to your train, or press Done.");
  const last = view.moves.at(-1) ?? "";
  if (last === `${view.seat}:draw` && view.hand_sizes.length > 1) return _("The tile you drew fits. Tap it.");
  return view.may_chain ? _("Tap a tile. You may lay your whole train.") : _("Tap a tile to play.");
}

/** @param {TrainScene} scene @returns {Action[]} */
export function actions(scene) {
  const { view, players, terms } = scene;
  const plan = view.may_chain ? plannedMoves(scene) : [];
  const whole = plan.length > 1 && view.legal.includes(plan[0]);
  const labels = { draw: _("Draw a tile"), pass: _("Pass"), done: _("Done"), call: terms.call ?? _("Call: last tile!") };
  return [
    ...view.legal
      .filter((move) => move.startsWith("catch:"))
      .map((move) => ({ label: _("Catch {name}!", { name: players[Number(move.slice(6))].name }), moves: [move], remark: true })),
    ...(whole ? [{ label: n_("Lay my {count} tile", "Lay my {count} tiles", plan.length), moves: plan }] : []),
    ...Object.entries(labels)
      .filter(([move]) => view.legal.includes(move))
      .map(([move, label]) => ({ label, moves: [move], remark: move === "call", quiet: move === "done" })),
  ];
}

/** @param {TrainView} view */
export const forced = ({ legal }) => legal.find((move) => move === "draw" || move === "pass") ?? null;

/** @param {TrainView} view */
export const call = ({ legal }) => (legal.includes("call") ? "call" : null);
