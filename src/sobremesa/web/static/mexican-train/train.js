// What a train is in any layout: its state, the button at its end, and its marker.

import { h, icon, painted } from "../shared/dom.js";
import { _, capital } from "../shared/words.js";
import { partnerOf } from "../table/scene.js";
import { endButton } from "../tiles/parts.js";
import { numberName } from "../tiles/turns.js";
import { openFoot, toesWanted } from "./foot.js";
import { MEXICAN, trainName } from "./names.js";

/** The trains in the order of play, with the reader's own last. @param {TrainScene} scene */
export function trainNames({ view, me }) {
  const seats = view.hand_sizes.length;
  const first = me === null ? 0 : me + 1;
  return [MEXICAN, ...Array.from({ length: seats }, (_seat, index) => String((first + index) % seats))];
}

/** A train's parts, and the attributes of the `li.train` that holds them. @param {TrainScene} scene @param {string} name */
export function trainParts(scene, name) {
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
    ? _("Play the {tile} on {train}", values)
    : capital(
        uncovered ? _("{train} has a double to cover with {number}", values) : _("{train} needs {number}", values),
      );
  const badge = advised ? _("Here") : foot ? toesWanted(foot) : uncovered && _("Cover");
  // A train that is not lit is tried all the same, so that the referee can say why not.
  const onclick = () => move && scene.play(move);
  const button = endButton(end, foot ? `${label}, ${toesWanted(foot)}` : label, lit, badge);
  button.dataset.end = name;
  const mine = seat !== null && seat === view.seat;
  const partners = seat === partnerOf(view, view.seat ?? scene.me);
  // Partners have one color, so one's train is patterned: never the reader's own.
  const partner = partnerOf(view, seat) ?? Infinity;
  const patterned = seat !== scene.me && (partner === scene.me || partner < Number(seat));
  return {
    seat,
    open,
    end: button,
    marker: marked,
    attributes: {
      key: name,
      is: { lit, advised, open, uncovered, footed: !!foot, mine, partners, patterned, turn: seat === view.waiting[0] },
      style: painted(seat === null ? "black" : players[seat].colour),
      "data-target": true,
      "data-move": lit && move,
      onclick,
    },
  };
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
