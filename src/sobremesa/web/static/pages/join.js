import { ask, reason } from "../shared/api.js";
import { byId, show } from "../shared/dom.js";

byId("join").onsubmit = (event) => {
  event.preventDefault();
  ask("POST", "/api/codes", { code: /** @type {HTMLInputElement} */ (byId("code")).value }).then(
    ({ table }) => location.assign(`/t/${table}`),
    (error) => show(byId("trouble"), reason(error)),
  );
};
