// Asking the coach during one's turn, and the count of what is still unseen.

import { reason } from "../shared/api.js";
import { find, h } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";

export class Hints {
  /** The advised move, and what has been said of each piece. @type {{move: string, said: Map<string | null, string>, moment: string} | null} */
  #given = null;
  #asking = false;

  /** @param {import("./turns.js").default} sitting */
  constructor(sitting) {
    this.sitting = sitting;
  }

  get allowed() {
    const { snapshot, againstComputer } = this.sitting;
    return !!snapshot && !snapshot.guided && !snapshot.rated && (againstComputer || snapshot.hints);
  }

  /** A hint stands for as long as the position does. */
  get current() {
    return this.allowed && this.sitting.myTurn && this.#given?.moment === this.#moment ? this.#given : null;
  }

  /** What the coach has said of the piece that is picked up. With none, it is the hint itself. */
  get words() {
    return this.current?.said.get(this.sitting.hand.picked);
  }

  get #moment() {
    const { view, game } = this.sitting;
    return `${view?.round} ${view?.seat} ${view?.hand} ${view?.moves?.filter((entry) => !game.isSecret?.(entry))}`;
  }

  /** @param {HandView} view */
  button(view) {
    const { game, hand, myTurn } = this.sitting;
    const playable = view.hand.filter((piece) => game.pieces.movesOf(piece, view).length);
    if (!this.allowed || !myTurn || !(game.hasChoice?.(view) ?? playable.length) || this.words) return null;
    const piece = hand.picked;
    const doubted = this.current && piece && playable.includes(piece);
    return h(
      "button.ask",
      { key: "hint", "aria-busy": this.#asking, onclick: () => this.#ask(view, doubted ? piece : null) },
      doubted ? _("Why not this one?") : _("Hint"),
    );
  }

  /** @param {HandView} view @param {string | null} piece */
  async #ask(view, piece) {
    if (this.#asking) return;
    const { sitting } = this;
    const moment = this.#moment;
    this.#asking = true;
    sitting.redraw();
    try {
      const doubt = piece && this.current ? { piece, move: this.current.move } : undefined;
      const { move, why } = await sitting.connection.get("hint", doubt);
      const said = (move === this.current?.move && this.current?.said) || new Map().set(null, why);
      const about = piece ?? pieceIn(move, view, sitting.game);
      this.#given = { move, said: said.set(about, why), moment };
      if (this.current) sitting.hand.picked = about;
      sitting.notice = null;
    } catch (error) {
      if (moment === this.#moment) sitting.notice = reason(error);
    }
    this.#asking = false;
    const hadFocus = document.activeElement?.matches(".ask:focus-visible");
    sitting.redraw();
    find("#hand [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    find(".advised")?.scrollIntoView({ block: "nearest" });
    if (hadFocus) find(".advised button[tabindex='0']")?.focus();
  }

  /** @param {Scene<HandView>} scene */
  unseen(scene) {
    return this.allowed && settings.count_unseen && this.sitting.game.unseen(scene);
  }
}

/** The pieces of the hand that a move plays. @param {string} move @param {HandView} view @param {TurnGame} game */
export const piecesIn = (move, view, { pieces }) =>
  view.hand.filter((piece) => pieces.movesOf(piece, view).includes(move));

/** The piece that a move plays, if it plays just one. @param {string} move @param {HandView} view @param {TurnGame} game */
export function pieceIn(move, view, game) {
  const played = piecesIn(move, view, game);
  return played.length === 1 ? played[0] : null;
}
