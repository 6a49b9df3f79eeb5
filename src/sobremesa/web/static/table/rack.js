// The order of a hand: a plan, kept apart from the spares. It knows nothing of the page.

/** @typedef {"plan" | "spares"} Shelf */

export class Rack {
  /** @param {Pieces} pieces @param {{round: number, plan: string[], spares: string[]}} saved */
  constructor(pieces, saved) {
    this.pieces = pieces;
    this.round = saved.round;
    this.plan = saved.plan;
    this.spares = saved.spares;
  }

  toJSON() {
    return { round: this.round, plan: this.plan, spares: this.spares };
  }

  /** Drop what has been played, and put what is new at the end. @param {HandView} view */
  follow({ round, hand }) {
    if (round !== this.round) Object.assign(this, { round, plan: [], spares: [] });
    const unplaced = new Set(hand);
    const held = (/** @type {string} */ piece) => unplaced.delete(this.pieces.identity(piece));
    this.plan = this.plan.filter(held);
    this.spares = [...this.spares.filter(held), ...unplaced];
  }

  /** @param {string} id @returns {[Shelf, number]} */
  place(id) {
    const shelf = this.plan.some((piece) => this.pieces.identity(piece) === id) ? "plan" : "spares";
    return [shelf, this[shelf].findIndex((piece) => this.pieces.identity(piece) === id)];
  }

  /** A piece that joins the plan turns itself to fit. @param {string} id @param {Shelf} shelf @param {number} index @param {HandView} view */
  move(id, shelf, index, view) {
    const [from, at] = this.place(id);
    if (at < 0) return;
    const [piece] = this[from].splice(at, 1);
    index = Math.max(0, Math.min(index, this[shelf].length));
    this[shelf].splice(index, 0, piece);
    if (shelf === "plan") this.plan[index] = this.pieces.plan?.joined(this.plan, index, view) ?? piece;
  }

  /** @param {string} id */
  turn(id) {
    const [shelf, index] = this.place(id);
    this[shelf][index] = this.pieces.turned?.(this[shelf][index]) ?? id;
  }

  /** @param {(a: string, b: string) => number} order */
  sort(order) {
    this.spares = this.spares.map(this.pieces.identity).sort(order);
  }

  /** @param {string[]} plan */
  replan(plan) {
    const planned = new Set(plan.map(this.pieces.identity));
    this.spares = [...this.plan, ...this.spares].filter((piece) => !planned.has(this.pieces.identity(piece)));
    this.plan = plan;
  }
}
