// Sitting down at somebody else's table.

import { insist, reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, dialog, nameForm, radios } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";

let joining = false;

/** @param {object} body */
async function join(body) {
  if (joining) return;
  joining = true;
  try {
    await insist(`/api/tables/${boot.data.table}/seats`, body, 8);
    location.reload();
  } catch (error) {
    joining = false;
    apologise(reason(error));
  }
}

/** @param {number} [seat] a bot's */
export const sitDown = (seat) => nameForm(_("Sit down"), (name) => join({ name, colour: settings.colour, seat }));

/** The seats that a latecomer could take over. @param {Snapshot} snapshot */
const botSeats = ({ seats, rated }) => [...seats.keys()].filter((seat) => !rated && seats[seat].kind !== "person");

/** Where there is a caller, a latecomer is dealt in. @param {Snapshot} snapshot */
export const dealsIn = ({ friends, seats, locked, view }) =>
  boot.data.game.caller &&
  friends &&
  !locked &&
  !view?.over &&
  seats.filter(({ empty }) => !empty).length < boot.data.game.seats[1];

/** @param {Snapshot} snapshot */
export const mayJoin = (snapshot) =>
  !snapshot.locked && !snapshot.view?.over && !boot.data.screen && (dealsIn(snapshot) || botSeats(snapshot).length > 0);

/** @param {import("./sitting.js").Sitting} sitting */
export function joinButton(sitting) {
  const { mine, snapshot } = sitting;
  if (mine.length || !snapshot || !mayJoin(snapshot)) return null;
  return h("button.big", { key: "join", onclick: () => openJoining(sitting, snapshot) }, _("Join the game"));
}

/** @param {import("./sitting.js").Sitting} sitting @param {Snapshot} snapshot */
export function openJoining({ players }, snapshot) {
  const seats = dealsIn(snapshot) ? [] : botSeats(snapshot);
  let [chosen] = seats;
  const welcome = seats.length
    ? _("The game has started, but you can take over from the computer.")
    : _("The game has started, but you can join in at once.");
  dialog(_("Join the game"), ({ close, redraw }) => [
    h("p", {}, welcome),
    seats.length > 1 &&
      radios(
        { name: "seat", legend: _("Whose place?") },
        seats.map((seat) => [seat, players[seat].name]),
        chosen,
        (seat) => ((chosen = seat), redraw()),
      ),
    sitDown(chosen),
    h("button", { onclick: close }, _("Just watch")),
  ]);
}

/** A private link is used only on a press, so that a chat app's preview of it cannot use it up. */
export function offerTheLinkedSeat() {
  const link = location.hash.match(/^#seat=(\w+)$/)?.[1];
  if (!link) return;
  history.replaceState(null, "", location.pathname);
  dialog(_("A private link to this seat"), () => [
    h("p", {}, _("This link moves a seat at this table to this device.")),
    h("button.primary.big", { onclick: () => join({ link }) }, _("Play on this device")),
  ]);
}
