// A score pad, for those who write on it and those who follow.

import { postWithRetry } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { openMenu, showError } from "../../shared/dialog.js";
import { byId, h, icon, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { tally } from "../../family/tally.js";
import { DocumentStore } from "../document.js";
import { offerToDelete, share } from "../links.js";
import { grid } from "./grid.js";
import { moreRounds } from "./more-rounds.js";
import { openPlayers, standings } from "./players.js";
import { preview } from "./preview.js";
import { emptied, printOut, renderPrintout } from "./printing.js";
import { currentRound, resumeKeypad } from "./scoring.js";
import { enter } from "./view.js";

/** @type {PadStore} */
const pad = new DocumentStore(`/api/pads/${boot.data.pad}`, { closedAt: -Infinity }, render);
pad.preview = preview;
pad.onView = () => {
  pad.onView = () => {};
  resumeKeypad(pad);
};

/** Take back the last entry. That is refused if somebody else has written since, so that it never takes back what has not been seen. */
const undo = () => pad.post("entries", { entry: { do: "undo" }, version: pad.view.version });

function playAgain() {
  const { game, rulebook, options, players, family } = pad.view;
  const staying = players.filter(({ left }) => left === null);
  const names = (staying.length ? staying : players).map(({ name }) => name);
  postWithRetry("/api/pads", { game, rulebook, options, players: names, family }, 3).then(
    ({ pad }) => location.assign(`/pad/${pad}`),
    showError,
  );
}

function openMore() {
  const { id, holds, parent, family, over, round, stop_after, scores } = pad.view;
  const own = holds && !parent;
  const stop = (/** @type {number | null} */ after) => () => enter(pad, { do: "stop", after });
  openMenu(_("Menu"), [
    own && !over && stop_after === null && [_("Finish after this round"), stop(round + 1)],
    own && !over && round > 0 && round === scores.length && [_("Finish now"), stop(round)],
    own && stop_after !== null && [_("Play to the end"), stop(null)],
    [_("Print"), () => printOut(pad.view)],
    scores.length > 0 && [_("Print a blank one"), () => printOut(emptied(pad.view))],
    [_("Save for Excel (xlsx)"), `/api/pads/${id}/sheet.xlsx`],
    [_("Save as CSV"), `/api/pads/${id}/sheet.csv`],
    holds && [
      _("Keep score on another device"),
      () =>
        share(id, "private", _("Keep score on another device"), _("Whoever opens this link can change the scores.")),
    ],
    own && [_("Delete"), () => offerToDelete(id, _("Delete this score pad?"), family ? `/family/${family}` : "/pads")],
  ]);
}

function tools() {
  const { id, holds } = pad.view;
  const mayUndo = pad.view.can_undo && !pad.state.unsaved;
  const invite = () =>
    share(id, "public", _("Follow the scores"), _("This link shows the scores as they come in. It can't change them."));
  return h(
    "div.tools",
    { is: { several: holds }, key: "tools" },
    holds && [
      h("button", { onclick: () => mayUndo && undo(), "aria-disabled": !mayUndo }, icon("undo"), _("Undo")),
      h("button", { onclick: () => openPlayers(pad) }, _("Players")),
      h("button", { onclick: invite }, _("Share")),
    ],
    h("button", { key: "menu", onclick: openMore }, icon("menu"), _("Menu")),
  );
}

function render() {
  const { view } = pad.state;
  if (!view) return show(byId("pad"), pad.warning());
  const { where, parent, family, holds, over } = view;
  const title = where ? _("Table {table}, game {game}", { table: where.table, game: where.game }) : _("Score pad");
  const about = [where?.title, view.game_title, view.rulebook_title, !holds && _("You're just watching")].filter(
    Boolean,
  );
  show(
    byId("pad"),
    h("div.page-top", {}, h("h1", {}, title, h("span.help", {}, about.join(" · "))), tools()),
    pad.warning(),
    h(
      "div.pad",
      { is: { wide: view.sides.length > 8, unsaved: pad.state.unsaved } },
      h(
        "div.lead",
        {},
        where?.screen && h("a.button.primary.big", { key: "seat", href: where.screen }, _("Take your seat")),
        where?.card &&
          h(
            "p.surface.trouble",
            {},
            _("The organizer entered this table's totals from paper. Those count instead of this pad."),
          ),
        currentRound(pad),
        moreRounds(pad),
        over && holds && !parent && h("button.primary.big", { onclick: playAgain }, _("Play again")),
        parent && h("a.button.big", { href: `/night/${parent}`, is: { primary: over } }, _("Tables and standings")),
        family && h("a.button.big", { key: "family", href: `/family/${family}` }, _("Back to the family")),
        standings(view, family && tally(family, view.game, over && view.version, pad.update)),
      ),
      grid(pad),
    ),
  );
  renderPrintout(view);
}

pad.follow();
