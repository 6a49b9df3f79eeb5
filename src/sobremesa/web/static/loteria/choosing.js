// The dialog in which a player chooses among a few boards. They are made up here, with no knowledge of the deck.

import { radios, toggle } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { shownTabla } from "./carta.js";
import { inUse } from "./deck.js";
import { mayChoose } from "./favourite.js";

const OFFERED = 3;

/** @typedef {{offered: Tabla[], keep: boolean, slot: number, busy: boolean}} State `slot` is the board to swap */

/** @param {LoteriaSession} session */
function someBoards({ view, snapshot }) {
  /** @type {{without?: number[]}} */
  const options = { ...(view?.options ?? snapshot?.wishes), ...(!view?.waiting.length && snapshot?.round_options) };
  return Array.from({ length: OFFERED }, () => {
    const cards = inUse(options.without ?? []);
    return Array.from({ length: 16 }, () => cards.splice(Math.floor(Math.random() * cards.length), 1)[0]);
  });
}

/** @param {LoteriaSession} session @param {Dialog<State>} dialog */
function content(session, { state, update, close }) {
  const { offered, keep, busy } = state;
  const { view, owner, connection } = session;
  const now = !!view && mayChoose(view);
  const slot = now ? state.slot : 0; // the first card may come while she is choosing
  const mayKeep = connection.seat === owner && slot === 0; // a device has one favourite
  const favourite = mayKeep && settings().favourite_board;
  const held = view?.boards[slot];
  /** @param {Tabla} board */
  async function choose(board) {
    if (busy) return;
    update({ busy: true });
    if (mayKeep && (keep || !now)) changeSettings({ favourite_board: board });
    if (!now || (await session.command("moves", { move: `board:${slot}:${board}` }))) close();
    update({ busy: false });
  }
  /** @param {Tabla} board @param {string} label */
  const offer = (board, label) =>
    h(
      "div",
      { key: label + board },
      shownTabla(board, [], label),
      h("button.primary", { disabled: !now && !mayKeep, onclick: () => choose(board) }, label),
    );
  /** @type {[number, number][]} */
  const slots = now ? view.boards.map((_board, index) => [index, index + 1]) : [];
  return [
    slots.length > 1 &&
      radios({ name: "slot", legend: _("Which of your boards?") }, slots, slot, (slot) => update({ slot })),
    now
      ? mayKeep && toggle(_("Keep it as my favorite, for every game"), keep, (keep) => update({ keep }))
      : h("p", {}, _("The board you choose is your favorite from the next round on.")),
    h(
      "div.offered",
      { "data-dialog": "boards" },
      favourite && offer(favourite, _("Keep my favorite")),
      held && String(held) !== String(favourite) && offer(held, _("Keep the one I have")),
      offered.map((board) => offer(board, _("Take this one"))),
    ),
    h(
      "div.row",
      {},
      h("button", { onclick: () => update({ offered: someBoards(session) }) }, _("Show other boards")),
      favourite && h("button", { onclick: () => changeSettings({ favourite_board: null }) }, _("Forget my favorite")),
    ),
  ];
}

/** @param {LoteriaSession} session */
export function openChoice(session) {
  /** @type {State} */
  const state = { offered: someBoards(session), keep: true, slot: 0, busy: false };
  return session.whileWaiting(
    () => openDialog(_("Choose a board"), (dialog) => content(session, dialog), state).closed,
  );
}
