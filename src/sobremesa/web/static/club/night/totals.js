// Typing a table's totals from its paper card.

import { dialog } from "../../shared/controls.js";
import { find, h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { namesOf } from "./reading.js";

/** @param {OpenNight} night @param {NightTable} table */
export function typeTotals({ view, make }, { pad, number, sides, totals, rounds, from_card, begun, over }) {
  /** @param {string} label @param {unknown} value @param {string} pattern */
  const field = (label, value, pattern) =>
    h(
      "label.field.total",
      {},
      h("span", {}, label),
      h("input", { type: "text", inputmode: "numeric", required: true, autocomplete: "off", pattern, value }),
    );
  /** Enter goes on to the next that is empty. @param {KeyboardEvent & {currentTarget: HTMLFormElement}} event */
  function onkeydown(event) {
    const empty = [...event.currentTarget.querySelectorAll("input")].find(({ value }) => !value);
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && empty)
      (event.preventDefault(), empty.focus());
  }
  /** @param {Event & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = [...event.target.querySelectorAll("input")].map(({ value }) => Number(value));
    if (await make({ do: "totals", pad, totals: typed.slice(0, -1), rounds: typed.at(-1) })) close();
  }
  const toThePad = async () => (await make({ do: "totals", pad, totals: null })) && close();
  const { close } = dialog(_("Totals for table {number}", { number }), () =>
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
