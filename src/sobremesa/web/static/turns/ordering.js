// Ordering the hand: the tools for it, and the order that the server saves.

import { request, withRetry } from "../shared/api.js";
import { openMenu } from "../shared/dialog.js";
import { findAll, h, icon } from "../shared/dom.js";
import { glide } from "../shared/motion.js";
import { deliver, unanswered } from "../shared/outbox.js";
import { awaited } from "../shared/waiting.js";
import { _ } from "../shared/words.js";
import { announce } from "../table/render.js";
import { flipPiece, matchHand, movePiece, placeOf, sortSpares, withPlan } from "./rack.js";

/** @param {TurnSession} session @param {number | null} seat */
const rackPath = ({ connection }, seat) => `${connection.path}/rack?seat=${seat}`;

/** A seat's order. One that is still on its way is newer than the server's. @param {TurnSession} session @param {number} seat @returns {Promise<Rack>} */
export async function loadRack(session, seat) {
  const path = rackPath(session, seat);
  const unsaved = unanswered(path).filter(([write]) => write.path === path);
  const load = () => withRetry(() => request("GET", path), Infinity).catch(() => ({ round: -1, plan: [], spares: [] }));
  return unsaved.at(-1)?.[0].body ?? load();
}

/** @param {TurnSession} session */
export function saveRack(session) {
  const { view, state } = session;
  if (state.rack && view)
    deliver({ method: "PUT", path: rackPath(session, view.seat), body: state.rack }).catch(() => {});
}

/** Change the order, let the pieces glide to it, and save it. @param {TurnSession} session @param {(pieces: Pieces, rack: Rack, view: HandView) => Rack} change @param {Partial<TurnState>} [also] */
export function reorder(session, change, also) {
  const { view, game, state } = session;
  if (!state.rack || !view) return;
  const rack = matchHand(game.pieces, change(game.pieces, state.rack, view), view);
  glide(
    () => findAll("#hand .piece"),
    () => session.update({ ...also, rack }),
  );
  saveRack(session);
}

/** @param {TurnSession} session @param {string} id */
export const flip = (session, id) => reorder(session, (pieces, rack) => flipPiece(pieces, rack, id));

/** Move a piece along its shelf. @param {TurnSession} session @param {string} id @param {number} by */
export const shift = (session, id, by) =>
  reorder(session, (pieces, rack, view) => {
    const [shelf, index] = placeOf(pieces, rack, id);
    return movePiece(pieces, rack, id, [shelf, index + by], view);
  });

/** Move a piece to the end of the other shelf. @param {TurnSession} session @param {string} id */
export const switchShelf = (session, id) =>
  reorder(session, (pieces, rack, view) =>
    movePiece(pieces, rack, id, [placeOf(pieces, rack, id)[0] === "plan" ? "spares" : "plan", Infinity], view),
  );

/** @param {TurnSession} session @param {string[]} plan */
const setPlan = (session, plan) => reorder(session, (pieces, rack) => withPlan(pieces, rack, plan));

/** Whether "Arrange for me" is on show. @param {TurnSession} session */
export const offersArranging = ({ game, snapshot, state }) =>
  !!game.pieces.plan && !snapshot?.rated && !snapshot?.daily && !snapshot?.guided && (!state.picked || state.dragging);

/** The buttons that order the whole hand. @param {TurnSession} session @param {Rack} rack */
export function handTools(session, rack) {
  const { pieces } = session.game;
  const arrange = () =>
    session.attempt(async () => {
      const { plan } = await awaited(session.connection.get("arrangement"));
      setPlan(session, plan);
      session.setNotice(plan.length ? null : _("None of your tiles connect yet."));
      if (plan.length) announce(`${pieces.plan?.label}: ${plan.join(", ")}`);
    });
  /** @type {MenuItem[]} */
  const sorts = pieces.sorts.map(({ label, order }) => [
    label,
    () => reorder(session, (pieces, rack) => sortSpares(pieces, rack, order)),
  ]);
  if (rack.plan.length) sorts.push([_("Put my plan back with the spares"), () => setPlan(session, [])]);
  return [
    offersArranging(session) && h("button", { key: "arrange", onclick: arrange }, _("Arrange for me")),
    h("button", { key: "sort", onclick: () => openMenu(_("Sort"), sorts) }, _("Sort")),
  ];
}

/** The buttons for the picked piece, which do all that dragging does. @param {TurnSession} session @param {Rack} rack @param {string} id */
export function pieceTools(session, rack, id) {
  const { pieces } = session.game;
  const planned = placeOf(pieces, rack, id)[0] === "plan";
  return [
    pieces.turned && h("button", { key: "turn", onclick: () => flip(session, id) }, _("Flip")),
    h("button", { key: "left", "aria-label": _("Move left"), onclick: () => shift(session, id, -1) }, icon("back")),
    h("button", { key: "right", "aria-label": _("Move right"), onclick: () => shift(session, id, 1) }, icon("on")),
    pieces.plan &&
      h(
        "button",
        { key: "swap", onclick: () => switchShelf(session, id) },
        planned ? _("Out of plan") : _("Into plan"),
      ),
  ];
}
