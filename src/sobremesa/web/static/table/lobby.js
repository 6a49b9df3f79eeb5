// A table before its first deal.

import { boot } from "../shared/boot.js";
import { h } from "../shared/dom.js";
import { rulesLine } from "../shared/new-table.js";
import { partnersToggle } from "../shared/partners.js";
import { ratedTerms } from "../shared/rated.js";
import { _, n_, someOf } from "../shared/words.js";
import { familyButton } from "./family.js";
import { invitation, screenLink, televisionButton } from "./invitation.js";
import { sitDown } from "./joining.js";
import { summary } from "./lobby-summary.js";
import { nextSeal } from "./seals.js";
import { absenceButtons } from "./seat-actions.js";
import { seatList, tableSettings } from "./seats.js";

/** @type {GameInfo} */
const game = boot.data.game;

/** A television has room for the rules under so many names. */
const MOST_ABOVE_THE_RULES = 8;

/** Whether a table waits in a lobby. One that is complete when it opens deals at once. @param {Snapshot} snapshot */
export const needsLobby = ({ friends, seats, rated }) =>
  friends || seats.some(({ empty, person, host }) => empty || (rated && person && !host));

/** @param {Session} session @param {Snapshot} snapshot */
export function lobby(session, snapshot) {
  const { mine, host, players, family } = session;
  const { seats, table, locked, rulebook } = snapshot;
  const visiting = !mine.length && !boot.data.screen;
  const hosting = host !== undefined;
  const invitesFirst = (hosting && !snapshot.family) || boot.data.screen;
  const isCrowded = game.is_crowd && (!boot.data.screen || seats.length > MOST_ABOVE_THE_RULES);
  const { name } = players[seats.findIndex(({ host }) => host)];
  /** @param {[string, string]} strength */
  const addBot = ([bot, label]) => h("button", { onclick: () => session.command("bots", { bot }, host) }, `+ ${label}`);
  const chooseRules = () => import("./lobby-rules.js").then(({ openRules }) => openRules(session, snapshot));
  /** @param {{options: Options}} changes */
  const changeRules = (changes) =>
    import("./lobby-rules.js").then(({ changeOptions }) => changeOptions(session, snapshot, changes.options));
  const invite = h(
    "section",
    { key: "invite" },
    h("h2", {}, _("Invite your friends")),
    invitation(snapshot),
    mine.length > 0 && televisionButton(session, snapshot),
  );
  const welcome = h(
    "section",
    { key: "welcome" },
    h("h2", {}, _("{name} invites you to play {game}", { name, game: game.title })),
    family?.whoAreYou(),
    locked ? h("p", {}, _("The host locked this table.")) : sitDown(session, snapshot),
    screenLink(snapshot),
  );
  const seated = h(
    "section",
    { key: "seats" },
    h("h2", {}, _("At the table")),
    family?.tally(),
    seatList(session, snapshot),
    snapshot.family &&
      hosting &&
      session.state.away.length > 0 &&
      h("p.help", {}, _("You can start without those who are away. Their seats and hands are kept.")),
    hosting && partnersToggle(game, snapshot.wishes ?? {}, null, changeRules),
    mine.length > 0 && h("p.row", { key: "family" }, !locked && family?.sitButtons(), familyButton(session)),
    hosting &&
      (seats.length < game.seats[1] || (snapshot.friends && seats.some(({ empty }) => empty))) &&
      h("div.row", {}, _("Add a computer player:"), Object.entries(game.strengths).map(addBot)),
  );
  const rules = h(
    "section",
    { key: "rules" },
    h("h2", {}, rulesLine(game, { rulebook, options: session.state.rules ?? {} })),
    summary(session, snapshot),
    !boot.data.screen &&
      h(
        "p.row",
        {},
        hosting && h("button", { onclick: chooseRules }, _("Choose rules")),
        h("a.button", { href: `/t/${table}/rules` }, _("Read the rules")),
      ),
    tableSettings(session, snapshot),
    nextSeal(snapshot),
  );
  const terms =
    snapshot.rated && !hosting && h("section", { key: "terms" }, h("h2", {}, _("Rated game")), ratedTerms());
  return h(
    "div.results.lobby",
    { key: "lobby", tabindex: 0, role: "group", "aria-label": _("Waiting for players") },
    terms,
    family?.otherTable(),
    h(
      "div.columns",
      {},
      // A crowd's names would push the rules out of sight.
      invitesFirst && isCrowded
        ? [h("div.stack", { key: "stack" }, invite, rules), seated]
        : [
            visiting ? welcome : invitesFirst ? invite : null,
            h("div.stack", { key: "stack" }, seated, rules),
            mine.length > 0 && !invitesFirst && invite,
          ],
    ),
  );
}

/** @param {Session} session @param {Snapshot} snapshot @returns {[string, Child]} what the prompt says, and its buttons */
export function lobbyPrompt(session, snapshot) {
  const { seats } = snapshot;
  const { name } = session.players[seats.findIndex(({ host }) => host)];
  const count = seats.filter(({ empty, host }) => !empty && (!host || snapshot.host_plays)).length;
  if (session.host === undefined) {
    if (snapshot.rated && session.unready)
      return [
        _("{name} wants to play a rated game.", { name }),
        h("button.primary.big", { key: "agree", onclick: () => session.ready() }, _("I agree")),
      ];
    return [
      session.mine.length
        ? _("You have a seat. {name} will start the game.", { name })
        : _("{name} will start the game.", { name }),
      absenceButtons(session),
    ];
  }
  const asked = session.players.filter(
    (_player, seat) => seats[seat].person && !seats[seat].host && !seats[seat].ready,
  );
  if (snapshot.rated && asked.length)
    return [_("Waiting for {names} to agree to a rated game.", { names: someOf(asked.map(({ name }) => name)) }), null];
  const late = snapshot.family ? session.state.away.filter((seat) => seats[seat]) : [];
  const playing = count + (snapshot.starting_size ?? 0) - seats.filter(({ empty }) => !empty).length;
  const label = playing ? n_("Start with {count} player", "Start with {count} players", playing) : _("Start calling");
  return [
    late.length
      ? _("Not here yet: {names}.", {
          names: someOf(late.map((seat) => session.players[seat].name)),
        })
      : _("Start when everybody is here."),
    [
      session.family?.remindButton(late),
      h(
        "button.big",
        { key: "start", is: { primary: count > 1 || !snapshot.host_plays }, onclick: () => session.ready() },
        label,
      ),
    ],
  ];
}
