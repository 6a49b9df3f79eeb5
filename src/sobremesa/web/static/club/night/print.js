// A night on paper: who sits where, a score card for each table, or the standings.

import { request } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { byId, findAll, h, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { qrCode, qrImage } from "../links.js";
import { paperSheet } from "../pad/paper-sheet.js";
import { fairness } from "./fairness.js";
import { standings } from "./standings.js";
import { dateOf, gameTitle, namesOf, present, rulesOf, seatOrder, tableOf, tableTitle } from "./view.js";

/** @type {{night: string, what: "seating" | "cards" | "standings", pads: Record<string, PadView>}} */
const { night, what, pads } = boot.data;
/** @type {NightView} */
const view = await request("GET", `/api/nights/${night}`);
const game = view.games.at(-1);
const whichGame = gameTitle(view.games.length - 1);
const scannable = boot.address.reach !== "computer";

/** @param {string} title */
const heading = (title) =>
  h("h1", {}, `${view.title} · ${title}`, " ", h("span.help", {}, `${rulesOf(view)} · ${dateOf(view)}`));

/** @param {NightGame} game */
const seating = (game) => [
  heading(whichGame),
  h(
    "section.surface",
    {},
    h("h2", {}, _("Find your table")),
    h(
      "ul.plain.directory",
      {},
      present(view).map((who) =>
        h("li", {}, h("bdi", {}, view.people[who].name), h("b", {}, tableOf(game, who)?.number ?? "–")),
      ),
    ),
    game.out.length > 0 &&
      h("p", {}, _("Sitting out: {names}. This game counts as their average.", { names: namesOf(view, game.out) })),
  ),
  h(
    "section.surface.by-table",
    {},
    h("p.order", {}, seatOrder(view)),
    game.tables.map((table) =>
      h(
        "div",
        {},
        h("h2", {}, tableTitle(game, table)),
        table.sides.map((side) => h("p", {}, namesOf(view, side))),
      ),
    ),
  ),
];

/** @param {NightGame} game @param {NightTable} table */
function card(game, table) {
  const code = table.screen ? qrImage(`/night/${night}/table/${table.pad}/qr.svg`) : qrCode(table.pad, true);
  const help = table.screen
    ? _("Scan the code and tap your name to play on screen.")
    : _("Write the scores here, or scan the code to keep them on a phone.");
  const coded = view.holds && scannable;
  return h(
    "section.surface.score-card",
    {},
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("h2", {}, tableTitle(game, table)),
        h("p", {}, h("b", {}, `${view.title} · ${whichGame}`)),
        h("p", {}, rulesOf(view)),
        coded && h("p", {}, help),
      ),
      coded && code,
    ),
    pads[table.pad] && paperSheet(pads[table.pad], ""),
  );
}

/** @param {NightGame} game */
const cards = (game) => [
  h("h1.not-printed", {}, _("Score cards")),
  !scannable &&
    h(
      "p.not-printed",
      {},
      _(
        "The cards have no QR codes, because phones can't reach this computer. Whoever runs Sobremesa can let them in, under “This computer”.",
      ),
    ),
  game.tables.map((table) => card(game, table)),
];

async function printOut() {
  await Promise.allSettled(findAll("img.qr").map((code) => /** @type {HTMLImageElement} */ (code).decode()));
  print();
}

show(
  byId("night"),
  h(
    "div.row",
    {},
    h("button.primary.big", { onclick: printOut }, _("Print")),
    h("a.button", { href: `/night/${night}` }, _("Tables and standings")),
  ),
  !game
    ? heading(_("Nobody has been seated yet."))
    : what === "standings"
      ? [heading(_("Standings")), standings(view), fairness(view)]
      : { seating, cards }[what](game),
);
