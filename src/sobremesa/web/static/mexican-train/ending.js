// How a round has ended, and the hands that are left.

import { h } from "../shared/dom.js";
import { scoreText } from "../shared/numbers.js";
import { sideName } from "../shared/sheet.js";
import { _, n_ } from "../shared/words.js";
import { partnerOf, roundWonBy } from "../table/scene.js";
import { tilesLeft } from "../tiles/left.js";

/** @param {TrainScene} scene @returns {Ending} */
export function ending(scene) {
  const { view, players } = scene;
  const racing = scene.objective.counts_wins;
  const whistled = view.events.some(({ kind }) => kind === "whistle");
  return {
    headline: whistled ? `${_("Toot, toot!")} ${headline(scene)}` : headline(scene),
    reckoning: [
      racing && !view.scores.at(-1)?.some(Boolean) && _("Nobody wins this one."),
      !racing && sparedText(scene),
      typeof view.wild?.pays === "number" &&
        _("Because of the wild card, the top double counts against {name}.", { name: players[view.wild.pays].name }),
    ],
    left: (seats) => left(view, seats, racing),
  };
}

/** @param {TrainScene} scene */
function headline(scene) {
  const out = scene.view.went_out;
  if (out === null) return _("Nobody can play, so the round ends.");
  const partner = partnerOf(scene.view, out);
  if (partner === undefined) return roundWonBy(scene, out);
  return _("{names} win the round.", { names: sideName(scene, [out, partner]) });
}

/** Why the tiles of the winner's partner count nothing. @param {TrainScene} scene */
function sparedText({ view, players, me }) {
  const [out, partner] = [view.went_out, partnerOf(view, view.went_out)];
  if (out === null || partner === undefined) return false;
  const values = { name: players[out].name, partner: players[partner].name };
  if (out === me) return _("You went out, so {partner}'s tiles don't count.", values);
  return partner === me
    ? _("{name} went out, so your tiles don't count.", values)
    : _("{name} went out, so {partner}'s tiles don't count.", values);
}

/** A side's tiles, and whatever else its score is made of. @param {TrainView} view @param {number[]} seats @param {boolean} racing */
function left({ hands, points, markers, went_out, options }, seats, racing) {
  if (!hands) return null;
  const tiles = seats.flatMap((seat) => hands[seat]);
  /** @param {string} why @param {string} amount */
  const extra = (why, amount) => h("small.extra", {}, h("b", {}, amount), " ", why);
  if (seats.some((seat) => seat === went_out)) {
    const bonus = Number(options.out_bonus);
    return [tilesLeft(tiles, options.set, undefined, true), bonus > 0 && extra(_("for going out"), scoreText(-bonus))];
  }
  const open = seats.filter((seat) => markers.includes(seat)).length;
  const penalty = open * Number(options.open_penalty);
  return [
    tilesLeft(tiles, options.set, racing ? undefined : seats.flatMap((seat) => points?.[seat] ?? [])),
    penalty > 0 && extra(n_("for an open train", "for open trains", open), `+${penalty}`),
  ];
}
