// Who is here: latecomers, leavers, names and seats.

import { dialog, picker } from "../../shared/controls.js";
import { find, h } from "../../shared/dom.js";
import { _, n_ } from "../../shared/words.js";
import { alphabetical, present, tableOf } from "./reading.js";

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

/** @param {string} name @param {(name: string) => unknown} save @param {Child[]} rest */
function nameForm(name, save, ...rest) {
  /** @param {Event & {target: HTMLFormElement}} event */
  const onsubmit = (event) => (event.preventDefault(), save(event.target.querySelector("input")?.value ?? ""));
  const input = h("input", { type: "text", value: name, maxlength: 40, required: true, autocomplete: "off" });
  return h("form.with-a-button", { onsubmit }, h("label.field", {}, h("span", {}, _("Name")), input), rest);
}

/** @param {OpenNight} night */
export function addLatecomer({ view, make }) {
  const tables = withRoom(view);
  let table = tables[0]?.[0] ?? null;
  dialog(_("Add a player"), ({ close }) => [
    nameForm(
      "",
      async (name) => (await make({ do: "add", name, table })) && close(),
      view.games.length > 0 &&
        picker(_("Where?"), [...tables, [null, _("Waits for the next game")]], table, (chosen) => (table = chosen)),
      h("button.primary", { type: "submit" }, _("Add")),
    ),
    view.games.length > 0 &&
      h(
        "p.help",
        {},
        _(
          "A game that you miss is worth 0, like last place. If you join a table in play, you start on its worst total.",
        ),
      ),
  ]);
  find("dialog input")?.focus();
}

/** @param {string} label @param {[number | null, string][]} answers @param {string} verb @param {(value: number | null) => unknown} act */
function choice(label, answers, verb, act) {
  let chosen = answers[0]?.[0];
  return (
    answers.length > 0 &&
    h(
      "div.with-a-button",
      {},
      picker(label, answers, chosen, (value) => (chosen = value)),
      h("button", { onclick: () => act(chosen) }, verb),
    )
  );
}

/** @param {OpenNight} night @param {number} person */
export function openPerson({ view, make }, person) {
  const [{ name, left }, game] = [view.people[person], view.games.at(-1)];
  const mine = tableOf(game, person);
  const act = async (/** @type {object} */ change) => (await make({ person, ...change })) && close();
  const others = present(view).filter((who) => who !== person && !tableOf(game, who)?.begun);
  const places = withRoom(view).filter(([number]) => number !== mine?.number);
  if (mine) places.push([null, _("Sits this game out")]);
  /** @type {[string, object][]} */
  const leaving = left
    ? [[_("{name} is back", { name }), { back: true }]]
    : mine && !mine.over
      ? [
          [_("Leaves after this game"), { after_game: true }],
          [mine.begun ? _("Leaves now, in mid-game") : _("Leaves without playing this game"), {}],
        ]
      : [[_("{name} has left", { name }), {}]];
  const { close } = dialog(name, () => [
    nameForm(name, (name) => act({ do: "rename", name }), h("button", { type: "submit" }, _("Rename"))),
    game &&
      !left &&
      !mine?.begun && [
        choice(
          _("Change places with"),
          others.map((who) => [who, `${view.people[who].name} (${where(view, who)})`]),
          _("Swap"),
          (other) => act({ do: "swap", other }),
        ),
        choice(_("Move to"), places, _("Move there"), (table) => act({ do: "move", table })),
        mine?.people.length === view.sizes[0] &&
          h(
            "p.help",
            {},
            _(
              "This table cannot play with fewer. If one moves away or leaves and nobody takes the seat, the rest sit out.",
            ),
          ),
      ],
    h(
      "div.menu",
      {},
      leaving.map(([label, how]) => h("button", { onclick: () => act({ do: "leave", ...how }) }, label)),
    ),
  ]);
}

/** @param {OpenNight} night @param {(who: number) => boolean} wanted */
export function people(night, wanted) {
  const { view } = night;
  /** @param {number} who */
  function person(who) {
    const { name, left } = view.people[who];
    const label = [h("bdi", {}, name), " ", h("span.help", {}, where(view, who))];
    return h(
      "li",
      { key: who, is: { left } },
      view.holds ? h("button", { onclick: () => openPerson(night, who) }, label) : h("div", {}, label),
    );
  }
  return h(
    "section.paper",
    { key: "people" },
    view.holds && h("p", {}, _("Tap a name to change it, to move that person, or if they leave.")),
    h("ul.plain.people", {}, alphabetical(view).filter(wanted).map(person)),
  );
}
