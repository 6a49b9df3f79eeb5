// The table's menu, and the dialogs that it opens.

import { colourPicker, confirm, dialog } from "../shared/controls.js";
import { h, painted } from "../shared/dom.js";
import { openPreferences } from "../shared/preferences.js";
import { changeSettings, settings } from "../shared/settings.js";
import { chart, sheet } from "../shared/sheet.js";
import { _ } from "../shared/words.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @param {Sitting} sitting */
export const canTakeBack = ({ view, againstComputer }) =>
  againstComputer && !!view?.waiting.length && view.moves.some((move) => move.startsWith(`${view.seat}:`));

/** The newest is first, so it is in sight without scrolling. @param {LogLine[]} log @param {Scene} scene */
export function logList(log, { players }) {
  const lines = log.map(({ text, seat }, key) => h("li", { key, style: seat === null ? {} : painted(players[seat].colour) }, text));
  return h("ol.log", { tabindex: 0, reversed: true, "aria-label": _("What happened") }, lines.reverse());
}

/** @param {Sitting} sitting */
export function openScores(sitting) {
  const { view, game } = sitting;
  if (view) dialog(_("Scores"), () => [sheet(sitting.scene(view), game.lowestWins), chart(sitting.scene(view))]);
}

/** @param {Sitting} sitting */
export function openMenu(sitting) {
  dialog(_("Menu"), ({ close, redraw }) => {
    const { snapshot, view, game, host } = sitting;
    if (!snapshot || !view) return null;
    const scene = sitting.scene(view);
    /** @param {string} label @param {() => unknown} act */
    const item = (label, act) => h("button", { key: label, onclick: () => (close(), act()) }, label);
    /** @param {string} label @param {string} href */
    const link = (label, href) => h("a.button", { key: label, href }, label);
    /** @param {boolean} wanted */
    const finish = (wanted) => sitting.adjust({ last_round: wanted }, host);
    const askToFinish = () => confirm(_("Finish the game now?"), _("The scores so far decide who wins."), _("Yes, finish"), () => finish(true));
    const taken = snapshot.seats.filter(({ kind }) => kind === "person").map(({ colour }) => colour);
    /** @param {number} seat */
    const colour = (seat) =>
      colourPicker(
        sitting.me === null ? _("{name}'s colour", { name: scene.players[seat].name }) : _("My colour"),
        snapshot.seats[seat].colour,
        (colour) => sitting.adjust({ colour }, seat).then(() => (seat === sitting.mine[0] && changeSettings({ colour }), redraw())),
        taken,
      );
    return h(
      "div.menu",
      {},
      canTakeBack(sitting) && item(_("Take back my last turn"), () => sitting.takeBack()),
      item(_("What happened"), () => dialog(_("What happened"), () => logList(game.log(scene), scene))),
      link(_("Rules at this table"), `/t/${snapshot.table}/rules`),
      item(_("Settings"), () => openPreferences(sitting.againstComputer)),
      item(settings.sound ? _("Turn the sound off") : _("Turn the sound on"), () => changeSettings({ sound: !settings.sound })),
      host !== undefined && !view.over && (
        !view.waiting.length
          ? item(_("Finish the game now"), askToFinish)
          : item(snapshot.last_round ? _("Play on after this round") : _("Finish after this round"), () => finish(!snapshot.last_round))
      ),
      view.scores.length > 0 && link(_("Step through the game"), `/t/${snapshot.table}/replay`),
      link(_("Leave for now (the game is saved)"), "/"),
      sitting.mine.map(colour),
    );
  });
}
