// The chat, and the notices of what has happened to people's seats.

import { sleep } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { picker, submitted, textField, toggle } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";

const SECONDS_OF_A_BUBBLE = 9;
const MOST_BUBBLES = 2;

// Mutes hold through a table's rematches. Older ones were stored for the table alone.
const savedMuted = stored(
  `muted ${boot.data.series}`,
  stored(`muted ${boot.data.table}`, /** @type {number[]} */ ([])).get(),
);

/** @returns {Chat} */
export const emptyChat = () => ({ lines: [], bubbles: [], unread: 0, open: false, muted: savedMuted.get() });

/** @param {Session} session @param {Partial<Chat>} changes */
const updateChat = (session, changes) => session.update({ chat: { ...session.state.chat, ...changes } });

/** @param {Session} session */
export const watchMutes = (session) => savedMuted.watch((muted) => updateChat(session, { muted }));

/** @param {ChatLine} line */
const keyOf = (line) => ("notice" in line ? `${line.at} ${line.notice}` : String(line.number));

/** @param {Session} session @param {ChatLine} line */
const isMuted = ({ state }, line) => "person" in line && state.chat.muted.includes(line.person);

/** @param {Session} session @param {number | null} person */
const isMine = ({ mine, snapshot }, person) => mine.some((seat) => snapshot?.seats[seat]?.person === person);

/** Add the lines that are new. @param {Session} session @param {Presence} presence @param {boolean} old they were said before the page opened, and get no bubble */
export function receiveChat(session, { talk, notices }, old) {
  const { lines, bubbles, unread, open } = session.state.chat;
  const all = [...new Map([...notices, ...talk, ...lines].map((line) => [keyOf(line), line])).values()];
  const added = all.filter((line) => !lines.includes(line));
  if (!added.length) return;
  const shown = old ? [] : added.filter((line) => !isMuted(session, line));
  const fromOthers = shown.filter((line) => "person" in line && !isMine(session, line.person));
  updateChat(session, {
    lines: [...lines, ...added],
    bubbles: [...bubbles, ...shown].slice(-MOST_BUBBLES),
    unread: open ? 0 : unread + fromOthers.length,
  });
  sleep(SECONDS_OF_A_BUBBLE).then(() => {
    const { bubbles } = session.state.chat;
    const left = bubbles.filter((line) => !shown.includes(line));
    if (left.length < bubbles.length) updateChat(session, { bubbles: left });
  });
}

/** @param {Session} session */
export const bubbles = (session) => session.state.chat.bubbles.map((line) => chatLine(session, line));

/** @param {Session} session @param {ChatLine} line */
function chatLine(session, line) {
  const key = keyOf(line);
  if ("notice" in line) return h("p.said.notice", { key }, noticeText(line));
  const { to, phrase, text } = line;
  /** The name that somebody has now, or had if they have gone. @param {{person: number | null, name: string}} who */
  const nameOf = ({ person, name }) =>
    session.snapshot?.seats.find((chair) => person && chair.person === person)?.label ?? name;
  const name = nameOf(line);
  return h(
    "p.said",
    { key, is: { "to-me": !!to && isMine(session, to.person) } },
    h("b", {}, h("bdi", {}, to ? _("{name}, to {other}", { name, other: nameOf(to) }) : name), ": "),
    h("bdi", {}, phrase ? boot.data.phrases[phrase] : text),
  );
}

/** @param {Notice} notice */
function noticeText({ notice, name, to = "", seat }) {
  const values = { name: name ?? _("Player {number}", { number: seat + 1 }), to };
  return {
    sat: _("{name} has joined the game.", values),
    left: _("{name} has left the table.", values),
    removed: _("The host has removed {name}.", values),
    named: _("{name} is now called {to}.", values),
    hosted: _("{name} is now the host.", values),
    "stood-in": _("The computer is playing for {name}.", values),
    back: _("{name} is back.", values),
    linked: _("The host has made a new private link to {name}'s seat.", values),
    moved: _("{name}'s seat has moved to another device.", values),
    clock: _("Time ran out, so the computer moved for {name}.", values),
  }[notice];
}

/** @param {Session} session */
export async function openChat(session) {
  updateChat(session, { open: true, unread: 0 });
  await openDialog(_("Talk"), (dialog) => chatDialog(session, dialog), { to: /** @type {number | null} */ (null) })
    .closed;
  updateChat(session, { open: false });
}

/** @param {Session} session @param {Dialog<{to: number | null}>} dialog */
function chatDialog(session, { state: { to }, update, close }) {
  const { snapshot, mine, players } = session;
  const { lines, muted } = session.state.chat;
  const seats = snapshot?.seats ?? [];
  const others = [...seats.keys()].filter((seat) => seats[seat].person && !mine.includes(seat));
  const transcript = lines.filter((line) => !isMuted(session, line)).sort((a, b) => b.at - a.at);
  /** @param {object} said */
  const say = (said) => session.command("talk", { ...said, to });
  const onsubmit = submitted(async ([input]) => {
    const text = input.value.trim();
    input.value = "";
    if (text && !(await say({ text }))) input.value = text;
  });
  /** @param {number} seat */
  function muteSwitch(seat) {
    const person = seats[seat].person ?? 0;
    return toggle(_("Mute {name}", { name: players[seat].name }), muted.includes(person), (on) =>
      updateChat(session, { muted: savedMuted.set(on ? [...muted, person] : muted.filter((each) => each !== person)) }),
    );
  }
  const phrases = Object.entries(boot.data.phrases).map(([phrase, words]) =>
    h("button", { onclick: () => (close(), say({ phrase })) }, words),
  );
  /** @type {[number | null, string][]} */
  const recipients = others.map((seat) => [seat, players[seat].name]);
  return [
    transcript.length > 0 &&
      h(
        "div.transcript",
        { key: "said", tabindex: 0, role: "group", "aria-label": _("Talk") },
        transcript.map((line) => chatLine(session, line)),
      ),
    mine.length > 0 && [
      h("div.row.phrases", { key: "phrases" }, phrases),
      snapshot?.phrases_only
        ? h("p.help", {}, _("The host allows only the quick phrases."))
        : h(
            "form.copyable",
            { onsubmit },
            textField(_("Or write something"), { maxlength: 300, autocomplete: "off" }),
            h("button.primary", { type: "submit" }, _("Send")),
          ),
      picker(
        [_("Say it to"), h("span.help", {}, _("Everybody can still read it."))],
        [[null, _("Everybody")], ...recipients],
        to,
        (to) => update({ to }),
      ),
    ],
    others.map(muteSwitch),
  ];
}
