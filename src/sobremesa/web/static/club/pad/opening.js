// Starting a score pad: names, a rulebook, and go. Or a spreadsheet.

import { ask, insist, reason } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { apologise, nameField, picker, radios } from "../../shared/controls.js";
import { byId, find, h, show } from "../../shared/dom.js";
import { kept } from "../../shared/kept.js";
import { inPairs, rulebookOf } from "../../shared/opening.js";
import { keptUnder, questions } from "../../shared/rules.js";
import { _, listed, n_ } from "../../shared/words.js";
import { printOut } from "./printing.js";

const COLUMNS_OF_A_BLANK = 6;

/** @type {{games: GameInfo[], most: number}} */
const { games, most } = boot.data;
/** @type {{game: string, rulebook: string | null, options: Options, names: (string | null)[]}} */
const usual = { game: games[0].name, rulebook: null, options: {}, names: [] };
const remembered = kept("pad", usual);
const draft = remembered.get();
/** What a spreadsheet held. @type {{players: string[], scores: (number | null)[][], stays: object[]} | null} */
let sheet = null;
/** @type {Form | null} */
let form = null;
let asked = 0;
let starting = false;
addEventListener("pageshow", () => (starting = false));

const game = () => games.find(({ name }) => name === draft.game) ?? games[0];
const names = () => sheet?.players ?? draft.names.filter((name) => name !== null);
const ruled = () => ({ game: game().name, rulebook: draft.rulebook, options: draft.options, players: names() });

/** @param {Partial<typeof draft>} changes */
async function change(changes) {
  remembered.set(Object.assign(draft, changes));
  const turn = ++asked;
  const [fewest, seated] = game().seats;
  const seats = Math.min(Math.max(names().length || game().usual_seats, fewest), seated);
  draw();
  const answer = await ask("POST", `/api/games/${game().name}/form`, { ...ruled(), seats }).catch(() => null);
  if (turn === asked) form = answer;
  draw();
}

/** @param {() => Promise<unknown>} work */
const attempt = (work) => work().catch((error) => ((starting = false), apologise(reason(error))));

/** @param {Event} event */
function start(event) {
  event.preventDefault();
  if (!names().length)
    return apologise(_("Type the players' names first.")).closed.then(() => find(".names input")?.focus());
  if (starting) return;
  starting = true;
  attempt(async () => {
    const { pad } = await insist("/api/pads", { ...ruled(), scores: sheet?.scores, stays: sheet?.stays }, 3);
    location.assign(`/pad/${pad}`);
  });
}

/** @param {{target: HTMLInputElement}} event */
const open = ({ target }) =>
  attempt(async () => {
    const file = target.files?.[0];
    if (!file) return;
    const found = await ask("POST", `/api/sheets/scores?game=${game().name}`, file).finally(() => (target.value = ""));
    sheet = found;
    const { first_engine, rounds, ...chosen } = draft.options; // those two were for another game
    await change(
      found.rulebook
        ? { game: found.game, rulebook: found.rulebook, options: found.options }
        : { options: { ...chosen, ...found.options } },
    );
    find(".from-a-sheet")?.scrollIntoView({ block: "center" });
  });

const printBlank = () =>
  attempt(async () => {
    const columns = form && inPairs(form) ? form.seats : Math.min(COLUMNS_OF_A_BLANK, game().seats[1]);
    const players = names().length ? names() : [...Array(columns).keys()].map(String);
    const options = names().length ? draft.options : { ...draft.options, set: form?.settled.set };
    /** @type {PadView} */
    const view = await ask("POST", "/api/pads/blank", { ...ruled(), options, players });
    printOut(names().length ? view : { ...view, players: view.players.map((each) => ({ ...each, name: "" })) });
  });

/** There is always one more to fill in. */
function nameFields() {
  const filled = draft.names.reduce((/** @type {number} */ count, name, index) => (name ? index + 1 : count), 0);
  const fields = [...Array(Math.min(Math.max(filled + 1, form?.fewest ?? 0, 2), most)).keys()].map((index) =>
    nameField(_("Player {number}", { number: index + 1 }), draft.names[index] ?? null, (name) => {
      draft.names = Array.from({ length: most }, (_none, each) =>
        each === index ? name : (draft.names[each] ?? null),
      );
      change({});
    }),
  );
  /** Enter goes on to the next name, and from an empty one it starts. @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onkeydown(event) {
    const next = event.target.parentElement?.nextElementSibling?.querySelector("input");
    if (event.key === "Enter" && event.target.value && next) (event.preventDefault(), next.focus());
  }
  return h("div.names", { onkeydown }, fields);
}

function draw() {
  const chosen = game();
  /** @param {(question: Question) => boolean} wanted */
  const some = (wanted) =>
    form &&
    questions(
      chosen,
      form,
      (each) => each.on_pad && wanted(each),
      draft.options,
      (options) => change({ options }),
    );
  const main = (/** @type {Question} */ { name }) => name === chosen.length.option;
  show(
    byId("form"),
    h(
      "form.paper.new-pad",
      { onsubmit: start },
      radios(
        { name: "game", legend: _("Which game?"), look: "pills.joined" },
        games.map(({ name, title }) => [name, title]),
        chosen.name,
        (game) => ((form = null), change({ game, rulebook: null, options: {} })),
      ),
      h("h2", {}, _("Who is playing?"), h("span.help", {}, _("In the order in which they sit."))),
      sheet
        ? h(
            "div.from-a-sheet",
            { role: "status" },
            h("p", {}, h("b", {}, listed(sheet.players))),
            h("p", {}, n_("The sheet has {count} round.", "The sheet has {count} rounds.", sheet.scores.length)),
            h("button", { onclick: () => ((sheet = null), change({})) }, _("Type names instead")),
          )
        : nameFields(),
      form && inPairs(form) && h("p", { key: "pairs" }, _("Players 1 and 3 are partners, and so are 2 and 4.")),
      h(
        "div.names",
        { key: "rules" },
        picker(
          _("Rulebook"),
          chosen.rulebooks.map((book) => [book, book.title]),
          rulebookOf(chosen, draft),
          (book) => change({ rulebook: book.name, options: keptUnder(book, draft.options) }),
        ),
        some(main),
      ),
      h(
        "details.chooser",
        {},
        h("summary", {}, _("House rules")),
        h(
          "div.questions",
          {},
          some((each) => !main(each)),
        ),
      ),
      h("button.primary.big", { type: "submit" }, _("Start the score pad")),
    ),
    h(
      "div.ways",
      {},
      h(
        "label.button.file",
        {},
        _("Open a spreadsheet"),
        h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange: open }),
      ),
      h("button", { onclick: printBlank }, _("Print a blank one")),
    ),
  );
}

change({});
