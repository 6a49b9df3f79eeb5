// Sitting down at somebody else's table.

import { postWithRetry } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { navigateOnce } from "../shared/browser.js";
import { nameForm, radios } from "../shared/controls.js";
import { isDialogOpen, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { loadFamily } from "./family.js";
import { screenLink } from "./invitation.js";

/** @param {object} body */
export const join = (body) =>
  navigateOnce(async () => {
    await postWithRetry(`/api/tables/${boot.data.table}/seats`, body, 8);
    location.reload();
  });

/** The portraits that `seat` cannot have. Until the start a bot gives its own up, and a large crowd shares them. @param {Snapshot} snapshot @param {number} [seat] */
export const portraitsTaken = ({ seats, view }, seat) =>
  seats.length > Object.keys(boot.creatures).length
    ? []
    : seats
        .filter(({ person, empty }, other) => other !== seat && (view ? !empty : person))
        .map(({ portrait }) => portrait);

/** The form for taking a seat. @param {Session} session @param {Snapshot} snapshot @param {number} [seat] a bot's, to take over */
export function sitDown({ family }, snapshot, seat) {
  const form = nameForm(
    _("Sit down"),
    (name) => join({ name, colour: settings().colour, portrait: settings().portrait, seat }),
    portraitsTaken(snapshot, seat),
  );
  if (!snapshot.family) return form;
  return (
    family && [
      h("div.menu", {}, family.sitButtons(seat)),
      h("details.folded", {}, h("summary", {}, _("Join as a guest")), form),
    ]
  );
}

/** The seats that a latecomer could take over. @param {Snapshot} snapshot */
const botSeats = ({ seats, rated }) => [...seats.keys()].filter((seat) => !rated && seats[seat].kind !== "person");

/** Whether a latecomer would get a new seat. @param {Snapshot} snapshot */
export const seatsLatecomers = ({ friends, seats, locked, view }) =>
  boot.data.game.is_crowd &&
  friends &&
  !locked &&
  !view?.over &&
  seats.filter(({ empty }) => !empty).length < boot.data.game.seats[1];

/** @param {Snapshot} snapshot */
export const mayJoin = (snapshot) =>
  !snapshot.locked &&
  !snapshot.view?.over &&
  !boot.data.screen &&
  (seatsLatecomers(snapshot) || botSeats(snapshot).length > 0);

/** What somebody without a seat can do: join in, or become the television. @param {Session} session */
export function joinButton(session) {
  const { mine, snapshot } = session;
  if (mine.length || !snapshot) return null;
  if (!mayJoin(snapshot) && !session.family?.mayBeAMember) return screenLink(snapshot);
  return h("button.big", { key: "join", onclick: () => openJoining(session, snapshot) }, _("Join the game"));
}

/** Greet somebody who has come to a game in play. @param {Session} session @param {Snapshot} snapshot */
export async function offerToJoin(session, snapshot) {
  await loadFamily(session);
  const mayBeAMember = session.family?.mayBeAMember && !snapshot.view?.over;
  if ((mayJoin(snapshot) || mayBeAMember) && !isDialogOpen()) openJoining(session, snapshot);
}

/** @param {Session} session @param {Snapshot} snapshot */
function openJoining(session, snapshot) {
  const { players, family } = session;
  const seats = seatsLatecomers(snapshot) ? [] : botSeats(snapshot);
  const welcome = seats.length
    ? _("The game has started, but you can take over for the computer.")
    : _("The game has started, but you can join right away.");
  /** @param {Dialog<{seat?: number}>} dialog */
  const content = ({ state, update, close }) => [
    family?.whoAreYou(),
    mayJoin(snapshot) && [
      h("p", {}, welcome),
      seats.length > 1 &&
        radios(
          { name: "seat", legend: _("Whose seat?") },
          seats.map((seat) => [seat, players[seat].name]),
          state.seat,
          (seat) => update({ seat }),
        ),
      sitDown(session, snapshot, state.seat),
    ],
    h("div.row", {}, h("button", { onclick: close }, _("Just watch")), screenLink(snapshot)),
  ];
  openDialog(_("Join the game"), content, { seat: seats.at(0) });
}

/** A private link is used only on a press, so that a chat app's preview of it cannot use it up. */
export function offerLinkedSeat() {
  const link = location.hash.match(/^#seat=(\w+)$/)?.[1];
  if (!link) return;
  history.replaceState(null, "", location.pathname);
  openDialog(_("A private link to this seat"), () => [
    h("p", {}, _("This link moves a seat at this table to this device.")),
    h("button.primary.big", { onclick: () => join({ link }) }, _("Play on this device")),
  ]);
}
