// A round's moves in words.

import { _, n_, listed } from "../shared/words.js";
import { partnerOf } from "../table/scene.js";
import { doubleOf } from "../tiles/text.js";
import { movesMade } from "../tiles/turns.js";
import { aboutTheFoot } from "./foot.js";
import { trainName } from "./names.js";
import { CARDS, whatItDoes, whenItEnds } from "./wild.js";

/** @param {TrainScene} scene @returns {LogLine[]} */
export function log(scene) {
  const { view } = scene;
  const lines = movesMade(view).map((move, index) => {
    const events = view.events.filter((event) => event.move === index);
    const failed = move.verb === "draw" && events.some(({ kind }) => kind === "marker-on");
    const said = [
      describeMove(scene, move, events, index),
      failed && _("It didn't fit."),
      move.verb === "lay" && aboutTheFoot(view, move.place, move.tile),
      ...events.map((event) => effect(scene, event)),
    ];
    return { seat: move.seat, text: said.filter(Boolean).join(" ") };
  });
  return [{ seat: null, text: opening(scene) + whoPartners(scene) }, ...lines];
}

/** @param {TrainScene} scene */
function whoPartners({ view, players, me }) {
  const partner = partnerOf(view, me);
  if (partner === undefined) return "";
  return ` ${_("{name} is your partner, and you can play on each other's train.", { name: players[partner].name })}`;
}

/** The log's first line, which says how the engine was found. @param {TrainScene} scene */
function opening({ view, players, me }) {
  const values = { tile: doubleOf(view.engine), name: players[view.starter].name };
  if (!view.hunt) {
    return view.starter === me
      ? _("The engine is the {tile}. You start.", values)
      : _("The engine is the {tile}. {name} starts.", values);
  }
  const found =
    view.starter === me
      ? _("You had the engine, the {tile}, so you start.", values)
      : _("{name} had the engine, the {tile}, and starts.", values);
  const laps = Math.max(...view.hunt);
  return laps
    ? `${n_("Everybody drew to find the engine: it took {count} lap.", "Everybody drew to find the engine: it took {count} laps.", laps)} ${found}`
    : found;
}

/** @param {TrainScene} scene @param {ReturnType<typeof movesMade>[number]} move @param {TrainEvent[]} events @param {number} index */
function describeMove(scene, { seat, verb, tile, place, argument }, events, index) {
  const { players, me, terms } = scene;
  const mine = seat === me;
  const { name } = players[seat];
  const drew = events.find(({ kind }) => kind === "drew");
  switch (verb) {
    case "lay": {
      const values = { name, tile, train: trainName(scene, place, seat) };
      if (events.some(({ kind }) => kind === "covered")) {
        return mine
          ? _("You covered the double on {train} with the {tile}.", values)
          : _("{name} covered the double on {train} with the {tile}.", values);
      }
      return mine ? _("You played the {tile} on {train}.", values) : _("{name} played the {tile} on {train}.", values);
    }
    case "draw":
      return mine
        ? _("You drew the {tile}.", { tile: listed(scene.view.drawn[drew?.move ?? -1] ?? []) })
        : _("{name} drew a tile.", { name });
    case "pass":
      return mine ? _("You passed.") : _("{name} passed.", { name });
    case "done":
      if (scene.view.events.some(({ kind, move }) => kind === "may-close" && move === index - 1))
        return mine ? _("You left your marker on.") : _("{name} left their marker on.", { name });
      return mine ? _("You stopped there.") : _("{name} stopped there.", { name });
    case "open":
      return mine ? _("You put your marker on.") : _("{name} put their marker on.", { name });
    case "close":
      return mine ? _("You took your marker off.") : _("{name} took their marker off.", { name });
    case "wild": {
      const values = { name, card: CARDS[argument].title };
      const chose = mine
        ? _("You chose the wild card “{card}”.", values)
        : _("{name} chose the wild card “{card}”.", values);
      return `${chose} ${whatItDoes(scene)}`;
    }
    case "keep":
      return mine && scene.view.returned
        ? _("You put back the {tile}.", { tile: scene.view.returned })
        : _("{name} kept one and put the other back.", { name });
    case "call": {
      const call = terms.call ?? _("Last tile!");
      return mine ? _("You called “{call}”", { call }) : _("{name} called “{call}”", { name, call });
    }
    default: {
      const count = drew?.count ?? 0;
      const values = { name, other: players[Number(argument)].name };
      if (mine)
        return n_(
          "You caught {other}, who drew {count} tile.",
          "You caught {other}, who drew {count} tiles.",
          count,
          values,
        );
      if (Number(argument) === me)
        return n_(
          "{name} caught you, and you drew {count} tile.",
          "{name} caught you, and you drew {count} tiles.",
          count,
          values,
        );
      return n_(
        "{name} caught {other}, who drew {count} tile.",
        "{name} caught {other}, who drew {count} tiles.",
        count,
        values,
      );
    }
  }
}

/** @param {TrainScene} scene @param {TrainEvent} event */
function effect(scene, { kind, seat }) {
  const { me } = scene;
  if (kind === "wild-over") return whenItEnds(scene);
  if (kind === "whistle") return _("Toot, toot! The whistle blows.");
  if (kind === "free-pass") return _("The double is left for the next player.");
  if (kind === "marker-on") return seat === me ? _("Your train is now open.") : _("Their train is now open.");
  if (kind === "marker-off")
    return seat === me ? _("Your train is private again.") : _("Their train is private again.");
  return kind === "dead-double" && _("No tile is left to cover it.");
}
