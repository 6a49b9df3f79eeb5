// Choosing to play with partners, and who is with whom.

import { picker, toggle } from "./controls.js";
import { h } from "./dom.js";
import { ruledOutBy, withOption } from "./rules.js";
import { _ } from "./words.js";

const COMPUTER = -1;

/** @param {GameInfo} game @param {Options} options @param {Form | null} form @param {(changes: {options: Options}) => unknown} change */
export const partnersToggle = (game, options, form, change) =>
  game.offers_partners && [
    toggle(_("Play with partners"), !!options.teams, (on) =>
      change({ options: withOption(options, "teams", on || undefined) }),
    ),
    form && ruledOutBy("teams", form, options).map((note) => h("p.conflict", { key: note, role: "status" }, note)),
  ];

/**
 * A picker of the partner in each pair. Those of the pairs above it are not offered, so one pass settles all.
 * @param {string[]} names @param {number[]} seats each person's @param {Form} form @param {(pairing: number[]) => unknown} change
 */
export function whoIsWithWhom(names, seats, form, change) {
  const pairing = form.sides
    .map((side) => side.map((seat) => seats.indexOf(seat)))
    .map(([one, other]) => (one === COMPUTER ? [other, one] : [one, other]))
    .sort(([a], [b]) => Number(a === COMPUTER) - Number(b === COMPUTER))
    .flat();
  const pickers = pairing.map((person, place) => {
    if (place % 2 || person === COMPUTER) return null;
    /** @param {number} partner */
    function choose(partner) {
      const swapped = [...pairing];
      [swapped[place + 1], swapped[pairing.indexOf(partner, place + 1)]] = [partner, pairing[place + 1]];
      change(swapped);
    }
    return picker(
      _("{name}'s partner", { name: names[person] }),
      [...new Set(pairing.slice(place + 1))]
        .sort((a, b) => a - b)
        .map((each) => [each, names[each] ?? _("The computer")]),
      pairing[place + 1],
      choose,
    );
  });
  return h("div.pair.with-whom", { key: "with-whom" }, pickers);
}
