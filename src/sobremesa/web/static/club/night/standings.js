// The standings, for a page or for paper.

import { h } from "../../shared/dom.js";
import { headRow } from "../../shared/rows.js";
import { _ } from "../../shared/words.js";
import { tieBreaks } from "./fairness.js";
import { figure, hasScores, linesOf, namesOf, signed, stageOf } from "./view.js";

/** @param {NightView} view @param {NightLine & {people: number[]}} line */
function row(view, { person, people, place, points, wins, lead, games, excused, reached }) {
  const [name, left] = [namesOf(view, people), people.every((who) => view.people[who].left)];
  const counted = games.at(-1) === null ? games.slice(0, -1) : games;
  const each = counted.map((worth, game) => figure(worth ?? 0) + (excused.includes(game) ? "*" : ""));
  const notes = [
    (each.length > 1 || excused.length > 0) && each.join(" + "),
    reached && stageOf(view.games[reached - 1]),
    left && _("Has left"),
  ];
  return h(
    "tr",
    { key: person, is: { first: place === 1 } },
    h("td", {}, place),
    h("th", { scope: "row" }, h("bdi", {}, name), " ", h("span.help", {}, notes.filter(Boolean).join(" · "))),
    h("td.points", {}, figure(points)),
    h("td", {}, wins),
    h("td", {}, signed(lead)),
  );
}

/** @param {NightView} view @param {(who: number) => boolean} [wanted] */
export function standings(view, wanted = () => true) {
  if (!hasScores(view)) return h("p.surface", { key: "none" }, _("The standings appear with the first scores."));
  const playing = !view.finished && view.games.at(-1)?.tables.some(({ rounds, over }) => rounds && !over);
  return h(
    "section.surface",
    { key: "standings" },
    playing && h("p", { key: "playing" }, _("Tables still playing count with their scores so far.")),
    h(
      "table.standings",
      {},
      headRow([h("span.unseen", {}, _("Place")), _("Name"), _("Points"), _("Wins"), _("Lead")]),
      h(
        "tbody",
        {},
        linesOf(view)
          .filter(({ people }) => people.some(wanted))
          .map((line) => row(view, line)),
      ),
    ),
    h(
      "p.help",
      {},
      tieBreaks(view),
      view.standings.some(({ excused }) => excused.length) &&
        ` ${_("A * marks a game that counts as the player's average.")}`,
    ),
  );
}
