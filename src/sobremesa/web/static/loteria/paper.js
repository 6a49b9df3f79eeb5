// The host checks a claim from a printed board.

import { ask, reason, Refused } from "../shared/api.js";
import { dialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { kept } from "../shared/kept.js";
import { _ } from "../shared/words.js";
import { shownTabla } from "./carta.js";
import { winningShape } from "./claims.js";

const lastCode = kept("printed set", "");

/** The caller waits for as long as the dialog is open. @param {import("./sitting.js").default} sitting */
export async function checkPaper(sitting) {
  const running = !!sitting.snapshot?.call_every && !sitting.snapshot.paused;
  const pausing = running && sitting.adjust({ paused: true });
  /** @type {{verdict: string, number?: number, board?: Tabla, wins?: boolean} | null} */
  let checked = null;

  /** @param {string} typed @param {number} number */
  async function check(typed, number) {
    let board;
    try {
      const { code, boards } = await ask("GET", `/api/loteria/sets?${new URLSearchParams({ code: typed })}`);
      lastCode.set(code);
      board = boards[number - 1];
      await sitting.send("moves", { move: `paper:${code}:${number}` }, sitting.host);
      return { verdict: _("¡Lotería! Board {number} wins.", { number }), number, board, wins: true };
    } catch (error) {
      return {
        verdict: reason(error),
        number,
        board,
        wins: error instanceof Refused && error.code === "already-claimed",
      };
    }
  }

  const code = lastCode.get();
  const { closed } = dialog(_("Check a paper board"), ({ close, redraw }) => {
    /** @param {Event & {target: HTMLFormElement}} event */
    async function onsubmit(event) {
      event.preventDefault();
      const [set, number] = /** @type {HTMLInputElement[]} */ ([...event.target.elements]);
      checked = await check(set.value, Number(number.value));
      redraw();
    }
    /** @param {string} label @param {object} more */
    const field = (label, more) =>
      h(
        "label.field",
        {},
        h("span", {}, label),
        h("input", { type: "text", required: true, autocomplete: "off", ...more }),
      );
    const { called = [], claims = [] } = sitting.view ?? {};
    const shape = winningShape(claims, checked?.board);
    return [
      h(
        "form.paper-form",
        { onsubmit },
        field(_("The set's code"), {
          value: code,
          placeholder: "7K2M-QX4P",
          maxlength: 60,
          autocapitalize: "characters",
          autofocus: !code,
        }),
        field(_("Board number"), { inputmode: "numeric", pattern: " *[0-9]{1,3} *", autofocus: !!code }),
        h("button.primary", { type: "submit" }, _("Check")),
      ),
      h(
        "p.verdict",
        { role: "status", is: { wins: checked?.wins } },
        checked?.verdict ?? _("Both are printed on the board."),
      ),
      checked?.board &&
        shownTabla(checked.board, called, _("Paper board {number}", { number: checked.number ?? "" }), shape),
      checked &&
        h("button.big.carry-on", { onclick: close }, claims.length ? _("Show everybody") : _("Carry on calling")),
    ];
  });
  await closed;
  if (await pausing) sitting.adjust({ paused: false });
}
