// Checks a finished round against the shuffle that its seal gives. A board that a player chose is no part of that.

import { inUse } from "./deck.js";

/** @param {Lots} lots @param {number} _first @param {LoteriaView} view */
export function wasDealt(lots, _first, view) {
  const { called, claims, boards, chosen, seat, totals, options } = view;
  const cards = inUse(options.without);
  const deck = lots.shuffled(cards);
  /** @type {Map<string, string>} */
  const different = new Map();
  while (different.size < totals.length * options.boards) {
    const board = lots.shuffled(cards).slice(0, 16);
    const held = String([...board].sort());
    if (!different.has(held)) different.set(held, String(board));
  }
  const dealt = [...different.values()];
  /** @param {number | null} seat @param {Tabla} board */
  const isOf = (seat, board) => seat === null || Math.floor(dealt.indexOf(String(board)) / options.boards) === seat;
  return (
    called.every((card, index) => card === deck[index]) &&
    boards.every((board, index) => chosen.includes(index) || isOf(seat, board)) &&
    claims.every((claim) => claim.chosen || isOf(claim.seat, claim.board))
  );
}
