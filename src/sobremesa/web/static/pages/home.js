import "./lesson.js";
import { boot } from "../shared/boot.js";
import { radios } from "../shared/controls.js";
import { byId, find, show } from "../shared/dom.js";
import { deal, lastChoice, remember, rulebookOf } from "../shared/opening.js";
import { changeSettings } from "../shared/settings.js";
import { _, n_ } from "../shared/words.js";

const MOST_OFFERED = 7;

for (const game of /** @type {GameInfo[]} */ (boot.data.games)) {
  const choice = lastChoice(game);
  // This button is always one person against the computer, whoever shared the device last time.
  const alone = () => ({ ...choice, companions: [], opponents: choice.companions.length ? choice.opponents || 3 : choice.opponents });
  /** @param {Partial<Choice>} changes */
  const change = (changes) => (remember(game, Object.assign(choice, changes)), draw());

  function draw() {
    const { opponents, strength, options } = alone();
    const counts = new Set(Array.from({ length: Math.min(MOST_OFFERED, game.seats[1] - 1) }, (_none, index) => index + 1));
    const book = rulebookOf(game, choice).title;
    const changed = Object.keys(options).length;
    show(
      byId(`quick-${game.name}`),
      radios(
        { name: `${game.name}-opponents`, legend: _("Computer opponents"), look: "pills.numbers" },
        [...counts.add(opponents)].sort((a, b) => a - b).map((count) => [count, count]),
        opponents,
        (opponents) => change({ opponents }),
      ),
      radios({ name: `${game.name}-strength`, legend: _("How well they play") }, Object.entries(game.strengths), strength, (strength) =>
        change({ strength }),
      ),
    );
    show(
      byId(`rules-${game.name}`),
      changed
        ? n_("Rules: {book}, with {count} change", "Rules: {book}, with {count} changes", changed, { book })
        : _("Rules: {book}", { book }),
    );
  }

  draw();
  byId(`play-${game.name}`).onclick = () => deal(game, alone());
}

find("[data-no-lesson]")?.addEventListener("click", () => {
  changeSettings({ lesson_offered: true });
  byId("welcome").remove();
  find(".play")?.focus();
});
