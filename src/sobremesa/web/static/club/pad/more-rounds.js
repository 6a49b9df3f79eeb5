// A night's last-round call stops each pad after the round that it shows. A table on paper may have played more.

import { textField } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { smallForm } from "../forms.js";
import { PATTERNS } from "../night/stays.js";
import { enter } from "./view.js";

/** @param {PadStore} pad */
const askHowMany = (pad) =>
  openDialog(_("The paper card has more rounds"), ({ close }) =>
    smallForm(
      textField(_("Rounds played"), {
        inputmode: "numeric",
        pattern: PATTERNS.rounds,
        required: true,
        autofocus: true,
      }),
      _("Save"),
      async ([rounds]) => (await enter(pad, { do: "stop", after: Number(rounds.value) })) && close(),
    ),
  );

/** The organiser's way to make room for the rest of a card. @param {PadStore} pad */
export function moreRounds(pad) {
  const { where, stop_after, round, options } = pad.view;
  if (!where?.organises || where.screen || where.card || stop_after === null) return null;
  const isNearTheStop = round + 1 >= stop_after && stop_after !== options.rounds;
  return (
    isNearTheStop && h("button", { key: "more", onclick: () => askHowMany(pad) }, _("The paper card has more rounds"))
  );
}
