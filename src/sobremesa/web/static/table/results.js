// The end of a round, and of a match.

import { RequestError } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { chart, sheet, sideName } from "../shared/sheet.js";
import { _, someOf } from "../shared/words.js";
import { isOneRound } from "./menu.js";
import { newRating } from "./rating.js";
import { nextSeal } from "./seals.js";

/** @param {Scene} scene */
export function winnerText(scene) {
  const { view, players, me } = scene;
  const [side, ...others] = view.sides.filter(([seat]) => view.winners.includes(seat));
  if (!side) return _("The game is over.");
  if (others.length)
    return _("A shared win: {names}!", { names: someOf(view.winners.map((seat) => players[seat].name)) });
  const names = sideName(scene, side);
  if (side.length > 1) return _("{names} win!", { names });
  return side[0] === me ? _("You win!") : _("{name} wins!", { name: names });
}

/** @param {Session} session @param {Scene} scene */
export function results(session, scene) {
  const { game, snapshot, seals, hasCoach } = session;
  const { headline, details } = game.ending(scene);
  const { over } = scene.view;
  const review =
    hasCoach && h("p.row", {}, h("a.button", { href: `/t/${snapshot?.table}/review` }, _("Review with the coach")));
  const round = h("section", { key: "round" }, h("h2", {}, headline), details, review);
  const scores =
    scene.view.sides.length > 0 &&
    h(
      "section",
      { key: "scores" },
      h("h2", {}, _("Score sheet")),
      sheet(scene),
      snapshot && [seals.check(snapshot), !over && nextSeal(snapshot)],
    );
  const lines = over && chart(scene);
  const progress = lines && h("section", {}, h("h2", {}, _("The race")), lines);
  return h(
    "div.results",
    { key: `results ${scene.view.round} ${over}`, tabindex: 0, role: "group", "aria-label": _("Results") },
    over && h("div.winner", {}, confetti(), h("h2", {}, winnerText(scene))),
    over && newRating(session),
    h("div.columns", {}, over && !game.roundComesFirst ? [scores, progress, round] : [round, scores, progress]),
    over &&
      !boot.data.screen &&
      h(
        "div.row",
        {},
        h("a.button", { href: `/t/${snapshot?.table}/replay` }, _("Step through the game")),
        h(
          "a.button",
          { href: `/api/tables/${snapshot?.table}/record`, download: `${snapshot?.game}.json` },
          _("Save as a file"),
        ),
      ),
  );
}

const CONFETTI_COLOURS = ["pink", "orange", "turquoise", "yellow", "purple", "lime"];

const confetti = () =>
  Array.from({ length: 24 }, (_none, index) =>
    h("i", {
      style: {
        "--colour": `var(--${CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]})`,
        "--x": (index * 37) % 100,
        "--y": (index * 53) % 90,
      },
    }),
  );

/** @param {string} label @param {() => unknown} onclick */
export const primary = (label, onclick) => h("button.primary.big", { key: label, onclick }, label);

/** @param {Session} session */
export function scoresOrBoardButton(session) {
  const onBoard = session.state.showing === "board";
  const onclick = () => session.update({ showing: onBoard ? "results" : "board" });
  return h("button", { key: "look", onclick }, onBoard ? _("See the scores") : _("See the table"));
}

/** @param {Session} session @param {string} [hash] for the new table's page */
export async function playAgain(session, hash = "") {
  try {
    location.assign(`/t/${(await session.send("rematch", {})).table}${hash}`);
  } catch (error) {
    // Somebody who no longer has a seat at the rematch can still go and ask for one.
    const rematch = error instanceof RequestError && error.code === "not-your-seat" && session.snapshot?.rematch;
    if (rematch) location.assign(`/t/${rematch}`);
    else showError(error);
  }
}

/** The buttons between rounds. @param {Session} session @param {Scene} scene */
export function afterRound(session, { view }) {
  const { snapshot, mine } = session;
  if (!snapshot) return null;
  const seated = mine.length > 0;
  return [
    scoresOrBoardButton(session),
    !view.over && mine.some((seat) => !snapshot.seats[seat].ready) && primary(_("Next round"), () => session.ready()),
    view.over &&
      seated &&
      !isOneRound(snapshot) &&
      primary(snapshot.rematch && session.withOthers ? _("Join the rematch") : _("Play again"), () =>
        playAgain(session),
      ),
    !seated && snapshot.rematch && h("a.button", { href: `/t/${snapshot.rematch}` }, _("Watch the rematch")),
  ];
}
