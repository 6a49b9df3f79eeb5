// Typing a table's totals from its paper card.

import { submitted } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { find, h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { keysForTotals, numberField, PATTERNS, readStay, stayFields, typedStay } from "./stays.js";
import { namesOf } from "./view.js";

/** `asking` is whether the dialog asks who came late or left. @typedef {{totals: string[], rounds: string, stays: TypedStay[], asking: boolean}} TypedCard */

/** @template T @param {T[]} items @param {number} index @param {T} item */
const replaced = (items, index, item) => items.map((old, at) => (at === index ? item : old));

/** Enter goes on to the next empty field. @param {KeyboardEvent & {currentTarget: HTMLFormElement}} event */
function onkeydown(event) {
  const empty = [...event.currentTarget.querySelectorAll("input")].find(({ value }) => !value);
  if (event.key === "Enter" && event.target instanceof HTMLInputElement && empty)
    (event.preventDefault(), empty.focus());
}

/** @param {NightStore} night @param {NightTable} table */
export function typeTotals({ view, change }, table) {
  const { pad, number, sides, from_card, begun, over } = table;
  const isCurrent = !view.finished && view.games.at(-1)?.tables.includes(table);
  const wasCutShort = view.games.some(({ last_round, tables }) => last_round && tables.includes(table));
  const isHere = (/** @type {number} */ who) => Boolean(isCurrent) && !view.people[who].left;

  /** @param {TypedCard} card */
  async function save({ totals, rounds, stays }) {
    const card = { totals: totals.map(Number), rounds: Number(rounds), stays: stays.map(readStay) };
    if (!(await change({ do: "totals", pad, ...card }))) return false;
    for (const [index, [person]] of sides.entries())
      if (stays[index].early && stays[index].home && isHere(person)) change({ do: "leave", person, after_game: true });
    return true;
  }

  /** @param {Dialog<TypedCard>} dialog */
  function content({ state, update, close }) {
    const { totals, rounds, stays, asking } = state;
    const lines = sides.map((side, index) => {
      const name = namesOf(view, side);
      const setTotal = (/** @type {string} */ total) => update({ totals: replaced(totals, index, total) });
      /** @param {Partial<TypedStay>} changes */
      const setStay = (changes) => update({ stays: replaced(stays, index, { ...stays[index], ...changes }) });
      return h(
        "div.card-line",
        { is: { asking } },
        numberField(name, totals[index], PATTERNS.total, setTotal, "total", keysForTotals(view)),
        asking && stayFields(view, name, stays[index], isHere(side[0]), setStay),
      );
    });
    const toThePad = async () => (await change({ do: "totals", pad, totals: null })) && close();
    function ask() {
      update({ asking: true });
      find("dialog .stay select")?.focus();
    }
    return h(
      "form.paper-card",
      { onsubmit: submitted(async () => (await save(state)) && close()), onkeydown },
      begun && !from_card && h("p", {}, _("These will count instead of what's on the table's score pad.")),
      lines,
      numberField(_("Rounds played"), rounds, PATTERNS.rounds, (rounds) => update({ rounds }), "rounds"),
      !asking &&
        !view.in_pairs &&
        h("p", { key: "ask" }, h("button", { onclick: ask }, _("Somebody left or came late"))),
      h(
        "div.row",
        { key: "buttons" },
        h("button.primary.big", { type: "submit" }, _("Save")),
        from_card && h("button", { onclick: toThePad }, _("Erase these totals")),
      ),
    );
  }

  openDialog(_("Totals for table {number}", { number }), content, {
    totals: sides.map((_side, index) => String((over ? table.totals[index] : null) ?? "")),
    rounds: String((over && table.rounds) || (!wasCutShort && view.options.rounds) || ""),
    stays: sides.map((_side, index) => typedStay(table.stays[index])),
    asking: table.stays.length > 0,
  });
  find("dialog .total input")?.focus();
}
