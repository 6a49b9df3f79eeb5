// A club, for its organisers and its members.

import { boot } from "../../shared/boot.js";
import { picker, redrawDialogs } from "../../shared/controls.js";
import { byId, h, icon, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { askForText, openMenu } from "../asking.js";
import { offerToDelete, Paper, share } from "../paper.js";
import { roster } from "./roster.js";
import { leaderboard, nightList, seasonTable } from "./season.js";

/** @type {Paper<ClubView>} */
const paper = new Paper(`/api/clubs/${boot.data.club}`, draw);
/** From the end, so that a new season shows at once. */
let seasonShown = -1;

/** @type {OpenClub} */
const club = {
  get view() {
    return /** @type {ClubView} */ (paper.view);
  },
  change: (change) => paper.change("changes", { change }),
  draw,
};

function openMore() {
  const { id, holds, title } = club.view;
  const help = h("span.help", {}, _("Nights from now on count toward it. Ratings carry on."));
  openMenu(_("Menu"), [
    [_("Print"), () => print()],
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

function draw() {
  if (!paper.view) return show(byId("club"), paper.warning());
  const { id, title, holds, seasons, leaderboards } = club.view;
  const season = seasons.at(seasonShown) ?? seasons[0];
  const chooser = picker(
    _("Season"),
    seasons.map(({ title }, index) => /** @type {[number, string]} */ ([index - seasons.length, title])).reverse(),
    seasonShown,
    (chosen) => ((seasonShown = chosen), draw()),
  );
  const invite = () =>
    share(id, "public", _("Share"), _("This link shows the club's season and ratings. It cannot change them."));
  const keep = () =>
    share(
      id,
      "private",
      _("Your private link"),
      _("Keep this link safe. With it you, or anybody you give it to, can run the club from any device."),
    );
  show(
    byId("club"),
    h(
      "div.paper-top",
      {},
      h("h1", {}, title),
      h(
        "div.tools",
        {},
        holds && [h("button", { onclick: keep }, _("Your private link")), h("button", { onclick: invite }, _("Share"))],
        h("button", { key: "menu", onclick: openMore }, icon("menu"), _("Menu")),
      ),
    ),
    paper.warning(),
    h(
      "div.halves",
      {},
      (holds || season.nights.length > 0) && h("div", { key: "doing" }, holds && roster(club), nightList(season)),
      h("div", { key: "results" }, seasonTable(season, seasons.length > 1 && chooser), leaderboards.map(leaderboard)),
    ),
  );
  redrawDialogs();
}

paper.follow();
