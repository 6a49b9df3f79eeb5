// The round in play: who starts, and taking its scores.

import { randomText } from "../../shared/api.js";
import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { nameTag } from "../../shared/sheet.js";
import { _, n_, listed } from "../../shared/words.js";
import { tile } from "../../tiles/tile.js";
import { askScore, savedKeypad, SECONDS_OF_A_DOUBLE_TAP } from "./keypad.js";
import { enter, padSides, plays, roundTitle, scoreOf, sidesWithoutScore } from "./view.js";

/** @typedef {import("./keypad.js").ScoreQuestion} ScoreQuestion */
/** @typedef {import("./keypad.js").Entering} Entering */

const TALLIES = [1, 2, 3, 4];

/** Settle the round with one tap. A second tap must not settle the next round too. @param {PadStore} pad @param {{winner?: number, score?: number}} result */
function closeAtOnce(pad, result) {
  if (performance.now() - pad.state.closedAt < SECONDS_OF_A_DOUBLE_TAP * 1000) return;
  pad.update({ closedAt: performance.now() });
  enter(pad, { do: "close", round: pad.view.round, ...result });
}

/** Ask for one cell's score. If it was empty, the round's other empty cells follow. @param {PadStore} pad @param {PadSide} side @param {number} round @param {Entering} [entering] */
export function enterCell(pad, side, round, entering) {
  /** @param {PadSide} side @returns {ScoreQuestion} */
  function question(side) {
    const now = scoreOf(pad.view, side, round);
    const others = () =>
      now === null ? sidesWithoutScore(pad.view, round).filter(({ seat }) => seat !== side.seat) : [];
    return {
      side,
      now,
      place: { kind: "cell", seat: side.seat, round },
      label: others().length ? _("Next") : _("Save"),
      save: (score) => enter(pad, { do: "score", round, player: side.seat, score }),
      next() {
        const other = others().find(({ seat }) => seat > side.seat) ?? others()[0];
        return other && question(other);
      },
    };
  }
  askScore(pad, roundTitle(pad.view, round), question(side), entering);
}

/** Give the round's winner 0, if there is one, and ask what the others were left with. @param {PadStore} pad @param {PadSide} [winner] */
function countAgainst(pad, winner) {
  const { round } = pad.view;
  const other = sidesWithoutScore(pad.view, round).find(({ seat }) => seat !== winner?.seat);
  if (winner) enter(pad, { do: "score", round, player: winner.seat, score: 0 });
  if (other) enterCell(pad, other, round);
}

/** @param {PadStore} pad @param {PadSide} side @param {Entering} [entering] */
function won(pad, side, entering) {
  const { round, stake, winner_is_spared } = pad.view;
  if (winner_is_spared) return countAgainst(pad, side);
  if (stake) return closeAtOnce(pad, { winner: side.seat, score: stake });
  /** @type {ScoreQuestion} */
  const question = {
    side,
    now: null,
    place: { kind: "win", seat: side.seat, round },
    label: _("Save"),
    save: (score) => enter(pad, { do: "close", round, winner: side.seat, score }),
  };
  askScore(pad, roundTitle(pad.view, round), question, entering);
}

/** Open the keypad as it was before a reload. @param {PadStore} pad */
export function resumeKeypad(pad) {
  const saved = savedKeypad.get();
  const side = padSides(pad.view).find(({ seat }) => seat === saved?.place.seat);
  if (!saved || !side || !pad.view.holds) return;
  const { place, entering } = saved;
  if (place.kind === "cell") enterCell(pad, side, place.round, entering);
  else if (place.round === pad.view.round) won(pad, side, entering);
}

/** @param {PadStore} pad @param {PadSide[]} sides */
function tallies(pad, sides) {
  const { round, multiple, playing_bonus } = pad.view;
  /** @param {PadSide} side @param {number} score @param {string} [bonus] its name */
  function button({ seat, name }, score, bonus) {
    // A tally shows at once, so a second press is meant, and has an id of its own.
    const onclick = () => pad.post("entries", { entry: { do: "tally", round, player: seat, score }, id: randomText() });
    const label = bonus ? `${bonus} +${score}` : `+${score}`;
    return h("button", { onclick, "aria-label": `${name}: ${label}`, is: { bonus: !!bonus } }, label);
  }
  return [
    h("h3", {}, _("Points during the round")),
    sides.map((side) =>
      h(
        "div.tallies",
        { key: side.seat },
        nameTag(side),
        h("b", {}, scoreOf(pad.view, side, round) ?? 0),
        multiple > 1 && TALLIES.map((times) => button(side, times * multiple)),
        playing_bonus && button(side, playing_bonus.points, playing_bonus.name),
      ),
    ),
  ];
}

/** @param {PadStore} pad */
function entering(pad) {
  const { view } = pad;
  const { round, stake, winner_takes, winner_is_spared, multiple, playing_bonus, tallying } = view;
  const sides = padSides(view).filter((side) => plays(side, round));
  const owed = sidesWithoutScore(view, round);
  if (!owed.length && !tallying) return h("button.big", { key: "enter", "aria-disabled": true }, _("Saving…"));
  if (!(stake || winner_takes || winner_is_spared) || (owed.length < sides.length && !tallying))
    return h(
      "button.primary.big",
      { key: "enter", onclick: () => enterCell(pad, owed[0], round) },
      owed.length < sides.length ? _("Enter the other scores") : _("Enter the scores"),
    );
  return [
    (multiple > 1 || playing_bonus) && tallies(pad, sides),
    h("h3", { key: "who" }, _("Who won the round?")),
    h(
      "div.who-won",
      { key: "winner" },
      sides.map((side) => h("button.big", { key: side.seat, onclick: () => won(pad, side) }, nameTag(side))),
      h("button.big", { onclick: () => (winner_is_spared ? countAgainst(pad) : closeAtOnce(pad, {})) }, view.no_winner),
    ),
  ];
}

/** @param {PadStore} pad */
const chooseStarter = (pad) =>
  openDialog(_("Who starts?"), ({ close }) =>
    h(
      "div.menu",
      {},
      pad.view.players.map(
        (each, player) =>
          plays(each, pad.view.round) &&
          h("button", { onclick: () => (close(), enter(pad, { do: "starts", player })) }, h("bdi", {}, each.name)),
      ),
    ),
  );

/** @param {PadStore} pad */
export function currentRound(pad) {
  const { view } = pad;
  const { round, stake, holds } = view;
  if (view.over) {
    const names = listed(view.winners.map((seat) => view.players[seat].name));
    const said = view.winners.length
      ? n_("{names} wins!", "{names} win!", view.winners.length, { names })
      : _("Finished");
    return h("section.winner", { key: "over", role: "status" }, h("h2", {}, said));
  }
  const engine = view.engines[round];
  return h(
    "section.surface.now",
    { key: "now" },
    h(
      "div.briefing",
      { role: "status" },
      engine && tile(engine, view.highest ?? 0),
      h(
        "div",
        {},
        h("h2", {}, roundTitle(view, round)),
        engine && h("p", {}, _("The engine is the {engine}.", { engine })),
        h("p", {}, h("b", {}, view.opening)),
        stake &&
          !view.objective.counts_wins &&
          h("p", {}, n_("It's worth {count} point.", "It's worth {count} points.", stake)),
        view.stop_after === round + 1 && h("p.last-round", {}, _("Last round!")),
      ),
    ),
    holds && entering(pad),
    holds &&
      view.starter !== null &&
      h("button", { key: "starter", onclick: () => chooseStarter(pad) }, _("Somebody else starts")),
  );
}
