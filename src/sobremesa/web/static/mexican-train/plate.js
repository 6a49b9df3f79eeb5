// The plate that says whose a train is.

import { h, icon } from "../shared/dom.js";
import { portrait } from "../shared/portrait.js";
import { _, n_ } from "../shared/words.js";
import { partnerOf } from "../table/scene.js";

/** @param {string} name */
const wrapped = (name) => h("b.who", {}, h("bdi", {}, name));

/** Letters would be taken for initials, and numbers for dots. */
const SHAPES = "♥▲■●◆♣▼♠✚";
const NOT_AN_EMOJI = "\ufe0e";

/** The shape that partners share, as they do a color. @param {TrainScene} scene @param {number} seat */
function pairMark({ view, players, me }, seat) {
  const partner = partnerOf(view, seat);
  if (partner === undefined) return null;
  const label = partner === me ? _("your partner") : _("partner of {name}", { name: players[partner].name });
  return h(
    "span.pair-mark",
    { role: "img", "aria-label": label, title: label },
    SHAPES[Math.min(seat, partner)] + NOT_AN_EMOJI,
  );
}

/** @param {TrainScene} scene @param {number | null} seat @param {boolean} open @param {boolean} tight @param {{hand?: Child, title?: (name: string) => Child}} [look] a picture of the hand, and how the name is set */
export function plate(scene, seat, open, tight, { hand, title = wrapped } = {}) {
  const { view, players, terms, me, newFrom } = scene;
  const changed = view.events.some(
    (event) => event.seat === seat && event.move >= newFrom && event.kind.startsWith("marker"),
  );
  const closed = seat === null ? _("not yet") : seat === partnerOf(view, view.seat ?? me) ? _("partner") : _("private");
  const state = h("span.state", { is: { changed } }, open ? _("open") : closed);
  if (seat === null)
    return h(
      "div.plate",
      {},
      icon("locomotive"),
      h("b.who", {}, terms.shared_title ?? _("Mexican train")),
      h("span.facts", {}, state),
    );
  const held = view.hand_sizes[seat];
  const tiles = n_("{count} tile", "{count} tiles", held);
  const { name, note } = players[seat];
  const oneLeft = held === 1 && view.waiting.length > 0;
  return h(
    "div.plate",
    { is: { "one-left": oneLeft } },
    portrait(players[seat]),
    title(seat === me ? _("You") : name),
    h(
      "span.facts",
      {},
      tight ? h("span.held", { role: "img", "aria-label": tiles }, icon("held"), held) : h("span.held", {}, tiles),
      state,
    ),
    hand,
    pairMark(scene, seat),
    note && h("span.badge.note", {}, note),
    oneLeft && h("span.badge", {}, view.called.includes(seat) ? (terms.call ?? _("Last tile!")) : _("1 left")),
  );
}
