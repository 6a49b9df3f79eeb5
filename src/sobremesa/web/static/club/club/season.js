// A season's nights and its table, and the club's leaderboards.

import { boot } from "../../shared/boot.js";
import { h } from "../../shared/dom.js";
import { _, n_, someOf } from "../../shared/words.js";
import { ranking } from "../ranking.js";

const day = new Intl.DateTimeFormat(boot.language, { dateStyle: "medium" });

/** @param {ClubSeason} season @param {Child} chooser */
export const seasonTable = ({ title, table }, chooser) =>
  h(
    "section.surface",
    { key: "season" },
    h("h2", {}, _("Season: {title}", { title })),
    chooser,
    table.length
      ? [
          ranking(
            [_("Points"), _("Games won"), _("Nights")],
            table.map(({ place, name, points, wins, nights }) => [
              place,
              h("bdi", {}, name),
              h("b", {}, points.toLocaleString(boot.language)),
              wins,
              nights,
            ]),
          ),
          h("p.help", {}, _("The points from every night are added up. A tie goes to whoever won more games.")),
        ]
      : h("p", {}, _("No nights have been played this season yet.")),
  );

/** @param {ClubSeason} season */
export const nightList = ({ nights }) =>
  nights.length > 0 &&
  h(
    "section.surface",
    { key: "nights" },
    h("h2", {}, _("Nights")),
    h(
      "ul.games",
      {},
      [...nights].reverse().map(({ id, title, date, finished, players, winners }) => {
        const about = [
          day.format(date * 1000),
          finished && players && n_("{count} player", "{count} players", players), // until then it counts only those with scores
          winners.length && _("Won by {names}", { names: someOf(winners) }),
        ];
        return h(
          "li",
          { key: id },
          h("div.about", {}, h("b", {}, title), h("span.help", {}, about.filter(Boolean).join(" · "))),
          h("a.button", { href: `/night/${id}`, is: { primary: !finished } }, finished ? _("Scores") : _("Carry on")),
        );
      }),
    ),
  );

/** @param {ClubLeaderboard} board */
export const leaderboard = ({ ladder, title, lines }) =>
  h(
    "section.surface",
    { key: ladder },
    h("h2", {}, _("Ratings: {game}", { game: title })),
    ranking(
      [_("Rating"), _("Games")],
      lines.map(({ place, name, rating, games, provisional }) => [
        place,
        [h("bdi", {}, name), provisional && h("span.help", {}, _("provisional"))],
        h("b", {}, rating),
        games,
      ]),
    ),
    h(
      "p.help",
      {},
      _(
        "These come from the rated nights of every season. A player is ranked once their rating is no longer provisional.",
      ),
    ),
  );
