// Who is at the table, and the host's settings for it.

import { boot } from "../shared/boot.js";
import { toggle } from "../shared/controls.js";
import { openDialog, openMenu } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { portraitButton } from "../shared/portrait-picker.js";
import { ratedTerms, ratedToggle } from "../shared/rated.js";
import { changeSettings } from "../shared/settings.js";
import { nameTag } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { invitation, televisionButton } from "./invitation.js";
import { portraitsTaken } from "./joining.js";
import { partnerOf } from "./scene.js";
import { seatActions } from "./seat-actions.js";

const MOST_IN_A_COLUMN = 18;

/** @param {Session} session @param {Snapshot} snapshot */
export function seatList(session, snapshot) {
  const { seats, sides } = snapshot;
  /** @param {number} seat */
  function partnered(seat) {
    const partner = partnerOf(snapshot, seat);
    if (partner === undefined) return null;
    if (partner === session.me) return _("your partner");
    if (seats[partner]?.empty === false) return _("partner of {name}", { name: session.players[partner].name });
    return _("partner of seat {number}", { number: partner + 1 });
  }
  /** @param {unknown[]} notes */
  const help = (...notes) => h("span.help", {}, notes.filter(Boolean).join(" · "));
  /** @param {number} seat */
  const forTheComputer = (seat) =>
    h(
      "li.missing",
      { key: `seat ${seat}` },
      h(
        "div",
        {},
        _("Seat {number}: the computer", { number: seat + 1 }),
        help(_("unless somebody comes"), partnered(seat)),
      ),
    );
  const gapsStay = sides.some((side) => side.length > 1) && (snapshot.starting_size ?? 0) >= seats.length;
  const rows = seats.map((chair, seat) => {
    if (chair.empty && gapsStay) return forTheComputer(seat);
    const player = session.players[seat];
    const notes = [
      seat === session.me && chair.label && _("you"),
      chair.host && _("host"),
      chair.host && !snapshot.host_plays && _("only calling"),
      boot.data.game.strengths[chair.kind] && _("computer"),
      boot.data.game.strengths[chair.kind],
      partnered(seat),
      snapshot.rated &&
        !snapshot.view &&
        chair.person &&
        !chair.host &&
        (chair.ready ? _("agreed") : _("hasn't agreed yet")),
      player.replaced ? _("left the table") : player.note,
    ];
    const actions = seatActions(session, seat);
    const label = _("Options for {name}", { name: player.name });
    return h(
      "li",
      { key: chair.person ?? `${chair.label}`, has: { "with-partner": ".partner" } },
      h(
        "div",
        { is: { "with-portrait": !chair.empty } },
        chair.empty ? _("An empty seat") : nameTag(player),
        help(...notes),
      ),
      partnerButton(session, snapshot, seat),
      actions.length > 0 &&
        h("button", { "aria-label": label, onclick: () => openMenu(player.name, actions) }, _("Options")),
    );
  });
  const wanted = [...sides.flat().keys()].slice(seats.length).map(forTheComputer);
  const count = rows.length + wanted.length;
  const crowd = seats.length > MOST_IN_A_COLUMN;
  const list = h(
    "ol.seats",
    {
      is: {
        crowd,
        "names-only": crowd && session.host === undefined,
        "over-4": count > 4,
        "over-12": count > 12,
        "over-36": count > 36,
      },
      ...(crowd && { tabindex: 0, "aria-label": _("At the table") }),
    },
    rows,
    wanted,
  );
  return [list, session.mine.length > 0 && h("p.row", { key: "portraits" }, portraitButtons(session, snapshot))];
}

/** A button for the portrait of each person at this device. @param {Session} session @param {Snapshot} snapshot */
export const portraitButtons = (session, snapshot) =>
  session.mine.map((seat) => {
    const player = session.players[seat];
    if (!player) return null;
    const { person } = snapshot.seats[seat];
    const label = session.me === null ? _("Choose {name}'s face", { name: player.name }) : _("Choose my face");
    /** @param {string | null} portrait */
    async function choose(portrait) {
      const now = session.snapshot?.seats.findIndex((each) => each.person === person); // the seats may have changed
      const done = await session.command("settings", { portrait: portrait ?? "" }, now);
      if (done && now === session.owner) changeSettings({ portrait });
    }
    return portraitButton(label, player, choose, portraitsTaken(snapshot, seat));
  });

/** In a lobby of pairs, the button beside somebody who is not yet the reader's partner. @param {Session} session @param {Snapshot} snapshot @param {number} seat */
function partnerButton(session, { seats, sides, view }, seat) {
  const me = session.host ?? session.mine[0];
  const side = sides.find((each) => each.includes(me)) ?? [];
  if (view || side.length < 2 || side.includes(seat) || !seats[seat].person) return null;
  const onclick = () => session.command("partners", { seat }, me);
  const { name } = session.players[seat];
  return h("button.partner", { key: "partner", onclick }, _("Be partners with {name}", { name }));
}

/** @param {Session} session @param {Snapshot} snapshot */
export function tableSettings(session, snapshot) {
  const { locked, phrases_only, talk_off, rated, face_up, view } = snapshot;
  const choosing = session.host !== undefined && !view && session.info.can_be_rated && !snapshot.family;
  return [
    choosing
      ? ratedToggle(rated, (rated) => session.changeTable({ rated }))
      : rated && !!view && [h("p", { key: "rated" }, h("b", {}, _("Rated game"))), ratedTerms()],
    session.host !== undefined &&
      session.info.takes_turns &&
      !view &&
      !rated &&
      toggle(_("Everybody plays with hands face up"), face_up, (face_up) => session.changeTable({ face_up })),
    session.tableSettings(snapshot),
    session.host !== undefined && [
      toggle(_("Lock the table so nobody else can sit down"), locked, (locked) => session.changeTable({ locked })),
      !talk_off &&
        !rated &&
        toggle(_("Quick phrases only"), phrases_only, (phrases_only) => session.changeTable({ phrases_only })),
    ],
  ];
}

/** @param {Session} session */
export function openPeople(session) {
  openDialog(_("Players and invitations"), () => {
    const { snapshot } = session;
    return (
      snapshot && [
        seatList(session, snapshot),
        tableSettings(session, snapshot),
        invitation(snapshot),
        televisionButton(session, snapshot),
      ]
    );
  });
}
