// Typing a table's totals from its paper card.

import { submitted } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { find, h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { namesOf } from "./view.js";

/** @param {NightStore} night @param {NightTable} table */
export function typeTotals({ view, change }, { pad, number, sides, totals, rounds, from_card, begun, over }) {
  /** @param {string} label @param {unknown} value @param {string} pattern */
  const field = (label, value, pattern) =>
    h(
      "label.field.total",
      {},
      h("span", {}, label),
      h("input", { type: "text", inputmode: "numeric", required: true, autocomplete: "off", pattern, value }),
    );
  /** Enter goes on to the next empty field. @param {KeyboardEvent & {currentTarget: HTMLFormElement}} event */
  function onkeydown(event) {
    const empty = [...event.currentTarget.querySelectorAll("input")].find(({ value }) => !value);
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && empty)
      (event.preventDefault(), empty.focus());
  }
  const onsubmit = submitted(async (inputs) => {
    const numbers = inputs.map(({ value }) => Number(value));
    if (await change({ do: "totals", pad, totals: numbers.slice(0, -1), rounds: numbers.at(-1) })) close();
  });
  const toThePad = async () => (await change({ do: "totals", pad, totals: null })) && close();
  const { close } = openDialog(_("Totals for table {number}", { number }), () =>
    h(
      "form",
      { onsubmit, onkeydown },
      begun && !from_card && h("p", {}, _("These will count in place of what is on the table's score pad.")),
      sides.map((side, index) => field(namesOf(view, side), over ? totals[index] : null, " *-?[0-9]{1,5} *")),
      field(_("Rounds played"), (over && rounds) || view.options.rounds, " *(200|1[0-9]{2}|[1-9][0-9]?) *"),
      h(
        "div.row",
        {},
        h("button.primary.big", { type: "submit" }, _("Save")),
        from_card && h("button", { onclick: toThePad }, _("Rub out these totals")),
      ),
    ),
  );
  find("dialog .total input")?.focus();
}
