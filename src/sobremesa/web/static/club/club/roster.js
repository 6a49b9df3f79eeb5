// The roster: ticking who came, adding names, and mending their spelling.

import { ask, reason } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { apologise, dialog, picker, toggle } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { kept } from "../../shared/kept.js";
import { _, n_ } from "../../shared/words.js";
import { askForText } from "../asking.js";

const ticks = kept(`came ${boot.data.club}`, /** @type {string[]} */ ([]));

/** @param {OpenClub} club */
function addNames(club) {
  let typed = "";
  dialog(_("Add names"), ({ close }) => {
    /** @param {Blob} list */
    async function add(list) {
      try {
        const { names } = await ask("POST", "/api/sheets/names", list);
        if (await club.change({ do: "add", names })) close();
      } catch (error) {
        apologise(reason(error));
      }
    }
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => (typed = target.value);
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      target.files?.[0] && add(target.files[0]).then(() => (target.value = ""));
    return [
      h(
        "label.field",
        {},
        h("span", {}, _("Type or paste the names, one on each line")),
        h("textarea", { rows: 7, oninput }),
      ),
      h(
        "div.ways",
        {},
        h(
          "label.button.file",
          {},
          _("Open a spreadsheet"),
          h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange }),
        ),
        h("button.primary.big", { onclick: () => add(new Blob([typed])) }, _("Add them")),
      ),
    ];
  });
}

/** @param {OpenClub} club */
function merge(club) {
  const names = club.view.roster.map(({ name }) => /** @type {[string, string]} */ ([name, name]));
  let [[name], [into]] = names;
  dialog(_("Merge two spellings"), ({ close, redraw }) => [
    h("p", {}, _("If one person is on the roster twice, their results are put together. This can be undone.")),
    picker(_("The wrong spelling"), names, name, (chosen) => ((name = chosen), redraw())),
    picker(_("The right spelling"), names, into, (chosen) => ((into = chosen), redraw())),
    h(
      "button.primary.big",
      {
        "aria-disabled": name === into,
        onclick: async () => name !== into && (await club.change({ do: "merge", name, into })) && close(),
      },
      _("Merge them"),
    ),
  ]);
}

/** @param {OpenClub} club */
function edit(club) {
  /** @param {ClubMember} member */
  const line = ({ name, also }) =>
    h(
      "li",
      { key: name },
      h("b.about", {}, h("bdi", {}, name)),
      h(
        "div.row",
        {},
        h(
          "button",
          {
            onclick: () =>
              askForText(_("Change the name"), _("Name"), name, (into) => club.change({ do: "merge", name, into })),
          },
          _("Change the name"),
        ),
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
  dialog(_("Edit the roster"), () => [
    club.view.roster.length > 1 &&
      h("p", {}, h("button.primary", { onclick: () => merge(club) }, _("Merge two spellings"))),
    h("p.help", {}, _("Somebody who is removed keeps their results, and can be added again.")),
    h("ul.games", {}, club.view.roster.map(line)),
  ]);
}

/** @param {OpenClub} club */
export function roster(club) {
  const { id, roster } = club.view;
  const names = roster.map(({ name }) => name);
  const ticked = new Set(ticks.get());
  const came = names.filter((name) => ticked.has(name));
  const tick = (/** @type {string[]} */ these) => (ticks.set(these), club.draw());
  const all = came.length === names.length;
  const start = () => sessionStorage.setItem("names", JSON.stringify(came));
  return h(
    "section.paper.roster",
    { key: "roster" },
    h("h2", {}, names.length ? _("Who came?") : _("Roster")),
    !names.length && h("p", {}, _("Add the club's members. Then tick who came to start a night.")),
    h(
      "div.row",
      {},
      names.length > 0 &&
        h("button", { key: "all", onclick: () => tick(all ? [] : names) }, all ? _("Untick all") : _("Tick all")),
      h("button", { key: "add", is: { primary: !names.length }, onclick: () => addNames(club) }, _("Add names")),
      names.length > 0 && h("button", { key: "edit", onclick: () => edit(club) }, _("Edit the roster")),
    ),
    h(
      "div.ticks",
      {},
      names.map((name) =>
        toggle(name, ticked.has(name), (on) => tick(on ? [...came, name] : came.filter((each) => each !== name))),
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
