// Starting a score pad, from some names and a rulebook or from a spreadsheet.

import { postWithRetry, request } from "../../shared/api.js";
import { latestOnly } from "../../shared/async.js";
import { boot } from "../../shared/boot.js";
import { navigateOnce } from "../../shared/browser.js";
import { nameField, submitted } from "../../shared/controls.js";
import { showError } from "../../shared/dialog.js";
import { byId, find, h, show } from "../../shared/dom.js";
import { keepingPlace } from "../../shared/keep-place.js";
import { inPairs, requestForm } from "../../shared/new-table.js";
import { scoreText, within } from "../../shared/numbers.js";
import { stored } from "../../shared/storage.js";
import { Store } from "../../shared/store.js";
import { _, n_, listed } from "../../shared/words.js";
import { chosenGame, rulesControls, spreadsheetButton } from "../forms.js";
import { choicesOf, lineTitle } from "../sheets/grid.js";
import { openSheet } from "../sheets/opening.js";
import { preview, revealSheet } from "../sheets/preview.js";
import { printOut } from "./printing.js";

const COLUMNS_OF_A_BLANK = 6;

/** @typedef {import("../forms.js").GameChoice & {names: (string | null)[]}} Draft */
/** @typedef {{draft: Draft, sheet: OpenSheet<FoundScores> | null, form: Form | null}} State */

/** @type {{games: GameInfo[], most: number}} */
const { games, most } = boot.data;
const savedDraft = stored(
  "pad",
  /** @type {Draft} */ ({ game: games[0].name, rulebook: null, options: {}, names: [] }),
);
const [latestForm, latestSheet] = [latestOnly(), latestOnly()];
/** Settles once the sheet has been read with the latest choices. @type {Promise<unknown>} */
let reading = Promise.resolve();
/** @type {Store<State>} */
const page = new Store({ draft: savedDraft.get(), sheet: null, form: null }, (state) =>
  keepingPlace(() => render(state)),
);

/** The new pad, as the server takes it. */
function newPad() {
  const { draft, sheet } = page.state;
  const players = sheet?.found?.players ?? draft.names.filter((name) => name !== null);
  return { game: chosenGame(games, draft).name, rulebook: draft.rulebook, options: draft.options, players };
}

/** Change the draft. While a sheet is open its rules are the sheet's, and are not saved for the next pad. @param {Partial<Draft>} changes @param {State["sheet"]} [sheet] */
function change(changes, sheet = page.state.sheet) {
  const draft = { ...page.state.draft, ...changes };
  if (!sheet) savedDraft.set(draft);
  page.update({ draft, sheet, form: draft.game === page.state.draft.game ? page.state.form : null });
  const [game, found] = [chosenGame(games, draft), sheet?.found];
  const people =
    found?.progress?.seats ?? found?.stays.filter(({ joined }) => !joined).length ?? newPad().players.length;
  return latestForm(
    requestForm(game, draft, within(game.seats[0], people || game.usual_seats, game.seats[1])).catch(() => null),
    (form) => page.update({ form }),
  );
}

/** Change the rules. In another game, a sheet may read differently. @param {Partial<Draft>} changes */
function changeRules(changes) {
  change(changes);
  const { sheet } = page.state;
  if (changes.game && sheet && !sheet.found?.rulebook) readSheet(sheet.file, choicesOf(sheet)).catch(showError);
}

async function start() {
  await reading;
  const { sheet } = page.state;
  if (sheet && !sheet.found) return revealSheet(true);
  if (!newPad().players.length)
    return showError(_("Type the players' names first.")).closed.then(() => find(".names input")?.focus());
  return navigateOnce(async () => {
    const { scores, stays, progress } = sheet?.found ?? {};
    const { pad } = await postWithRetry("/api/pads", { ...newPad(), scores, stays, progress }, 3);
    location.assign(`/pad/${pad}`);
  });
}

/** Read a sheet, and take the rules that it shows. @param {Blob} file @param {SheetChoices} choices @param {Draft} [draft] the rules that it adds to */
function readSheet(file, choices, draft = page.state.draft) {
  const { name, for_one_match } = chosenGame(games, draft);
  const chosen = Object.fromEntries(Object.entries(draft.options).filter(([name]) => !for_one_match.includes(name)));
  const read = latestSheet(openSheet("scores", file, choices, { game: name }), (sheet) => {
    const { game, rulebook, options } = sheet.found ?? {};
    change(rulebook ? { game, rulebook, options } : { ...draft, options: { ...chosen, ...options } }, sheet);
  });
  reading = read.catch(() => {});
  return read;
}

/** Open another file. It owes nothing to the rules of an export that was open before. @param {Blob} file */
async function openFile(file) {
  await readSheet(file, {}, savedDraft.get());
  revealSheet();
}

/** @param {OpenSheet<FoundScores>} sheet */
function sheetPreview(sheet) {
  const { found, file } = sheet;
  const result = found && [
    h(
      "p.found",
      {},
      found.players.map((name, seat) =>
        h("span", {}, h("bdi", {}, name), " ", h("b", {}, scoreText(found.totals[seat]))),
      ),
    ),
    h("p", {}, n_("The sheet has {count} round.", "The sheet has {count} rounds.", found.scores.length)),
    found.left_out.length > 0 &&
      h("p", {}, _("Not counted: {lines}.", { lines: found.left_out.map(lineTitle).join(", ") })),
  ];
  /** @param {SheetChoices} [wanted] */
  const want = (wanted) => page.update({ sheet: page.state.sheet && { ...page.state.sheet, wanted } });
  return [
    preview(sheet, want, (choices) => readSheet(file, choices), result),
    h("p", { key: "instead" }, h("button", { onclick: () => change(savedDraft.get(), null) }, _("Type names instead"))),
  ];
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

/** @param {Form} form */
function partners({ sides }) {
  if (sides.length === 2) return _("Players 1 and 3 are partners, and so are 2 and 4.");
  const pairs = sides.map((side) => listed(side.map((seat) => String(seat + 1)))).join(" · ");
  return _("These players are partners: {pairs}", { pairs });
}

/** Whether a question is asked without being folded away. @param {Question} question */
const isMain = ({ handy, name, answers }) =>
  handy || (name === "teams" && answers.length > 1 && newPad().players.length >= 4);

/** @param {State} state */
function render(state) {
  const { draft, sheet, form } = state;
  const onPad = form && { ...form, questions: form.questions.filter(({ on_pad }) => on_pad) };
  const rules = rulesControls(games, draft, onPad, changeRules, isMain);
  show(
    byId("form"),
    h(
      "form.surface.new-pad",
      { onsubmit: submitted(start) },
      rules.game,
      h("h2", {}, _("Who is playing?"), h("span.help", {}, _("In the order they're sitting."))),
      sheet ? sheetPreview(sheet) : nameFields(state),
      form && inPairs(form) && h("p", { key: "pairs" }, partners(form)),
      h("div.names", { key: "rules" }, rules.rulebook, rules.main),
      rules.houseRules,
      h("button.primary.big", { type: "submit" }, _("Start the score pad")),
    ),
    h(
      "div.ways",
      {},
      spreadsheetButton(openFile),
      h("button", { onclick: () => printBlank().catch(showError) }, _("Print a blank one")),
    ),
  );
}

change({});
