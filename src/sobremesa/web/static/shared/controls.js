// The few controls that every page is made of.

import { boot } from "./boot.js";
import { h, painted } from "./dom.js";
import { ownPortraitButton } from "./portrait-picker.js";
import { changeSettings, settings } from "./settings.js";
import { Store } from "./store.js";
import { _, capital } from "./words.js";

/**
 * @template T
 * @param {{name: string, legend: string, help?: string, look?: string}} question
 * @param {[T, Child][]} answers @param {T} chosen @param {(value: T) => void} choose
 */
export function radios({ name, legend, help, look = "pills" }, answers, chosen, choose) {
  return h(
    `fieldset.${look}`,
    { key: name },
    h("legend", {}, legend),
    help && h("p.help", {}, help),
    h(
      "div.answers",
      {},
      answers.map(([value, label]) =>
        h(
          "label",
          { key: String(value) },
          h("input", {
            type: "radio",
            name,
            value: String(value),
            checked: value === chosen,
            onchange: () => choose(value),
          }),
          h("span", {}, label),
        ),
      ),
    ),
  );
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} change */
export function toggle(label, on, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on, onchange: () => change(!on) });
  return h("label.toggle", { key: label }, input, h("span", {}, label));
}

/**
 * @template T
 * @param {Child} label @param {[T, string][]} answers @param {T} chosen @param {(value: T) => void} choose
 */
export function picker(label, answers, chosen, choose) {
  /** @param {Event & {target: HTMLSelectElement}} event */
  const onchange = (event) => choose(answers[event.target.selectedIndex][0]);
  const options = answers.map(([value, text]) => h("option", { key: String(value), selected: value === chosen }, text));
  return h("label.field", {}, h("span", {}, label), h("select", { onchange }, options));
}

/** A labelled text input. @param {Child} label @param {Record<string, unknown>} attributes the input's @param {string} [key] */
export const textField = (label, attributes, key) =>
  h("label.field", { key }, h("span", {}, label), h("input", { type: "text", ...attributes }));

/** An `oninput` handler that passes on what has been typed. @param {(text: string) => unknown} use */
export const typed = (use) => (/** @type {{target: HTMLInputElement}} */ event) => use(event.target.value);

/** An `onsubmit` handler that passes on the form's inputs. @param {(inputs: HTMLInputElement[]) => unknown} use */
export const submitted = (use) => (/** @type {Event} */ event) => {
  event.preventDefault();
  use([.../** @type {HTMLFormElement} */ (event.target).querySelectorAll("input")]);
};

/** @param {string} label @param {string | null} value @param {(value: string | null) => void} change */
export const nameField = (label, value, change) =>
  textField(label, {
    value: value ?? "",
    maxlength: 40,
    autocomplete: "off",
    oninput: typed((text) => change(text.trim() || null)),
  });

/** A form that asks for the reader's name and portrait, and saves them. @param {string} label its button's @param {(name: string) => void} go @param {(string | null)[]} [taken] the portraits that others have */
export function nameForm(label, go, taken) {
  const onsubmit = submitted(async ([input]) => {
    const name = input.value.trim();
    await changeSettings({ name });
    go(name);
  });
  const rules = { maxlength: 40, required: true, pattern: ".*\\S.*", autocomplete: "given-name" };
  return h(
    "form.name-form",
    { onsubmit },
    textField(_("Your name"), { value: settings().name ?? "", ...rules }),
    ownPortraitButton(taken),
    h("button.primary.big", { type: "submit" }, label),
  );
}

/** @param {string} label @param {string} chosen @param {(colour: string) => void} choose @param {string[]} [taken] */
export function colourPicker(label, chosen, choose, taken = []) {
  const free = Object.keys(boot.colours).filter((colour) => colour === chosen || !taken.includes(colour));
  const swatch = h("span.swatch", { style: painted(chosen) });
  return picker(
    [swatch, label],
    free.map((colour) => [colour, capital(boot.colours[colour])]),
    chosen,
    choose,
  );
}

/** Picks one of `count` things, shown from 1 and given from 0. @param {string} label @param {number} count @param {number} chosen @param {(index: number) => void} choose */
export const numberPicker = (label, count, chosen, choose) =>
  picker(
    label,
    Array.from({ length: count }, (_none, index) => [index, String(index + 1)]),
    chosen,
    choose,
  );

/** The link that was copied last. It is older than any page's store, so updating it renders the page. */
const clipboard = new Store({ link: "" }, () => {});

/**
 * A link with a button that copies it. The clipboard is withheld on plain HTTP, so there is an older way too.
 * @param {string} label @param {string} link @param {boolean} [isMessage] whether it has words too, which are all shown
 */
export function copyable(label, link, isMessage) {
  const shared = isMessage ? { text: link } : { url: link };
  /** @param {Event & {currentTarget: HTMLElement}} event */
  async function onclick({ currentTarget: button }) {
    const text = button.parentElement?.querySelector("input, .message");
    if (text instanceof HTMLInputElement) text.select();
    else if (text) getSelection()?.selectAllChildren(text);
    const copied =
      navigator.clipboard &&
      (await navigator.clipboard.writeText(link).then(
        () => true,
        () => false,
      ));
    if (copied || document.execCommand("copy")) clipboard.update({ link });
  }
  return h(
    "div.copyable",
    {},
    isMessage
      ? h("div.field", {}, h("span", {}, label), h("p.message", {}, link))
      : textField(label, { readonly: true, value: link }),
    h("button", { onclick, "aria-live": "polite" }, clipboard.state.link === link ? _("Copied") : _("Copy")),
    "share" in navigator && h("button", { onclick: () => navigator.share(shared).catch(() => {}) }, _("Share")), // it fails if dismissed
  );
}
