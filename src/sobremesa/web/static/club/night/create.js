// Starting a club night: a title, the names, and the rules for every table.

import { messageOf, postWithRetry } from "../../shared/api.js";
import { latestOnly, Timer } from "../../shared/async.js";
import { boot } from "../../shared/boot.js";
import { navigateOnce } from "../../shared/browser.js";
import { picker, submitted, textField, toggle, typed } from "../../shared/controls.js";
import { byId, find, h, show } from "../../shared/dom.js";
import { inPairs, requestForm } from "../../shared/new-table.js";
import { stored } from "../../shared/storage.js";
import { Store } from "../../shared/store.js";
import { _, n_ } from "../../shared/words.js";
import { chosenGame, namesIn, rulesControls, spreadsheetButton } from "../forms.js";

const SECONDS_AFTER_TYPING = 0.4;

/** @typedef {import("../forms.js").GameChoice & {title: string, text: string, size: number, rated: boolean}} Draft */
/** @typedef {{draft: Draft, form: Form | null, count: {said: string, wrong: boolean}}} State `count` is how the server read the names */

/** @type {{games: GameInfo[], most: number, club: string | null}} */
const { games, most, club } = boot.data;
/** @type {Draft} */
const usual = { title: "", text: "", game: games[0].name, rulebook: null, options: {}, size: 4, rated: false };
const savedDraft = stored("night", usual);
const NO_COUNT = { said: "", wrong: false };
const [latest, typing] = [latestOnly(), new Timer()];
/** @type {Store<State>} */
const page = new Store({ draft: savedDraft.get(), form: null, count: NO_COUNT }, render);

const usualTitle = () =>
  _("{day} club night", { day: new Intl.DateTimeFormat(boot.language, { weekday: "long" }).format() });

/** Names as a list that reads back the same. Those with a comma or a quote need a heading and quotes. @param {string[]} names */
const asText = (names) =>
  names.some((name) => /[,;"]/.test(name))
    ? [_("Name"), ...names.map((name) => `"${name.replaceAll('"', '""')}"`)].join("\n")
    : names.join("\n");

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

async function countNames() {
  const { text } = page.state.draft;
  const count = await namesIn(new Blob([text])).then(
    (names) => ({ said: n_("{count} player", "{count} players", names.length), wrong: false }),
    (error) => ({ said: messageOf(error), wrong: true }),
  );
  if (text === page.state.draft.text) page.update({ count: text.trim() ? count : NO_COUNT });
}

/** @param {string} text */
function changeNames(text) {
  changeDraft({ text });
  typing.start(SECONDS_AFTER_TYPING, countNames);
}

/** @param {File} file */
async function readSheet(file) {
  changeNames(asText(await namesIn(file)));
  // Rendering leaves alone a field that has been typed in.
  /** @type {HTMLTextAreaElement} */ (find("textarea")).value = page.state.draft.text;
}

const start = () =>
  navigateOnce(async () => {
    const names = await namesIn(new Blob([page.state.draft.text]));
    const { draft, form } = page.state;
    const rules = {
      game: chosenGame(games, draft).name,
      rulebook: draft.rulebook,
      options: form?.options,
      size: form?.seats,
    };
    const about = { title: draft.title.trim() || usualTitle(), club, rated: Boolean(club) && draft.rated };
    const { night } = await postWithRetry("/api/nights", { ...about, ...rules, names }, 3);
    savedDraft.set({ ...draft, title: "" });
    location.assign(`/night/${night}`);
  });

/** @param {State} state */
function render({ draft, form, count }) {
  const game = chosenGame(games, draft);
  const rules = rulesControls(
    games,
    draft,
    form,
    changeRules,
    ({ name, in_heading }) => name === game.length.option || in_heading,
  );
  const sizes = [...Array(game.seats[1] + 1).keys()].slice(Math.max(2, form?.fewest ?? 0));
  const aboutSizes =
    form && inPairs(form)
      ? _("Pairs need four. Any who are left over take turns to sit out.")
      : _("If the numbers do not come out even, some tables have one fewer.");
  const aboutNames = _("Type or paste up to {most} names, one on each line.", { most });
  const oninput = typed((title) => changeDraft({ title }));
  show(
    byId("form"),
    h(
      "form.surface.new-night",
      { onsubmit: submitted(start) },
      h("h2", {}, _("A new club night")),
      textField(_("Title"), { value: draft.title, placeholder: usualTitle(), maxlength: 80, oninput }),
      h(
        "label.field",
        {},
        h("span", {}, _("Who is playing?"), h("span.help", {}, aboutNames)),
        h("textarea", { rows: 8, required: true, spellcheck: "false", oninput: typed(changeNames) }, draft.text),
      ),
      h(
        "div.row.counted",
        {},
        h("p", { role: "status", is: { wrong: count.wrong } }, count.said),
        spreadsheetButton(readSheet),
      ),
      rules.game,
      h(
        "div.questions",
        {},
        rules.rulebook,
        picker(
          [_("Players at a table"), h("span.help", {}, aboutSizes)],
          sizes.map((size) => [size, String(size)]),
          form?.seats ?? draft.size,
          (size) => changeRules({ size }),
        ),
        rules.main,
      ),
      rules.houseRules,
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

changeRules(tickedNames());
if (page.state.draft.text) countNames();
