// Starting a family from a title and some names.

import { postWithRetry } from "../shared/api.js";
import { navigateOnce } from "../shared/browser.js";
import { submitted } from "../shared/controls.js";
import { byId } from "../shared/dom.js";
import { timeZone } from "../shared/words.js";

byId("new-family").onsubmit = submitted(([title, name]) =>
  navigateOnce(async () => {
    const others = /** @type {HTMLTextAreaElement} */ (byId("others")).value.split(/[\n,]/);
    const names = [name.value, ...others].map((each) => each.trim()).filter(Boolean);
    const { family } = await postWithRetry("/api/families", { title: title.value, names, zone: timeZone() }, 3);
    location.assign(`/family/${family}`);
  }),
);
