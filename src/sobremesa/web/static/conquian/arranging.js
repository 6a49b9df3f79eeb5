// The dialog in which a take is arranged by hand: tap cards, and then tap where they go.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { Draft, fault } from "./draft.js";
import { face } from "./parts.js";

/** @param {CardScene} scene @param {string} title @param {string[][]} table @param {string} middle */
export function arrange({ view, ask, play }, title, table, middle) {
  const draft = new Draft(table, middle, view.hand);
  ask?.(title, ({ close, redraw }) => {
    /** A button that cannot be used keeps the focus. @param {string} label @param {boolean} usable @param {() => void} act */
    const button = (label, usable, act, primary = false) =>
      h(
        "button",
        { key: label, is: { primary }, "aria-disabled": !usable, onclick: () => usable && (act(), redraw()) },
        label,
      );
    /** @param {string} card */
    const cardButton = (card) =>
      h(
        "button.bare",
        { key: card, "aria-pressed": draft.picked.has(card), onclick: () => (draft.pick(card), redraw()) },
        face(card, { taken: card === middle }),
      );
    /** @param {string} name @param {string} said @param {string[]} cards @param {Child} buttons */
    const tray = (name, said, cards, buttons) =>
      h(
        `div.tray.${name}`,
        { key: name === "own" ? name : "group", role: "group", "aria-label": said },
        h("p", {}, said),
        h("div.spread", {}, cards.map(cardButton)),
        buttons,
      );
    const picking = draft.picked.size > 0;
    const faults = draft.groups.map(fault);
    const ready = view.legal.includes(draft.move);
    const counts = { laid: draft.groups.flat().length, goal: view.goal };
    const status = picking
      ? _("Now say where they go.")
      : ready
        ? _("{laid} of {goal} cards laid down", counts)
        : _("Tap the cards that you want to move.");
    return h(
      "div.draft",
      {},
      draft.groups.map((group, index) =>
        tray(
          faults[index] ? "wrong" : "right",
          faults[index] || _("This is a meld."),
          group,
          button(_("Put here"), picking, () => draft.put(group)),
        ),
      ),
      button(_("Start a new meld"), picking, () => draft.put()),
      tray(
        "own",
        _("Your hand"),
        draft.hand,
        button(_("Put back"), draft.mayPutBack, () => draft.putBack()),
      ),
      h(
        "div.row",
        {},
        h("p", { role: "status" }, status, h("span.unseen", {}, " ", faults.filter(Boolean).join(" "))),
        button(_("Cancel"), true, close),
        button(_("Lay it down"), ready, () => (close(), play(draft.move)), true),
      ),
    );
  });
}
