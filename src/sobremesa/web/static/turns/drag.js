// Dragging a piece with a finger, a pen or a mouse: to another place in the hand, or onto the board.

import { find, findAll } from "../shared/dom.js";
import { floating } from "../shared/motion.js";

/** The pixels that a pointer must move to start a drag, so that a shaky tap is still a tap. */
const DRAG_THRESHOLD = 12;

/**
 * @typedef {object} Handlers
 * @property {(id: string) => void} lift
 * @property {(id: string, to: [Shelf, number]) => void} dropInHand
 * @property {(under: Element | null) => void} dropElsewhere gets null if the drag was cancelled
 */

/** @param {HTMLElement} hand @param {Handlers} on */
export function watchDrags(hand, on) {
  let dropped = -Infinity;
  // Letting go of a drag is not a tap.
  hand.addEventListener("click", (click) => click.timeStamp - dropped < 80 && click.stopPropagation(), true);

  hand.addEventListener("pointerdown", (down) => {
    const piece = /** @type {Element} */ (down.target).closest(".piece");
    if (!(piece instanceof HTMLElement) || !down.isPrimary || down.button) return;
    const id = piece.dataset.key ?? "";
    const listening = new AbortController();
    /** @type {HTMLElement | undefined} */
    let copy;

    /** @param {PointerEvent} event */
    const move = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (event.pointerId !== down.pointerId || (!copy && Math.hypot(dx, dy) < DRAG_THRESHOLD)) return;
      if (!copy) {
        copy = floating(piece.children[0]);
        on.lift(id);
      }
      copy.style.transform = `translate(${dx}px, ${dy}px) scale(1.08)`;
      markGap(gapAt(event, id)?.beside);
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      if (event.pointerId !== down.pointerId) return;
      listening.abort();
      if (!copy) return;
      const cancelled = event.type === "pointercancel";
      const gap = cancelled ? null : gapAt(event, id);
      const under = cancelled ? null : document.elementFromPoint(event.clientX, event.clientY);
      dropped = event.timeStamp;
      markGap(undefined);
      copy.remove();
      if (gap) on.dropInHand(id, [gap.shelf, gap.index]);
      else on.dropElsewhere(under);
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
  return { shelf: /** @type {Shelf} */ (shelf.dataset.key), index, beside: others[index] ?? shelf };
}

/** @param {HTMLElement | undefined} element */
function markGap(element) {
  find("[data-gap]")?.removeAttribute("data-gap");
  element?.setAttribute("data-gap", "");
}
