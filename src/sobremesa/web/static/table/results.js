// The end of a round, and of a match.

import { boot } from "../shared/boot.js";
import { h } from "../shared/dom.js";
import { chart, sheet, sideName } from "../shared/sheet.js";
import { _, listed } from "../shared/words.js";
import { isOneRound } from "./menu.js";
import { nextSeal } from "./seals.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @param {Scene} scene */
export function verdict(scene) {
  const { view, players, me } = scene;
  const [side, ...others] = view.sides.filter(([seat]) => view.winners.includes(seat));
  if (!side) return _("The game is over.");
  if (others.length)
    return _("A shared win: {names}!", { names: listed(view.winners.map((seat) => players[seat].name)) });
  const names = sideName(scene, side);
  if (side.length > 1) return _("{names} win!", { names });
  return side[0] === me ? _("You win!") : _("{name} wins!", { name: names });
}

/** @param {Sitting} sitting @param {Scene} scene */
export function results({ game, snapshot, seals, mine }, scene) {
  const { headline, details } = game.ending(scene);
  const { over } = scene.view;
  const review =
    mine.length > 0 &&
    h("p.row", {}, h("a.button", { href: `/t/${snapshot?.table}/review` }, _("Review with the coach")));
  const round = h("section", { key: "round" }, h("h2", {}, headline), details, review);
  const scores = h(
    "section",
    { key: "scores" },
    h("h2", {}, _("Score sheet")),
    sheet(scene, game.lowestWins),
    snapshot && [seals.verdict(snapshot), !over && nextSeal(snapshot)],
  );
  const race = over && chart(scene);
  return h(
    "div.results",
    { key: `results ${scene.view.round} ${over}`, tabindex: 0, role: "group", "aria-label": _("Results") },
    over && h("div.winner", {}, confetti(), h("h2", {}, verdict(scene))),
    h(
      "div.columns",
      {},
      over ? [scores, race && h("section", {}, h("h2", {}, _("The race")), race), round] : [round, scores],
    ),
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

const PAPERS = ["pink", "orange", "turquoise", "yellow", "purple", "lime"];

const confetti = () =>
  Array.from({ length: 24 }, (_scrap, index) =>
    h("i", {
      style: {
        "--colour": `var(--${PAPERS[index % PAPERS.length]})`,
        "--x": (index * 37) % 100,
        "--y": (index * 53) % 90,
      },
    }),
  );

/** The buttons between rounds. @param {Sitting} sitting @param {Scene} scene */
export function afterRound(sitting, { view }) {
  const { snapshot, mine, showing } = sitting;
  if (!snapshot) return null;
  const look = () => ((sitting.showing = showing === "board" ? "results" : "board"), sitting.redraw());
  /** @param {string} label @param {() => unknown} onclick */
  const primary = (label, onclick) => h("button.primary.big", { key: label, onclick }, label);
  async function again() {
    const answer = await sitting.command("rematch", {});
    if (answer) location.assign(`/t/${answer.table}`);
  }
  const seated = mine.length > 0;
  return [
    h("button", { key: "look", onclick: look }, showing === "board" ? _("See the scores") : _("See the table")),
    !view.over && mine.some((seat) => !snapshot.seats[seat].ready) && primary(_("Next round"), () => sitting.ready()),
    view.over && seated && snapshot.guided && primary(_("Play a real game"), () => location.assign("/")),
    view.over &&
      seated &&
      snapshot.practice_of &&
      primary(_("Back to my game"), () => location.assign(`/t/${snapshot.practice_of}`)),
    view.over &&
      seated &&
      !isOneRound(snapshot) &&
      primary(snapshot.rematch && sitting.withOthers ? _("Join the rematch") : _("Play again"), again),
    !seated && snapshot.rematch && h("a.button", { href: `/t/${snapshot.rematch}` }, _("Watch the rematch")),
  ];
}
