// The line that says what to do, and its buttons.

import { boot } from "../shared/boot.js";
import { h, icon } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { joinButton } from "../table/joining.js";
import { playAgain, primary, scoresOrBoardButton, winnerText } from "../table/results.js";
import { absenceButtons } from "../table/seat-actions.js";
import { claim, layBeans, missedCards } from "./beans.js";
import { bean } from "./carta.js";
import { claimants, hasClaimed } from "./claims.js";
import { shout } from "./deck.js";
import { chooseBoard, mayChoose } from "./favourite.js";
import { takenBack } from "./history.js";
import { callerButtons, openNextRules, paperButton, tool } from "./hosting.js";
import { toWin } from "./pattern.js";

/** The hash that tells a new table's page to deal without another press. */
export const DEAL_AT_ONCE = "#deal";

/** @param {LoteriaSession} session @param {Snapshot} snapshot @param {LoteriaScene} scene @returns {[string, Child]} */
export function inTheRound(session, snapshot, scene) {
  const { view } = scene;
  const { host } = session;
  const playing = view.boards.length > 0;
  const missed = playing ? missedCards(session, view) : [];
  const stuck = snapshot.paused || !snapshot.call_every;
  const buttons = [
    stuck && absenceButtons(session),
    joinButton(session),
    host !== undefined && callerButtons(session, snapshot, view),
    missed.length > 0 && tool("catch-up", bean(), _("Catch up"), () => layBeans(session, missed), { "catch-up": true }),
    playing && mayChoose(view) && tool("choose", icon("rows"), _("Choose board"), () => chooseBoard(session)),
    playing &&
      h("button.primary.big.claim", { key: "claim", lang: "es", onclick: () => claim(session) }, `¡${shout()}!`),
  ];
  return [said(session, snapshot, scene), buttons];
}

/** @param {LoteriaSession} session @param {Snapshot} snapshot @param {LoteriaScene} scene */
function said({ host }, { paused, call_every }, scene) {
  const { view } = scene;
  const playing = view.boards.length > 0;
  if (hasClaimed(view)) return _("¡{shout}! You won this round.", { shout: shout() });
  if (view.claims.length) {
    const won = { shout: shout(), names: claimants(scene) };
    return playing ? _("¡{shout} for {names}! You too? Tap it now.", won) : _("¡{shout} for {names}!", won);
  }
  const back = view.taken_back.at(-1);
  const justTakenBack = back?.step === view.called.length + 2 * view.taken_back.length - 1;
  if (paused) return host === undefined ? _("The caller is paused.") : _("The caller is paused. Tap “Resume”.");
  if (back && justTakenBack) return takenBack(back.card);
  if (!view.called.length && !call_every && host !== undefined) return _("Tap “Next card” to start.");
  if (!view.deck_size) return _("That's the last card.");
  return playing && view.called.length ? _("Do you have it? Tap it to put a bean on it.") : toWin(view);
}

/** The prompt between rounds, when the host moves everybody on. @param {LoteriaSession} session @param {Snapshot} snapshot @param {LoteriaScene} scene @returns {[string, Child]} */
export function afterTheRound(session, snapshot, scene) {
  const { view } = scene;
  const { game, host, players } = session;
  const { rematch, seats } = snapshot;
  const over = view.over && winnerText(scene);
  const onward =
    rematch &&
    h(
      "a.button.primary.big",
      { href: `/t/${rematch}` },
      session.mine.length ? _("Join the rematch") : _("Watch the rematch"),
    );
  if (host === undefined) {
    const { name } = players[seats.findIndex(({ host }) => host)];
    const waiting = boot.data.screen ? game.ending(scene).headline : _("{name} will start the next round.", { name });
    return [over || waiting, [absenceButtons(session), joinButton(session), scoresOrBoardButton(session), onward]];
  }
  const buttons = [
    scoresOrBoardButton(session),
    !rematch && paperButton(session, snapshot),
    !rematch &&
      h("button", { key: "rules", onclick: () => openNextRules(session, snapshot, view) }, _("Change the pattern")),
    onward ||
      (view.over
        ? primary(_("Play again"), () => playAgain(session, DEAL_AT_ONCE))
        : primary(_("Next round"), () => session.ready({ now: true }))),
  ];
  return [over || _("The round is over."), buttons];
}
