// The line that says what to do, and its buttons.

import { boot } from "../shared/boot.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { joinButton } from "../table/joining.js";
import { unsticking } from "../table/people.js";
import { lookButton, playAgain, primary, verdict } from "../table/results.js";
import { bean } from "./carta.js";
import { claimants, hasClaimed } from "./claims.js";
import { callerButtons, openNextRules, tool } from "./hosting.js";
import { toWin } from "./pattern.js";

/** @typedef {import("./sitting.js").default} Sitting */

/** Tells a new table's page to deal without another press. */
export const AT_ONCE = "#deal";

/** @param {Sitting} sitting @param {Snapshot} snapshot @param {LoteriaScene} scene @returns {[string, Child]} */
export function inTheRound(sitting, snapshot, scene) {
  const { view } = scene;
  const { beans, host } = sitting;
  const playing = view.boards.length > 0;
  const missed = playing ? beans.missed(view) : [];
  const stuck = snapshot.paused || !snapshot.call_every;
  const buttons = [
    stuck && unsticking(sitting),
    joinButton(sitting),
    host !== undefined && callerButtons(sitting, snapshot, view),
    missed.length > 0 && tool("catch-up", bean(), _("Catch up"), () => beans.lay(missed), { "catch-up": true }),
    playing && h("button.primary.big.claim", { key: "claim", lang: "es", onclick: () => beans.claim() }, "¡Lotería!"),
  ];
  return [said(sitting, snapshot, scene), buttons];
}

/** @param {Sitting} sitting @param {Snapshot} snapshot @param {LoteriaScene} scene */
function said({ host }, { paused, call_every }, scene) {
  const { view } = scene;
  const playing = view.boards.length > 0;
  if (hasClaimed(view)) return _("¡Lotería! You have won this round.");
  if (view.claims.length) {
    const names = claimants(scene);
    return playing ? _("¡Lotería for {names}! You too? Press now.", { names }) : _("¡Lotería for {names}!", { names });
  }
  if (paused) return host === undefined ? _("The caller is paused.") : _("The caller is paused. Press “Go on”.");
  if (!view.called.length && !call_every && host !== undefined) return _("Press “Next card” to begin.");
  if (!view.deck_size) return _("That is the last card.");
  return playing && view.called.length ? _("Do you have it? Tap it to lay a bean.") : toWin(view);
}

/** The host moves everybody on. @param {Sitting} sitting @param {Snapshot} snapshot @param {LoteriaScene} scene @returns {[string, Child]} */
export function afterTheRound(sitting, snapshot, scene) {
  const { view } = scene;
  const { game, host, players } = sitting;
  const { rematch, seats } = snapshot;
  const over = view.over && verdict(game, scene);
  const onward =
    rematch &&
    h(
      "a.button.primary.big",
      { href: `/t/${rematch}` },
      sitting.mine.length ? _("Join the rematch") : _("Watch the rematch"),
    );
  if (host === undefined) {
    const { name } = players[seats.findIndex((chair) => chair.host)];
    const waiting = boot.data.screen ? game.ending(scene).headline : _("{name} will start the next round.", { name });
    return [over || waiting, [unsticking(sitting), joinButton(sitting), lookButton(sitting), onward]];
  }
  const buttons = [
    lookButton(sitting),
    !rematch &&
      h("button", { key: "rules", onclick: () => openNextRules(sitting, snapshot, view) }, _("Change the pattern")),
    onward ||
      (view.over
        ? primary(_("Play again"), () => playAgain(sitting, AT_ONCE))
        : primary(_("Next round"), () => sitting.ready({ now: true }))),
  ];
  return [over || _("The round is over."), buttons];
}
