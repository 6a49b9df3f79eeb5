// The header of every page but the table's.

import { boot } from "../shared/boot.js";
import { findAll } from "../shared/dom.js";
import { openPreferences } from "../shared/preferences.js";
import { changeLanguage } from "../shared/settings.js";

for (const button of findAll("[data-settings]")) button.onclick = () => openPreferences();
for (const button of findAll("[data-language]")) button.onclick = () => changeLanguage(button.dataset.language ?? "en");
for (const button of findAll("[data-print]")) button.onclick = () => print();

const when = new Intl.DateTimeFormat(boot.language, { dateStyle: "medium", timeStyle: "short" });
for (const time of findAll("[data-when]")) time.textContent = when.format(Number(time.dataset.when) * 1000);

// The Back button may bring back a list of games that is out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
