// The table's menu, and the dialogs that it opens.

import { ask, reason } from "../shared/api.js";
import { apologise, colourPicker, confirm, dialog } from "../shared/controls.js";
import { h, painted } from "../shared/dom.js";
import { openPreferences } from "../shared/preferences.js";
import { changeSettings, settings } from "../shared/settings.js";
import { chart, sheet } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { openPeople } from "./people.js";
import { openSeals } from "./seals.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** A lesson, or a deal that is tried again. @param {Snapshot} snapshot */
export const isOneRound = ({ guided, practice_of }) => guided || !!practice_of;

/** The newest is first, so it is in sight without scrolling. @param {LogLine[]} log @param {Scene} scene */
export function logList(log, { players }) {
  const lines = log.map(({ text, seat }, key) =>
    h("li", { key, style: seat === null ? {} : painted(players[seat].colour) }, text),
  );
  return h("ol.log", { tabindex: 0, reversed: true, "aria-label": _("What happened") }, lines.reverse());
}

/** @param {Sitting} sitting */
export function openScores(sitting) {
  const { view } = sitting;
  if (view) dialog(_("Scores"), () => [sheet(sitting.scene(view)), chart(sitting.scene(view))]);
}

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  dialog(_("Menu"), ({ close }) => {
    const { snapshot, view, game, host } = sitting;
    if (!snapshot) return null;
    const scene = view && sitting.scene(view);
    /** @param {string} label @param {() => unknown} act */
    const item = (label, act) => h("button", { key: label, onclick: () => (close(), act()) }, label);
    /** @param {string} label @param {string} href */
    const link = (label, href) => h("a.button", { key: label, href }, label);
    /** @param {boolean} last_round */
    const finish = (last_round) => sitting.adjust({ last_round });
    const askToFinish = () =>
      confirm(_("Finish the game now?"), _("The scores so far decide who wins."), _("Yes, finish"), () => finish(true));
    return h(
      "div.menu",
      {},
      sitting.menuItems().map(([label, act]) => (typeof act === "string" ? link(label, act) : item(label, act))),
      !!scene?.view.sides.length && sitting.withOthers && item(_("Scores"), () => openScores(sitting)),
      scene && item(_("What happened"), () => dialog(_("What happened"), () => logList(game.log(scene), scene))),
      link(_("Rules at this table"), `/t/${snapshot.table}/rules`),
      scene && !snapshot.guided && item(_("Players and invitations"), () => openPeople(sitting)),
      item(_("Settings"), () => openPreferences(sitting.againstComputer)),
      item(settings.sound ? _("Turn the sound off") : _("Turn the sound on"), () =>
        changeSettings({ sound: !settings.sound }),
      ),
      host !== undefined &&
        view &&
        !view.over &&
        !isOneRound(snapshot) &&
        !snapshot.rated &&
        (!view.waiting.length
          ? item(_("Finish the game now"), askToFinish)
          : item(snapshot.last_round ? _("Play on after this round") : _("Finish after this round"), () =>
              finish(!snapshot.last_round),
            )),
      !!view?.scores.length && link(_("Step through the game"), `/t/${snapshot.table}/replay`),
      !!view?.scores.length && sitting.hasCoach && link(_("Review with the coach"), `/t/${snapshot.table}/review`),
      !isOneRound(snapshot) && item(_("Is the deal fair?"), () => openSeals(snapshot)),
      link(_("Leave for now (the game is saved)"), "/"),
      snapshot.rated &&
        view &&
        !view.over &&
        sitting.mine.length > 0 &&
        item(_("Give up"), () => askToGiveUp(snapshot)),
      sitting.mine.map((seat) => colourOf(sitting, snapshot, seat)),
    );
  });
}

/** @param {Snapshot} snapshot */
const askToGiveUp = ({ table }) =>
  confirm(_("Give up?"), _("This is a rated game, so it counts as last place."), _("Yes, give up"), () =>
    ask("DELETE", `/api/tables/${table}`).then(
      () => location.assign("/player"),
      (error) => apologise(reason(error)),
    ),
  );

/** @param {Sitting} sitting @param {Snapshot} snapshot @param {number} seat */
function colourOf(sitting, { seats }, seat) {
  const label = sitting.me === null ? _("{name}'s colour", { name: sitting.players[seat].name }) : _("My colour");
  const taken = seats.filter(({ person }) => person).map(({ colour }) => colour);
  /** @param {string} colour */
  const choose = async (colour) =>
    (await sitting.command("settings", { colour }, seat)) && seat === sitting.mine[0] && changeSettings({ colour });
  return colourPicker(label, seats[seat].colour, choose, taken);
}
