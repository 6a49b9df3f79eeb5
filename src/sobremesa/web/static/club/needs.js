// Asking what somebody needs of a seating, on a roster or at one night, and saying it in words.

import { picker } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h, icon } from "../shared/dom.js";
import { _, listed } from "../shared/words.js";

/** @template Who @typedef {{table: number | null, beside: Who[], apart: Who[], partner: Who | null}} Needs */

/** @template Who @param {Needs<Who>} needs @param {(who: Who) => string} nameOf */
export const needsInWords = ({ table, beside, apart, partner }, nameOf) =>
  [
    partner !== null && _("Partner: {name}", { name: nameOf(partner) }),
    table && _("Stays at table {number}", { number: table }),
    beside.length && _("Next to {names}", { names: listed(beside.map(nameOf)) }),
    apart.length && _("Apart from {names}", { names: listed(apart.map(nameOf)) }),
  ]
    .filter(Boolean)
    .join(" · ");

/**
 * @template Who
 * @param {string} name @param {Needs<Who>} needs
 * @param {{others: Who[], nameOf(who: Who): string, tables: number, pairs: boolean, help: string}} choices
 * @param {(needs: Needs<Who>) => Promise<boolean>} save
 */
export function askForNeeds(name, needs, { others, nameOf, tables, pairs, help }, save) {
  /** @param {string} none @param {Who[]} people @returns {[Who | null, string][]} */
  const answers = (none, people) => [
    [null, none],
    ...people.map((who) => /** @type {[Who, string]} */ ([who, nameOf(who)])),
  ];
  /** @type {[number, string][]} */
  const numbers = Array.from({ length: Math.max(tables, needs.table ?? 0) }, (_none, index) => [
    index + 1,
    _("Table {number}", { number: index + 1 }),
  ]);

  /** @param {Dialog<Needs<Who>>} dialog */
  function content({ state, update, close }) {
    const free = others.filter((who) => ![...state.beside, ...state.apart].includes(who));
    /** @param {string} label @param {Who[]} chosen @param {(chosen: Who[]) => void} change */
    const several = (label, chosen, change) =>
      h(
        "div.chosen-people",
        { key: label },
        h(
          "div",
          {},
          picker(label, answers(chosen.length ? _("Add somebody") : _("Nobody"), free), null, (who) =>
            change(who === null ? chosen : [...chosen, who]),
          ),
        ),
        chosen.map((who) =>
          h(
            "button",
            {
              key: String(who),
              "aria-label": _("Remove {name}", { name: nameOf(who) }),
              onclick: () => change(chosen.filter((each) => each !== who)),
            },
            h("bdi", {}, nameOf(who)),
            icon("close"),
          ),
        ),
      );
    return [
      h("p.help", {}, help),
      picker(_("Stays at one table"), [[null, _("Any table")], ...numbers], state.table, (table) => update({ table })),
      several(_("Sits next to"), state.beside, (beside) => update({ beside })),
      several(_("Never at a table with"), state.apart, (apart) => update({ apart })),
      pairs &&
        picker(
          [_("Fixed partner"), h("span.help", {}, _("Everybody sees this. Partners sit across from each other."))],
          answers(_("Nobody"), others),
          state.partner,
          (partner) => update({ partner }),
        ),
      h("button.primary.big", { onclick: async () => (await save(state)) && close() }, _("Save")),
    ];
  }
  openDialog(name, content, needs);
}
