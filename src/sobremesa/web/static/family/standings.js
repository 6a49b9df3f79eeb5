// Who has been winning: each game's standings, head to head and records.

import { picker, radios } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { cells, headRow, titledRow } from "../shared/rows.js";
import { pointsName } from "../shared/sheet.js";
import { _, n_, someOf } from "../shared/words.js";
import { ranking } from "../club/ranking.js";
import { dayOf, latestGames } from "./past-games.js";

/** @param {FamilyStore} family @param {FamilyState["showing"]} changes */
const choose = (family, changes) => family.update({ showing: { ...family.state.showing, ...changes } });

/** @param {FamilyStore} family */
export function standings(family) {
  const { standings: games, full } = family.view.wins;
  const game = games.find((each) => each.game === family.state.showing?.game) ?? games[0];
  return h(
    "section.surface.wins",
    { key: "wins" },
    h("h2", {}, _("Who has been winning"), games.length === 1 && h("span.help", {}, game.title)),
    full && h("p.trouble", {}, _("This family has as many games as it can keep. New ones are no longer counted.")),
    games.length > 1 &&
      radios(
        { name: "standings-game", legend: _("Which game?") },
        games.map(({ game, title }) => [game, title]),
        game.game,
        (game) => choose(family, { game }),
      ),
    !game && h("p", {}, _("Every game you finish will count here, on screen or on a score pad.")),
    h(
      "div.parts",
      { key: "parts" },
      game && [table(family, game), headToHead(family, game), records(game)],
      latestGames(family),
    ),
  );
}

/** @param {FamilyStore} family @param {GameStandings} game */
function table(family, { this_year, all_time }) {
  const allTime = family.state.showing?.allTime ?? !this_year.length;
  const lines = allTime ? all_time : this_year;
  return h(
    "div",
    { key: "table" },
    h("h3", {}, _("Standings")),
    radios(
      { name: "standings-period", legend: _("Which year?"), look: "pills.joined" },
      [
        [false, String(family.view.wins.year)],
        [true, _("All time")],
      ],
      allTime,
      (allTime) => choose(family, { allTime }),
    ),
    lines.length
      ? ranking(
          [_("Won"), _("Out of")],
          lines.map(({ place, name, won, played }) => [
            won ? place : null,
            h("bdi", {}, name),
            h("b", {}, won),
            played,
          ]),
        )
      : h("p", {}, _("No games yet this year.")),
  );
}

/** @param {FamilyStore} family @param {GameStandings} game */
function headToHead(family, { all_time, ahead }) {
  const times = (/** @type {StandingLine} */ one, /** @type {StandingLine} */ other) =>
    ahead[one.member]?.[other.member] ?? 0;
  const rivals = (/** @type {StandingLine} */ one) => all_time.filter((other) => times(one, other) + times(other, one));
  const players = all_time.filter((each) => rivals(each).length);
  const wanted = family.state.showing?.member ?? family.state.me ?? family.view.mine[0];
  const one = players.find(({ member }) => member === wanted) ?? players[0];
  if (!one) return null;
  const rows = rivals(one).map((other) =>
    titledRow(h("bdi", {}, other.name), cells([h("b", {}, times(one, other)), times(other, one)])),
  );
  return h(
    "div",
    { key: "head-to-head" },
    h("h3", {}, _("Head to head")),
    picker(
      _("Whose games?"),
      players.map(({ member, name }) => [member, name]),
      one.member,
      (member) => choose(family, { member }),
    ),
    h("table.ranking.rivals", {}, headRow([_("Against"), _("Ahead"), _("Behind")]), h("tbody", {}, rows)),
    h(
      "p.help",
      {},
      _("How often {name} has finished ahead of each, and behind, in all the years.", { name: one.name }),
    ),
  );
}

/** @param {GameStandings} game */
const records = ({ records }) =>
  records.length > 0 &&
  h(
    "div",
    { key: "records" },
    h("h3", {}, _("Records")),
    h(
      "ul.games",
      {},
      records.map(({ kind, title, of, value, names, at }) => {
        const amount = kind === "longest-train" ? n_("{count} tile", "{count} tiles", value) : pointsName(value);
        return h(
          "li",
          {},
          h(
            "div.about",
            {},
            h("b", {}, `${title}: ${amount}`),
            h("div", {}, h("bdi", {}, someOf(names)), ` · ${dayOf(at)}`),
            h("span.help", {}, of),
          ),
        );
      }),
    ),
  );
