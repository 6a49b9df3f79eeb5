// Who is at the table, how others can come, and what the host can do about both.

import { boot } from "../shared/boot.js";
import { confirm, copyable, dialog, toggle } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { ratedTerms, ratedToggle } from "../shared/rated.js";
import { nameTag } from "../shared/sheet.js";
import { _ } from "../shared/words.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

const MOST_IN_A_COLUMN = 18;

/** The QR code, and the code to type. @param {Snapshot} snapshot */
export const codes = ({ table, code }) =>
  h(
    "div.invitation",
    {},
    h("img", { src: `/t/${table}/qr.svg`, alt: _("A QR code of the link to this table") }),
    h(
      "p",
      {},
      _("Scan this, or go to {address} and press “Join with a code”.", { address: new URL(boot.data.link).host }),
      h("b.code", {}, code.replace(/(...)(...)/, "$1 $2 ")),
    ),
  );

/** @param {Snapshot} snapshot */
export function invitation(snapshot) {
  const { link, reach, screen } = boot.data;
  const who = {
    computer: _("Only this computer can open this link. To let other devices in, start Sobremesa with --lan."),
    network: _("Anybody on this network (the same Wi-Fi) can open this link."),
    anybody: _("Anybody on the internet who has this link can open it."),
  }[/** @type {string} */ (reach)];
  if (snapshot.locked) return h("p", {}, _("The host has locked this table."));
  return [codes(snapshot), !screen && copyable(_("Or send this link"), link), h("p.help", {}, who)];
}

/** @param {Sitting} sitting @param {Snapshot} snapshot */
export function seatList(sitting, snapshot) {
  const { seats, sides } = snapshot;
  /** @param {number} seat */
  function partnered(seat) {
    const partner = sides.find((side) => side.includes(seat))?.find((other) => other !== seat);
    if (partner === undefined) return null;
    if (partner === sitting.me) return _("your partner");
    if (seats[partner]?.empty === false) return _("partner of {name}", { name: sitting.players[partner].name });
    return _("partner of seat {number}", { number: partner + 1 });
  }
  /** @param {unknown[]} notes */
  const help = (...notes) => h("span.help", {}, notes.filter(Boolean).join(" · "));
  const rows = seats.map((chair, seat) => {
    const player = sitting.players[seat];
    const notes = [
      chair.host && _("host"),
      chair.host && !snapshot.host_plays && _("calls, and does not play"),
      boot.data.game.strengths[chair.kind] && _("computer"),
      boot.data.game.strengths[chair.kind],
      partnered(seat),
      snapshot.rated &&
        !snapshot.view &&
        chair.person &&
        !chair.host &&
        (chair.ready ? _("has agreed") : _("has not agreed yet")),
      player.note,
    ];
    const label = _("Options for {name}", { name: player.name });
    return h(
      "li",
      { key: chair.person ?? `${chair.name}` },
      h("div", {}, chair.empty ? _("An empty seat") : nameTag(player), help(...notes)),
      seatChoices(sitting, seat).length > 0 &&
        h("button", { "aria-label": label, onclick: () => openSeat(sitting, seat) }, _("Options")),
    );
  });
  const wanted = missingSeats(snapshot).map((seat) =>
    h(
      "li.missing",
      { key: `seat ${seat}` },
      h(
        "div",
        {},
        _("Seat {number}: the computer", { number: seat + 1 }),
        help(_("unless somebody comes"), partnered(seat)),
      ),
    ),
  );
  const crowd = seats.length > MOST_IN_A_COLUMN;
  return h(
    "ol.seats",
    crowd
      ? { is: { crowd, "names-only": sitting.host === undefined }, tabindex: 0, "aria-label": _("At the table") }
      : {},
    rows,
    wanted,
  );
}

/** The seats that the rules need and nobody has. @param {Snapshot} snapshot */
export const missingSeats = ({ seats, sides }) => [...sides.flat().keys()].slice(seats.length);

/** @param {Sitting} sitting @param {number} seat */
function openSeat(sitting, seat) {
  const choices = seatChoices(sitting, seat);
  dialog(sitting.players[seat].name, ({ close }) =>
    h(
      "div.menu",
      {},
      choices.map(([label, act]) => h("button", { onclick: () => (close(), act()) }, label)),
    ),
  );
}

/** @param {Sitting} sitting @param {number} seat @returns {[string, () => unknown][]} */
function seatChoices(sitting, seat) {
  const { snapshot, host, mine, view } = sitting;
  if (!snapshot) return [];
  const { person, stand_in } = snapshot.seats[seat];
  const { name } = sitting.players[seat];
  const [hosting, guest] = [host !== undefined, !!person && seat !== host];
  const protectedSeat = snapshot.rated && !!view;
  /** The seats may change while this is being decided, so whoever was meant is looked up again. @param {string} route @param {object} [more] */
  const order = (route, more) => () => {
    const now = person ? sitting.snapshot?.seats.findIndex((chair) => chair.person === person) : seat;
    return sitting.command(route, { seat: now, ...more }, sitting.host);
  };
  /** @param {number} other */
  const swap = (other) => () => {
    const seats = [...(sitting.snapshot?.seats.keys() ?? [])];
    sitting.command(
      "order",
      { order: seats.map((each) => (each === seat ? other : each === other ? seat : each)) },
      host,
    );
  };
  const remove = () =>
    confirm(
      _("Remove {name}?", { name }),
      view && !sitting.info.caller
        ? _("The computer will play their hand.")
        : _("Lock the table if they should not come back."),
      _("Yes, remove"),
      order("removals"),
    );
  const ordering = hosting && !view && !sitting.info.caller;
  /** @type {[unknown, string, () => unknown][]} */
  const choices = [
    [ordering && seat > 0, _("Move up"), swap(seat - 1)],
    [ordering && seat < snapshot.seats.length - 1, _("Move down"), swap(seat + 1)],
    [
      hosting && guest && view && !view.over && !stand_in,
      _("Let the computer play for {name}", { name }),
      order("stand-in"),
    ],
    [hosting && stand_in, _("Wait for {name} again", { name }), order("stand-in", { on: false })],
    [hosting && guest, _("Make {name} the host", { name }), order("host")],
    [
      mine.includes(seat) || (hosting && person && !protectedSeat),
      _("Move this seat to another device"),
      () => openLink(sitting, seat),
    ],
    [
      hosting && !protectedSeat && (guest || (!view && !person)),
      _("Remove from the table"),
      person ? remove : order("removals"),
    ],
    [
      !hosting && mine.length && snapshot.seats[seat].host && sitting.away.includes(seat),
      _("Take over as host"),
      () => takeOver(sitting),
    ],
  ];
  return choices.filter(([offered]) => offered).map(([, label, act]) => [label, act]);
}

/** @param {Sitting} sitting */
const takeOver = (sitting) => sitting.command("host", { seat: sitting.connection.seat });

/** @param {Sitting} sitting @param {number} seat */
async function openLink(sitting, seat) {
  const answer = await sitting.command("links", { seat }, sitting.mine.includes(seat) ? seat : sitting.host);
  if (!answer) return;
  dialog(_("A private link to this seat"), () => [
    h("p", {}, _("Open it on the new device. It works once, and then the old device no longer has the seat.")),
    copyable(_("Private link"), `${boot.data.link}#seat=${answer.link}`),
  ]);
}

/** @param {Sitting} sitting @param {Snapshot} snapshot */
export function tableSettings(sitting, snapshot) {
  const { locked, phrases_only, talk_off, rated, view } = snapshot;
  const choosing = sitting.host !== undefined && !view && !sitting.info.caller;
  return [
    choosing
      ? ratedToggle(rated, (rated) => sitting.adjust({ rated }))
      : rated && !!view && [h("p", { key: "rated" }, h("b", {}, _("Rated game"))), ratedTerms()],
    sitting.tableSettings(snapshot),
    sitting.host !== undefined && [
      toggle(_("Lock the table, so that nobody else can sit down"), locked, (locked) => sitting.adjust({ locked })),
      !talk_off &&
        !rated &&
        toggle(_("Quick phrases only"), phrases_only, (phrases_only) => sitting.adjust({ phrases_only })),
    ],
  ];
}

/** @param {Snapshot} snapshot */
export const screenLink = ({ table }) =>
  h("a.button", { href: `/t/${table}/screen`, target: "_blank" }, _("Open the view for a television"));

/** @param {Sitting} sitting */
export function openPeople(sitting) {
  dialog(_("Players and invitations"), () => {
    const { snapshot } = sitting;
    return (
      snapshot && [
        seatList(sitting, snapshot),
        tableSettings(sitting, snapshot),
        invitation(snapshot),
        screenLink(snapshot),
      ]
    );
  });
}

/** Buttons for when the table is held up by somebody who is away. @param {Sitting} sitting */
export function unsticking(sitting) {
  const { snapshot, view, mine, away, host } = sitting;
  if (!snapshot || !mine.length || view?.over) return [];
  const { seats } = snapshot;
  /** @param {number} seat */
  function awaited(seat) {
    if (!view || sitting.info.caller) return seats[seat].host;
    return view.waiting.length ? view.waiting.includes(seat) : !seats[seat].ready;
  }
  const absent = away.find((seat) => seats[seat] && awaited(seat) && !seats[seat].stand_in);
  const mineTaken = mine.find((seat) => seats[seat]?.stand_in);
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => [h("button", { key: label, onclick }, label)];
  if (mineTaken !== undefined) return button(_("Take my seat back"), () => sitting.comeBack());
  if (absent === undefined) return [];
  if (host !== undefined) {
    return button(_("Let the computer play for {name}", { name: sitting.players[absent].name }), () =>
      sitting.command("stand-in", { seat: absent }, host),
    );
  }
  return away.some((seat) => seats[seat]?.host) ? button(_("Take over as host"), () => takeOver(sitting)) : [];
}
