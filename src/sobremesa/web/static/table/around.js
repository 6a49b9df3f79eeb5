// What lies round the stage in a game of turns: the hand, the coach's words, the scores and the log.

import { byId, h, painted, show } from "../shared/dom.js";
import { nameTag, sidesOf } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { logList } from "./menu.js";
import { remarks } from "./prompt.js";

/** @param {import("./turns.js").default} sitting @param {Scene<HandView> | null} scene @param {{onBoard: boolean, ended: boolean}} state */
export function drawAround(sitting, scene, { onBoard, ended }) {
  const { snapshot, view, game, handover, hints } = sitting;
  document.body.classList.toggle("hinting", !!hints.words);
  byId("side").hidden = !onBoard;
  byId("hand").hidden = !onBoard || ended || view?.seat === null;
  if (!scene) return;
  const log = game.log(scene);
  show(byId("side"), standings(scene), h("h2", {}, _("What happened")), logList(log, scene));
  show(byId("latest"), onBoard && log.at(-1)?.text);
  show(byId("tip"), snapshot?.guided ? onBoard && game.tip(scene) : hints.words);
  show(byId("remarks"), remarks(sitting, scene));
  show(byId("hand"), handover.covered ? handover.draw() : [hints.unseen(scene), sitting.hand.draw(scene.view)]);
}

/** @param {Scene} scene */
const standings = (scene) =>
  (scene.view.scores.length > 0 || scene.view.totals.some(Boolean)) && [
    h("h2", {}, _("Scores")),
    h(
      "ul.standings",
      { tabindex: 0, "aria-label": _("Scores") },
      sidesOf(scene).map((side) => h("li", { style: painted(side.colour) }, nameTag(side), h("b", {}, side.total))),
    ),
  ];
