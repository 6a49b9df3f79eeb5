// What can be done to a seat: moving it, handing it on, removing its person, or playing for somebody who is away.

import { askToConfirm } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

export const ownSeat = () => import("./own-seat.js");

/** @param {Session} session @param {number} seat @returns {MenuItem[]} */
export function seatActions(session, seat) {
  const { snapshot, host, mine, view } = session;
  if (!snapshot) return [];
  const { person, stand_in, member } = snapshot.seats[seat];
  const { name } = session.players[seat];
  const [hosting, guest] = [host !== undefined, !!person && seat !== host];
  const protectedSeat = snapshot.rated && !!view;
  /** A host's command about this seat. The seats may change meanwhile, so whoever was meant is looked up again. @param {string} route @param {object} [more] */
  const command = (route, more) => () => {
    const now = person ? session.snapshot?.seats.findIndex((each) => each.person === person) : seat;
    return session.command(route, { seat: now, ...more }, session.host);
  };
  /** @param {number} other */
  const swap = (other) => () => {
    const seats = [...(session.snapshot?.seats.keys() ?? [])];
    session.command(
      "order",
      { order: seats.map((each) => (each === seat ? other : each === other ? seat : each)) },
      host,
    );
  };
  const remove = () =>
    askToConfirm(
      _("Remove {name}?", { name }),
      view && session.info.takes_turns
        ? _("The computer will play their hand.")
        : _("Lock the table if you don't want them to come back."),
      _("Yes, remove them"),
      command("removals"),
    );
  const ordering = hosting && !view && session.info.takes_turns;
  /** @type {[unknown, string, () => unknown][]} */
  const choices = [
    [
      mine.includes(seat) && member === null,
      _("Change the name"),
      () => ownSeat().then(({ openName }) => openName(session, seat)),
    ],
    [ordering && seat > 0, _("Move up"), swap(seat - 1)],
    [ordering && seat < snapshot.seats.length - 1, _("Move down"), swap(seat + 1)],
    [
      hosting && guest && view && !view.over && !stand_in,
      _("Let the computer play for {name}", { name }),
      command("stand-in"),
    ],
    [hosting && stand_in, _("Wait for {name} again", { name }), command("stand-in", { on: false })],
    [hosting && guest, _("Make {name} the host", { name }), command("host")],
    [
      member === null && (mine.includes(seat) || (hosting && person && !protectedSeat)),
      _("Move this seat to another device"),
      () => import("./devices.js").then(({ openSeatLink }) => openSeatLink(session, seat)),
    ],
    [
      hosting && !protectedSeat && (guest || (!view && !person)),
      _("Remove from the table"),
      person ? remove : command("removals"),
    ],
    [
      !hosting && mine.length && snapshot.seats[seat].host && session.state.away.includes(seat),
      _("Take over as host"),
      () => takeOver(session),
    ],
  ];
  return choices.filter(([offered]) => offered).map(([, label, act]) => [label, act]);
}

/** @param {Session} session */
const takeOver = (session) => session.command("host", { seat: session.connection.seat });

/** At a family's table, nobody need wait for a host who has not come. @param {Session} session */
const startWithoutHost = async (session) => (await takeOver(session)) && session.ready();

/** Buttons for when the table is held up by somebody who is away. @param {Session} session */
export function absenceButtons(session) {
  const { snapshot, view, mine, host } = session;
  const { away } = session.state;
  if (!snapshot || !mine.length || view?.over) return [];
  const { seats } = snapshot;
  /** @param {number} seat */
  function awaited(seat) {
    if (!view || session.info.is_crowd) return seats[seat].host;
    return view.waiting.length ? view.waiting.includes(seat) : !seats[seat].ready;
  }
  const late = away.filter((seat) => seats[seat] && awaited(seat) && !seats[seat].stand_in);
  const absent = late.at(0);
  const remind = session.family?.remindButton(late);
  const mineTaken = mine.find((seat) => seats[seat]?.stand_in);
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => [remind, h("button", { key: label, onclick }, label)];
  if (mineTaken !== undefined) return button(_("Take my seat back"), () => session.reclaimSeats());
  if (absent === undefined) return [];
  if (host !== undefined) {
    return button(_("Let the computer play for {name}", { name: session.players[absent].name }), () =>
      session.command("stand-in", { seat: absent }, host),
    );
  }
  if (!view && snapshot.family)
    return button(_("Start without waiting for {name}", { name: session.players[absent].name }), () =>
      startWithoutHost(session),
    );
  return away.some((seat) => seats[seat]?.host) ? button(_("Take over as host"), () => takeOver(session)) : [remind];
}
