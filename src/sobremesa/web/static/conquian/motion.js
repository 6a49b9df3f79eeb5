// Cards on their way from the stock and the hands to the middle, and from there to the tables.

import { find, findAll } from "../shared/dom.js";
import { SLIDE, arrive, depart } from "../shared/motion.js";
import { flick, thump } from "./sounds.js";

/** @param {string} selector */
const box = (selector) => find(selector)?.getBoundingClientRect();

/** @param {number} seat */
const handOf = (seat) => box(`.seat[data-key="${seat}"] .backs`) ?? box(`.seat[data-key="${seat}"] .plate`);

/** @param {CardView | null} before null for a new deal @param {CardScene} scene */
export function motion(before, { view }) {
  if (!before || before.moves.length >= view.moves.length) return () => {};
  const were = new Map(findAll(".face").map((face) => [face.dataset.key, face.getBoundingClientRect()]));
  const died = view.dead.length > before.dead.length;
  if (died) depart(find(".middle .face"), box(".dead"));

  /** @param {string} place @param {string} card @param {DOMRect | undefined} from @param {number} [after] */
  function slide(place, card, from, after = 0) {
    arrive(find(`${place} .face[data-key="${card}"] .naipe`), were.get(card) ?? from, after);
  }
  return () => {
    view.tables.forEach((table, seat) => {
      const added = table.flat().filter((card) => !before.tables[seat].flat().includes(card));
      for (const card of added) slide(".laid", card, handOf(seat));
    });
    const { middle, received } = view;
    if (!view.moves.at(-1)?.endsWith("pass") || died) flick(SLIDE * 0.7);
    if (received && !before.received) slide("#hand", received, box(".seat .plate"));
    if (!middle || view.offers.length === before.offers.length) return;
    if (middle.how === "forced") thump(SLIDE);
    if (middle.card !== before.middle?.card)
      slide(
        ".middle",
        middle.card,
        middle.how === "turned" ? box(".stock") : handOf(middle.from),
        died ? SLIDE / 2 : 0,
      );
  };
}
