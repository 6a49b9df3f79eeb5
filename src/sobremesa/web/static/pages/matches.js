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
  const cost = "rated" in button.dataset ? ` ${_("This is a rated game, so it counts as last place.")}` : "";
  button.onclick = () =>
    confirm(_("Delete this game?"), _("It cannot be brought back.") + cost, _("Yes, delete it"), remove);
}
