// The roster: ticking who came, adding names, and mending their spelling.

import { boot } from "../../shared/boot.js";
import { picker, toggle } from "../../shared/controls.js";
import { askToConfirm, openDialog, showError } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { stored } from "../../shared/storage.js";
import { _, n_ } from "../../shared/words.js";
import { askForText } from "../forms.js";
import { askForNeeds, needsInWords } from "../needs.js";
import { addNames } from "./adding.js";

const MOST_TABLES = 100;

export const savedTicks = stored(`came ${boot.data.club}`, /** @type {string[]} */ ([]));

/**
 * Correct a member's name, and give whether that was done. If it is another member's, ask before merging the two.
 * @param {ClubStore} club @param {string} name @param {string} into
 */
async function rename(club, name, into) {
  const done = await club.post("changes", { change: { do: "rename", name, into } }, (error) =>
    error.code === "another-member" ? offerToMerge(club, name, into, error) : (showError(error), false),
  );
  if (done)
    club.update({ ticked: savedTicks.set(club.state.ticked.map((each) => (each === name ? into.trim() : each))) });
  return done;
}

/** @param {ClubStore} club @param {string} name @param {string} into @param {Error} refusal */
async function offerToMerge(club, name, into, refusal) {
  let merged = Promise.resolve(false);
  await askToConfirm(
    _("Are they the same person?"),
    `${refusal.message} ${_("If {name} is that person, their results are combined. This can be undone.", { name })}`,
    _("Yes, merge them"),
    () => (merged = club.change({ do: "merge", name, into })),
  ).closed;
  return merged;
}

/** @param {ClubStore} club */
function merge(club) {
  const names = club.view.roster.map(({ name }) => /** @type {[string, string]} */ ([name, name]));
  /** @param {Dialog<{name: string, into: string}>} dialog */
  const content = ({ state: { name, into }, update, close }) => [
    h("p", {}, _("If one person is on the roster twice, their results are combined. This can be undone.")),
    picker(_("The wrong spelling"), names, name, (name) => update({ name })),
    picker(_("The right spelling"), names, into, (into) => update({ into })),
    h(
      "button.primary.big",
      {
        "aria-disabled": name === into,
        onclick: async () => name !== into && (await club.change({ do: "merge", name, into })) && close(),
      },
      _("Merge them"),
    ),
  ];
  openDialog(_("Merge two spellings"), content, { name: names[0][0], into: names[1][0] });
}

/** @param {ClubView} view @param {string} name */
function needsOf({ needs, pairs }, name) {
  const { table = null, beside = [], apart = [] } = needs?.find((each) => each.name === name) ?? {};
  const partner = pairs?.find((pair) => pair.includes(name))?.find((each) => each !== name) ?? null;
  return { table, beside, apart, partner };
}

/** @param {ClubStore} club @param {string} name */
function editNeeds({ view, change }, name) {
  const before = needsOf(view, name);
  const choices = {
    others: view.roster.map((each) => each.name).filter((each) => each !== name),
    nameOf: String,
    tables: Math.min(Math.ceil(view.roster.length / 2), MOST_TABLES),
    pairs: true,
    help: _("For every night of the club. Only organizers see these needs."),
  };
  askForNeeds(
    name,
    before,
    choices,
    async ({ partner, ...needs }) =>
      (await change({ do: "needs", name, ...needs })) &&
      (partner === before.partner || change({ do: "pair", name, other: partner })),
  );
}

/** @param {ClubStore} club */
function edit(club) {
  /** @param {ClubMember} member */
  const line = ({ name, also }) =>
    h(
      "li",
      { key: name },
      h(
        "div.about",
        {},
        h("b", {}, h("bdi", {}, name)),
        h("span.help", {}, needsInWords(needsOf(club.view, name), String)),
      ),
      h(
        "div.row",
        {},
        h(
          "button",
          {
            onclick: () => askForText(_("Change the name"), _("Name"), name, (into) => rename(club, name, into)),
          },
          _("Change the name"),
        ),
        h("button", { onclick: () => editNeeds(club, name) }, _("Seating needs")),
        h("button", { onclick: () => club.change({ do: "remove", name }) }, _("Remove")),
        also.map((other) =>
          h(
            "button",
            { key: other, onclick: () => club.change({ do: "part", name: other }) },
            _("“{name}” is somebody else", { name: other }),
          ),
        ),
      ),
    );
  openDialog(_("Edit the roster"), () => [
    club.view.roster.length > 1 &&
      h("p", {}, h("button.primary", { onclick: () => merge(club) }, _("Merge two spellings"))),
    h("p.help", {}, _("Anybody you remove keeps their results and can be added again.")),
    h("ul.games", {}, club.view.roster.map(line)),
  ]);
}

/** @param {ClubStore} club */
export function roster(club) {
  const { id, roster } = club.view;
  const names = roster.map(({ name }) => name);
  const ticked = new Set(club.state.ticked);
  const came = roster
    .filter(({ name, also }) => [name, ...also].some((each) => ticked.has(each)))
    .map(({ name }) => name);
  const tick = (/** @type {string[]} */ these) => club.update({ ticked: savedTicks.set(these) });
  const all = came.length === names.length;
  const start = () => sessionStorage.setItem("names", JSON.stringify(came));
  return h(
    "section.surface.roster",
    { key: "roster" },
    h("h2", {}, names.length ? _("Who came?") : _("Roster")),
    !names.length && h("p", {}, _("Add the club's members. Then check off who came to start a night.")),
    h(
      "div.row",
      {},
      names.length > 0 &&
        h("button", { key: "all", onclick: () => tick(all ? [] : names) }, all ? _("Uncheck all") : _("Check all")),
      h("button", { key: "add", is: { primary: !names.length }, onclick: () => addNames(club) }, _("Add names")),
      names.length > 0 && h("button", { key: "edit", onclick: () => edit(club) }, _("Edit the roster")),
    ),
    h(
      "div.ticks",
      {},
      names.map((name) =>
        toggle(name, came.includes(name), (on) => tick(on ? [...came, name] : came.filter((each) => each !== name))),
      ),
    ),
    names.length > 0 &&
      h(
        "a.button.primary.big",
        { href: `/nights?club=${id}`, onclick: start },
        came.length
          ? n_("Start a night with {count} player", "Start a night with {count} players", came.length)
          : _("Start a night"),
      ),
  );
}
