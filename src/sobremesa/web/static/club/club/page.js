// A club, for its organisers and its members.

import { boot } from "../../shared/boot.js";
import { picker } from "../../shared/controls.js";
import { openMenu } from "../../shared/dialog.js";
import { byId, h, icon, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { DocumentStore } from "../document.js";
import { askForText } from "../forms.js";
import { offerToDelete, share } from "../links.js";
import { roster, savedTicks } from "./roster.js";
import { leaderboard, nightList, seasonTable } from "./season.js";

/** @type {ClubStore} */
const club = new DocumentStore(`/api/clubs/${boot.data.club}`, { season: -1, ticked: savedTicks.get() }, render);

function openMore() {
  const { id, holds, title } = club.view;
  const help = h("span.help", {}, _("Nights from now on count toward it. Ratings carry over."));
  openMenu(_("Menu"), [
    [_("Print"), () => print()],
    [_("Attendance by month"), () => location.assign(`/club/${id}/attendance`)],
    [_("Save for Excel (xlsx)"), `/api/clubs/${id}/seasons.xlsx`],
    [_("Save as CSV"), `/api/clubs/${id}/seasons.csv`],
    holds && [
      _("Start a new season"),
      () => askForText(_("Start a new season"), [_("Name"), help], "", (title) => club.change({ do: "season", title })),
    ],
    holds && [
      _("Change the club's name"),
      () => askForText(_("Change the club's name"), _("Name"), title, (title) => club.change({ do: "title", title })),
    ],
    holds && [_("Delete"), () => offerToDelete(id, _("Delete this club, with all its nights?"), "/clubs")],
  ]);
}

function render() {
  if (!club.state.view) return show(byId("club"), club.warning());
  const { id, title, holds, seasons, leaderboards } = club.view;
  const season = seasons.at(club.state.season) ?? seasons[0];
  const chooser = picker(
    _("Season"),
    seasons.map(({ title }, index) => /** @type {[number, string]} */ ([index - seasons.length, title])).reverse(),
    club.state.season,
    (season) => club.update({ season }),
  );
  const invite = () =>
    share(id, "public", _("Share"), _("This link shows the club's season and ratings. It can't change them."));
  const keep = () =>
    share(
      id,
      "private",
      _("Your private link"),
      _("Keep this link safe. Anybody who has it can run the club from any device."),
    );
  show(
    byId("club"),
    h(
      "div.page-top",
      {},
      h("h1", {}, title),
      h(
        "div.tools",
        { is: { several: holds } },
        holds && [h("button", { onclick: keep }, _("Your private link")), h("button", { onclick: invite }, _("Share"))],
        h("button", { key: "menu", onclick: openMore }, icon("menu"), _("Menu")),
      ),
    ),
    club.warning(),
    h(
      "div.halves",
      {},
      (holds || season.nights.length > 0) && h("div", { key: "doing" }, holds && roster(club), nightList(season)),
      h("div", { key: "results" }, seasonTable(season, seasons.length > 1 && chooser), leaderboards.map(leaderboard)),
    ),
  );
}

savedTicks.watch((ticked) => club.update({ ticked }));
club.follow();
