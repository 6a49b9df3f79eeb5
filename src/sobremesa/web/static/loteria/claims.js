// Who has called out "¡Lotería!", and with which board.

import { h } from "../shared/dom.js";
import { nameTag } from "../shared/sheet.js";
import { _, someOf } from "../shared/words.js";
import { roundWonBy } from "../table/scene.js";
import { shownTabla } from "./carta.js";

/** @param {LoteriaScene} scene @param {Claim} claim */
export const claimant = ({ players }, { seat, paper }) =>
  seat === null ? _("Paper board {number}", { number: paper ?? "" }) : players[seat].name;

/** @param {LoteriaScene} scene */
export const claimants = (scene) => someOf(scene.view.claims.map((claim) => claimant(scene, claim)));

/** @param {LoteriaView} view */
export const hasClaimed = ({ claims, seat }) => seat !== null && claims.some((claim) => claim.seat === seat);

/** The places with which a board has won, if it has. @param {Claim[]} claims @param {Tabla | undefined} board */
export const winningShape = (claims, board) => claims.find((claim) => String(claim.board) === String(board))?.shape;

/** @param {LoteriaScene} scene */
export function winningBoards(scene) {
  const { view, players } = scene;
  const boards = view.claims.map((claim) => {
    const { seat, board, shape } = claim;
    const name = claimant(scene, claim);
    const marks = shape.map((place) => board[place]);
    return h(
      "figure",
      {},
      h("figcaption", {}, seat === null ? h("b", {}, name) : nameTag(players[seat])),
      shownTabla(board, marks, name, shape),
    );
  });
  return h("div.winning", { is: { several: boards.length > 1 } }, boards);
}

/** @param {LoteriaScene} scene */
function headline(scene) {
  const [first, ...others] = scene.view.claims;
  if (!first) return _("The cards ran out, and nobody called “¡Lotería!”");
  if (others.length) return _("{names} share the round.", { names: claimants(scene) });
  return first.seat === null
    ? _("{name} wins the round.", { name: claimant(scene, first) })
    : roundWonBy(scene, first.seat);
}

/** @param {LoteriaScene} scene */
export const ending = (scene) => ({ headline: headline(scene), details: winningBoards(scene) });

/** The words for a game won on paper. Paper boards keep no score, so they can win only a game of one round. @param {LoteriaScene} scene */
export function outsideWinner(scene) {
  const { claims, scores } = scene.view;
  if (!claims.length || scores.length > 1) return null;
  const names = claimants(scene);
  return claims.length > 1 ? _("A shared win: {names}!", { names }) : _("{name} wins!", { name: names });
}
