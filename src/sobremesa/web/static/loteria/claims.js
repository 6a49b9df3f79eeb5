// Who has called out "¡Lotería!", and with which board.

import { h } from "../shared/dom.js";
import { nameTag } from "../shared/sheet.js";
import { _, someOf } from "../shared/words.js";
import { roundWonBy } from "../table/scene.js";
import { shownTabla } from "./carta.js";
import { shout } from "./deck.js";

/** Who made a claim: a seat, or a winner on paper, whom a scene lists after the seats. @param {LoteriaView} view @param {Claim} claim */
export const claimantOf = ({ claims, with_paper }, claim) =>
  claim.seat ?? with_paper?.claims[claims.filter(({ seat }) => seat === null).indexOf(claim)] ?? 0;

/** @param {LoteriaScene} scene @param {Claim} claim */
export const claimant = ({ view, players }, claim) => players[claimantOf(view, claim)].name;

/** Everybody who has won the round. Somebody may have done so with two paper boards. @param {LoteriaView} view */
const roundWinners = (view) => [...new Set(view.claims.map((claim) => claimantOf(view, claim)))];

/** @param {LoteriaScene} scene */
export const claimants = ({ view, players }) => someOf(roundWinners(view).map((each) => players[each].name));

/** @param {LoteriaView} view */
export const hasClaimed = ({ claims, seat }) => seat !== null && claims.some((claim) => claim.seat === seat);

/** The places with which a board has won, if it has. @param {Claim[]} claims @param {Tabla | undefined} board */
export const winningShape = (claims, board) => claims.find((claim) => String(claim.board) === String(board))?.shape;

/** @param {LoteriaScene} scene */
export function winningBoards(scene) {
  const { view, players } = scene;
  const boards = view.claims.map((claim) => {
    const { board, shape } = claim;
    const player = players[claimantOf(view, claim)];
    const marks = shape.map((place) => board[place]);
    return h("figure", {}, h("figcaption", {}, nameTag(player)), shownTabla(board, marks, player.name, shape));
  });
  return h("div.winning", { is: { several: boards.length > 1 }, style: { "--count": boards.length } }, boards);
}

/** @param {LoteriaScene} scene */
function headline(scene) {
  const [first, ...others] = roundWinners(scene.view);
  if (first === undefined) return _("The cards ran out, and nobody shouted “¡{shout}!”", { shout: shout() });
  if (others.length) return _("{names} share the round.", { names: claimants(scene) });
  return roundWonBy(scene, first);
}

/** @param {LoteriaScene} scene */
export const ending = (scene) => ({ headline: headline(scene), picture: winningBoards(scene) });
