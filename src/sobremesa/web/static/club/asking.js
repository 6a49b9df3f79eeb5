// Small forms in dialogs.

import { dialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

/** @param {Child} fields @param {string} label its button's @param {() => void} act */
export const smallForm = (fields, label, act) =>
  h(
    "form.name-form",
    { onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), act()) },
    fields,
    h("button.primary.big", { type: "submit" }, label),
  );

/**
 * The dialog stays open, with what was typed, if it cannot be saved.
 * @param {string} title @param {Child} label @param {string} value @param {(text: string) => Promise<boolean>} save
 */
export function askForText(title, label, value, save) {
  let text = value;
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (text = target.value);
  dialog(title, ({ close }) =>
    smallForm(
      h(
        "label.field",
        {},
        h("span", {}, label),
        h("input", { type: "text", value, required: true, autofocus: true, oninput }),
      ),
      _("Save"),
      async () => (await save(text)) && close(),
    ),
  );
}

/** A button for each thing to do, and a link for each file to save. @param {string} title @param {(MenuItem | false)[]} items */
export const openMenu = (title, items) =>
  dialog(title, ({ close }) =>
    h(
      "div.menu",
      {},
      items.map((item) => {
        if (!item) return null;
        const [label, act] = item;
        if (typeof act === "string") return h("a.button", { href: act, download: true }, label);
        return h("button", { onclick: () => (close(), act()) }, label);
      }),
    ),
  );
