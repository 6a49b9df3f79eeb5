// Starting a club.

import { postWithRetry } from "../../shared/api.js";
import { navigateOnce } from "../../shared/browser.js";
import { submitted } from "../../shared/controls.js";
import { byId } from "../../shared/dom.js";

byId("new-club").onsubmit = submitted(([title]) =>
  navigateOnce(async () => {
    const { club } = await postWithRetry("/api/clubs", { title: title.value }, 3);
    location.assign(`/club/${club}`);
  }),
);
