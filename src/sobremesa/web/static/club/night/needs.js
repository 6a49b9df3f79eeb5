// People's needs at a night, and those that its seating does not meet. Only the organiser's view has them.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { askForNeeds, needsInWords } from "../needs.js";
import { alphabetical, tableOf } from "./view.js";

/** @param {NightView} view @param {number} who */
function needsOf({ needs, people }, who) {
  const { table = null, beside = [], apart = [] } = needs?.[who] ?? {};
  return { table, beside, apart, partner: people[who].partner };
}

/** @param {NightView} view @param {number} who */
export const aboutNeeds = (view, who) => needsInWords(needsOf(view, who), (other) => view.people[other].name);

/** @param {NightStore} night @param {number} person */
export function editNeeds({ view, change }, person) {
  const before = needsOf(view, person);
  const choices = {
    others: alphabetical(view).filter((who) => who !== person),
    nameOf: (/** @type {number} */ who) => view.people[who].name,
    tables: Math.ceil(view.people.length / view.sizes[0]),
    pairs: view.in_pairs,
    help: _("For the games still to be seated tonight. Only organizers see these needs."),
  };
  askForNeeds(view.people[person].name, before, choices, async ({ partner, ...needs }) => {
    const isSame = JSON.stringify({ ...needs, partner: before.partner }) === JSON.stringify(before);
    if (!isSame && !(await change({ do: "needs", person, ...needs }))) return false;
    return partner === before.partner || change({ do: "pair", person, other: partner });
  });
}

/** A sentence for each need that the game in play does not meet. @param {NightView} view */
function unmet({ unmet = [], needs = [], people, games, finished }) {
  const playing = (/** @type {number} */ who) => !finished && tableOf(games.at(-1), who)?.over === false;
  const faults = unmet.filter(
    ({ person, need, other }) =>
      playing(person) && !(need === "partner" && Number(other) < person && playing(Number(other))),
  );
  const sentences = faults.map(({ person, need, other }) => {
    const names = { name: people[person].name, other: other === null ? "" : people[other].name };
    const stay = { ...names, number: needs[person].table ?? 0 };
    return {
      table: games.at(-1)?.tables.some(({ number }) => number === stay.number)
        ? _("{name} needs to stay at table {number}.", stay)
        : _("{name} needs to stay at table {number}, but this game has no table {number}.", stay),
      beside: _("{name} needs to sit next to {other}.", names),
      apart: _("{name} shouldn't be at a table with {other}.", names),
      partner: _("{name} and {other} should be partners.", names),
    }[need];
  });
  const absent = needs.flatMap(({ absent }, who) =>
    absent
      .filter(() => !people[who].left && (!games.length || playing(who)))
      .map((other) => _("{name} needs to sit next to {other}, who isn't here.", { name: people[who].name, other })),
  );
  return [...sentences, ...absent];
}

/** @param {string[]} sentences */
const list = (sentences) =>
  h(
    "ul",
    {},
    sentences.map((sentence) => h("li", {}, sentence)),
  );

/** @param {NightView} view */
export function unmetNeeds(view) {
  const sentences = unmet(view);
  return (
    sentences.length > 0 &&
    h(
      "section.surface.notice.unmet",
      { key: "unmet", role: "status" },
      h("h2", {}, _("Needs that aren't met"), " ", h("span.help", {}, _("Only organizers see this."))),
      list(sentences),
    )
  );
}

/** Make a change to the seats, and say so if it breaks a need. @param {NightStore} night @param {() => Promise<boolean>} change */
export async function mindingNeeds(night, change) {
  const before = unmet(night.view);
  if (!(await change())) return false;
  const broken = unmet(night.view).filter((sentence) => !before.includes(sentence));
  if (broken.length)
    openDialog(_("Done, but check the seats"), ({ close }) => [
      list(broken),
      h("button.primary.big", { onclick: close }, _("OK")),
    ]);
  return true;
}
