// The buttons that ask for a photo. A file input opens the camera even on plain HTTP, where scripts cannot.

import { h, icon } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";

/** @param {string} label the camera's @param {(file: File) => unknown} use */
export function photoButtons(label, use) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const file = target.files?.[0];
    target.value = ""; // or choosing the same file again would do nothing
    if (file) use(file);
  }
  /** @param {{currentTarget: Element}} event */
  const onclick = ({ currentTarget }) => /** @type {HTMLElement} */ (currentTarget.nextElementSibling).click();
  const input = { type: "file", accept: "image/*", hidden: true, onchange };
  return h(
    "div.photo-buttons",
    { key: "photo" },
    h("button", { onclick }, icon("camera"), label),
    h("input", { ...input, capture: "environment" }),
    h("button", { onclick }, _("Choose a photo")),
    h("input", input),
  );
}
