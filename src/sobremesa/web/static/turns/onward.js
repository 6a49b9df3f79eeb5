// Where a lesson, a practice or the deal of the day leads, once its one round is over.

import { request } from "../shared/api.js";
import { deal, lastChoice } from "../shared/new-table.js";
import { _ } from "../shared/words.js";
import { primary } from "../table/results.js";

/** Find out whether the match that a practice came from has been deleted. @param {TurnSession} session */
export function checkOriginal({ snapshot, update }) {
  if (snapshot?.practice_of && snapshot.view?.over)
    request("GET", `/api/tables/${snapshot.practice_of}`).catch(({ code }) =>
      update({ originalIsGone: code === "no-such-table" }),
    );
}

/** @param {TurnSession} session */
export function onwardButton({ snapshot, mine, info, state }) {
  if (snapshot?.daily) return primary(_("See how you did"), () => location.assign(`/daily?table=${snapshot.table}`));
  if (!snapshot?.view?.over || !mine.length || !(snapshot.guided || snapshot.practice_of)) return null;
  if (snapshot.practice_of && !state.originalIsGone)
    return primary(_("Back to my game"), () => location.assign(`/t/${snapshot.practice_of}`));
  const choice = lastChoice(info);
  const alone = { companions: [], opponents: choice.opponents || info.usual_seats - 1, face_up: false, rated: false };
  return primary(_("Play a real game"), () => deal(info, { ...choice, ...alone }));
}
