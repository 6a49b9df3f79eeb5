// Printing a pad, blank or filled.

import { byId, h, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { paperSheet } from "./blank.js";

/** The browser's own Print gives this too. @param {PadView} view */
export const layOut = (view) => show(byId("printout"), h("h1", {}, _("Score pad")), paperSheet(view));

/** @param {PadView} view @returns {PadView} the same players and rules, before the first round */
export const emptied = (view) => ({
  ...view,
  scores: [],
  over: false,
  players: view.players.map(({ name }) => ({ name, start: 0, joined: 0, left: null })),
});

/** @param {PadView} view */
export function printOut(view) {
  layOut(view);
  print();
}
