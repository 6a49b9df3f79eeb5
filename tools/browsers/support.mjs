// The oldest browsers that the pages run in, and what those lack according to MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 94, chrome_android: 94 };

/** Newer features that are used all the same, by their name in the data, with why a page can do without each. */
const HARMLESS = {
  "css.properties.content.alt_text": "The line before it gives the same content with no text for screen readers.",
  "css.properties.grid-template-columns.subgrid": "The line before it gives a result's rows columns of set widths.",
  "css.properties.cursor": "An iPad has no pointer to change.",
  "css.properties.outline": "Safari draws it, with square corners.",
  "css.properties.accent-color": "Safari applies it, and only leaves out its own adjustment for contrast.",
  "css.properties.user-select": "`-webkit-user-select` is beside it.",
  "css.properties.print-color-adjust": "`-webkit-print-color-adjust` is beside it.",
  "css.properties.-webkit-tap-highlight-color": "Only a touch screen has that highlight.",
  "css.properties.text-wrap": "A verse's lines are less even.",
  "css.properties.forced-color-adjust": "Safari never forces colors.",
  "css.at-rules.media.forced-colors": "Safari never forces colors.",
  "css.at-rules.page": "Safari takes the paper's size, direction and margins from its print dialog.",
  "api.AudioParam.linearRampToValueAtTime": "On Android a sound starts at once, with no fade.",
  "api.CanvasRenderingContext2D.font": "Safari only misreports it, and it is never read.",
  "api.KeyboardEvent.repeat": "It is only wrong while several keys are held.",
  "api.Notification": "It is used only where it exists. Elsewhere the page says what notifications need.",
  "api.PushManager": "See `api.Notification`.",
  "api.PushSubscription": "See `api.Notification`.",
  "api.PushSubscriptionOptions": "See `api.Notification`.",
  "api.ServiceWorkerRegistration.pushManager": "See `api.Notification`.",
  "api.Navigator.share": "The Share button is shown only where it exists, and the link can be copied.",
  "api.Navigator.wakeLock": "It is asked for with `?.`, and without it the screen may sleep.",
  "api.WakeLock": "See `api.Navigator.wakeLock`.",
  "api.WakeLockSentinel": "See `api.Navigator.wakeLock`.",
};

/** Which of the oldest browsers lack a feature such as "css.selectors.has", in words, or "" if none does. */
export function lacking(name) {
  const support = name.split(".").reduce((parent, key) => parent?.[key], data)?.__compat?.support;
  if (!support || Object.keys(HARMLESS).some((each) => `${name}.`.startsWith(`${each}.`))) return "";
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((statement) => holds(statement, version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`)
    .join(", ");
}

function holds({ version_added, version_removed, prefix, alternative_name, flags, partial_implementation }, version) {
  const reached = (release) => parseFloat(String(release).replace("≤", "")) <= version;
  return (
    reached(version_added) &&
    !reached(version_removed) &&
    !(prefix || alternative_name || flags || partial_implementation)
  );
}
