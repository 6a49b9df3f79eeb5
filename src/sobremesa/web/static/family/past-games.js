// A family's finished games, which the organiser can strike out, and saving them as a spreadsheet.

import { request } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { openDialog, openMenu, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _, n_, someOf, timeZone } from "../shared/words.js";

const day = new Intl.DateTimeFormat(boot.language, { dateStyle: "medium" });

/** @param {number} at */
export const dayOf = (at) => day.format(at * 1000);

/** @param {PastGame} game @param {Child} [more] */
function gameLine({ id, at, title, rounds, on_pad, struck, link, players }, more) {
  const winners = [...new Set(players.filter(({ won }) => won).map(({ name }) => name))];
  const about = [title, n_("{count} round", "{count} rounds", rounds), on_pad && _("Score pad"), dayOf(at)];
  return h(
    "li",
    { key: id },
    h(
      "div.about",
      {},
      h(struck ? "s" : "b", {}, winners.length ? _("Won by {names}", { names: someOf(winners) }) : _("Nobody won")),
      struck && h("b", {}, " ", _("Not counted")),
      h("span.help", {}, about.filter(Boolean).join(" · ")),
    ),
    h("div.row", {}, link && h("a.button", { href: link }, _("Scores")), more),
  );
}

/** @param {FamilyStore} family */
export function latestGames(family) {
  const { id, wins } = family.view;
  const zone = encodeURIComponent(timeZone());
  const save = () =>
    openMenu(_("Save as a spreadsheet"), [
      [_("Save for Excel (xlsx)"), `/api/families/${id}/results.xlsx?zone=${zone}`],
      [_("Save as CSV"), `/api/families/${id}/results.csv?zone=${zone}`],
    ]);
  return (
    wins.latest.length > 0 &&
    h(
      "div",
      { key: "latest" },
      h("h3", {}, _("Latest games")),
      h(
        "ul.games",
        {},
        wins.latest.map((game) => gameLine(game)),
      ),
      h(
        "div.row",
        {},
        h("button", { onclick: () => openAllGames(family).catch(showError) }, _("All the games")),
        h("button", { onclick: save }, _("Save as a spreadsheet")),
      ),
    )
  );
}

/** @typedef {{games: PastGame[], more: boolean}} Listed */

/** @param {FamilyStore} family */
async function openAllGames(family) {
  /** @type {(skip: number) => Promise<Listed>} */
  const page = (skip) => request("GET", `/api/families/${family.view.id}/games?skip=${skip}`);

  /** @param {Dialog<Listed>} dialog */
  function content(dialog) {
    const organises = family.view.mine.includes(family.view.organiser);
    async function showEarlier() {
      const { games, more } = await page(dialog.state.games.length);
      const shown = dialog.state.games; // a second press, or a game finished meanwhile, brings some again
      dialog.update({ games: [...shown, ...games.filter(({ id }) => !shown.some((each) => each.id === id))], more });
    }
    /** @param {string} id @param {boolean} struck */
    async function strike(id, struck) {
      if (await family.post("strikes", { game: id, struck }))
        dialog.update({ games: dialog.state.games.map((each) => (each.id === id ? { ...each, struck } : each)) });
    }
    /** @param {PastGame} game */
    const button = ({ id, struck }) =>
      h("button", { onclick: () => strike(id, !struck) }, struck ? _("Count it") : _("Don't count it"));
    return [
      h(
        "ul.games",
        {},
        dialog.state.games.map((game) => gameLine(game, organises && button(game))),
      ),
      dialog.state.more && h("button", { onclick: () => showEarlier().catch(showError) }, _("Show earlier games")),
    ];
  }
  openDialog(_("All the games"), content, await page(0));
}
