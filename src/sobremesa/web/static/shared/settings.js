// This browser's settings. The server keeps them, so that a private link can carry them elsewhere.

import { ask } from "./api.js";
import { boot } from "./boot.js";

export const settings = boot.settings;

/** @type {((changes: Partial<Settings>) => void)[]} */
const listeners = [];

/** @param {(changes: Partial<Settings>) => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** They take effect at once, and are saved in the order made. @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  Object.assign(document.documentElement.dataset, { theme: settings.theme, size: settings.size });
  for (const listener of listeners) listener(changes);
  saving = saving.then(() => ask("PATCH", "/api/me/settings", changes)).catch(() => {});
  return saving;
}

/** @param {string} language */
export const changeLanguage = (language) => changeSettings({ language }).then(() => location.reload());
