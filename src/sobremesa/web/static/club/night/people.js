// Who is here: latecomers, leavers, names and seats.

import { picker, submitted, textField } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialog.js";
import { find, h } from "../../shared/dom.js";
import { _, n_ } from "../../shared/words.js";
import { askWhenTheyLeave, joinsWhen, mayBeOnPaper } from "./mid-game.js";
import { aboutNeeds, editNeeds, mindingNeeds } from "./needs.js";
import { alphabetical, present, tableOf } from "./view.js";

/** @param {NightView} view @param {number} who */
function where({ people, games }, who) {
  const [game, table] = [games.at(-1), tableOf(games.at(-1), who)];
  if (people[who].left) return _("Has left");
  if (table) return _("Table {number}", { number: table.number });
  return game && (game.out.includes(who) ? _("Sitting out") : _("Waiting"));
}

/** The tables that can take one more, the smallest first. @param {NightView} view @returns {[number | null, string][]} */
const withRoom = ({ games, sizes }) =>
  (games.at(-1)?.tables ?? [])
    .filter(({ people, over, screen }) => sizes.includes(people.length + 1) && !over && !screen?.table)
    .sort((one, other) => Number(one.top) - Number(other.top) || one.people.length - other.people.length)
    .map(({ number, people }) => [
      number,
      `${_("Table {number}", { number })} (${n_("{count} player", "{count} players", people.length)})`,
    ]);

/** @param {string} value @param {(name: string) => unknown} save @param {Child[]} rest */
const personForm = (value, save, ...rest) =>
  h(
    "form.with-a-button",
    { onsubmit: submitted(([name]) => save(name.value)) },
    textField(_("Name"), { value, maxlength: 40, required: true, autocomplete: "off" }),
    rest,
  );

/** @param {NightStore} night */
export function addLatecomer(night) {
  const { view } = night;
  const tables = withRoom(view);
  /** @param {Dialog<{table: number | null, after_round: number}>} dialog */
  const content = ({ state: { table, after_round }, update, close }) => [
    personForm(
      "",
      async (name) =>
        (await mindingNeeds(night, () =>
          night.post("changes", { change: { do: "add", name, table, after_round }, respell: true }),
        )) && close(),
      view.games.length > 0 &&
        picker(_("Where?"), [...tables, [null, _("Waits for a new table or the next game")]], table, (table) =>
          update({ table, after_round: 0 }),
        ),
      joinsWhen(view, table, after_round, (after_round) => update({ after_round })),
      h("button.primary", { type: "submit", key: "add" }, _("Add")),
    ),
    view.games.length > 0 &&
      h(
        "p.help",
        {},
        _(
          "A game you miss is worth 0, like last place. If you join a game in progress, you start with that table's worst total.",
        ),
      ),
  ];
  const dialog = openDialog(_("Add a player"), content, { table: tables[0]?.[0] ?? null, after_round: 0 });
  find("input", dialog.element)?.focus();
}

/** A picker with a button that acts on what it shows. @param {string} label @param {[number | null, string][]} answers @param {number | null} chosen @param {(value: number | null) => void} choose @param {string} verb @param {() => unknown} onclick @param {Child} [more] */
const pickerWithButton = (label, answers, chosen, choose, verb, onclick, more) =>
  answers.length > 0 &&
  h("div.with-a-button", {}, picker(label, answers, chosen, choose), more, h("button", { onclick }, verb));

/** @param {NightStore} night @param {number} person */
export function openPerson(night, person) {
  const { view, change } = night;
  const [{ name, left }, game] = [view.people[person], view.games.at(-1)];
  const mine = tableOf(game, person);
  const act = async (/** @type {object} */ what) =>
    (await mindingNeeds(night, () => change({ person, ...what }))) && close();
  const others = present(view).filter((who) => who !== person && !tableOf(game, who)?.begun);
  const places = withRoom(view).filter(([number]) => number !== mine?.number);
  if (mine) places.push([null, _("Sits out this game")]);
  const leave = (/** @type {object} */ how) => () => act({ do: "leave", ...how });
  const midGame = mine?.begun
    ? leave({})
    : mayBeOnPaper(view, mine) && (() => (close(), askWhenTheyLeave(night, person)));
  const inPlay = !!mine && !mine.over && !view.finished;
  const leftMidGame = left && inPlay && (mine.stays[mine.people.indexOf(person)]?.left ?? null) !== null;
  /** @type {[string, false | (() => unknown)][]} */
  const leaving = left
    ? [
        [_("{name} is back for the next game", { name }), leftMidGame && leave({ back: true, after_game: true })],
        [
          leftMidGame ? _("{name} is back in this game", { name }) : _("{name} is back", { name }),
          leave({ back: true }),
        ],
      ]
    : inPlay
      ? [
          [_("Leaves after this game"), leave({ after_game: true })],
          [_("Leaves now, during the game"), midGame],
          [_("Leaves without playing this game"), !mine.begun && leave({})],
        ]
      : [[_("{name} has left", { name }), leave({})]];
  /** @param {Dialog<{other: number | null, table: number | null, joins: number}>} dialog @returns {Child} */
  const content = ({ state: { other, table, joins }, update }) => [
    personForm(name, (name) => act({ do: "rename", name }), h("button", { type: "submit" }, _("Rename"))),
    game &&
      !left &&
      !mine?.begun && [
        pickerWithButton(
          _("Trade places with"),
          others.map((who) => [who, `${view.people[who].name} (${where(view, who)})`]),
          other,
          (other) => update({ other }),
          _("Trade"),
          () => act({ do: "swap", other }),
        ),
        pickerWithButton(
          _("Move to"),
          places,
          table,
          (table) => update({ table, joins: 0 }),
          _("Move there"),
          () => act({ do: "move", table, after_round: joins }),
          !mine && joinsWhen(view, table, joins, (joins) => update({ joins })),
        ),
        mine?.people.length === view.sizes[0] &&
          h(
            "p.help",
            {},
            _(
              "This table can't play with fewer people. If somebody moves or leaves and nobody takes the seat, the rest sit out.",
            ),
          ),
      ],
    leftMidGame && h("p", {}, _("If they come back to this game, they get the worst score of each round they missed.")),
    h(
      "div.menu",
      {},
      !left &&
        h(
          "button",
          { onclick: () => (close(), editNeeds(night, person)) },
          view.in_pairs ? _("Seating needs and partner") : _("Seating needs"),
        ),
      leaving.map(([label, onclick]) => onclick && h("button", { onclick }, label)),
    ),
  ];
  const choices = { other: others.at(0) ?? null, table: places[0]?.[0] ?? null, joins: 0 };
  const { close } = openDialog(name, content, choices);
}

/** @param {NightStore} night @param {(who: number) => boolean} wanted */
export function people(night, wanted) {
  const { view } = night;
  /** @param {number} who */
  function person(who) {
    const { name, left } = view.people[who];
    const label = [
      h("bdi", {}, name),
      " ",
      h("span.help", {}, where(view, who)),
      " ",
      h("span.help.needs", {}, aboutNeeds(view, who)),
    ];
    return h(
      "li",
      { key: who, is: { left } },
      view.holds ? h("button", { onclick: () => openPerson(night, who) }, label) : h("div", {}, label),
    );
  }
  return h(
    "section.surface",
    { key: "people" },
    view.holds &&
      h("p", {}, _("Tap a name to fix it, move that person, set their seating needs, or mark that they left.")),
    h("ul.plain.people", {}, alphabetical(view).filter(wanted).map(person)),
  );
}
