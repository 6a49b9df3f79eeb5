// A table before its first deal.

import { reason } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { apologise, dialog } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { formFor, lastChoice, remember, rulesLine } from "../shared/opening.js";
import { ratedTerms } from "../shared/rated.js";
import { agreeing, faceUp, questions, rulebookCards, twists } from "../shared/rules.js";
import { _, n_, someOf } from "../shared/words.js";
import { sitDown } from "./joining.js";
import { invitation, missingSeats, screenLink, seatList, tableSettings, unsticking } from "./people.js";
import { nextSeal } from "./seals.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @type {GameInfo} */
const game = boot.data.game;

/** A table that is complete from the first deals without a lobby. @param {Snapshot} snapshot */
export const needsLobby = ({ friends, seats, rated }) =>
  friends || seats.some(({ empty, person, host }) => empty || (rated && person && !host));

/** @param {Sitting} sitting @param {Snapshot} snapshot */
export function lobby(sitting, snapshot) {
  const { mine, host, players } = sitting;
  const { seats, table, locked, rulebook, wishes } = snapshot;
  const visiting = !mine.length && !boot.data.screen;
  const hosting = host !== undefined;
  const { name } = players[seats.findIndex((chair) => chair.host)];
  /** @param {[string, string]} strength */
  const addBot = ([bot, label]) => h("button", { onclick: () => sitting.command("bots", { bot }, host) }, `+ ${label}`);
  const invite = h(
    "section",
    { key: "invite" },
    h("h2", {}, _("Invite your friends")),
    invitation(snapshot),
    mine.length > 0 && screenLink(snapshot),
  );
  const welcome = h(
    "section",
    { key: "welcome" },
    h("h2", {}, _("{name} invites you to play {game}", { name, game: game.title })),
    locked ? h("p", {}, _("The host has locked this table.")) : sitDown(),
    screenLink(snapshot),
  );
  const seated = h(
    "section",
    { key: "seats" },
    h("h2", {}, _("At the table")),
    seatList(sitting, snapshot),
    hosting &&
      seats.length < game.seats[1] &&
      h("div.row", {}, _("Add a computer player:"), Object.entries(game.strengths).map(addBot)),
  );
  const rules = h(
    "section",
    { key: "rules" },
    h("h2", {}, rulesLine(game, { rulebook, options: wishes ?? {} })),
    !boot.data.screen &&
      h(
        "p.row",
        {},
        hosting && h("button", { onclick: () => openRules(sitting, snapshot) }, _("Choose rules")),
        h("a.button", { href: `/t/${table}/rules` }, _("Read the rules")),
      ),
    tableSettings(sitting, snapshot),
    nextSeal(snapshot),
  );
  const terms =
    snapshot.rated && !hosting && h("section", { key: "terms" }, h("h2", {}, _("Rated game")), ratedTerms());
  return h(
    "div.results.lobby",
    { key: "lobby", tabindex: 0, role: "group", "aria-label": _("Waiting for players") },
    terms,
    h(
      "div.columns",
      {},
      // A crowd's names would push the host's choices out of sight.
      hosting && game.caller
        ? [h("div.stack", { key: "stack" }, invite, rules), seated]
        : [
            visiting ? welcome : hosting || boot.data.screen ? invite : null,
            h("div.stack", { key: "stack" }, seated, rules),
            mine.length > 0 && !hosting && invite,
          ],
    ),
  );
}

/** @param {Sitting} sitting @param {Snapshot} snapshot @returns {[string, Child]} what the prompt says, and its buttons */
export function lobbyPrompt(sitting, snapshot) {
  const { seats } = snapshot;
  const { name } = sitting.players[seats.findIndex((chair) => chair.host)];
  const count = seats.filter(({ empty, host }) => !empty && (!host || snapshot.host_plays)).length;
  if (sitting.host === undefined) {
    if (snapshot.rated && sitting.unready)
      return [
        _("{name} proposes a rated game.", { name }),
        h("button.primary.big", { key: "agree", onclick: () => sitting.ready() }, _("I agree")),
      ];
    return [
      sitting.mine.length
        ? _("You have a seat. {name} will start the game.", { name })
        : _("{name} will start the game.", { name }),
      unsticking(sitting),
    ];
  }
  const asked = sitting.players.filter(
    (_player, seat) => seats[seat].person && !seats[seat].host && !seats[seat].ready,
  );
  if (snapshot.rated && asked.length)
    return [_("Waiting for {names} to agree to a rated game.", { names: someOf(asked.map(({ name }) => name)) }), null];
  const playing = count + missingSeats(snapshot).length;
  const label = playing ? n_("Start with {count} player", "Start with {count} players", playing) : _("Start calling");
  return [
    _("Start when everybody is here."),
    h("button.big", { is: { primary: count > 1 || !snapshot.host_plays }, onclick: () => sitting.ready() }, label),
  ];
}

/** @param {Sitting} sitting @param {Snapshot} snapshot */
async function openRules(sitting, { rulebook, wishes, face_up, seats, rated }) {
  const choice = { ...lastChoice(game), rulebook, options: wishes ?? {}, face_up };
  const ask = () => formFor(game, choice, seats.length);
  try {
    let [form, changed] = [await ask(), 0];
    dialog(_("Choose rules"), ({ close, redraw }) => {
      /** @param {Partial<Choice>} changes */
      async function change(changes) {
        const { rulebook, options, face_up } = Object.assign(choice, changes);
        remember(game, choice);
        redraw();
        const turn = ++changed;
        const answer = await ask().catch(() => form);
        if (turn !== changed) return;
        form = answer;
        await sitting.adjust({ rulebook, options: agreeing(options, form), face_up });
        redraw();
      }
      return [
        rulebookCards(game, choice, change),
        !rated && faceUp(game, choice, change),
        [true, false].map((handy) =>
          questions(
            game,
            form,
            (each) => each.handy === handy && !each.twist,
            choice.options,
            (options) => change({ options }),
          ),
        ),
        twists(game, form, choice, change),
        h("button.primary.big", { onclick: close }, _("Done")),
      ];
    });
  } catch (error) {
    apologise(reason(error));
  }
}
