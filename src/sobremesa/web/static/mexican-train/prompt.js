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
    return _("Cover the {tile} on {train} with {number}.", {
      tile,
      train: trainName(scene, open),
      number: numberName(view.ends[open]),
    });
  }
  if (view.legal.includes("done")) return _("Add to your train, or press Done.");
  const last = view.moves.at(-1) ?? "";
  if (last === `${view.seat}:draw` && view.hand_sizes.length > 1) return _("The tile you drew fits. Tap it.");
  if (view.may_chain && !scene.plan.length) return _("Tap a tile, or press “Arrange for me” to lay a whole train.");
  return _("Tap a tile to play.");
}

/** @param {TrainScene} scene @returns {Action[]} */
export function actions(scene) {
  const { view, players, terms, caller } = scene;
  const plan = view.may_chain ? plannedMoves(scene) : [];
  const whole = plan.length > 1 && view.legal.includes(plan[0]);
  const labels = { draw: _("Draw a tile"), pass: _("Pass"), done: _("Done") };
  /** @param {string} move @returns {Action[]} */
  function action(move) {
    const [verb, other] = move.split(":");
    if (verb === "call") {
      const why =
        typeof caller === "number"
          ? _("{name} has one tile left.", { name: players[caller].name })
          : _("You have one tile left.");
      return [{ label: terms.call ?? _("Call: last tile!"), moves: [move], why }];
    }
    if (verb === "catch") {
      const { name } = players[Number(other)];
      return [
        {
          label: _("Catch {name}!", { name }),
          moves: [move],
          why: _("{name} has one tile and has not called.", { name }),
        },
      ];
    }
    return verb === "draw" || verb === "pass" || verb === "done"
      ? [{ label: labels[verb], moves: [move], quiet: verb === "done" }]
      : [];
  }
  return [
    ...(whole ? [{ label: n_("Lay my {count} tile", "Lay my {count} tiles", plan.length), moves: plan }] : []),
    ...view.legal.flatMap(action),
  ];
}

/** @param {TrainView} view */
export const forced = ({ legal }) => legal.find((move) => move === "draw" || move === "pass") ?? null;

/** @param {TrainView} view */
export const call = ({ legal }) => (legal.includes("call") ? "call" : null);

/** @param {string} entry */
export const isRemark = (entry) => /:(call|catch)/.test(entry);
