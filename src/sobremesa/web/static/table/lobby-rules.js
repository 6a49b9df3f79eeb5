// The dialog in which the host chooses the rules before the first deal.

import { latestOnly } from "../shared/async.js";
import { chooseRules } from "../shared/choose-rules.js";
import { openDialog, showError } from "../shared/dialog.js";
import { keepingPlace } from "../shared/keep-place.js";
import { lastChoice, requestForm, saveChoice } from "../shared/new-table.js";
import { withoutConflicts } from "../shared/rules.js";
import { _ } from "../shared/words.js";

/** Change the options from the lobby itself. @param {Session} session @param {Snapshot} snapshot @param {Options} options */
export const changeOptions = (session, { rulebook, seats }, options) =>
  requestForm(session.info, { rulebook, options }, seats.length).then(
    (form) => session.changeTable({ options: withoutConflicts(options, form) }),
    showError,
  );

/** @param {Session} session @param {Snapshot} snapshot */
export async function openRules(session, { rulebook, wishes, face_up, seats }) {
  const game = session.info;
  const latest = latestOnly();
  /** @param {Dialog<{choice: Choice, form: Form}>} dialog */
  function content({ state: { choice, form }, update, close }) {
    /** @param {Partial<Choice>} changes */
    function change(changes) {
      const changed = { ...choice, ...changes };
      const { rulebook, options, face_up } = changed;
      keepingPlace(() => update({ choice: changed }));
      saveChoice(game, changed);
      const answer = requestForm(game, changed, seats.length).catch(() => form);
      latest(answer, (form) => {
        keepingPlace(() => update({ form }));
        session.changeTable({ rulebook, options: withoutConflicts(options, form), face_up });
      });
    }
    return chooseRules(game, form, choice, change, close);
  }
  /** @type {Choice} */
  const choice = { ...lastChoice(game), rulebook, options: wishes ?? {}, face_up };
  await requestForm(game, choice, seats.length).then(
    (form) => openDialog(_("Choose rules"), content, { choice, form }),
    showError,
  );
}
