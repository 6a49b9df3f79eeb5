// The home page: the first game ready to play, and a dialog for each of the others.

import "./lesson.js";
import "../turns/double-tap.js";
import { dailyCard } from "../daily/card.js";
import { choicesLine, quickChoices } from "../home/choices.js";
import { oneDeviceLink, playWithFriends } from "../home/friends.js";
import { latestOnly } from "../shared/async.js";
import { boot, STATIC } from "../shared/boot.js";
import { remSize } from "../shared/browser.js";
import { openDialog } from "../shared/dialog.js";
import { byId, find, h, show } from "../shared/dom.js";
import { measured } from "../shared/measure.js";
import { callForARoom, deal, formFor, lastChoice, mayBeRated, openLesson, saveChoice } from "../shared/new-table.js";
import { changeSettings } from "../shared/settings.js";
import { Store } from "../shared/store.js";
import { _ } from "../shared/words.js";

/** @typedef {import("../home/choices.js").Setup} Setup */
measured("start", ({ width }) => ({ narrow: width < 20 * remSize() }));

/** @typedef {{setups: Record<string, Setup>, welcome: boolean}} State */

/** @type {(GameInfo & {lesson: boolean})[]} */
const games = boot.data.games;
const [featured, ...others] = games;
const latestForm = Object.fromEntries(games.map(({ name }) => [name, latestOnly()]));

/** One person against the computer, whoever shared the device last time. @param {GameInfo} game @returns {Setup} */
function firstSetup(game) {
  const last = lastChoice(game);
  const choice = { ...last, companions: [], opponents: last.opponents || game.usual_seats - 1 };
  // Rating is turned on under "Choose rules". From then on it is in sight here, so that no rated game is a surprise.
  return { choice, form: null, offersRated: choice.rated && mayBeRated(game, choice) };
}

/** @type {Store<State>} */
const page = new Store(
  { setups: Object.fromEntries(games.map((game) => [game.name, firstSetup(game)])), welcome: true },
  render,
);

/** @param {GameInfo} game */
const setupOf = ({ name }) => page.state.setups[name];

/** @param {GameInfo} game @param {Partial<Setup>} changes */
const updateSetup = (game, changes) =>
  page.update({ setups: { ...page.state.setups, [game.name]: { ...setupOf(game), ...changes } } });

/** Only the server knows whether the rules leave a choice of opponents. @param {GameInfo} game */
const loadForm = (game) =>
  latestForm[game.name](
    formFor(game, setupOf(game).choice).catch(() => null),
    (form) => updateSetup(game, { form }),
  );

/** @param {GameInfo} game */
const choices = (game) =>
  quickChoices(game, setupOf(game), (changes) => {
    updateSetup(game, { choice: { ...setupOf(game).choice, ...changes } });
    saveChoice(game, { ...lastChoice(game), ...changes });
    loadForm(game);
  });

/** @param {GameInfo} game */
const playButton = (game) =>
  h("button.primary.play", { onclick: () => deal(game, setupOf(game).choice) }, _("Play {game}", { game: game.title }));

/** @param {GameInfo[]} among */
const friendsButton = (among) =>
  h("button.big.with-friends", { onclick: () => playWithFriends(among, setupOf) }, _("Play with friends"));

/** @param {GameInfo} game */
const rulesLinks = ({ name }) => [
  h("a.button", { href: `/new/${name}` }, _("Choose rules")),
  h("a.button", { href: `/about/${name}` }, _("How to play")),
];

/** @param {(typeof games)[0]} game */
function openGame(game) {
  loadForm(game);
  openDialog(game.title, () =>
    h(
      "section.start",
      { "aria-label": game.title },
      h("img", { src: `${STATIC}/${game.name}/picture.svg`, alt: "" }),
      playButton(game),
      friendsButton([game]),
      game.caller &&
        h("button.big.with-friends", { onclick: () => callForARoom(game, setupOf(game).choice) }, _("Call for a room")),
      h("div.choices", {}, choices(game)),
      h(
        "div.ways",
        {},
        rulesLinks(game),
        oneDeviceLink(game),
        game.has_printed_boards && h("a.button", { href: `/print/${game.name}` }, _("Print boards")),
        game.lesson && h("button", { onclick: () => openLesson(game.name) }, _("Play a guided round")),
      ),
    ),
  );
}

/** @param {State} state */
function render({ welcome }) {
  show(
    byId("featured"),
    playButton(featured),
    h(
      "details.folded",
      {},
      h("summary", {}, choicesLine(featured, setupOf(featured))),
      h("div.choices", {}, choices(featured), oneDeviceLink(featured)),
    ),
    friendsButton(games),
    h("div.quiet", {}, rulesLinks(featured)),
  );
  show(byId("daily-card"), dailyCard(null));
  if (!welcome) find("#welcome")?.remove();
}

page.update();
loadForm(featured);
for (const game of others) byId(`open-${game.name}`).onclick = () => openGame(game);

find("#more-games")?.addEventListener("click", () =>
  openDialog(_("Games in progress"), () => byId("under-way").firstElementChild?.cloneNode(true)),
);

find("[data-no-lesson]")?.addEventListener("click", () => {
  changeSettings({ lesson_offered: true });
  page.update({ welcome: false });
  find(".play")?.focus();
});
