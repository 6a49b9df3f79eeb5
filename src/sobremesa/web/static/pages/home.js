import "./lesson.js";
import { boot } from "../shared/boot.js";
import { dialog, nameForm, radios } from "../shared/controls.js";
import { byId, find, show } from "../shared/dom.js";
import { deal, lastChoice, openTable, remember, rulesLine } from "../shared/opening.js";
import { withOption } from "../shared/rules.js";
import { changeSettings } from "../shared/settings.js";
import { _ } from "../shared/words.js";

const MOST_OFFERED = 7;

for (const game of /** @type {GameInfo[]} */ (boot.data.games)) {
  const choice = lastChoice(game);
  // This button is always one person against the computer, whoever shared the device last time.
  const alone = () => ({
    ...choice,
    companions: [],
    opponents: choice.companions.length ? choice.opponents || 3 : choice.opponents,
  });
  /** @param {Partial<Choice>} changes */
  const change = (changes) => (remember(game, Object.assign(choice, changes)), draw());

  function draw() {
    const { opponents, strength, options } = alone();
    const rounds = Number(options.rounds ?? 0);
    const counts = new Set(
      Array.from({ length: Math.min(MOST_OFFERED, game.seats[1] - 1) }, (_none, index) => index + 1),
    );
    show(
      byId(`quick-${game.name}`),
      radios(
        { name: `${game.name}-opponents`, legend: _("Computer opponents"), look: "pills.numbers" },
        [...counts.add(opponents)].sort((a, b) => a - b).map((count) => [count, count]),
        opponents,
        (opponents) => change({ opponents }),
      ),
      radios(
        { name: `${game.name}-strength`, legend: _("How well they play") },
        Object.entries(game.strengths),
        strength,
        (strength) => change({ strength }),
      ),
      game.lengths.length > 0 &&
        radios(
          { name: `${game.name}-rounds`, legend: _("How many rounds?"), look: "pills.numbers" },
          [...new Set([...game.lengths, rounds, 0])].map((count) => [count, count || _("All")]),
          rounds,
          (count) => change({ options: withOption(options, "rounds", count || undefined) }),
        ),
    );
    show(byId(`rules-${game.name}`), rulesLine(game, { ...choice, options: withOption(options, "rounds", undefined) }));
  }

  draw();
  byId(`play-${game.name}`).onclick = () => deal(game, alone());
  byId(`friends-${game.name}`).onclick = () => {
    const { rulebook, options, face_up } = choice;
    const setup = { game: game.name, rulebook, options, face_up, seats: ["person"], friends: true };
    dialog(_("Play with friends"), () => nameForm(_("Open a table"), () => openTable(() => setup)));
  };
}

find("[data-no-lesson]")?.addEventListener("click", () => {
  changeSettings({ lesson_offered: true });
  byId("welcome").remove();
  find(".play")?.focus();
});
