// Table talk, and the notices of what has been done to people's seats.

import { boot } from "../shared/boot.js";
import { dialog, picker, toggle } from "../shared/controls.js";
import { byId, h } from "../shared/dom.js";
import { kept } from "../shared/kept.js";
import { _ } from "../shared/words.js";

const SECONDS_ON_SHOW = 9;
const MOST_ON_SHOW = 2;

/** @param {Notice} notice */
function noticeText({ notice, name, seat }) {
  const holes = { name: name ?? _("Player {number}", { number: seat + 1 }) };
  return {
    sat: _("{name} has joined the game.", holes),
    left: _("{name} has left the table.", holes),
    removed: _("The host has removed {name}.", holes),
    hosted: _("{name} is now the host.", holes),
    "stood-in": _("The computer is playing for {name}.", holes),
    back: _("{name} is back.", holes),
    linked: _("The host has made a new private link to {name}'s seat.", holes),
    moved: _("{name}'s seat has moved to another device.", holes),
    clock: _("Time ran out, so the computer moved for {name}.", holes),
  }[notice];
}

export class Talk {
  /** @type {Map<string, Message | Notice>} */
  #heard = new Map();
  unread = 0;
  #open = false;

  /** @param {import("./sitting.js").Sitting} sitting @param {string} table */
  constructor(sitting, table) {
    this.sitting = sitting;
    this.muted = kept(`muted ${table}`, /** @type {number[]} */ ([]));
  }

  /** @param {Message | Notice} line */
  #audible(line) {
    return "notice" in line || !this.muted.get().includes(line.person);
  }

  /** What was said before the page opened is listed, and not shown again. @param {Company} company @param {boolean} old */
  hear({ talk, notices }, old) {
    for (const line of [...notices, ...talk]) {
      const key = "notice" in line ? `${line.at} ${line.notice}` : String(line.number);
      if (this.#heard.has(key)) continue;
      this.#heard.set(key, line);
      if (old || !this.#audible(line)) continue;
      const bubbles = byId("bubbles");
      const bubble = this.#line(line);
      bubbles.append(bubble);
      setTimeout(() => bubble.remove(), SECONDS_ON_SHOW * 1000);
      if (bubbles.childElementCount > MOST_ON_SHOW) bubbles.firstElementChild?.remove();
      if (!this.#open && !("notice" in line) && !this.#isMine(line.person)) this.unread++;
    }
  }

  /** @param {number | null | undefined} person */
  #isMine(person) {
    return this.sitting.mine.some((seat) => this.sitting.snapshot?.seats[seat]?.person === person);
  }

  /** @param {Message | Notice} line */
  #line(line) {
    if ("notice" in line) return h("p.said.notice", {}, noticeText(line));
    const { name, to, phrase, text } = line;
    return h(
      "p.said",
      { is: { "to-me": !!to && this.#isMine(to.person) } },
      h("b", {}, h("bdi", {}, to ? _("{name}, to {other}", { name, other: to.name }) : name), ": "),
      h("bdi", {}, phrase ? boot.data.phrases[phrase] : text),
    );
  }

  open() {
    const { sitting } = this;
    /** @type {number | null} */
    let to = null;
    this.#open = true;
    this.unread = 0;
    const { closed } = dialog(_("Talk"), ({ close, redraw }) => {
      const seats = sitting.snapshot?.seats ?? [];
      const others = [...seats.keys()].filter((seat) => seats[seat].person && !sitting.mine.includes(seat));
      const lines = [...this.#heard.values()].filter((line) => this.#audible(line)).sort((a, b) => b.at - a.at);
      /** @param {object} said */
      const say = (said) => sitting.command("talk", { ...said, to });
      /** @param {Event & {target: HTMLFormElement}} event */
      async function onsubmit(event) {
        event.preventDefault();
        const input = /** @type {HTMLInputElement} */ (event.target.elements[0]);
        const text = input.value.trim();
        input.value = "";
        if (text && !(await say({ text }))) input.value = text;
      }
      /** @param {number} seat */
      const mute = (seat) => {
        const [person, muted] = [seats[seat].person ?? 0, this.muted.get()];
        const change = (/** @type {boolean} */ on) => (
          this.muted.set(on ? [...muted, person] : muted.filter((each) => each !== person)),
          redraw()
        );
        return toggle(_("Mute {name}", { name: sitting.players[seat].name }), muted.includes(person), change);
      };
      /** @type {[number | null, string][]} */
      const hearers = [
        [null, _("Everybody")],
        ...others.map((seat) => /** @type {[number, string]} */ ([seat, sitting.players[seat].name])),
      ];
      return [
        lines.length > 0 &&
          h(
            "div.transcript",
            { key: "said", tabindex: 0, role: "group", "aria-label": _("Talk") },
            lines.map((line) => this.#line(line)),
          ),
        sitting.mine.length > 0 && [
          h(
            "div.row.phrases",
            { key: "phrases" },
            Object.entries(boot.data.phrases).map(([phrase, words]) =>
              h("button", { onclick: () => (close(), say({ phrase })) }, words),
            ),
          ),
          sitting.snapshot?.phrases_only
            ? h("p.help", {}, _("The host allows only the quick phrases."))
            : h(
                "form.copyable",
                { onsubmit },
                h(
                  "label.field",
                  {},
                  h("span", {}, _("Or write something")),
                  h("input", { type: "text", maxlength: 300, autocomplete: "off" }),
                ),
                h("button.primary", { type: "submit" }, _("Send")),
              ),
          picker(
            [_("Say it to"), h("span.help", {}, _("Everybody can still read it."))],
            hearers,
            to,
            (seat) => ((to = seat), redraw()),
          ),
        ],
        others.map(mute),
      ];
    });
    closed.then(() => ((this.#open = false), sitting.redraw()));
  }
}
