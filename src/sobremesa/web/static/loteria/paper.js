// The host checks a claim from a printed or a shop-bought board, and says whose it is.

import { messageOf, request, RequestError } from "../shared/api.js";
import { radios, submitted, textField, typed } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";
import { shownTabla } from "./carta.js";
import { claimantOf, winningShape } from "./claims.js";
import { shout } from "./deck.js";
import { pattern } from "./pattern.js";
import { checkTapped, tapping } from "./shop-board.js";

const lastCode = stored("printed set", "");
const lastKind = stored("paper boards", "");

/** @typedef {{verdict: string, number: number, board?: Tabla, claim?: string}} Checked `claim` is the move, if the board has won */
/** @typedef {{kind: string, tapped: number[], number: number, code: string, checked: Checked | null, name: string | null, fills: number}} State `number` is that of the next shop-bought board to win. `name` is null until the host gives one. `fills` counts the times that the page has filled in its field */

/** It is fixed before the press, so that a second press records no second win. @param {LoteriaSession} session @param {State} [state] */
const nextNumber = ({ view }, state) =>
  1 +
  Math.max(
    view?.claims.filter(({ paper }) => paper === 0).length ?? 0,
    state?.kind === "shop" && state.checked?.claim ? state.number : 0,
  );

/** Open the dialog that checks a paper board, and wait until it is done with. @param {LoteriaSession} session */
export async function openCheck(session) {
  const { host_plays, friends } = session.snapshot ?? {};
  const code = lastCode.get();
  const kind = lastKind.get() || (code || host_plays || friends ? "printed" : "shop");
  /** @type {State} */
  const state = { kind, tapped: [], number: nextNumber(session), code, checked: null, name: null, fills: 0 };
  const dialog = openDialog(_("Check a paper board"), (dialog) => content(session, dialog), state);
  await saveName(session, await dialog.closed); // however it is closed, a name that was typed is kept
}

/** @param {LoteriaSession} session @param {string} typedCode @param {number} number @returns {Promise<Checked>} */
async function check(session, typedCode, number) {
  let board, claim;
  try {
    const { code, boards } = await request("GET", `/api/loteria/sets?${new URLSearchParams({ code: typedCode })}`);
    lastCode.set(code);
    [board, claim] = [boards[number - 1], `paper:${code}:${number}`];
    await session.send("moves", { move: claim }, session.host);
    return { verdict: _("¡{shout}! Board {number} wins.", { shout: shout(), number }), number, board, claim };
  } catch (error) {
    const wins = error instanceof RequestError && error.code === "already-claimed";
    return { verdict: messageOf(error), number, board, claim: wins ? claim : undefined };
  }
}

/** The name that a winning board has so far. @param {LoteriaView | null} view @param {Tabla | undefined} board */
function holderOf(view, board) {
  const claim = view?.claims.filter((each) => each.seat === null && String(each.board) === String(board)).at(-1);
  return (view && claim && view.with_paper?.players[claimantOf(view, claim) - view.totals.length].name) ?? "";
}

/** Store the name that stands in the dialog, if it is new. @param {LoteriaSession} session @param {State} state */
async function saveName(session, { checked, name }) {
  if (checked?.claim && name?.trim() && name.trim() !== holderOf(session.view, checked.board))
    await session.command("moves", { move: `${checked.claim}:${name}` }, session.host);
}

/** @param {LoteriaSession} session @param {Dialog<State>} dialog */
function whoseBoard({ view }, { state, update, close }) {
  const value = state.name ?? holderOf(view, state.checked?.board); // the view may come after the verdict
  const earlier = view?.with_paper?.players.flatMap(({ name }) => (name && name !== value ? [name] : [])) ?? [];
  const input = { value, maxlength: 40, autocomplete: "off", oninput: typed((name) => update({ name })) };
  return h(
    "form.paper-holder",
    { key: "holder", onsubmit: submitted(close) },
    textField(_("Whose board is it?"), input, String(state.fills)),
    h(
      "div.row",
      {},
      earlier.map((name) => h("button", { onclick: () => update({ name, fills: state.fills + 1 }) }, name)),
    ),
  );
}

/** @param {LoteriaSession} session @param {Dialog<State>} dialog */
function printedForm(session, dialog) {
  const { code } = dialog.state;
  const onsubmit = submitted(async ([set, number]) => {
    await saveName(session, dialog.state);
    const checked = await check(session, set.value, Number(number.value));
    dialog.update({ checked, name: null, fills: dialog.state.fills + 1 });
  });
  /** @param {string} label @param {object} more */
  const field = (label, more) => textField(label, { required: true, autocomplete: "off", ...more });
  return h(
    "form.paper-form",
    { key: "printed", onsubmit },
    field(_("The set's code"), {
      value: code,
      placeholder: "7K2M-QX4P",
      maxlength: 60,
      autocapitalize: "characters",
      autofocus: !code,
    }),
    field(_("Board number"), { inputmode: "numeric", pattern: " *[0-9]{1,3} *", autofocus: !!code }),
    h("button.primary", { type: "submit" }, _("Check")),
  );
}

/** @param {LoteriaSession} session @param {Dialog<State>} dialog */
function content(session, dialog) {
  const { state, update, close } = dialog;
  const { kind, tapped, checked } = state;
  const { view } = session;
  if (!view) return null;
  const { called, claims, waiting } = view;
  /** @param {string} kind */
  function startAgain(kind) {
    saveName(session, state);
    update({ kind: lastKind.set(kind), tapped: [], number: nextNumber(session, state), checked: null, name: null });
  }
  const kinds = { printed: _("Printed here"), shop: _("Store-bought") };
  const top = h(
    "div.paper-kind",
    {},
    radios({ name: "kind", legend: _("The board is") }, Object.entries(kinds), kind, startAgain),
    pattern(view),
  );
  async function record() {
    const checked = await checkTapped(session, state.number, tapped);
    if (!dialog.state.checked?.claim) update({ checked, number: checked.claim ? state.number : nextNumber(session) });
  }
  if (kind === "shop" && !checked?.claim)
    return [top, tapping(view, tapped, checked?.verdict, (tapped) => update({ tapped, checked: null }), record)];
  const done = !waiting.length ? _("Done") : claims.length ? _("Show everybody") : _("Keep calling");
  const label = checked?.number ? _("Paper board {number}", { number: checked.number }) : _("Store-bought board");
  return [
    top,
    kind === "printed" && printedForm(session, dialog),
    h(
      "p.verdict",
      { role: "status", is: { wins: !!checked?.claim } },
      checked?.verdict ?? _("Both are printed on the board."),
    ),
    !!checked?.claim && whoseBoard(session, dialog),
    checked && h("button.big.carry-on", { key: "done", onclick: close }, done),
    kind === "shop" && h("button.another", { onclick: () => startAgain(kind) }, _("Check another board")),
    checked?.board && shownTabla(checked.board, called, label, winningShape(claims, checked.board)),
  ];
}
