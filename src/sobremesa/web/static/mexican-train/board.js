// The station and the trains.

import { pixelVariables } from "../shared/browser.js";
import { h, icon, painted } from "../shared/dom.js";
import { _, n_, capital } from "../shared/words.js";
import { handsAreShown } from "../table/scene.js";
import { boneyard, endButton, shownHand } from "../tiles/parts.js";
import { doubleOf } from "../tiles/text.js";
import { tile } from "../tiles/tile.js";
import { numberName } from "../tiles/turns.js";
import { openFoot, toesWanted } from "./foot.js";
import { measure } from "./layout.js";
import { MEXICAN, trainName } from "./names.js";
import { trackTiles } from "./track.js";
import { whistle } from "./whistle.js";
import { banner, direction } from "./wild.js";

/** @typedef {import("./layout.js").Layout} Layout */

/** @param {TrainScene} scene @param {Size} room */
export function board(scene, room) {
  const { view } = scene;
  const seats = view.hand_sizes.length;
  const faceUp = handsAreShown(view);
  const wild = banner(scene);
  const layout = measure(room, seats + 1, faceUp, Number(!!wild) + Number(!!openFoot(view)));
  // One's own train is nearest to one's hand, and play runs down the page toward it.
  const first = scene.me === null ? 0 : scene.me + 1;
  const order = [MEXICAN, ...Array.from({ length: seats }, (_seat, index) => String((first + index) % seats))];
  const { station, row, plate, half, end, marker, fold } = layout;
  const style = pixelVariables({ station, row, plate, half, end, marker, fold });
  return h(
    "div.board",
    {
      key: "board",
      is: { beside: layout.beside, tight: layout.tight },
      style: { ...style, "--columns": layout.columns },
    },
    h(
      "div.yard",
      {},
      stationArea(scene),
      h(
        "ul.trains",
        { "aria-label": _("Trains") },
        order.map((name) => train(scene, name, layout, faceUp)),
      ),
    ),
    wild,
  );
}

/** @param {TrainScene} scene */
function stationArea(scene) {
  const { view } = scene;
  const engine = doubleOf(view.engine);
  return h(
    "div.depot",
    {},
    h(
      "button.station",
      { "aria-label": _("Engine {tile}: blow the whistle", { tile: engine }), onclick: whistle },
      icon("roof"),
      h("span.hall", {}, h("span.label", {}, _("Engine")), tile(engine, view.options.set)),
    ),
    direction(view),
    boneyard(scene),
  );
}

/** @param {TrainScene} scene @param {string} name @param {Layout} layout @param {boolean} faceUp */
function train(scene, name, layout, faceUp) {
  const { view, picked, players } = scene;
  const seat = name === MEXICAN ? null : Number(name);
  const open = seat === null ? !view.mexican_waits : view.markers.includes(seat) || view.wild?.effect === "open-all";
  const marked = marker(scene, seat, seat === null ? open : view.markers.includes(seat));
  const move = picked && `${picked}>${name}`;
  const lit = !!move && view.legal.includes(move);
  const advised = lit && move === scene.advised;
  const uncovered = view.open_doubles.includes(name);
  const foot = uncovered && openFoot(view);
  const end = view.ends[name];
  const values = { tile: picked ?? "", train: trainName(scene, name), number: numberName(end) };
  const label = lit
    ? _("Lay the {tile} on {train}", values)
    : capital(
        uncovered ? _("{train} has a double to cover with {number}", values) : _("{train} needs {number}", values),
      );
  const badge = advised ? _("Here") : foot ? toesWanted(foot) : uncovered && _("Cover");
  // A train that is not lit is tried all the same, so that the referee can say why not.
  const onclick = () => move && scene.play(move);
  return h(
    "li.train",
    {
      key: name,
      is: {
        lit,
        advised,
        open,
        holding: faceUp && seat !== null && seat !== view.seat,
        uncovered,
        footed: !!foot,
        mine: seat !== null && seat === view.seat,
        turn: seat === view.waiting[0],
        unfolded: scene.boardState.unfolded === name,
      },
      style: painted(seat === null ? "black" : players[seat].colour),
      "data-target": true,
      "data-move": lit && move,
      onclick,
    },
    plate(scene, seat, open, layout),
    h(
      "div.track",
      {},
      trackTiles(scene, name, !!marked, layout),
      endButton(end, foot ? `${label}, ${toesWanted(foot)}` : label, lit, badge),
      marked,
    ),
    faceUp &&
      seat !== null &&
      seat !== view.seat &&
      shownHand(scene, seat, view.options.set, h("small", {}, _("Holds"))),
  );
}

/** A train's marker. Where markers are manual, one's own can be tapped, and has a faint shape while it is off. @param {TrainScene} scene @param {number | null} seat @param {boolean} on */
function marker({ view, play, picked }, seat, on) {
  if (seat === null || seat !== view.seat || view.options.markers !== "manual")
    return on && h("span.marker", { key: "marker" }, icon("locomotive"));
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (picked && view.legal.includes(`${picked}>${seat}`) && event.detail) return; // the tap was meant for the lit train
    event.stopPropagation();
    play(on ? "close" : "open");
  }
  const label = on ? _("Take your marker off") : _("Put your marker on");
  return h(
    "button.marker",
    { key: "marker", is: { off: !on }, "aria-label": label, title: label, onclick },
    icon("locomotive"),
  );
}

/** @param {TrainScene} scene @param {number | null} seat @param {boolean} open @param {Layout} layout */
function plate({ view, players, terms, me, newFrom }, seat, open, { tight }) {
  const changed = view.events.some(
    (event) => event.seat === seat && event.move >= newFrom && event.kind.startsWith("marker"),
  );
  const state = h("span.state", { is: { changed } }, open ? _("open") : seat === null ? _("not yet") : _("private"));
  if (seat === null)
    return h("div.plate", {}, h("b.who", {}, terms.shared_title ?? _("Mexican train")), h("span.facts", {}, state));
  const held = view.hand_sizes[seat];
  const tiles = n_("{count} tile", "{count} tiles", held);
  const { name, note } = players[seat];
  return h(
    "div.plate",
    {},
    h("b.who", {}, h("bdi", {}, seat === me ? _("You") : name)),
    h(
      "span.facts",
      {},
      tight ? h("span.held", { role: "img", "aria-label": tiles }, icon("held"), held) : h("span.held", {}, tiles),
      state,
    ),
    note && h("span.badge.note", {}, note),
    held === 1 &&
      view.waiting.length > 0 &&
      h("span.badge", {}, view.called.includes(seat) ? (terms.call ?? _("Last tile!")) : _("1 left")),
  );
}
