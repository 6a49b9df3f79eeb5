// Finding a table by its code.

import { messageOf, request } from "../shared/api.js";
import { submitted } from "../shared/controls.js";
import { byId, show } from "../shared/dom.js";
import { Store } from "../shared/store.js";

const page = new Store({ error: "" }, ({ error }) => show(byId("trouble"), error));

byId("join").onsubmit = submitted(([code]) =>
  request("POST", "/api/codes", { code: code.value }).then(
    ({ table }) => location.assign(`/t/${table}`),
    (error) => page.update({ error: messageOf(error) }),
  ),
);
