// A night's page: the organiser's controls, or for anybody else the tables and the standings.

import { boot } from "../../shared/boot.js";
import { picker, radios, textField, typed } from "../../shared/controls.js";
import { byId, h, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { DocumentStore } from "../document.js";
import { fairness } from "./fairness.js";
import { unmetNeeds } from "./needs.js";
import { people } from "./people.js";
import { privateLinkReminder, savedLinksSeen, tools } from "./sharing.js";
import { standings } from "./standings.js";
import { nightStatus } from "./status.js";
import { tables } from "./tables.js";
import { dateOf, gameTitle, matches, rulesOf } from "./view.js";

const TOO_MANY_TO_SCAN = 24;

/** @type {NightStore} */
const night = new DocumentStore(
  `/api/nights/${boot.data.night}`,
  { chosen: history.state, search: "", linksSeen: savedLinksSeen.get() },
  render,
);

/** The tab and the game on show. The reader's choice outlives a reload, but not the next seating. */
function onShow() {
  const { games, finished } = night.view;
  const at = `${games.length} ${finished}`;
  const usual = { tab: finished ? "standings" : games.length ? "tables" : "people", game: games.length - 1, at };
  return night.state.chosen?.at === at ? night.state.chosen : usual;
}

/** @param {{tab?: string, game?: number}} changes */
function choose(changes) {
  const chosen = { ...onShow(), ...changes };
  history.replaceState(chosen, "");
  night.update({ chosen });
}

function contents() {
  const { view } = night;
  const { tab, game } = onShow();
  const wanted = (/** @type {number} */ who) => matches(view.people[who].name, night.state.search);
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
        radios({ name: "tab", legend: _("Show"), look: "pills.joined" }, tabs, tab, (tab) => choose({ tab })),
      tab === "tables" &&
        view.games.length > 1 &&
        picker(
          _("Game no."),
          view.games.map((_game, index) => [index, gameTitle(index)]),
          game,
          (game) => choose({ game }),
        ),
      view.people.length > TOO_MANY_TO_SCAN &&
        textField(
          _("Find a name"),
          { autocomplete: "off", oninput: typed((search) => night.update({ search })) },
          "find",
        ),
    ),
    parts[/** @type {keyof typeof parts} */ (tab)](),
  ];
}

function render() {
  const { view, unsaved } = night.state;
  document.body.ariaBusy = String(unsaved > 0);
  show(
    byId("night"),
    night.warning(),
    view && [
      h(
        "div.page-top",
        {},
        h("h1", {}, view.title, " ", h("span.help", {}, `${rulesOf(view)} · ${dateOf(view)}`)),
        tools(night),
      ),
      view.holds && privateLinkReminder(night),
      nightStatus(night),
      unmetNeeds(view),
      contents(),
      fairness(view),
    ],
  );
}

savedLinksSeen.watch((linksSeen) => night.update({ linksSeen }));
night.follow();
