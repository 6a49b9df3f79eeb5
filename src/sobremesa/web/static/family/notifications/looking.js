// Keeps telling the server that a family's table is on the screen. A hidden page or a sleeping tablet falls silent.

import { sleep } from "../../shared/async.js";
import { canSubscribe, syncSubscription } from "./subscription.js";

/** The server notifies after 20 seconds of silence. */
const SECONDS_BETWEEN = 8;

/** @param {string} table @param {string} family */
export async function sayLooking(table, family) {
  const say = () => document.hidden || fetch(`/api/tables/${table}/looking`, { method: "POST" }).catch(() => {});
  const arrive = () => document.hidden || (say(), canSubscribe && syncSubscription(family).catch(() => {}));
  document.addEventListener("visibilitychange", arrive);
  for (arrive(); ; say()) await sleep(SECONDS_BETWEEN);
}
