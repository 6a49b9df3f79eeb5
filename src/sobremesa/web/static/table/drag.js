// Dragging a piece with a finger, a pen or a mouse: to another place in the hand, or onto the board.

import { find, findAll } from "../shared/dom.js";
import { floating } from "../shared/motion.js";

/** A shaky tap is still a tap. */
const SLOP = 12;

/**
 * @typedef {object} Handlers
 * @property {(id: string) => void} lift
 * @property {(id: string, shelf: import("./rack.js").Shelf, index: number) => void} shelve
 * @property {(id: string, under: Element | null) => void} drop anywhere but the hand; null if it was cancelled
 */

/** @param {HTMLElement} hand @param {Handlers} on */
export function allowDragging(hand, on) {
  let dropped = -Infinity;
  // Letting go of a drag is not a tap.
  hand.addEventListener("click", (click) => click.timeStamp - dropped < 80 && click.stopPropagation(), true);

  hand.addEventListener("pointerdown", (down) => {
    const piece = /** @type {Element} */ (down.target).closest(".piece");
    if (!(piece instanceof HTMLElement) || !down.isPrimary || down.button) return;
    const id = piece.dataset.key ?? "";
    const listening = new AbortController();
    /** @type {HTMLElement | undefined} */
    let ghost;

    /** @param {PointerEvent} event */
    const move = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (event.pointerId !== down.pointerId || (!ghost && Math.hypot(dx, dy) < SLOP)) return;
      if (!ghost) {
        ghost = floating(piece.children[0]);
        on.lift(id);
      }
      ghost.style.transform = `translate(${dx}px, ${dy}px) scale(1.08)`;
      mark(gapAt(event, id)?.beside);
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      if (event.pointerId !== down.pointerId) return;
      listening.abort();
      if (!ghost) return;
      const cancelled = event.type === "pointercancel";
      const gap = cancelled ? null : gapAt(event, id);
      const under = cancelled ? null : document.elementFromPoint(event.clientX, event.clientY);
      dropped = event.timeStamp;
      mark(undefined);
      ghost.remove();
      if (gap) on.shelve(id, gap.shelf, gap.index);
      else on.drop(id, under);
    };
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", end, listening);
    addEventListener("pointercancel", end, listening);
  });
}

/** The gap in the hand that the pointer is over. @param {PointerEvent} event @param {string} id */
function gapAt({ clientX: x, clientY: y }, id) {
  const shelf = document.elementFromPoint(x, y)?.closest(".shelf");
  if (!(shelf instanceof HTMLElement)) return null;
  const others = findAll(".piece", shelf).filter((piece) => piece.dataset.key !== id);
  const index = others.filter((piece) => {
    const box = piece.getBoundingClientRect();
    return y > box.bottom + 4 || (y >= box.top - 4 && x > box.x + box.width / 2);
  }).length;
  return { shelf: /** @type {import("./rack.js").Shelf} */ (shelf.dataset.key), index, beside: others[index] ?? shelf };
}

/** @param {HTMLElement | undefined} element */
function mark(element) {
  find("[data-gap]")?.removeAttribute("data-gap");
  element?.setAttribute("data-gap", "");
}
