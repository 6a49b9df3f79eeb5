// The field for a list of names, which may be typed, pasted or read from a spreadsheet.

import { messageOf } from "../../shared/api.js";
import { latestOnly, Timer } from "../../shared/async.js";
import { typed } from "../../shared/controls.js";
import { showError } from "../../shared/dialog.js";
import { find, h } from "../../shared/dom.js";
import { _, n_ } from "../../shared/words.js";
import { spreadsheetButton } from "../forms.js";
import { openSheet } from "./opening.js";
import { preview, revealSheet } from "./preview.js";

const SECONDS_AFTER_TYPING = 0.4;

/** Names as a list that reads back the same. Those with a comma or a quote need a heading and quotes. @param {string[]} names */
export const asText = (names) =>
  names.some((name) => /[,;"]/.test(name))
    ? [_("Name"), ...names.map((name) => `"${name.replaceAll('"', '""')}"`)].join("\n")
    : names.join("\n");

/** @param {string} text @returns {NameList} */
export const listOf = (text) => ({ text, sheet: null, isFile: false, error: "" });

/** Whether the list's cells are shown. A plain list that is being typed is its own picture. @param {NameList} list */
const needsShowing = ({ sheet, isFile }) =>
  sheet &&
  (isFile ||
    (sheet.rows.length > 1 && sheet.columns.length > 1) ||
    sheet.problem?.code === "ambiguous" ||
    Object.keys(sheet.choices).length > 0);

/** Keeps a `NameList` in a page's or a dialog's state. */
export class NamesField {
  #latest = latestOnly();
  #typing = new Timer();
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();

  /** @param {() => NameList} get @param {(list: NameList) => unknown} set */
  constructor(get, set) {
    this.get = get;
    this.set = set;
  }

  /** @param {Blob} file @param {SheetChoices} choices @param {boolean} isFile */
  #read(file, choices, isFile) {
    this.#typing.cancel();
    const before = this.get().text;
    const reading = this.#latest(openSheet("names", file, choices), (sheet) => {
      if (before !== this.get().text) return;
      const text = isFile && sheet.found ? asText(sheet.found.names) : before;
      this.set({ text, sheet, isFile, error: "" });
      // Rendering leaves alone a field that has been typed in.
      const field = /** @type {HTMLTextAreaElement | null} */ (find("textarea.name-list"));
      if (field && isFile) field.value = text;
    });
    this.#reading = reading.catch(() => {});
    return reading;
  }

  /** @param {SheetChoices} [wanted] */
  #want(wanted) {
    const list = this.get();
    this.set({ ...list, sheet: list.sheet && { ...list.sheet, wanted } });
  }

  /** Read the text as it stands, to count its names. */
  async count() {
    const { text } = this.get();
    if (!text.trim()) return this.set(listOf(text));
    await this.#read(new Blob([text]), {}, false).catch(
      (error) => text === this.get().text && this.set({ ...listOf(text), error: messageOf(error) }),
    );
  }

  /** Give the names. If there is something to settle first, show that and give null. */
  async names() {
    await this.#reading;
    const { text, sheet, isFile } = this.get();
    if (!sheet || (!isFile && text !== (await sheet.file.text()))) await this.#read(new Blob([text]), {}, false);
    const { found, problem } = this.get().sheet ?? {};
    if (problem && needsShowing(this.get())) revealSheet(true);
    else if (problem) showError(problem.detail);
    return found?.names ?? null;
  }

  /** @param {Child} label */
  render(label) {
    const { text, sheet, isFile, error } = this.get();
    const oninput = typed((text) => {
      this.set({ ...this.get(), text, ...(this.get().isFile && listOf(text)) });
      this.#typing.start(SECONDS_AFTER_TYPING, () => this.count());
    });
    const count = sheet?.found && n_("{count} player", "{count} players", sheet.found.names.length);
    const open = (/** @type {Blob} */ file) => this.#read(file, {}, true).then(() => revealSheet());
    const shown = needsShowing(this.get()) && sheet;
    const wrong = error || (!shown && sheet?.problem?.detail);
    return [
      h(
        "label.field",
        { key: "names" },
        h("span", {}, label),
        h("textarea.name-list", { rows: 7, required: !isFile, spellcheck: "false", oninput }, text),
      ),
      h(
        "div.row.counted",
        { key: "counted" },
        h("p", { role: "status", is: { wrong } }, wrong || (!shown && count)),
        spreadsheetButton(open),
      ),
      shown &&
        preview(
          shown,
          (wanted) => this.#want(wanted),
          (choices) => this.#read(shown.file, choices, isFile),
          count && h("p", {}, h("b", {}, count)),
        ),
    ];
  }
}
