// Who came to a club's nights, a month at a time, for the screen and for paper.

import { request } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { picker } from "../../shared/controls.js";
import { showError } from "../../shared/dialog.js";
import { byId, h, show } from "../../shared/dom.js";
import { cells, headRow, titledRow } from "../../shared/rows.js";
import { Store } from "../../shared/store.js";
import { _, capital } from "../../shared/words.js";

const { club, title } = boot.data;
const path = `/api/clubs/${club}/attendance`;
const here = `zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
const page = new Store({ months: /** @type {ClubMonth[]} */ ([]), chosen: location.hash.slice(1) }, render);

/** @param {string} day as 2026-01-31 @param {Intl.DateTimeFormatOptions} parts */
const dated = (day, parts) => new Date(day).toLocaleDateString(boot.language, { ...parts, timeZone: "UTC" });

/** @param {ClubMonth} month */
const nameOf = ({ month }) => capital(dated(`${month}-01`, { month: "long", year: "numeric" }));

/** @param {ClubMonth} month */
function grid({ nights, people }) {
  const counts = nights.map((_night, index) => people.filter(({ came }) => came[index]).length);
  const marks = (/** @type {boolean[]} */ came) => [...came.map((did) => did && "✓"), came.filter(Boolean).length];
  return h(
    "table.attendance",
    { style: { "--nights": nights.length } },
    headRow([_("Name"), ...nights.map(({ day }) => dated(day, { month: "short", day: "numeric" })), _("Nights")]),
    h(
      "tbody",
      {},
      people.map(({ name, came }) => titledRow(h("bdi", {}, name), cells(marks(came)))),
      titledRow(_("Total"), cells([...counts, counts.reduce((sum, count) => sum + count)])),
    ),
  );
}

function render() {
  const { months, chosen } = page.state;
  const month = months.find((each) => each.month === chosen) ?? months[0];
  /** @param {string} chosen */
  const choose = (chosen) => (history.replaceState(null, "", `#${chosen}`), page.update({ chosen }));
  /** @param {string} label @param {string} end */
  const file = (label, end) => h("a.button", { href: `${path}.${end}`, download: true }, label);
  show(
    byId("club"),
    h(
      "div.page-top",
      {},
      h("h1", {}, `${title} · ${_("Attendance")}`),
      h("div.tools", {}, h("a.button", { href: `/club/${club}` }, _("Back to the club"))),
    ),
    month
      ? h(
          "section.surface.month",
          {},
          h("h2", {}, nameOf(month)),
          months.length > 1 &&
            picker(
              _("Month"),
              months.map((each) => [each.month, nameOf(each)]),
              month.month,
              choose,
            ),
          h(
            "div.row",
            {},
            h("button.primary", { onclick: () => print() }, _("Print")),
            file(_("Save for Excel (xlsx)"), `xlsx?${here}&month=${month.month}`),
            file(_("Save as CSV"), `csv?${here}&month=${month.month}`),
            months.length > 1 && file(_("Save all months (xlsx)"), `xlsx?${here}`),
          ),
          h("div.scrolls", { tabindex: 0, role: "group", "aria-label": nameOf(month) }, grid(month)),
        )
      : h("p.surface", {}, _("Who came shows here once a night's first game is seated.")),
  );
}

request("GET", `${path}?${here}`).then((months) => page.update({ months }), showError);
