// The standings, and who comes and goes.

import { dialog, nameField } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { howItIsWon } from "../../shared/objective.js";
import { nameTag } from "../../shared/sheet.js";
import { _ } from "../../shared/words.js";
import { askForText, smallForm } from "../asking.js";
import { sidesOn } from "./sides.js";

/** @param {PadView} view */
export function standings(view) {
  const begun = view.scores.length > 0;
  const lines = sidesOn(view)
    .sort((a, b) => a.place - b.place)
    .map((side) =>
      h(
        "li",
        { key: side.seat, is: { leads: begun && side.place === 1 } },
        h("span.place", {}, begun && side.place),
        h("span", {}, nameTag(side), side.left !== null && h("span.help", {}, _("Left early"))),
        h("b", {}, side.total),
      ),
    );
  return h(
    "section.paper",
    { key: "standings" },
    h("h2", {}, _("Totals")),
    h("ol.standings", {}, lines),
    h("p.help", {}, howItIsWon(view.options)),
  );
}

/** @param {OpenPad} pad */
function latecomer(pad) {
  let name = "";
  /** @type {number | null} */
  let start = null;
  dialog(_("Add a latecomer"), ({ close }) => {
    const { late_start, lowest_wins } = pad.view;
    const input = h("input", {
      type: "text",
      inputmode: "numeric",
      pattern: "-?[0-9]{1,4}",
      required: true,
      value: late_start,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => (start = Number(target.value)),
    });
    const usual = lowest_wins ? _("Usually the highest total so far.") : _("Usually the lowest total so far.");
    return smallForm(
      [
        nameField(_("Name"), null, (typed) => (name = typed ?? "")),
        h("label.field", {}, h("span", {}, _("Starts on"), h("span.help", {}, usual)), input),
      ],
      _("Add to the pad"),
      async () => (await pad.enter({ do: "join", name, start })) && close(),
    );
  });
}

/** @param {OpenPad} pad @param {number} player */
const rename = (pad, player) =>
  askForText(_("Change the name"), _("Name"), pad.view.players[player].name, (name) =>
    pad.enter({ do: "rename", player, name }),
  );

/** @param {OpenPad} pad */
export const openPlayers = (pad) =>
  dialog(_("Players"), ({ close }) => {
    const { players, sides, parent, over } = pad.view;
    const alone = sides.length === players.length;
    const lines = players.map(({ name, left }, player) =>
      h(
        "li",
        { key: player },
        h("b.about", {}, h("bdi", {}, name)),
        h(
          "div.row",
          {},
          !parent && h("button", { onclick: () => rename(pad, player) }, _("Change the name")),
          alone &&
            h(
              "button",
              { key: "leave", onclick: () => pad.enter({ do: "leave", player, back: left !== null }) },
              left === null ? _("Leaves now") : _("Is back"),
            ),
        ),
      ),
    );
    return [
      alone &&
        !parent &&
        !over &&
        h("p", {}, h("button.primary", { onclick: () => (close(), latecomer(pad)) }, _("Add a latecomer"))),
      h("ul.games", {}, lines),
      alone && h("p.help", {}, _("Somebody who leaves keeps their scores, and is placed after those who stay.")),
      players.some(({ left }) => left !== null) &&
        h("p.help", {}, _("If they come back, the pad asks for a score for each round that they missed.")),
    ];
  });
