// The table's menu, and the dialogs that it opens.

import { colourPicker } from "../shared/controls.js";
import { askToConfirm, openDialog } from "../shared/dialog.js";
import { h, painted } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { chart, sheet } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { familyButton } from "./family.js";
import { televisionButton } from "./invitation.js";
import { openSeals } from "./seals.js";
import { ownSeat } from "./seat-actions.js";
import { openPeople, portraitButtons } from "./seats.js";

/** Whether a table is a lesson, a deal that is tried again, or the deal of the day. @param {Snapshot} snapshot */
export const isOneRound = ({ guided, practice_of, daily }) => guided || daily || !!practice_of;

/** The log as a list. The newest line is first, so it is in sight without scrolling. @param {LogLine[]} log @param {Scene} scene */
export function logList(log, { players }) {
  const lines = log.map(({ text, seat }, key) =>
    h("li", { key, style: seat === null ? {} : painted(players[seat].colour) }, text),
  );
  return h("ol.log", { tabindex: 0, reversed: true, "aria-label": _("What happened") }, lines.reverse());
}

/** @param {Session} session */
export function openScores(session) {
  const { view } = session;
  if (view) openDialog(_("Scores"), () => [sheet(session.scene(view)), chart(session.scene(view))]);
}

/** @param {Session} session */
async function openSettings(session) {
  const { openPreferences } = await import("../shared/preferences.js");
  const portraits = () => session.mine.length > 0 && session.snapshot && portraitButtons(session, session.snapshot);
  openPreferences(session.againstComputer, portraits);
}

/** @param {Session} session */
export function openTableMenu(session) {
  openDialog(_("Menu"), ({ close }) => {
    const { snapshot, view, game, host, mine, players } = session;
    if (!snapshot) return null;
    const scene = view && session.scene(view);
    /** @param {string} label @param {() => unknown} act */
    const item = (label, act) => h("button", { key: label, onclick: () => (close(), act()) }, label);
    /** @param {string} label @param {string} href */
    const link = (label, href) => h("a.button", { key: label, href }, label);
    /** @param {boolean} last_round */
    const finish = (last_round) => session.changeTable({ last_round });
    const askToFinish = () =>
      askToConfirm(_("Finish the game now?"), _("The scores so far decide who wins."), _("Yes, finish"), () =>
        finish(true),
      );
    const leaveApart = !!snapshot.family && mine.length > 1;
    const ratedInPlay = snapshot.rated && !!view && !view.over;
    return h(
      "div.menu",
      {},
      session.menuItems().map(([label, act]) => (typeof act === "string" ? link(label, act) : item(label, act))),
      !!scene?.view.sides.length && session.withOthers && item(_("Scores"), () => openScores(session)),
      scene && item(_("What happened"), () => openDialog(_("What happened"), () => logList(game.log(scene), scene))),
      link(_("Rules at this table"), `/t/${snapshot.table}/rules`),
      scene && !snapshot.guided && !snapshot.daily && item(_("Players and invitations"), () => openPeople(session)),
      familyButton(session, close),
      !isOneRound(snapshot) && televisionButton(session, snapshot, close),
      item(_("Settings"), () => openSettings(session)),
      item(settings().sound ? _("Turn the sound off") : _("Turn the sound on"), () =>
        changeSettings({ sound: !settings().sound }),
      ),
      host !== undefined &&
        view &&
        !view.over &&
        !isOneRound(snapshot) &&
        !snapshot.rated &&
        (!view.waiting.length
          ? item(_("Finish the game now"), askToFinish)
          : item(snapshot.last_round ? _("Keep playing after this round") : _("Finish after this round"), () =>
              finish(!snapshot.last_round),
            )),
      !!view?.scores.length && link(_("Replay the game"), `/t/${snapshot.table}/replay`),
      !!view?.scores.length && session.hasCoach && link(_("Review with the coach"), `/t/${snapshot.table}/review`),
      !isOneRound(snapshot) && item(_("Is the deal fair?"), () => openSeals(snapshot)),
      link(_("Leave for now (the game is saved)"), "/"),
      leaveApart &&
        mine.map((seat) =>
          item(_("{name} leaves for good", { name: players[seat].name }), () =>
            ownSeat().then(({ askToLeave }) => askToLeave(session, seat)),
          ),
        ),
      mine.length > 0 &&
        !leaveApart &&
        (ratedInPlay
          ? item(_("Give up"), () => ownSeat().then(({ askToGiveUp }) => askToGiveUp(session)))
          : session.withOthers &&
            item(_("Leave for good"), () => ownSeat().then(({ askToLeave }) => askToLeave(session)))),
      mine
        .filter((seat) => snapshot.seats[seat].member === null)
        .map((seat) =>
          item(
            session.me === null ? _("Change {name}'s name", { name: players[seat].name }) : _("Change my name"),
            () => ownSeat().then(({ openName }) => openName(session, seat)),
          ),
        ),
      portraitButtons(session, snapshot),
      !snapshot.daily && mine.map((seat) => colourOf(session, snapshot, seat)),
    );
  });
}

/** @param {Session} session @param {Snapshot} snapshot @param {number} seat */
function colourOf(session, { seats }, seat) {
  const label = session.me === null ? _("{name}'s color", { name: session.players[seat].name }) : _("My color");
  const taken = seats.filter(({ person }) => person).map(({ colour }) => colour);
  /** @param {string} colour */
  const choose = async (colour) =>
    (await session.command("settings", { colour }, seat)) && seat === session.owner && changeSettings({ colour });
  return colourPicker(label, seats[seat].colour, choose, taken);
}
