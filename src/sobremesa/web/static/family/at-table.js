// What a family adds to one of its tables. Only a member's device learns anything of the family.

import { postWithRetry, request } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { navigateOnce } from "../shared/browser.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { join } from "../table/joining.js";
import { callButton } from "./call.js";
import { followNotices } from "./follow-notices.js";
import { isSeated, NowStore } from "./now.js";
import { remindButton } from "./remind.js";
import { tally } from "./tally.js";

const SECONDS_BETWEEN_POLLS = 4;
/** Two tables that were opened this close together were most likely meant as one. */
const SECONDS_APART = 300;

export class FamilyAtTable {
  /** @param {Session} session @param {string} id */
  constructor(session, id) {
    this.session = session;
    this.id = id;
    this.page = `/family/${id}`;
    this.store = new NowStore(id, () => session.update());
  }

  /** Resolves once it is known whether this device is the family's. @param {boolean} isNew whether it was just made */
  async open(isNew) {
    await this.store.refresh();
    this.store.follow(SECONDS_BETWEEN_POLLS, true);
    const { now } = this.store;
    if (now) followNotices(this.id);
    if (!isNew || !now) return;
    openDialog(_("You're a family now!"), ({ close }) => [
      h(
        "p",
        {},
        _("“{title}” is now on your home page, with its games and who has been winning. This game counts too.", {
          title: now.title,
        }),
      ),
      now.mine.includes(0) &&
        h("p", {}, _("You're the organizer. Save your private link, which is on the family's page.")),
      h("div.row", {}, h("button.primary.big", { onclick: close }, _("Back to the table")), this.pageLink()),
    ]);
  }

  get seats() {
    return this.session.snapshot?.seats ?? [];
  }

  /** The members at this device who have no seat here. */
  get unseated() {
    const { members = [], mine = [] } = this.store.now ?? {};
    return members.filter(({ number }) => mine.includes(number) && !this.seats.some((it) => it.member === number));
  }

  /** Whether the family does not know this device, though it could be that of somebody who is seated. */
  get mayBeAMember() {
    return !this.store.now && !this.session.mine.length && this.seats.some(({ member }) => member !== null);
  }

  /** @param {number} [seat] a bot's, to take over */
  sitButtons(seat) {
    return this.unseated.map(({ number: member, name }) =>
      h(
        "button.primary.big",
        { key: member, onclick: () => join({ member, seat }) },
        _("Sit down as {name}", { name }),
      ),
    );
  }

  /** For a device that the family does not know. */
  whoAreYou() {
    if (!this.mayBeAMember) return null;
    const href = `${this.page}?then=/t/${boot.data.table}`;
    /** @param {number | null} member */
    const knock = (member) =>
      navigateOnce(async () => {
        await postWithRetry(`${this.store.path}/knocks`, { member }, 3);
        location.assign(href);
      });
    const members = this.seats.filter(({ member }) => member !== null);
    return h(
      "div.menu.who-are-you",
      { key: "who" },
      members.map(({ member, label }) =>
        h("button.primary.big", { key: member, onclick: () => knock(member) }, _("I'm {name}", { name: label ?? "" })),
      ),
      h("a.button", { href }, _("I'm somebody else in this family")),
    );
  }

  pageLink() {
    return this.store.now && h("a.button", { key: "family", href: this.page }, _("Family page"));
  }

  /** Who has won this game most. A late claim can change a result, so it follows a finished game's version. */
  tally() {
    const { snapshot, view, info, update } = this.session;
    return this.store.now && tally(this.id, info.name, view?.over && snapshot?.version, () => update());
  }

  callButton() {
    return this.store.now && callButton(this.store.now, true);
  }

  /** @param {number[]} seats */
  remindButton(seats) {
    const { players, info, connection } = this.session;
    const people = seats.map((seat) => ({ seat, name: players[seat].name }));
    return remindButton(boot.data.table, info.title, people, `?seat=${connection.seat}`);
  }

  /** In a lobby, word of another table that was opened at about the same time. The later one gives way. */
  otherTable() {
    const { now } = this.store;
    const here = now?.games.find(({ table }) => table === boot.data.table);
    if (!now || !here) return null;
    const shares = (/** @type {FamilyGame} */ { seats }) =>
      seats.some(({ member }) => member !== null && here.seats.some((each) => each.member === member));
    const other = now.games.find(
      (game) => game !== here && Math.abs(game.opened_at - here.opened_at) < SECONDS_APART && shares(game),
    );
    if (!other) return null;
    const givesWay = other.round > 0 || other.opened_at < here.opened_at;
    const go = () =>
      navigateOnce(async () => {
        await request("DELETE", `${this.store.path}/tables/${here.table}`).catch(() => {}); // it may have been dealt
        location.assign(`/t/${other.table}`);
      });
    return h(
      "section.other-table",
      { key: "other", role: "alert" },
      h("h2", {}, _("Another game was just started too.")),
      givesWay
        ? h("button.big", { is: { primary: isSeated(now, other) }, onclick: go }, _("Call this one off and go there"))
        : h("p", {}, _("This table was first, so they are being asked to come here.")),
    );
  }
}
