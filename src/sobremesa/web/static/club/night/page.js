// A night's page: the organiser's desk, or for anybody else the tables and the standings.

import { boot } from "../../shared/boot.js";
import { picker, radios } from "../../shared/controls.js";
import { byId, h, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { Paper } from "../paper.js";
import { fairness } from "./fairness.js";
import { people } from "./people.js";
import { dateOf, gameTitle, matches, rulesOf } from "./reading.js";
import { running } from "./running.js";
import { keepTheLink, tools } from "./sharing.js";
import { standings } from "./standings.js";
import { tables } from "./tables.js";

const TOO_MANY_TO_SCAN = 24;

/** @type {Paper<NightView>} */
const paper = new Paper(`/api/nights/${boot.data.night}`, draw);
/** @type {OpenNight} */
const night = {
  get view() {
    return /** @type {NightView} */ (paper.view);
  },
  make: (change) => paper.change("changes", { change }),
};
let typed = "";

/** What is being looked at outlives a reload, but not the next seating. @returns {{tab: string, game: number}} */
function looking() {
  const { games, finished } = night.view;
  const usual = { tab: finished ? "standings" : games.length ? "tables" : "people", game: games.length - 1 };
  return history.state?.at === `${games.length} ${finished}` ? history.state : usual;
}

/** @param {{tab?: string, game?: number}} changes */
function lookAt(changes) {
  const { games, finished } = night.view;
  history.replaceState({ ...looking(), ...changes, at: `${games.length} ${finished}` }, "");
  draw();
}

function finder() {
  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = (event) => ((typed = event.target.value), draw());
  const input = h("input", { type: "text", autocomplete: "off", oninput });
  return h("label.field", { key: "find" }, h("span", {}, _("Find a name")), input);
}

function contents() {
  const { view } = night;
  const { tab, game } = looking();
  const wanted = (/** @type {number} */ who) => matches(view.people[who].name, typed);
  /** @type {[string, string][]} */
  const tabs = [
    ["tables", _("Tables")],
    ["standings", _("Standings")],
    ["people", _("Players")],
  ];
  const parts = {
    tables: () => tables(night, view.games[game], wanted),
    standings: () => standings(view, wanted),
    people: () => people(night, wanted),
  };
  return [
    h(
      "div.looking",
      { key: "looking" },
      view.games.length > 0 &&
        radios({ name: "tab", legend: _("Show"), look: "pills.joined" }, tabs, tab, (tab) => lookAt({ tab })),
      tab === "tables" &&
        view.games.length > 1 &&
        picker(
          _("Game no."),
          view.games.map((_game, index) => [index, gameTitle(index)]),
          game,
          (game) => lookAt({ game }),
        ),
      view.people.length > TOO_MANY_TO_SCAN && finder(),
    ),
    parts[/** @type {keyof typeof parts} */ (tab)](),
  ];
}

function draw() {
  const { view } = paper;
  document.body.ariaBusy = String(paper.unsaved > 0);
  show(
    byId("night"),
    paper.warning(),
    view && [
      h(
        "div.paper-top",
        {},
        h("h1", {}, view.title, " ", h("span.help", {}, `${rulesOf(view)} · ${dateOf(view)}`)),
        tools(night),
      ),
      view.holds && keepTheLink(view, draw),
      running(night),
      contents(),

      fairness(view),
    ],
  );
}

paper.follow();
