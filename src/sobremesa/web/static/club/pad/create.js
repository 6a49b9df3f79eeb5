// Starting a score pad, from some names and a rulebook or from a spreadsheet.

import { postWithRetry, request } from "../../shared/api.js";
import { latestOnly } from "../../shared/async.js";
import { boot } from "../../shared/boot.js";
import { navigateOnce } from "../../shared/browser.js";
import { nameField, submitted } from "../../shared/controls.js";
import { showError } from "../../shared/dialog.js";
import { byId, find, h, show } from "../../shared/dom.js";
import { inPairs, requestForm } from "../../shared/new-table.js";
import { within } from "../../shared/numbers.js";
import { stored } from "../../shared/storage.js";
import { Store } from "../../shared/store.js";
import { _, n_, listed } from "../../shared/words.js";
import { chosenGame, rulesControls, spreadsheetButton } from "../forms.js";
import { printOut } from "./printing.js";

const COLUMNS_OF_A_BLANK = 6;

/** @typedef {import("../forms.js").GameChoice & {names: (string | null)[]}} Draft */
/** @typedef {{players: string[], scores: (number | null)[][], stays: object[]}} Sheet what a spreadsheet held */
/** @typedef {{draft: Draft, sheet: Sheet | null, form: Form | null}} State */

/** @type {{games: GameInfo[], most: number}} */
const { games, most } = boot.data;
const savedDraft = stored(
  "pad",
  /** @type {Draft} */ ({ game: games[0].name, rulebook: null, options: {}, names: [] }),
);
const latest = latestOnly();
/** @type {Store<State>} */
const page = new Store({ draft: savedDraft.get(), sheet: null, form: null }, render);

/** The new pad, as the server takes it. */
function newPad() {
  const { draft, sheet } = page.state;
  const players = sheet?.players ?? draft.names.filter((name) => name !== null);
  return { game: chosenGame(games, draft).name, rulebook: draft.rulebook, options: draft.options, players };
}

/** @param {Partial<Draft>} changes @param {Sheet | null} [sheet] */
function change(changes, sheet = page.state.sheet) {
  const draft = savedDraft.set({ ...page.state.draft, ...changes });
  page.update({ draft, sheet, form: draft.game === page.state.draft.game ? page.state.form : null });
  const game = chosenGame(games, draft);
  const seats = within(game.seats[0], newPad().players.length || game.usual_seats, game.seats[1]);
  return latest(
    requestForm(game, draft, seats).catch(() => null),
    (form) => page.update({ form }),
  );
}

function start() {
  if (!newPad().players.length)
    return showError(_("Type the players' names first.")).closed.then(() => find(".names input")?.focus());
  return navigateOnce(async () => {
    const { sheet } = page.state;
    const { pad } = await postWithRetry("/api/pads", { ...newPad(), scores: sheet?.scores, stays: sheet?.stays }, 3);
    location.assign(`/pad/${pad}`);
  });
}

/** @param {File} file */
async function readSheet(file) {
  const found = await request("POST", `/api/sheets/scores?game=${newPad().game}`, file);
  const { draft } = page.state;
  const { for_one_match } = chosenGame(games, draft);
  const chosen = Object.fromEntries(Object.entries(draft.options).filter(([name]) => !for_one_match.includes(name)));
  const { game, rulebook, options } = found;
  await change(rulebook ? { game, rulebook, options } : { options: { ...chosen, ...options } }, found);
  find(".from-a-sheet")?.scrollIntoView({ block: "center" });
}

async function printBlank() {
  const [{ draft, form }, pad] = [page.state, newPad()];
  if (pad.players.length) return printOut(await request("POST", "/api/pads/blank", pad));
  const columns = form && inPairs(form) ? form.seats : Math.min(COLUMNS_OF_A_BLANK, chosenGame(games, draft).seats[1]);
  const [players, options] = [[...Array(columns).keys()].map(String), { ...draft.options }];
  // The heading says what the form shows, whatever would be usual for so many columns.
  if (form) for (const { name, in_heading } of form.questions) if (in_heading) options[name] = form.settled[name];
  /** @type {PadView} */
  const view = await request("POST", "/api/pads/blank", { ...pad, options, players });
  printOut({ ...view, players: view.players.map((each) => ({ ...each, name: "" })) });
}

/** A field for each name, and one more to fill in. @param {State} state */
function nameFields({ draft: { names }, form }) {
  const filled = names.map(Boolean).lastIndexOf(true) + 1;
  const fields = [...Array(Math.min(Math.max(filled + 1, form?.fewest ?? 0, 2), most)).keys()].map((index) =>
    nameField(_("Player {number}", { number: index + 1 }), names[index] ?? null, (name) =>
      change({ names: Array.from({ length: most }, (_none, each) => (each === index ? name : (names[each] ?? null))) }),
    ),
  );
  /** Enter goes on to the next name, and from an empty one it starts. @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onkeydown(event) {
    const next = event.target.parentElement?.nextElementSibling?.querySelector("input");
    if (event.key === "Enter" && event.target.value && next) (event.preventDefault(), next.focus());
  }
  return h("div.names", { onkeydown }, fields);
}

/** @param {State} state */
function render(state) {
  const { draft, sheet, form } = state;
  const onPad = form && { ...form, questions: form.questions.filter(({ on_pad }) => on_pad) };
  const rules = rulesControls(
    games,
    draft,
    onPad,
    change,
    ({ name }) => name === chosenGame(games, draft).length.option,
  );
  show(
    byId("form"),
    h(
      "form.surface.new-pad",
      { onsubmit: submitted(start) },
      rules.game,
      h("h2", {}, _("Who is playing?"), h("span.help", {}, _("In the order in which they sit."))),
      sheet
        ? h(
            "div.from-a-sheet",
            { role: "status" },
            h("p", {}, h("b", {}, listed(sheet.players))),
            h("p", {}, n_("The sheet has {count} round.", "The sheet has {count} rounds.", sheet.scores.length)),
            h("button", { onclick: () => change({}, null) }, _("Type names instead")),
          )
        : nameFields(state),
      form && inPairs(form) && h("p", { key: "pairs" }, _("Players 1 and 3 are partners, and so are 2 and 4.")),
      h("div.names", { key: "rules" }, rules.rulebook, rules.main),
      rules.houseRules,
      h("button.primary.big", { type: "submit" }, _("Start the score pad")),
    ),
    h(
      "div.ways",
      {},
      spreadsheetButton(readSheet),
      h("button", { onclick: () => printBlank().catch(showError) }, _("Print a blank one")),
    ),
  );
}

change({});
