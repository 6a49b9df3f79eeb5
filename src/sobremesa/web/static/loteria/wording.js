// The dialog in which the host gives cards her own names and verses, and chooses the call to win.

import { RequestError } from "../shared/api.js";
import { picker, radios, submitted, textField, typed } from "../shared/controls.js";
import { openDialog, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { about, CARDS, shout, USUAL_WORDING, usualWords } from "./deck.js";

/** The cards whose pictures differ on shop-bought boards. */
const REPLACED = [25, 26, 38];
const [LONGEST_NAME, LONGEST_VERSE] = [24, 100];

/** @typedef {Wording["cards"][0]} OwnCard */
/** @typedef {{rows: OwnCard[], shout: string}} State a row with no name has our card */

/** @param {number} card @returns {OwnCard} */
function rowFor(card) {
  const { name, verse, own } = about(card);
  return own ? { card, name, verse } : { card, name: "", verse: "" };
}

/** A row as it is stored. A verse alone keeps the card's usual name. @param {OwnCard} row @returns {OwnCard[]} */
const stored = ({ card, name, verse }) =>
  (name + verse).trim() ? [{ card, name: name.trim() || usualWords(card).name, verse }] : [];

/** @param {Dialog<State>} dialog */
function content({ state: { rows, shout }, update, close }) {
  /** @param {OwnCard} row */
  function fields(row) {
    const { card } = row;
    /** @param {"name" | "verse"} key @param {string} label @param {number} maxlength @param {string} [placeholder] */
    function field(key, label, maxlength, placeholder) {
      const oninput = typed((text) => update({ rows: rows.map((it) => (it === row ? { ...row, [key]: text } : it)) }));
      return textField(label, { value: row[key], maxlength, placeholder, autocomplete: "off", oninput });
    }
    return h(
      "div.own-card",
      { key: card },
      field("name", _("Name of card {card}", { card }), LONGEST_NAME, usualWords(card).name),
      field("verse", _("Verse for {card}, if you like", { card }), LONGEST_VERSE),
    );
  }
  /** @type {[number, string][]} */
  const others = CARDS.filter((card) => !rows.some((row) => row.card === card)).map((card) => [
    card,
    `${card} ${usualWords(card).name}`,
  ]);
  return h(
    "form",
    { onsubmit: submitted(close) },
    h("p", {}, _("Store-bought boards have other pictures for 25, 26 and 38. Type the names that yours have.")),
    h("p.help", {}, _("A name has up to 24 letters, and a verse up to 100. Erase both to get our card back.")),
    rows.map(fields),
    h(
      "div",
      { key: rows.length }, // a new list starts again at its first line
      picker(_("Another card"), [[0, "…"], ...others], 0, (card) => update({ rows: [...rows, rowFor(card)] })),
    ),
    radios(
      { name: "shout", legend: _("The winner shouts") },
      ["Lotería", "Buenas"].map((word) => [word, `¡${word}!`]),
      shout,
      (shout) => update({ shout }),
    ),
    h("button.primary.big", { type: "submit" }, _("Done")),
  );
}

/** However the dialog is closed, what was typed is kept: at this table, and for the next. @param {LoteriaSession} session */
export async function editWording(session) {
  const listed = CARDS.filter((card) => about(card).own && !REPLACED.includes(card));
  const first = { rows: [...REPLACED, ...listed].map(rowFor), shout: shout() };
  for (let state = first; ;) {
    state = await openDialog(_("Your own names for cards"), content, state).closed;
    const changed = state.rows.filter((row) => !first.rows.includes(row));
    if (!changed.length && state.shout === first.shout) return;
    /** Only the changes are made, since a host's own words may not be this table's. @param {Wording | null | undefined} wording */
    const edited = (wording) => ({
      shout: state.shout === first.shout ? (wording ?? USUAL_WORDING).shout : state.shout,
      cards: [
        ...(wording?.cards ?? []).filter(({ card }) => !changed.some((row) => row.card === card)),
        ...changed.flatMap(stored),
      ],
    });
    try {
      await session.send("settings", { wording: edited(session.snapshot?.wording) }, session.host);
    } catch (error) {
      await showError(error).closed;
      if (error instanceof RequestError && error.code.startsWith("bad-")) continue; // she can mend it
    }
    return changeSettings({ wording: edited(settings().wording) });
  }
}
