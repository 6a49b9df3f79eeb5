// A game's tables, with what the organiser can do at each.

import { request } from "../../shared/api.js";
import { toggle } from "../../shared/controls.js";
import { askToConfirm, openDialog, showError } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { scannable } from "../../shared/qr.js";
import { _, n_ } from "../../shared/words.js";
import { share } from "../links.js";
import { openPerson } from "./people.js";
import { typeTotals } from "./totals.js";
import { namesOf, seatOrder, tableTitle, unseated } from "./view.js";

/** @param {NightTable} table */
function state({ over, from_card, screen, rounds }) {
  if (from_card) return _("From its card");
  if (over) return _("Finished");
  const played = rounds ? n_("After {count} round", "After {count} rounds", rounds) : _("No scores yet");
  if (!screen) return played;
  const taken = screen.taken.filter(Boolean).length;
  return `${_("On screen")} · ${screen.table ? played : _("{taken} of {seats} seated", { taken, seats: screen.taken.length })}`;
}

/** @param {NightStore} night @param {NightTable} table */
function showSeats({ view }, { pad, number }) {
  const path = `/night/${view.id}/table/${pad}`;
  /** @param {() => Child} link */
  const content = (link) => [
    h("p", {}, _("Each player scans this and taps their name. The deal starts when everybody is seated.")),
    link(),
    h("a.button", { href: path }, _("Take seats on this device")),
  ];
  request("GET", `${path}/link`)
    .then(({ link }) => scannable(_("The link"), link))
    .then((link) => openDialog(_("Table {number}", { number }), () => content(link)), showError);
}

/** @param {NightStore} night @param {NightTable} table @param {boolean} current */
function actions(night, table, current) {
  const { pad, number, screen, begun, over } = table;
  const showPad = () =>
    share(pad, "private", _("Table {number}", { number }), _("Whoever scans this can keep score for this table only."));
  const toScreen = async () => (await night.change({ do: "screen", pad })) && showSeats(night, table);
  const toPad = () =>
    askToConfirm(
      _("Go back to the score pad?"),
      _("Finished rounds are kept. No more scores will come from the screen."),
      _("Use the score pad"),
      () => night.change({ do: "screen", pad, on: false }),
    );
  return h(
    "div.ways",
    {},
    h("a.button", { href: `/pad/${pad}` }, _("Score pad")),
    h("button", { key: "totals", onclick: () => typeTotals(night, table) }, _("Type totals")),
    !over && h("button", { key: "code", onclick: screen ? () => showSeats(night, table) : showPad }, _("QR code")),
    current &&
      !screen &&
      !begun &&
      !table.stays.length &&
      h("button", { key: "screen", onclick: toScreen }, _("Play on screen")),
    screen && !over && h("button", { key: "pad", onclick: toPad }, _("Back to the pad")),
  );
}

/** @param {NightStore} night @param {NightGame} game @param {NightTable} table */
function card(night, game, table) {
  const { view } = night;
  const current = game === view.games.at(-1) && !view.finished;
  /** @param {number} who */
  function person(who) {
    const { name, left } = view.people[who];
    const stay = table.stays[table.people.indexOf(who)];
    const note =
      stay && stay.left !== null ? _("Left early") : left ? _("Has left") : stay?.joined > 0 && _("Came late");
    const label = [h("bdi", {}, name), note && h("span.help", {}, note)];
    return view.holds && current ? h("button", { onclick: () => openPerson(night, who) }, label) : h("span", {}, label);
  }
  const watch = table.screen?.table && !table.over ? `/t/${table.screen.table}` : `/pad/${table.pad}`;
  return h(
    "section.surface.night-table",
    { key: table.pad, "aria-label": tableTitle(game, table), is: { top: table.top, over: table.over } },
    h("h2", {}, tableTitle(game, table), " ", h("span.help", {}, state(table))),
    h(
      "ul.plain",
      {},
      table.sides.map((side, index) =>
        h(
          "li",
          { is: { first: table.places[index] === 1 } },
          h("div", {}, side.map(person)),
          h("b", {}, table.totals[index]),
        ),
      ),
    ),
    view.holds
      ? actions(night, table, current)
      : !table.from_card && h("a.button", { href: watch }, _("Follow this table")),
  );
}

/** Ask which of those who have no seat play at a new table. @param {NightStore} night */
function openTable({ view, change }) {
  /** @param {Dialog<{people: number[]}>} dialog */
  const content = ({ state: { people }, update, close }) => [
    h("p", {}, _("They play a whole game, which counts like the others.")),
    unseated(view).map((who) =>
      toggle(view.people[who].name, people.includes(who), (on) =>
        update({ people: on ? [...people, who] : people.filter((each) => each !== who) }),
      ),
    ),
    h(
      "div.name-form",
      { key: "seat" },
      h(
        "button.primary.big",
        { onclick: async () => (await change({ do: "open", people })) && close() },
        _("Seat them"),
      ),
    ),
  ];
  openDialog(_("Open a new table"), content, { people: unseated(view) });
}

/** @param {NightStore} night @param {NightGame} game @param {(who: number) => boolean} wanted */
export function tables(night, game, wanted) {
  const { view } = night;
  const waiting = game === view.games.at(-1) ? unseated(view).filter((who) => !game.out.includes(who)) : [];
  const mayOpen = view.holds && !view.finished && game === view.games.at(-1) && unseated(view).length >= view.sizes[0];
  return [
    game.out.length > 0 &&
      h(
        "p.surface",
        { key: "out" },
        _("Sitting out: {names}. This game counts as their average.", { names: namesOf(view, game.out) }),
      ),
    waiting.length > 0 &&
      h("p.surface", { key: "waiting" }, _("Waiting for the next game: {names}.", { names: namesOf(view, waiting) })),
    mayOpen && h("button.primary", { key: "open", onclick: () => openTable(night) }, _("Open a new table")),
    h(
      "div.night-tables",
      { key: "tables" },
      game.tables.filter(({ people }) => people.some(wanted)).map((table) => card(night, game, table)),
    ),
    h("p.surface", { key: "order" }, seatOrder(view)),
  ];
}
