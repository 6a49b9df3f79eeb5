// The one line that says what to do, and the buttons beside it.

import { settings } from "../shared/settings.js";
import { _, n_ } from "../shared/words.js";
import { partnerOf, whoseTurn } from "../table/scene.js";
import { doubleOf, identity } from "../tiles/text.js";
import { drawOrPass, forced as onlyMove, legalLays, numberName, readMove, whenStuck } from "../tiles/turns.js";
import { openFoot } from "./foot.js";
import { trainName } from "./names.js";
import { pieces, plannedMoves } from "./pieces.js";
import { wildAction } from "./wild.js";

/** @param {TrainView} view */
const canLay = (view) => legalLays(view).length > 0;

/** Whether all that is left of the turn is to decide about the marker. @param {TrainView} view */
const isClosing = (view) => view.legal.includes("done") && !canLay(view);

/** @param {TrainView} view */
const hasFreePass = ({ legal }) => legal.includes("draw") && legal.includes("pass");

/** @param {TrainView} view */
export const forced = (view) => (hasFreePass(view) ? null : onlyMove(view));

/** @param {TrainView} view */
export const hasChoice = (view) => canLay(view) || hasFreePass(view) || !!view.wild?.choosing;

/** @param {TrainScene} scene */
export const prompt = (scene) => whoseTurn(scene, () => task(scene));

/** @param {TrainScene} scene */
function task(scene) {
  const { view, picked } = scene;
  const [open] = view.open_doubles;
  const tile = open && doubleOf(view.ends[open]);
  if (view.wild?.choosing)
    return view.wild.effect
      ? _("Tap the tile to keep. The other goes back.")
      : _("The wild blank! Choose what it does.");
  const lay = legalLays(view).find(({ tile }) => scene.tapPlays?.(tile));
  const laying = lay && { tile: lay.tile, train: trainName(scene, lay.place) };
  if (picked && pieces.movesOf(picked, view).length)
    return laying ? _("Tap it again to play it on {train}.", laying) : _("Now tap a lit-up train.");
  if (laying && !open) return _("Tap the {tile} to play it on {train}.", laying);
  if (laying && !openFoot(view))
    return _("Cover the {double} on {train}: tap the {tile}.", { ...laying, double: tile });
  if (laying) return _("Add a toe on {train}: tap the {tile}.", laying);
  if (hasFreePass(view)) return _("You can't cover the {tile}. Draw, or pass for free.", { tile });
  if (open && view.legal.includes("draw")) return _("You can't cover the {tile}, so draw.", { tile });
  const stuck = whenStuck(view);
  if (stuck) return stuck;
  if (open) {
    const values = { tile, train: trainName(scene, open), number: numberName(view.ends[open]) };
    return openFoot(view)
      ? _("Add a toe on {train}, with {number}.", values)
      : _("Cover the {tile} on {train} with {number}.", values);
  }
  if (isClosing(view)) return _("Take your marker off, or tap Done to leave it on.");
  if (view.legal.includes("done")) return _("Add to your train, or tap Done.");
  const last = view.moves.at(-1) ?? "";
  if (last === `${view.seat}:draw` && view.hand_sizes.length > 1) return _("The tile you drew fits. Tap it.");
  if (legalLays(view).every(({ place }) => place === String(partnerOf(view, view.seat))))
    return _("Tap a tile to play on your partner's train.");
  if (view.may_chain && !scene.plan.length && scene.offersArranging)
    return _("Tap a tile, or tap “Arrange for me” to play a whole train.");
  return nextOfPlan(scene).length ? _("Follow your plan, or tap a tile.") : _("Tap a tile to play.");
}

/** The button that lays the next tile of the plan, or all of it where the rules allow a chain. @param {TrainScene} scene @returns {Action[]} */
function nextOfPlan(scene) {
  const { view, plan } = scene;
  const moves = plannedMoves(scene);
  if (!view.legal.includes(moves[0])) return [];
  if (view.may_chain && moves.length > 1)
    return [{ label: n_("Play my {count} tile", "Play my {count} tiles", moves.length), moves }];
  const piece = identity(plan[0]);
  return settings().shortcuts ? [{ label: _("Play {tile}", { tile: piece }), moves: [moves[0]], piece }] : [];
}

/** @param {TrainScene} scene @returns {Action[]} */
export function actions(scene) {
  const { view, players, terms, coveredSeat, picked } = scene;
  /** @param {string} move @returns {Action[]} */
  function action(move) {
    const { verb, argument } = readMove(move);
    if (verb === "call") {
      const why =
        typeof coveredSeat === "number"
          ? _("{name} has one tile left.", { name: players[coveredSeat].name })
          : _("You have one tile left.");
      return [{ label: terms.call ?? _("Call: last tile!"), moves: [move], why }];
    }
    if (verb === "catch" && Number(argument) !== partnerOf(view, view.seat)) {
      const { name } = players[Number(argument)];
      return [
        {
          label: _("Catch {name}!", { name }),
          moves: [move],
          why: _("{name} has one tile and hasn't called it.", { name }),
        },
      ];
    }
    if (move === `keep:${picked}`) return [{ label: _("Keep it"), moves: [move] }];
    if (verb === "close") return [{ label: _("Marker off"), moves: [move], quiet: !isClosing(view) }];
    if (verb === "pass" && hasFreePass(view)) return [{ label: _("Pass"), moves: [move] }];
    return verb === "done" ? [{ label: _("Done"), moves: [move], quiet: true }] : [];
  }
  return [...nextOfPlan(scene), ...view.legal.flatMap(action), ...drawOrPass(view), ...wildAction(scene)];
}

/** @param {TrainView} view */
export const call = ({ legal }) => (legal.includes("call") ? "call" : null);

/** @param {string} move */
export const isOutOfTurn = (move) => ["call", "catch"].includes(readMove(move).verb);
