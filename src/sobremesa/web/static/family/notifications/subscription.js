// A browser has one push subscription, which all its members share, in all their families.

import { isUncertain, request } from "../../shared/api.js";
import { Queue, sleep } from "../../shared/async.js";
import { stored } from "../../shared/storage.js";
import { timeZone } from "../../shared/words.js";

const SECONDS_FOR_THE_BROWSER = 20;

/** Who has turned notifications on here, by family. It outlasts the server's copy, and so can restore that. */
const optIns = stored("notifications", /** @type {Record<string, number[]>} */ ({}));
const queue = new Queue();

export const canSubscribe = location.protocol === "https:" && "PushManager" in window && "Notification" in window;
/** @param {string} family */
const pathOf = (family) => `/api/families/${family}/notifications`;
/** @param {string} family */
const optedIn = (family) => optIns.get()[family] ?? [];

/** @param {string} family @param {number} member @param {boolean} on */
function setOptIn(family, member, on) {
  const others = optedIn(family).filter((each) => each !== member);
  optIns.set({ ...optIns.get(), [family]: on ? [...others, member] : others });
}

/** @param {string} key the server's @param {boolean} afresh */
async function subscribe(key, afresh) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const old = await pushManager.getSubscription();
  if (old && !afresh && `${new Uint8Array(old.options.applicationServerKey ?? [])}` === `${bytes}`) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
}

/** Subscribe, and tell the server for everybody who has opted in. @param {string} key @param {boolean} afresh @param {() => void} [then] what to do in between */
async function subscribeAll(key, afresh, then) {
  const subscription = await Promise.race([subscribe(key, afresh), sleep(SECONDS_FOR_THE_BROWSER)]);
  if (!subscription) throw new Error("the browser did not subscribe");
  then?.();
  const body = { ...subscription.toJSON(), zone: timeZone() };
  for (const [family, members] of Object.entries(optIns.get()))
    for (const member of members)
      await request("PUT", pathOf(family), { ...body, member }).catch((error) => {
        if (isUncertain(error) || error.code === "too-fast") throw error;
        setOptIn(family, member, false);
        if (!["not-a-member", "not-found"].includes(error.code)) throw error;
      });
}

/** Bring the server's copy of the subscription and the time zone up to date. Gives the members who have them on. @param {string} family */
export const syncSubscription = (family) =>
  queue.add(async () => {
    const { key, members } = await request("GET", pathOf(family));
    if (Notification.permission !== "granted") {
      const withdrawn = optedIn(family).filter((member) => members.includes(member));
      for (const member of withdrawn) await request("DELETE", `${pathOf(family)}?member=${member}`);
      return [];
    }
    // The server drops a subscription that its service calls dead, which the browser may not know.
    const isLost = optedIn(family).some((member) => !members.includes(member));
    for (const member of members) setOptIn(family, member, true);
    if (optedIn(family).length) await subscribeAll(key, isLost);
    return optedIn(family);
  });

/** Call it at a press, the only time at which Safari asks for permission. @param {string} family @param {number} member */
export async function turnOn(family, member) {
  if ((await Notification.requestPermission()) !== "granted") return [];
  return queue.add(async () => {
    const { key } = await request("GET", pathOf(family));
    await subscribeAll(key, false, () => setOptIn(family, member, true));
    return optedIn(family);
  });
}

/** @param {string} family @param {number} member */
export const turnOff = (family, member) =>
  queue.add(async () => {
    setOptIn(family, member, false);
    await request("DELETE", `${pathOf(family)}?member=${member}`);
    return optedIn(family);
  });
