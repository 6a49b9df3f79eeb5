// A table before its first deal.

import { insist, randomText, reason } from "../shared/api.js";
import { apologise, copyable, nameField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { nameTag } from "../shared/sheet.js";
import { _ } from "../shared/words.js";

/** @param {import("./sitting.js").Sitting} sitting */
export function lobby({ snapshot, players, mine, connection }) {
  if (!snapshot?.seats.some(({ empty }) => empty)) return h("div.paper", {}, h("h2", {}, _("Shuffling…")));
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      await insist(`${connection.path}/seats`, { name: settings.name, colour: settings.colour, entropy: randomText() }, 3);
      location.reload();
    } catch (error) {
      apologise(reason(error));
    }
  }
  return h(
    "div.paper",
    { key: "lobby" },
    h("h2", {}, _("Waiting for players")),
    h("ul.plain", {}, players.map((player, seat) => h("li", {}, snapshot.seats[seat].empty ? _("An empty seat") : nameTag(player)))),
    mine.length
      ? copyable(_("The link to this table"), location.href)
      : h(
          "form",
          { onsubmit },
          nameField(_("Your name"), settings.name, (name) => changeSettings({ name })),
          h("button.primary.big", { type: "submit" }, _("Sit down")),
        ),
  );
}
