// Playing with a board of one's own choice, from round to round and from game to game.

import { messageOf } from "../shared/api.js";
import { showError } from "../shared/dialog.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";

/** Whether the round's first card is still to be seen. @param {LoteriaView} view */
export const mayChoose = ({ waiting, called, taken_back }) =>
  waiting.length > 0 && !called.length && !taken_back.length;

/** @param {LoteriaSession} session */
export const chooseBoard = (session) =>
  import("./choosing.js").then(({ openChoice }) => openChoice(session), showError);

/** Swap the first board of a new deal for the favourite. If it is refused, or too late, she is told why. @param {LoteriaSession} session @param {LoteriaView} view */
export function takeFavourite(session, view) {
  const { owner, host, snapshot } = session;
  const board = settings().favourite_board;
  if (!board || owner === undefined || (owner === host && !snapshot?.host_plays)) return;
  const isSettled = view.seat === owner ? view.chosen.includes(0) || view.marks.length > 0 : !mayChoose(view);
  if (isSettled || !view.waiting.length) return;
  session.moves.add(() =>
    session
      .send("moves", { move: `board:0:${board}` }, owner)
      .catch((error) => session.setNotice(`${_("You have another board this time.")} ${messageOf(error)}`)),
  );
}
