import { ask } from "../shared/api.js";
import { apologise } from "../shared/controls.js";
import { byId } from "../shared/dom.js";
import { _ } from "../shared/words.js";

byId("restore").onclick = () =>
  ask("POST", "/api/me/restore", { keys: location.hash.slice(1).split(".") }).then(
    () => location.replace("/"),
    ({ code, message }) =>
      apologise(code === "bad-request" ? _("This link is not known here. Check that all of it was copied.") : message),
  );
