// A table in the making: cards moved about freely, before any of it is laid. It knows nothing of the page.

import { _ } from "../shared/words.js";
import { cardNames } from "./names.js";
import { DECK, byRank, rankOf, suitOf, takeOf } from "./text.js";

export class Draft {
  /** @type {Set<string>} */
  picked = new Set();

  /** The middle card starts as a group of its own. @param {string[][]} table @param {string} middle @param {string[]} held */
  constructor(table, middle, held) {
    this.groups = [...table, [middle]];
    this.held = held;
  }

  /** What has not been put in a group. */
  get hand() {
    return this.held.filter((card) => !this.groups.flat().includes(card));
  }

  get move() {
    return takeOf(this.groups);
  }

  /** @param {string} card */
  pick(card) {
    if (!this.picked.delete(card)) this.picked.add(card);
  }

  /** Put the picked cards in one of the groups, or in a new one. @param {string[]} [group] */
  put(group = []) {
    const joined = [...new Set([...group, ...this.picked])].sort(byRank);
    const groups = this.groups.includes(group) ? this.groups : [...this.groups, group];
    this.#keep(groups.map((each) => (each === group ? joined : this.#without(each))));
  }

  /** Only a card that came from the hand can go back to it. */
  get mayPutBack() {
    return this.picked.size > 0 && [...this.picked].every((card) => this.held.includes(card));
  }

  putBack() {
    this.#keep(this.groups.map((group) => this.#without(group)));
  }

  /** @param {string[]} group */
  #without(group) {
    return group.filter((card) => !this.picked.has(card));
  }

  /** @param {string[][]} groups */
  #keep(groups) {
    this.groups = groups.filter((group) => group.length);
    this.picked.clear();
  }
}

/** Why a group is not a meld. It only explains: what may be laid is for `legal` to say. @param {string[]} group in order */
export function fault(group) {
  const [first, last] = [group[0], group[group.length - 1]];
  if (group.some((card) => rankOf(card) !== rankOf(first))) {
    if (group.some((card) => suitOf(card) !== suitOf(first))) return _("These are not of one rank, or of one suit.");
    const run = DECK.slice(DECK.indexOf(first), DECK.indexOf(last)).filter((card) => suitOf(card) === suitOf(first));
    const gap = run.filter((card) => !group.includes(card));
    if (gap.length > 2 && rankOf(first) === 1 && rankOf(last) === 12)
      return _("The ace is low: it only goes before the 2.");
    if (gap.length) return _("This run lacks {cards}.", { cards: cardNames(gap) });
  }
  return group.length < 3 && _("A meld needs at least three cards.");
}
