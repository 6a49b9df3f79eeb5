// This browser's settings. The server stores them, so that a private link can carry them to another device.

import { boot } from "./boot.js";
import { deliver, unanswered } from "./outbox.js";
import { Store } from "./store.js";

const PATH = "/api/me/settings";
const store = new Store(boot.settings, ({ theme, size }) =>
  Object.assign(document.documentElement.dataset, { theme, size }),
);
for (const [{ body }] of unanswered(PATH)) store.update(body);
/** @type {((changes: Partial<Settings>) => void)[]} */
const listeners = [];

export const settings = () => store.state;

/** Act on each change of the settings. A page is rendered again without this. @param {(changes: Partial<Settings>) => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** Change some settings at once, and save them in the order made. @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store.update(changes);
  for (const listener of listeners) listener(changes);
  return deliver({ method: "PATCH", path: PATH, body: changes }).catch(() => {});
}

/** @param {string} language */
export const changeLanguage = (language) => changeSettings({ language }).then(() => location.reload());
