// Where a member turns notifications on or off, or reads why this device can't have them.

import { RequestError } from "../../shared/api.js";
import { h } from "../../shared/dom.js";
import { Store } from "../../shared/store.js";
import { _ } from "../../shared/words.js";
import { canSubscribe, syncSubscription, turnOff, turnOn } from "./subscription.js";

/** It is older than the page's store, so updating it renders the page. */
const store = new Store({ on: /** @type {number[]} */ ([]), busy: false, trouble: "" }, () => {});
let isWatching = false;

/** @param {Promise<number[]>} work which gives the members who have notifications on here */
async function settle(work) {
  try {
    store.update({ on: await work, busy: false, trouble: "" });
  } catch (error) {
    const usual = _("This browser couldn't turn notifications on. Check its internet connection and try again.");
    store.update({ busy: false, trouble: error instanceof RequestError ? error.message : usual });
  }
}

/** @param {string} family */
function watch(family) {
  isWatching = true;
  const check = () => document.hidden || store.state.busy || settle(syncSubscription(family));
  document.addEventListener("visibilitychange", check);
  check();
}

/** What stands in the way on this device, if anything. */
function obstacle() {
  if (location.protocol !== "https:")
    return h(
      "p",
      {},
      _(
        "Notifications need an address that starts with https, and this one doesn't. Whoever runs Sobremesa gets one by choosing “People anywhere”. Until then, the Remind button at a table prepares a text message.",
      ),
    );
  if (canSubscribe)
    return (
      Notification.permission === "denied" &&
      h(
        "p",
        {},
        _(
          "Notifications are blocked on this device. Allow them for Sobremesa in its settings or your browser's, then come back here.",
        ),
      )
    );
  // An iPad calls itself a Mac.
  if (!/iPhone|iPad|Macintosh/.test(navigator.userAgent) || !navigator.maxTouchPoints)
    return h(
      "p",
      {},
      _("This browser can't show notifications. The Remind button at a table prepares a text message instead."),
    );
  return [
    h("p", {}, _("An iPad or iPhone needs version 16.4 or later, and Sobremesa on its Home Screen:")),
    h(
      "ol",
      {},
      h("li", {}, _("Open this page in Safari and tap Share, the square with an arrow.")),
      h("li", {}, _("Tap “Add to Home Screen”.")),
      h("li", {}, _("Open Sobremesa from the Home Screen, and turn notifications on here.")),
    ),
  ];
}

/** @param {FamilyView} view @param {FamilyMember} member */
function button({ id }, { number, name }) {
  const isOn = store.state.on.includes(number);
  function onclick() {
    if (store.state.busy) return;
    settle(isOn ? turnOff(id, number) : turnOn(id, number));
    store.update({ busy: true, trouble: "" });
  }
  const status = isOn ? _("On for {name} on this device.", { name }) : _("Off for {name} on this device.", { name });
  return h(
    "div.notified",
    { key: `member ${number}` },
    h("p", { id: `notified-${number}`, role: "status" }, status),
    h(
      isOn ? "button" : "button.primary",
      { key: "switch", onclick, "aria-describedby": `notified-${number}`, "aria-disabled": String(store.state.busy) },
      isOn ? _("Turn off") : _("Turn on"),
    ),
  );
}

/** @param {FamilyStore} family */
export function notificationsPanel({ view }) {
  if (canSubscribe && !isWatching) watch(view.id);
  const here = view.members.filter(({ number }) => view.mine.includes(number));
  return h(
    "div.notifications",
    {},
    h(
      "p",
      {},
      _(
        "Hear when it's your turn, when there's a seat for you, and at the family's weekly time. At most once a turn, and never from 10 at night to 8 in the morning.",
      ),
    ),
    obstacle() || here.map((member) => button(view, member)),
    store.state.trouble && h("p.trouble", { key: "trouble", role: "alert" }, store.state.trouble),
  );
}
