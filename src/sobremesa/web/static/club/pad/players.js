// The standings, and who comes and goes.

import { nameField, textField, typed } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { scoreText } from "../../shared/numbers.js";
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
        h("b", {}, scoreText(side.total)),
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
  /** `start` is null until it is typed in, and then the server uses its `late_start`. @param {Dialog<{name: string, partner?: string, start: number | null}>} dialog */
  function content({ state, update, close }) {
    const { late_start, objective, takes_pairs, goes_below_zero } = pad.view;
    const usual = objective.lowest_wins
      ? _("Usually the highest total so far.")
      : _("Usually the lowest total so far.");
    const fields = [
      nameField(_("Name"), null, (name) => update({ name: name ?? "" })),
      takes_pairs && nameField(_("Partner's name"), null, (partner) => update({ partner: partner ?? "" })),
      textField([_("Starting score"), h("span.help", {}, usual)], {
        inputmode: goes_below_zero ? "text" : "numeric", // a tablet's number keys have no minus
        pattern: "-?[0-9]{1,4}",
        required: true,
        value: late_start,
        oninput: typed((start) => update({ start: Number(start) })),
      }),
    ];
    return smallForm(fields, _("Add to the pad"), async () => (await enter(pad, { do: "join", ...state })) && close());
  }
  const partner = pad.view.takes_pairs ? "" : undefined;
  openDialog(addTitle(pad.view), content, { name: "", partner, start: /** @type {number | null} */ (null) });
}

/** @param {PadView} view */
const addTitle = ({ takes_pairs }) => (takes_pairs ? _("Add a pair") : _("Add a latecomer"));

/** A button for each pair to leave or come back. @param {PadStore} pad */
const pairLines = (pad) =>
  padSides(pad.view).map(({ name, seat, left }) =>
    h(
      "li",
      { key: seat },
      h("b.about", {}, h("bdi", {}, name)),
      h(
        "button",
        { onclick: () => enter(pad, { do: "leave", player: seat, back: left !== null, with_partner: true }) },
        left === null ? _("Both are leaving") : _("Both came back"),
      ),
    ),
  );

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
    const pairs = pad.view.takes_pairs && !parent;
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
      (alone || pairs) &&
        !parent &&
        !over &&
        h("p", {}, h("button.primary", { onclick: () => (close(), latecomer(pad)) }, addTitle(pad.view))),
      h("ul.games", {}, lines),
      !alone && !parent && h("p.help", {}, _("If somebody takes over a seat, change that player's name.")),
      pairs && [h("h3", {}, _("Pairs")), h("ul.games", {}, pairLines(pad))],
      (alone || pairs) &&
        h(
          "p.help",
          {},
          _("Anybody who leaves keeps their scores. If they miss a round, they place behind those who stay."),
        ),
      players.some((player) => leftEarly(pad.view, player)) &&
        h("p.help", {}, _("If they come back, the pad asks for a score for each round they missed.")),
    ];
  });
