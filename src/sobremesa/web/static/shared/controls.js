// The few controls that every page is made of.

import { boot } from "./boot.js";
import { h, icon, painted, show } from "./dom.js";
import { changeSettings, settings } from "./settings.js";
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

/** @param {string} label @param {string | null} value @param {(value: string | null) => void} change */
export function nameField(label, value, change) {
  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = (event) => change(event.target.value.trim() || null);
  const input = h("input", { type: "text", value: value ?? "", maxlength: 40, autocomplete: "off", oninput });
  return h("label.field", {}, h("span", {}, label), input);
}

/** Asks for a name, and remembers it. @param {string} label its button's @param {(name: string) => void} go */
export function nameForm(label, go) {
  /** @param {Event & {target: HTMLFormElement}} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = /** @type {HTMLInputElement} */ (event.target.elements[0]).value.trim();
    await changeSettings({ name });
    go(name);
  }
  const input = h("input", {
    type: "text",
    value: settings.name ?? "",
    maxlength: 40,
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "given-name",
  });
  return h(
    "form.name-form",
    { onsubmit },
    h("label.field", {}, h("span", {}, _("Your name")), input),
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

/** @type {Set<() => void>} */
const redraws = new Set();

export const redrawDialogs = () => redraws.forEach((redraw) => redraw());

/**
 * Open a dialog. `content` is drawn again whenever `redraw` is called.
 * @param {string} title @param {(dialog: {close(): void, redraw(): void}) => Child} content
 */
export function dialog(title, content) {
  const body = h("div.dialog-body", { tabindex: 0, role: "group", "aria-label": title });
  const close = () => element.close();
  const redraw = () => show(body, content({ close, redraw }));
  redraws.add(redraw);
  const element = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      {
        "aria-label": title,
        onclick: (/** @type {Event} */ event) => event.target === element && close(),
      },
      h("div.dialog-top", {}, h("h2", {}, title), h("button", { onclick: close }, icon("close"), _("Close"))),
      body,
    )
  );
  redraw();
  document.body.append(element);
  element.showModal();
  const closed = new Promise((done) => element.addEventListener("close", done)).then(() => {
    redraws.delete(redraw);
    element.remove();
  });
  return { close, closed };
}

/** @param {string} question @param {string} warning @param {string} yes @param {() => void} act */
export function confirm(question, warning, yes, act) {
  dialog(question, ({ close }) => [
    h("p", {}, warning),
    h(
      "div.row",
      {},
      h("button.primary", { onclick: () => (close(), act()) }, yes),
      h("button", { onclick: close }, _("No, go back")),
    ),
  ]);
}

/** Say that something could not be done. @param {string} why */
export const apologise = (why) => dialog(_("That did not work"), () => h("p", {}, why));

let copiedLink = "";

/** A link to copy. The clipboard is withheld on plain HTTP, so there is an older way too. @param {string} label @param {string} link */
export function copyable(label, link) {
  const input = /** @type {HTMLInputElement} */ (h("input", { type: "text", readonly: true, value: link }));
  /** @param {Event & {currentTarget: HTMLElement}} event */
  async function onclick({ currentTarget: button }) {
    button.parentElement?.querySelector("input")?.select();
    const copied =
      navigator.clipboard &&
      (await navigator.clipboard.writeText(link).then(
        () => true,
        () => false,
      ));
    if (copied || document.execCommand("copy")) copiedLink = link;
    if (copiedLink === link) button.textContent = _("Copied");
  }
  return h(
    "div.copyable",
    {},
    h("label.field", {}, h("span", {}, label), input),
    h("button", { onclick, "aria-live": "polite" }, copiedLink === link ? _("Copied") : _("Copy")),
  );
}
