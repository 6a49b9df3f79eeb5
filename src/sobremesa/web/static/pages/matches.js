import { ask, reason } from "../shared/api.js";
import { apologise, confirm } from "../shared/controls.js";
import { findAll } from "../shared/dom.js";
import { _ } from "../shared/words.js";

for (const button of findAll("[data-delete]")) {
  const remove = () =>
    ask("DELETE", `/api/tables/${button.dataset.delete}`).then(
      () => location.reload(),
      (error) => apologise(reason(error)),
    );
  button.onclick = () => confirm(_("Delete this game?"), _("It cannot be brought back."), _("Yes, delete it"), remove);
}
