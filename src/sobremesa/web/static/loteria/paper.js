// The host checks a claim from a printed board.

import { messageOf, request, RequestError } from "../shared/api.js";
import { submitted, textField } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";
import { shownTabla } from "./carta.js";
import { winningShape } from "./claims.js";

const lastCode = stored("printed set", "");

/** @typedef {{verdict: string, number: number, board?: Tabla, wins: boolean}} Checked */

/** Open the dialog that checks a paper board. The caller waits for as long as it is open. @param {LoteriaSession} session */
export async function checkPaper(session) {
  const running = !!session.snapshot?.call_every && !session.snapshot.paused;
  const pausing = running && session.changeTable({ paused: true });
  const state = { code: lastCode.get(), checked: /** @type {Checked | null} */ (null) };
  await openDialog(_("Check a paper board"), (dialog) => content(session, dialog), state).closed;
  if (await pausing) session.changeTable({ paused: false });
}

/** @param {LoteriaSession} session @param {string} typedCode @param {number} number @returns {Promise<Checked>} */
async function check(session, typedCode, number) {
  let board;
  try {
    const { code, boards } = await request("GET", `/api/loteria/sets?${new URLSearchParams({ code: typedCode })}`);
    lastCode.set(code);
    board = boards[number - 1];
    await session.send("moves", { move: `paper:${code}:${number}` }, session.host);
    return { verdict: _("¡Lotería! Board {number} wins.", { number }), number, board, wins: true };
  } catch (error) {
    const wins = error instanceof RequestError && error.code === "already-claimed";
    return { verdict: messageOf(error), number, board, wins };
  }
}

/** @param {LoteriaSession} session @param {Dialog<{code: string, checked: Checked | null}>} dialog */
function content(session, { state: { code, checked }, update, close }) {
  const onsubmit = submitted(async ([set, number]) =>
    update({ checked: await check(session, set.value, Number(number.value)) }),
  );
  /** @param {string} label @param {object} more */
  const field = (label, more) => textField(label, { required: true, autocomplete: "off", ...more });
  const { called = [], claims = [] } = session.view ?? {};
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
    checked?.board && shownTabla(checked.board, called, _("Paper board {number}", { number: checked.number }), shape),
    checked &&
      h("button.big.carry-on", { onclick: close }, claims.length ? _("Show everybody") : _("Carry on calling")),
  ];
}
