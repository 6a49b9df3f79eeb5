// Between the seats: the stock, the card on offer, and the dead cards.

import { openDialog } from "../shared/dialog.js";
import { h, painted } from "../shared/dom.js";
import { pointsName } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { shortName } from "../table/plate-name.js";
import { renderBack } from "./cards/card.js";
import { cardName } from "./names.js";
import { bySuits, face } from "./parts.js";
import { partingWith } from "./prompt.js";
import { bySuit } from "./text.js";
import { openWays } from "./ways.js";

/** @param {CardScene} scene @param {boolean} narrow */
export function centre(scene, narrow) {
  const { view } = scene;
  const middle = view.middle ? onOffer(scene, view.middle, narrow ? 12 : 16) : emptyPlace(scene);
  return h("div.centre", {}, stock(view), middle, dead(view));
}

/** @param {CardView} view */
const stock = ({ stock_size, stake }) =>
  h(
    "div.stock",
    { is: { bare: !stock_size } },
    renderBack(),
    h("span.label", {}, _("Stock"), " ", h("b", {}, stock_size)),
    stake > 1 && h("span.label.stake", {}, _("For {points}", { points: pointsName(stake) })),
  );

/** @param {CardScene} scene @param {Middle} middle @param {number} letters that a caption has for a name */
function onOffer(scene, { card, from, how, offered: [to] }, letters) {
  const { view, players, me } = scene;
  const name = shortName(players[from].name, letters);
  const origins =
    from === me
      ? { turned: _("You turned it"), discarded: _("Your discard"), forced: _("You forced it") }
      : {
          turned: _("{name} turned it", { name }),
          discarded: _("{name}'s discard", { name }),
          forced: _("{name} forced it", { name }),
        };
  /** @param {number} seat @param {string} said */
  const caption = (seat, said) => h("span.caption", { style: painted(players[seat].colour) }, said);
  const [mine, lit] = [to === view.seat && !!scene.openDialog, view.ways.length > 0 && view.legal.length > 0];
  const label = lit ? _("Take {card}", { card: cardName(card) }) : cardName(card);
  return h(
    "div.middle",
    { key: "offer", is: { lit, mine } },
    caption(from, origins[how]),
    mine ? h("button.bare", { "aria-label": label, onclick: () => openWays(scene) }, face(card)) : face(card),
    caption(to, to === me ? _("For you") : _("For {name}", { name: shortName(players[to].name, letters) })),
  );
}

/** The empty middle, where the picked card can be put. @param {CardScene} scene */
function emptyPlace(scene) {
  const parting = scene.openDialog && partingWith(scene);
  if (!parting || !scene.picked) return h("div.middle", { key: "empty" }, h("span.place"));
  const [move] = parting.moves;
  return h(
    "div.middle",
    { key: "target", "data-move": move, "data-target": true, onclick: () => scene.play(move) },
    h("button.place", { tabindex: 0, "aria-label": `${parting.label}: ${cardName(scene.picked)}` }, parting.label),
  );
}

/** @param {CardView} view */
function dead({ dead }) {
  const title = _("Dead cards");
  const enlarge = () =>
    openDialog(title, () => [
      h("p", {}, _("A card that everybody passes is dead: it's out of play for the rest of the round.")),
      h(
        "div.spread",
        {},
        [...dead].sort(bySuit).map((card) => face(card)),
      ),
    ]);
  return h("button.dead", { onclick: enlarge }, h("span", {}, title), bySuits(dead));
}
