// The cards that have been called.

import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { carta } from "./carta.js";
import { about } from "./deck.js";

const LAST_FEW = 4;

/** The cards that have gone by, newest first. The one that is being called is left to the caller, who may be hiding half of it. @param {LoteriaView} view */
const earlier = ({ called }) => called.slice(0, -1).reverse();

/** @param {number} card */
export const takenBack = (card) => _("{card} was taken back.", { card: about(card).name });

/** @param {LoteriaView} view */
const progress = ({ called, deck_size }) =>
  _("{count} of {all}", { count: called.length, all: called.length + deck_size });

/** @param {LoteriaView} view */
export function earlierCards(view) {
  const english = settings().calls_show === "english";
  const cards = earlier(view).map((card) =>
    h("li", { key: card }, carta(card), english && h("small", { lang: "en" }, about(card).english)),
  );
  return cards.length ? h("ol.history", {}, cards) : h("p", {}, _("Cards that have been called show up here."));
}

/** @param {LoteriaScene} scene */
export function lastFew({ view, latestView }) {
  return h(
    "button.last-few",
    { onclick: () => openDialog(_("Earlier cards"), () => earlierCards(latestView?.() ?? view)) },
    h("span.few", { "aria-hidden": true }, earlier(view).slice(0, LAST_FEW).map(carta)),
    h("span.count", {}, h("span.unseen", {}, _("Earlier cards"), ": "), progress(view)),
  );
}
