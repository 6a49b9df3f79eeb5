// What lies round the stage in a game of turns: the hand, the coach's words, the scores and the log.

import { byId, h, painted, show } from "../shared/dom.js";
import { scoreText } from "../shared/numbers.js";
import { settings } from "../shared/settings.js";
import { nameTag, sidesOf } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { logList } from "../table/menu.js";
import { hand } from "./hand.js";
import { cover, isCovered } from "./handover.js";
import { hintsAllowed, hintText } from "./hints.js";
import { outOfTurnActions } from "./prompt.js";

/** @param {TurnSession} session @param {Scene<HandView> | null} scene @param {Phase} phase */
export function renderPanels(session, scene, { onBoard, ended }) {
  const { snapshot, view, game, state } = session;
  const hint = hintText(session);
  document.body.classList.toggle("hinting", !!hint);
  byId("side").hidden = !onBoard;
  byId("hand").hidden = !onBoard || ended || view?.seat === null;
  byId("room").classList.toggle("with-hand", !byId("hand").hidden);
  if (!scene) return;
  const log = game.log(scene);
  show(byId("side"), standings(scene), h("h2", {}, _("What happened")), logList(log, scene));
  show(byId("latest"), onBoard && log.at(-1)?.text);
  show(byId("tip"), !state.moveIsSlow && (snapshot?.guided ? onBoard && session.lesson?.tip(scene) : hint));
  show(byId("remarks"), outOfTurnActions(session, scene));
  const unseen = hintsAllowed(session) && settings().count_unseen && game.unseen(scene);
  show(byId("hand"), isCovered(session) ? cover(session) : [unseen, hand(session, scene.view)]);
}

/** @param {Scene} scene */
const standings = (scene) =>
  (scene.view.scores.length > 0 || scene.view.totals.some(Boolean)) && [
    h("h2", {}, _("Scores")),
    h(
      "ul.standings",
      { tabindex: 0, "aria-label": _("Scores") },
      sidesOf(scene).map((side) =>
        h("li", { style: painted(side.colour) }, nameTag(side), h("b", {}, scoreText(side.total))),
      ),
    ),
  ];
