// The end of a round, and of a match.

import { RequestError } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { openDialog, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { measured } from "../shared/measure.js";
import { portrait } from "../shared/portrait.js";
import { chart, sheet, sideName } from "../shared/sheet.js";
import { _, someOf } from "../shared/words.js";
import { familyButton } from "./family.js";
import { isOneRound } from "./menu.js";
import { newRating } from "./rating.js";
import { roundWonBy } from "./scene.js";
import { openSeals } from "./seals.js";
import { MOST_OF_A_CROWD, standing } from "./standing.js";

/** @param {Scene} scene */
export function winnerText(scene) {
  const { view, players, me } = scene;
  const [side, ...others] = view.sides.filter(([seat]) => view.winners.includes(seat));
  if (!side) return _("The game is over.");
  if (others.length)
    return _("It's a tie! {names} win.", { names: someOf(view.winners.map((seat) => players[seat].name)) });
  const names = sideName(scene, side);
  if (side.length > 1) return _("{names} win!", { names });
  return side[0] === me ? _("You win!") : _("{name} wins!", { name: names });
}

const MOST_PORTRAITS = 3;
const MEASURED = measured("results", ({ width, height }) => ({
  low: height < 280,
  narrow: width < 600,
  wide: width > height,
}));

/** The result on one screen. All else is a tap away. @param {Session} session @param {Scene<View & {hands?: string[][] | null}>} scene */
export function results(session, scene) {
  const { game, seals, hasCoach } = session;
  const snapshot = /** @type {Snapshot} */ (session.snapshot);
  const { view, players } = scene;
  const { headline, reckoning = [], implied, left, picture } = game.ending(scene);
  // In a game of one round, the heading has already said who won it.
  const repeats = view.round === 0 && view.winners.length === 1 && headline === roundWonBy(scene, view.winners[0]);
  const said = [view.over && !repeats && !implied && headline, ...reckoning].filter(Boolean).join(" ");
  const winners = players.filter(({ reaction }) => reaction === "won").slice(0, MOST_PORTRAITS);
  const verdict = seals.check(snapshot);
  const list = view.sides.length > 0 && standing(scene, left);
  const tally = view.over && session.family?.tally();
  const held = view.sides.map((seats) => seats.flatMap((seat) => view.hands?.[seat] ?? []).length);
  return h(
    "div.results.of-a-round",
    { ...MEASURED, key: `results ${view.round} ${view.over}`, role: "group", "aria-label": _("Results") },
    h(
      "section.result",
      {
        has: { "with-pieces": ".left" },
        style: {
          "--rows": left ? view.sides.length : Math.min(view.sides.length, MOST_OF_A_CROWD),
          "--said": said.length + (tally ? tally.textContent.length + 30 : 0),
          "--faces": Math.max(1, winners.length),
          "--count": Math.max(1, ...held),
        },
      },
      verdict?.broken && h("p.seal.broken", { role: "alert" }, verdict.said),
      h(
        "header",
        { is: { winner: view.over } },
        view.over && confetti(),
        winners.map(portrait),
        h("h2", {}, view.over ? winnerText(scene) : headline),
      ),
      said && h("p.reckoning", {}, said),
      view.over && newRating(session),
      picture
        ? h("div.with-picture", { has: { "with-boards": "figure" } }, h("div", measured("picture"), picture), list)
        : list,
      tally,
      !boot.data.screen &&
        h(
          "footer",
          {},
          h("button", { onclick: () => openSheet(session) }, _("Score sheet")),
          hasCoach && h("a.button", { href: `/t/${snapshot.table}/review` }, _("Review with the coach")),
          view.over && familyButton(session),
          verdict?.label &&
            !snapshot.daily &&
            h("button.seal", { onclick: () => openSeals(snapshot, verdict.said) }, verdict.label),
        ),
    ),
  );
}

/** @param {Session} session */
const openSheet = (session) =>
  openDialog(_("Score sheet"), () => {
    const { view, snapshot } = session;
    if (!view || !snapshot) return null;
    const { table, game } = snapshot;
    return [
      sheet(session.scene(view)),
      chart(session.scene(view)),
      h(
        "div.row",
        {},
        h("a.button", { href: `/t/${table}/replay` }, _("Replay the game")),
        h("a.button", { href: `/api/tables/${table}/record`, download: `${game}.json` }, _("Save as a file")),
      ),
    ];
  });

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
  // A night seats its own next game, and a rematch would count for nothing there.
  if (view.over && boot.data.night)
    return [
      scoresOrBoardButton(session),
      h("a.button.primary.big", { href: `/night/${boot.data.night}` }, _("Tables and standings")),
    ];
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
