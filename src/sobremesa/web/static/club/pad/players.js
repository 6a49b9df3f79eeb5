// The standings, and who comes and goes.

import { nameField, textField, typed } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { howItIsWon } from "../../shared/objective.js";
import { nameTag } from "../../shared/sheet.js";
import { _ } from "../../shared/words.js";
import { askForText, smallForm } from "../forms.js";
import { enter, leftEarly, padSides } from "./view.js";

/** @param {PadView} view @param {Child} wins a family's tally */
export function standings(view, wins) {
  const begun = view.scores.length > 0;
  const lines = padSides(view)
    .sort((a, b) => a.place - b.place)
    .map((side) =>
      h(
        "li",
        { key: side.seat, is: { leads: begun && side.place === 1 } },
        h("span.place", {}, begun && side.place),
        h(
          "span",
          {},
          nameTag(side),
          side.left !== null && h("span.help", {}, leftEarly(view, side) ? _("Left early") : _("Has left")),
        ),
        h("b", {}, side.total),
      ),
    );
  return h(
    "section.surface",
    { key: "standings" },
    h("h2", {}, _("Totals")),
    h("ol.standings", {}, lines),
    h("p.help", {}, howItIsWon(view.objective)),
    wins && [h("hr"), wins],
  );
}

/** @param {PadStore} pad */
function latecomer(pad) {
  /** `start` is null until it is typed in, and then the server uses its `late_start`. @param {Dialog<{name: string, start: number | null}>} dialog */
  function content({ state, update, close }) {
    const { late_start, objective } = pad.view;
    const usual = objective.lowest_wins
      ? _("Usually the highest total so far.")
      : _("Usually the lowest total so far.");
    const fields = [
      nameField(_("Name"), null, (name) => update({ name: name ?? "" })),
      textField([_("Starting score"), h("span.help", {}, usual)], {
        inputmode: "numeric",
        pattern: "-?[0-9]{1,4}",
        required: true,
        value: late_start,
        oninput: typed((start) => update({ start: Number(start) })),
      }),
    ];
    return smallForm(fields, _("Add to the pad"), async () => (await enter(pad, { do: "join", ...state })) && close());
  }
  openDialog(_("Add a latecomer"), content, { name: "", start: /** @type {number | null} */ (null) });
}

/** @param {PadStore} pad @param {number} player */
const rename = (pad, player) =>
  askForText(_("Change the name"), _("Name"), pad.view.players[player].name, (name) =>
    enter(pad, { do: "rename", player, name }),
  );

/** @param {PadStore} pad */
export const openPlayers = (pad) =>
  openDialog(_("Players"), ({ close }) => {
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
              { key: "leave", onclick: () => enter(pad, { do: "leave", player, back: left !== null }) },
              left === null ? _("Leaving now") : _("Came back"),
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
      alone &&
        h(
          "p.help",
          {},
          _("Anybody who leaves keeps their scores. If they miss a round, they place behind those who stay."),
        ),
      players.some((player) => leftEarly(pad.view, player)) &&
        h("p.help", {}, _("If they come back, the pad asks for a score for each round they missed.")),
    ];
  });
