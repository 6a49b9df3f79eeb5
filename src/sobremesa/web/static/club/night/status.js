// Where the night stands, and the organiser's next steps.

import { picker, radios } from "../../shared/controls.js";
import { askToConfirm, openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { _, n_, someOf } from "../../shared/words.js";
import { addLatecomer } from "./people.js";
import { gameTitle, isLastRound, present, progress, winnersLine } from "./view.js";

/** @param {NightView} view @returns {Record<How, string[]>} */
const ways = ({ games }) =>
  games.length
    ? {
        mix: [_("Mix them up"), _("People sit with others they haven't played yet.")],
        standing: [_("By standing"), _("The leaders play at table 1, the next at table 2, and so on.")],
        swiss: [
          _("By standing, no rematches"),
          _("Leaders play leaders, but nobody meets twice if it can be avoided."),
        ],
        final: [
          _("Winners to a final"),
          _(
            "Each table's winner moves on, and the best of the rest fill any extra seats. If they don't fit at one table, semifinals come first. Everybody else is seated by standing.",
          ),
        ],
      }
    : { mix: [_("At random")], standing: [_("In the order of the list")], swiss: [], final: [] };

/** @param {NightView} view */
function unfinished({ games }) {
  const numbers = (games.at(-1)?.tables ?? []).filter(({ over }) => !over).map(({ number }) => String(number));
  const [count, tables] = [numbers.length, someOf(numbers)];
  return count ? n_("Table {tables} hasn't finished.", "Tables {tables} haven't finished.", count, { tables }) : "";
}

/** @param {NightStore} night */
function seatNext({ view, change }) {
  const game = view.games.length + 1;
  /** @type {How[]} */
  const offered = view.ways.flatMap((way) => (way === "standing" && game > 1 ? [way, "swiss"] : [way]));
  /** @param {{how: How, size: number}} chosen */
  async function seat({ how, size }) {
    if (size === view.size || (await change({ do: "set", size }))) change({ do: "seat", how, game });
  }
  /** @param {Dialog<{how: How, size: number}>} dialog */
  const content = ({ state, update, close }) => [
    unfinished(view) &&
      h(
        "p.surface.notice",
        {},
        `${unfinished(view)} ${_("Their scores can still be entered, but this seating won't wait for them.")}`,
      ),
    radios(
      { name: "how", legend: _("Who sits where?"), look: "list" },
      offered.map((way) => {
        const [title, help] = ways(view)[way];
        return [way, [h("b", {}, title), help && h("span.help", {}, help)]];
      }),
      state.how,
      (how) => update({ how }),
    ),
    view.sizes.length > 1 &&
      picker(
        _("Players per table"),
        view.sizes.map((each) => [each, String(each)]),
        state.size,
        (size) => update({ size }),
      ),
    h("button.primary.big", { onclick: () => (close(), seat(state)) }, _("Seat them")),
  ];
  openDialog(_("Seat game {number}", { number: game }), content, { how: view.ways[0], size: view.size });
}

/** @param {NightStore} night */
function steps(night) {
  const { view, change } = night;
  if (view.finished)
    return h("button", { key: "reopen", onclick: () => change({ do: "set", finished: false }) }, _("Reopen the night"));
  const [game, latest] = [view.games.length, view.games.at(-1)];
  const done = latest?.tables.every(({ over }) => over) ?? true;
  const finish = () =>
    askToConfirm(
      _("Finish the night?"),
      `${unfinished(view)} ${_("The standings count as they are. You can still correct a score.")}`,
      _("Finish the night"),
      () => change({ do: "set", finished: true }),
    );
  const call = () =>
    askToConfirm(
      _("Call the last round?"),
      _("Each table finishes the round it's on, then stops."),
      _("Call the last round"),
      () => change({ do: "last-round", game }),
    );
  const unseat = () =>
    askToConfirm(
      _("Undo this seating?"),
      _("Its QR codes and printed cards will stop working."),
      _("Undo the seating"),
      () => change({ do: "unseat", game }),
    );
  /** @param {string} label @param {() => unknown} onclick @param {boolean} [primary] */
  const step = (label, onclick, primary) => h("button", { key: label, onclick, is: { primary, big: primary } }, label);
  return [
    view.ways.length > 0 && step(_("Seat game {number}", { number: game + 1 }), () => seatNext(night), done),
    latest?.last_round
      ? step(_("Cancel the last-round call"), () => change({ do: "last-round", game, on: false }))
      : !done && step(_("Call the last round"), call),
    step(_("Add a player"), () => addLatecomer(night)),
    latest && (latest.tables.some(({ begun }) => begun) ? null : step(_("Undo the seating"), unseat)),
    view.games.some(({ tables }) => tables.some(({ begun }) => begun)) &&
      step(_("Finish the night"), finish, done && !view.ways.length),
  ];
}

/** @param {NightStore} night */
export function nightStatus(night) {
  const { view } = night;
  const game = view.games.at(-1);
  const here = n_("{count} player", "{count} players", present(view).length);
  const [title, more] = view.finished
    ? [winnersLine(view), _("The night is finished.")]
    : game
      ? [gameTitle(view.games.length - 1), `${here} · ${progress(game)}`]
      : [here, _("Nobody has been seated yet.")];
  return h(
    "section.surface.running",
    { key: "running" },
    h("h2", {}, title, " ", h("span.help", {}, more)),
    isLastRound(view) && h("p.last-round", { role: "status" }, _("Last round! Finish the round you're on, then stop.")),
    view.holds && h("div.row", {}, steps(night)),
  );
}
