// Starting a club night: a title, the names, and the rules for every table.

import { postWithRetry } from "../../shared/api.js";
import { latestOnly } from "../../shared/async.js";
import { boot } from "../../shared/boot.js";
import { navigateOnce } from "../../shared/browser.js";
import { picker, submitted, textField, toggle, typed } from "../../shared/controls.js";
import { showError } from "../../shared/dialog.js";
import { byId, h, show } from "../../shared/dom.js";
import { keepingPlace } from "../../shared/keep-place.js";
import { inPairs, requestForm } from "../../shared/new-table.js";
import { stored } from "../../shared/storage.js";
import { Store } from "../../shared/store.js";
import { _, listed } from "../../shared/words.js";
import { chosenGame, rulesControls } from "../forms.js";
import { asText, listOf, NamesField } from "../sheets/names.js";

/** @typedef {import("../forms.js").GameChoice & {title: string, text: string, size: number, rated: boolean, fixed: boolean}} Draft */
/** @typedef {{draft: Draft, form: Form | null, list: NameList}} State */

/** @type {{games: GameInfo[], most: number, club: string | null}} */
const { games, most, club } = boot.data;
/** @type {Draft} */
const usual = {
  title: "",
  text: "",
  game: games[0].name,
  rulebook: null,
  options: {},
  size: 4,
  rated: false,
  fixed: false,
};
const savedDraft = stored("night", usual);
const latest = latestOnly();
const first = { ...savedDraft.get(), ...tickedNames() };
/** @type {Store<State>} */
const page = new Store({ draft: first, form: null, list: listOf(first.text) }, (state) =>
  keepingPlace(() => render(state)),
);
const namesField = new NamesField(
  () => page.state.list,
  (list) => page.update({ list, draft: savedDraft.set({ ...page.state.draft, text: list.text }) }),
);

const usualTitle = () =>
  _("{day} club night", { day: new Intl.DateTimeFormat(boot.language, { weekday: "long" }).format() });

/** @param {Partial<Draft>} changes */
const changeDraft = (changes) =>
  page.update({ draft: savedDraft.set({ ...page.state.draft, ...changes }), ...(changes.game && { form: null }) });

/** Change the draft, and fetch the questions that follow from it. @param {Partial<Draft>} changes */
function changeRules(changes) {
  changeDraft(changes);
  const { draft } = page.state;
  const game = chosenGame(games, draft);
  latest(
    requestForm(game, draft, Math.min(draft.size, game.seats[1])).catch(() => null),
    (form) => page.update({ form }),
  );
}

/** @template T @param {T[]} items */
const twoByTwo = (items) => items.flatMap((item, index) => (index % 2 ? [[items[index - 1], item]] : []));

/** The choice of fixed pairs, with the pairs that the list makes. @param {State} state */
function fixedPairs({ draft, list }) {
  const names = list.sheet?.found?.names ?? [];
  const pairs = twoByTwo(names).map((pair) => listed(pair));
  if (names.length % 2) pairs.push(_("{name} has no partner yet", { name: names[names.length - 1] }));
  return h(
    "div",
    { key: "pairs" },
    toggle(_("Fixed pairs: each two names in a row are partners"), draft.fixed, (fixed) => changeDraft({ fixed })),
    draft.fixed && h("p.help", {}, pairs.join(" · ")),
  );
}

async function start() {
  const names = await namesField.names().catch((error) => void showError(error));
  if (names) await openNight(names);
}

/** @param {string[]} names */
const openNight = (names) =>
  navigateOnce(async () => {
    const { draft, form } = page.state;
    const rules = {
      game: chosenGame(games, draft).name,
      rulebook: draft.rulebook,
      options: form?.options,
      size: form?.seats,
    };
    const about = { title: draft.title.trim() || usualTitle(), club, rated: Boolean(club) && draft.rated };
    const pairs = draft.fixed && form && inPairs(form) ? twoByTwo([...names.keys()]) : null;
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const { night } = await postWithRetry("/api/nights", { ...about, ...rules, names, pairs, zone, respell: true }, 3);
    savedDraft.set({ ...draft, title: "" });
    location.assign(`/night/${night}`);
  });

/** @param {State} state */
function render(state) {
  const { draft, form } = state;
  const hasPairs = form && inPairs(form);
  const game = chosenGame(games, draft);
  const rules = rulesControls(games, draft, form, changeRules, ({ handy, in_heading }) => handy || in_heading);
  const sizes = [...Array(game.seats[1] + 1).keys()]
    .slice(Math.max(2, form?.fewest ?? 0))
    .filter((size) => !hasPairs || size % 2 === 0);
  const aboutSizes = hasPairs
    ? _("Partners sit across from each other. Anybody left over takes a turn sitting out.")
    : _("If the numbers don't come out even, some tables have one player fewer.");
  const aboutNames = _("Type or paste up to {most} names, one per line.", { most });
  const oninput = typed((title) => changeDraft({ title }));
  show(
    byId("form"),
    h(
      "form.surface.new-night",
      { onsubmit: submitted(start) },
      h("h2", {}, _("A new club night")),
      textField(_("Title"), { value: draft.title, placeholder: usualTitle(), maxlength: 80, oninput }),
      namesField.render([_("Who is playing?"), h("span.help", {}, aboutNames)]),
      rules.game,
      h(
        "div.questions",
        {},
        rules.rulebook,
        picker(
          [_("Players per table"), h("span.help", {}, aboutSizes)],
          sizes.map((size) => [size, String(size)]),
          form?.seats ?? draft.size,
          (size) => changeRules({ size }),
        ),
        rules.main,
      ),
      rules.houseRules,
      hasPairs && fixedPairs(state),
      club && toggle(_("It counts for the club's ratings"), draft.rated, (rated) => changeDraft({ rated })),
      h("button.primary.big", { type: "submit", disabled: !form }, _("Start the club night")),
    ),
  );
}

/** The names that were ticked on a club's page, as a change to the draft. */
function tickedNames() {
  try {
    const names = club && JSON.parse(sessionStorage.getItem("names") ?? "null");
    sessionStorage.removeItem("names");
    return names ? { text: asText(names) } : {};
  } catch {
    return {};
  }
}

changeRules({});
namesField.count();
