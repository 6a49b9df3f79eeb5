// Asking the coach during one's turn.

import { messageOf } from "../shared/api.js";
import { find, h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { readEntry } from "../table/scene.js";

/** @param {TurnSession} session */
export const hintsAllowed = ({ snapshot, againstComputer, info }) =>
  info.has_coach &&
  !!snapshot &&
  !snapshot.guided &&
  !snapshot.rated &&
  !snapshot.daily &&
  (againstComputer || snapshot.hints);

/** A text that changes whenever a hint would go out of date. @param {TurnSession} session */
const positionOf = ({ view, game }) =>
  `${view?.round} ${view?.seat} ${view?.hand} ${view?.moves.filter((entry) => !game.isSecret?.(readEntry(entry).move))}`;

/** The last hint, if it is about the position on show. @param {TurnSession} session */
export function currentHint(session) {
  const { hint } = session.state;
  return hint && hintsAllowed(session) && session.myTurn && hint.position === positionOf(session) ? hint : null;
}

/** What the coach has said of the picked piece, or with none picked, of the position. @param {TurnSession} session */
export const hintText = (session) => currentHint(session)?.reasons.get(session.state.picked);

/** @param {TurnSession} session @param {HandView} view */
export function hintButton(session, view) {
  const { game, myTurn } = session;
  const { picked, hintPending } = session.state;
  const playable = view.hand.filter((piece) => game.pieces.movesOf(piece, view).length);
  if (!hintsAllowed(session) || !myTurn || !(game.hasChoice?.(view) ?? playable.length) || hintText(session))
    return null;
  const other = currentHint(session) && picked && playable.includes(picked) ? picked : null;
  return h(
    "button.ask",
    { key: "hint", "aria-busy": hintPending, onclick: () => hintPending || requestHint(session, view, other) },
    other ? _("Why not this one?") : _("Hint"),
  );
}

/** @param {TurnSession} session @param {HandView} view @param {string | null} piece one to compare with the advised move */
async function requestHint(session, view, piece) {
  const [position, earlier] = [positionOf(session), currentHint(session)];
  session.update({ hintPending: true });
  const answer = await session.connection
    .get("hint", piece && earlier ? { piece, move: earlier.move } : {})
    .catch(messageOf);
  const hadFocus = document.activeElement?.matches(".ask:focus-visible");
  session.batch(() => {
    session.update({ hintPending: false });
    if (typeof answer === "string") return position === positionOf(session) && session.setNotice(answer);
    const { move, why } = answer;
    const about = piece ?? pieceIn(move, view, session.game);
    const reasons = new Map(earlier && earlier.move === move ? earlier.reasons : [[null, why]]).set(about, why);
    session.update({ hint: { move, reasons, position }, notice: null });
    if (currentHint(session)) session.update({ picked: about });
  });
  find("#hand [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  find(".advised")?.scrollIntoView({ block: "nearest" });
  if (hadFocus) find(".advised button[tabindex='0']")?.focus();
}

/** The pieces of the hand that a move plays. @param {string} move @param {HandView} view @param {TurnGame} game */
export const piecesIn = (move, view, { pieces }) =>
  view.hand.filter((piece) => pieces.movesOf(piece, view).includes(move));

/** The piece that a move plays, if it plays just one. @param {string} move @param {HandView} view @param {TurnGame} game */
export function pieceIn(move, view, game) {
  const played = piecesIn(move, view, game);
  return played.length === 1 ? played[0] : null;
}
