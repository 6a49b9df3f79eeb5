// Starting a club night: a title, the names, and the rules for every table.

import { ask, insist, reason } from "../../shared/api.js";
import { boot } from "../../shared/boot.js";
import { apologise, picker, radios, toggle } from "../../shared/controls.js";
import { byId, find, h, show } from "../../shared/dom.js";
import { kept } from "../../shared/kept.js";
import { inPairs, rulebookOf } from "../../shared/opening.js";
import { keptUnder, questions } from "../../shared/rules.js";
import { _, n_ } from "../../shared/words.js";

const MILLISECONDS_AFTER_TYPING = 400;

/** @type {{games: GameInfo[], most: number, club: string | null}} */
const { games, most, club } = boot.data;
/** @type {{title: string, text: string, game: string, rulebook: string | null, options: Options, size: number, rated: boolean}} */
const usual = { title: "", text: "", game: games[0].name, rulebook: null, options: {}, size: 4, rated: false };
const remembered = kept("night", usual);
const draft = remembered.get();
/** @type {Form | null} */
let form = null;
/** How the names were understood. */
let reading = { said: "", wrong: false };
let [asked, timer, starting] = [0, 0, false];
addEventListener("pageshow", () => (starting = false));

const game = () => games.find(({ name }) => name === draft.game) ?? games[0];
const usualTitle = () =>
  _("{day} club night", { day: new Intl.DateTimeFormat(boot.language, { weekday: "long" }).format() });
/** @param {Partial<typeof draft>} changes */
const note = (changes) => remembered.set(Object.assign(draft, changes));
/** @param {Blob} file @returns {Promise<string[]>} */
const namesIn = async (file) => (await ask("POST", "/api/sheets/names", file)).names;
/** Under a heading and in quotes, a list reads back as it was, whatever is in its names. @param {string[]} names */
const asText = (names) =>
  names.some((name) => /[,;"]/.test(name))
    ? [_("Name"), ...names.map((name) => `"${name.replaceAll('"', '""')}"`)].join("\n")
    : names.join("\n");

/** @param {Partial<typeof draft>} changes */
async function change(changes) {
  note(changes);
  const turn = ++asked;
  const { rulebook, options, size } = draft;
  const seats = Math.min(size, game().seats[1]);
  draw();
  const answer = await ask("POST", `/api/games/${game().name}/form`, { rulebook, options, seats }).catch(() => null);
  if (turn === asked) form = answer;
  draw();
}

async function count() {
  const { text } = draft;
  const result = await namesIn(new Blob([text])).then(
    (names) => ({ said: n_("{count} player", "{count} players", names.length), wrong: false }),
    (error) => ({ said: reason(error), wrong: true }),
  );
  if (text === draft.text) reading = text.trim() ? result : { said: "", wrong: false };
  draw();
}

/** @param {string} text */
function write(text) {
  note({ text });
  clearTimeout(timer);
  timer = setTimeout(count, MILLISECONDS_AFTER_TYPING);
}

/** @param {{target: HTMLInputElement}} event */
async function open({ target }) {
  try {
    if (!target.files?.[0]) return;
    write(asText(await namesIn(target.files[0])));
    /** @type {HTMLTextAreaElement} */ (find("textarea")).value = draft.text;
  } catch (error) {
    apologise(reason(error));
  } finally {
    target.value = "";
  }
}

/** @param {Event} event */
async function start(event) {
  event.preventDefault();
  if (starting) return;
  starting = true;
  try {
    const names = await namesIn(new Blob([draft.text]));
    const ruled = { game: game().name, rulebook: draft.rulebook, options: form?.options, size: form?.seats };
    const about = { title: draft.title.trim() || usualTitle(), club, rated: Boolean(club) && draft.rated };
    const { night } = await insist("/api/nights", { ...about, ...ruled, names }, 3);
    note({ title: "" });
    location.assign(`/night/${night}`);
  } catch (error) {
    starting = false;
    apologise(reason(error));
  }
}

function draw() {
  const chosen = game();
  /** @param {(question: Question) => boolean} wanted */
  const some = (wanted) => form && questions(chosen, form, wanted, draft.options, (options) => change({ options }));
  const main = (/** @type {Question} */ { name }) => name === chosen.length.option || name === "set";
  const sizes = [...Array(chosen.seats[1] + 1).keys()].slice(Math.max(2, form?.fewest ?? 0));
  const typing = (/** @type {(text: string) => void} */ take) => (/** @type {{target: HTMLInputElement}} */ event) =>
    take(event.target.value);
  show(
    byId("form"),
    h(
      "form.paper.new-night",
      { onsubmit: start },
      h("h2", {}, _("A new club night")),
      h(
        "label.field",
        {},
        h("span", {}, _("Title")),
        h("input", {
          type: "text",
          value: draft.title,
          placeholder: usualTitle(),
          maxlength: 80,
          oninput: typing((title) => note({ title })),
        }),
      ),
      h(
        "label.field",
        {},
        h(
          "span",
          {},
          _("Who is playing?"),
          h("span.help", {}, _("Type or paste up to {most} names, one on each line.", { most })),
        ),
        h("textarea", { rows: 8, required: true, spellcheck: "false", oninput: typing(write) }, draft.text),
      ),
      h(
        "div.row.counted",
        {},
        h("p", { role: "status", is: { wrong: reading.wrong } }, reading.said),
        h(
          "label.button.file",
          {},
          _("Open a spreadsheet"),
          h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange: open }),
        ),
      ),
      radios(
        { name: "game", legend: _("Which game?"), look: "pills.joined" },
        games.map(({ name, title }) => [name, title]),
        chosen.name,
        (game) => ((form = null), change({ game, rulebook: null, options: {} })),
      ),
      h(
        "div.questions",
        {},
        picker(
          _("Rulebook"),
          chosen.rulebooks.map((book) => [book, book.title]),
          rulebookOf(chosen, draft),
          (book) => change({ rulebook: book.name, options: keptUnder(book, draft.options) }),
        ),
        picker(
          [
            _("Players at a table"),
            h(
              "span.help",
              {},
              form && inPairs(form)
                ? _("Pairs need four. Any who are left over take turns to sit out.")
                : _("If the numbers do not come out even, some tables have one fewer."),
            ),
          ],
          sizes.map((size) => [size, String(size)]),
          form?.seats ?? draft.size,
          (size) => change({ size }),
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
      club && toggle(_("It counts for the club's ratings"), draft.rated, (rated) => change({ rated })),
      h("button.primary.big", { type: "submit", disabled: !form }, _("Start the club night")),
    ),
  );
}

/** A club's page leaves here the names that were ticked. */
function ticked() {
  try {
    const names = club && JSON.parse(sessionStorage.getItem("names") ?? "null");
    sessionStorage.removeItem("names");
    return names ? { text: asText(names) } : {};
  } catch {
    return {};
  }
}

change(ticked());
if (draft.text) count();
