// A table of people by place.

import { h } from "../shared/dom.js";
import { cells, headRow } from "../shared/rows.js";
import { _ } from "../shared/words.js";

/** @param {string[]} titles those after the place and the name @param {[number | null, Child, ...Child[]][]} lines */
export const ranking = (titles, lines) =>
  h(
    "table.ranking",
    {},
    headRow([h("span.unseen", {}, _("Place")), _("Name"), ...titles]),
    h(
      "tbody",
      {},
      lines.map(([place, name, ...figures]) =>
        h("tr", { is: { leads: place === 1 } }, h("td", {}, place), h("th", { scope: "row" }, name), cells(figures)),
      ),
    ),
  );
