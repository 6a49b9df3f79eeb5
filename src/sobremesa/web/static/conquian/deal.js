// Checks a finished round against the shuffle that its seal gives.

import { DECK, neighbour } from "./text.js";

/** @param {Lots} lots @param {number} first @param {CardView} view */
export function wasDealt(lots, first, view) {
  const { tables, offers, hands, outcome } = view;
  const stock = lots.shuffled(DECK);
  if (view.round === 0 && lots.below(tables.length) !== first) return false;
  const dealt = tables.map(() => stock.splice(0, view.options.hand));
  const turned = offers.filter(({ how }) => how === "turned");
  if (turned.some(({ card }, index) => card !== stock[index])) return false;

  const gave = outcome?.gave ?? [];
  // A card that is forced on from the middle was in no hand.
  const shed = offers.filter(({ card, how }, index) => how !== "turned" && card !== offers[index - 1].card);
  return dealt.every((hand, seat) => {
    if (gave.length && !hand.includes(gave[seat])) return false;
    const came = [
      ...hand.map((card) => (card === gave[seat] ? gave[neighbour(view, seat, -1)] : card)),
      ...offers.filter(({ taker }) => taker === seat).map(({ card }) => card),
    ];
    const went = shed.filter(({ from }) => from === seat).map(({ card }) => card);
    return String(came.sort()) === String([...went, ...tables[seat].flat(), ...(hands?.[seat] ?? [])].sort());
  });
}
