// The reader's families, at the top of the home page.

import { boot } from "../shared/boot.js";
import { byId, h, show } from "../shared/dom.js";
import { stored } from "../shared/storage.js";
import { Store } from "../shared/store.js";
import { _ } from "../shared/words.js";
import { followNotices } from "./follow-notices.js";
import { NowStore } from "./now.js";
import { today } from "./today.js";

const SECONDS_BETWEEN_POLLS = 3;

const cards = h("div");
const page = new Store({}, () => show(cards, families.map(card)));
/** @type {NowStore[]} */
const families = boot.data.families.map((/** @type {FamilyNow} */ now) => new NowStore(now.id, page.update, now));

/** @param {NowStore} store */
function card(store) {
  const { now } = store;
  if (!now) return null;
  const me = stored(`member ${now.id}`, /** @type {number | null} */ (null)).get();
  const more = h("a.button", { key: "page", href: `/family/${now.id}` }, _("Family page"));
  return h("section.surface.family-at-home", { key: now.id }, h("h2", {}, now.title), today(store, me, more));
}

// A family that has shut this device out says so too.
for (const id of new Set([...families.map(({ now }) => now?.id), ...boot.data.former_families]))
  followNotices(id, byId("families").appendChild(h("div")));
byId("families").append(cards);
page.update();
for (const store of families) store.follow(SECONDS_BETWEEN_POLLS);
