// What people do with their own seats: correct a name, leave for good, or give a rated game up.

import { request, withRetry } from "../shared/api.js";
import { submitted, textField } from "../shared/controls.js";
import { askToConfirm, openDialog, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _, listed } from "../shared/words.js";

/** @param {Session} session @param {number} seat */
export function openName(session, seat) {
  const { name: old, person } = /** @type {Snapshot} */ (session.snapshot).seats[seat];
  const isOwners = session.me === seat || old === settings().name;
  openDialog(_("Change the name"), ({ close }) => {
    const onsubmit = submitted(async ([{ value }]) => {
      const now = session.snapshot?.seats.findIndex((each) => each.person === person); // the seats may have changed
      if (!(await session.command("settings", { name: value }, now))) return;
      if (isOwners) changeSettings({ name: value.trim() });
      close();
    });
    return h(
      "form.name-form",
      { onsubmit },
      textField(_("Your name"), { value: old ?? "", maxlength: 40, required: true, autofocus: true }),
      h("button.primary.big", { type: "submit" }, _("Save the name")),
    );
  });
}

/** @param {Session} session @param {number} [seat] the only one to leave, of several at this device */
export function askToLeave(session, seat) {
  const only = seat === undefined ? "" : `?seat=${seat}&person=${session.snapshot?.seats[seat].person}`;
  const { mine, players, view, info } = session;
  const warning = () => [
    mine.length > 1 &&
      !only &&
      h(
        "p",
        {},
        _("Everybody on this device leaves: {names}.", { names: listed(mine.map((seat) => players[seat].name)) }),
      ),
    h(
      "p",
      {},
      view && !view.over && info.takes_turns
        ? _("You give up your seat, and the computer plays your hand.")
        : _("You give up your seat, and the others go on without you."),
    ),
  ];
  const question =
    seat === undefined ? _("Leave for good?") : _("{name} leaves for good", { name: players[seat].name });
  askToConfirm(question, warning, _("Yes, leave"), () => leave(session, only ? location.pathname : "/", only));
}

/** @param {Session} session */
export const askToGiveUp = (session) =>
  askToConfirm(_("Give up?"), _("This is a rated game, so it counts as last place."), _("Yes, give up"), () =>
    leave(session, "/player"),
  );

/** @param {Session} session @param {string} then the page to go to afterwards @param {string} [query] */
const leave = ({ connection }, then, query = "") =>
  withRetry(() => request("DELETE", connection.path + query), 3).then(() => location.assign(then), showError);
