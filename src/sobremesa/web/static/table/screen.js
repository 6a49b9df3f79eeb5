// Draws the table page from a sitting.

import { boot } from "../shared/boot.js";
import { redrawDialogs } from "../shared/controls.js";
import { byId, find, h, icon, painted, show } from "../shared/dom.js";
import { nameTag, sidesOf } from "../shared/sheet.js";
import { _ } from "../shared/words.js";
import { lobby, lobbyPrompt, needsLobby } from "./lobby.js";
import { canTakeBack, isOneRound, logList, openMenu, openScores } from "./menu.js";
import { promptFor, remarks } from "./prompt.js";
import { results } from "./results.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

const TITLE = document.title;
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** @param {Sitting} sitting */
export function draw(sitting) {
  const { snapshot, view, game, handover, hints, shut } = sitting;
  const scene = view && !shut ? sitting.scene(view) : null;
  const inLobby = !!snapshot && !view && !shut && needsLobby(snapshot);
  const ended = !!scene && !scene.view.waiting.length && sitting.showing !== "soon";
  const onBoard = !!scene && !(ended && sitting.showing === "results");
  const myMove = !shut && (sitting.myTurn || (handover.covered && handover.next !== undefined));
  const stage = byId("stage");

  document.title = myMove ? `● ${_("Your turn!")} · ${TITLE}` : TITLE;
  document.body.classList.toggle("my-turn", myMove);
  document.body.classList.toggle("hinting", !!hints.words);
  byId("offline").hidden = sitting.online || !!shut;
  byId("side").hidden = !onBoard;
  byId("hand").hidden = !onBoard || ended || view?.seat === null;
  byId("prompt").hidden = !scene && !inLobby;
  show(byId("buttons"), !shut && !boot.data.screen && topButtons(sitting));
  redrawDialogs();
  if (!scene && !inLobby) return show(stage, shut ? closed(shut) : h("div.paper", {}, h("h2", {}, _("Shuffling…"))));

  const [said, buttons] = scene
    ? promptFor(sitting, scene, ended)
    : lobbyPrompt(sitting, /** @type {Snapshot} */ (snapshot));
  show(byId("say"), sitting.notice ?? said);
  byId("say").classList.toggle("notice", !!sitting.notice);
  show(byId("actions"), !boot.data.screen && buttons);
  if (!scene) return show(stage, snapshot && lobby(sitting, snapshot));

  const log = game.log(scene);
  show(byId("round"), scene.view.over ? _("Final scores") : game.roundTitle(scene.view), notes(sitting));
  show(byId("side"), standings(scene), h("h2", {}, _("What happened")), logList(log, scene));
  show(byId("latest"), onBoard && log.at(-1)?.text);
  show(byId("tip"), snapshot?.guided ? onBoard && game.tip(scene) : hints.words);
  show(byId("remarks"), remarks(sitting, scene));
  show(byId("hand"), handover.covered ? handover.draw() : [hints.unseen(scene), sitting.hand.draw(scene.view)]);
  // The board is last, because it takes the room that the rest leaves.
  Object.assign(sitting.room, { width: stage.clientWidth, height: stage.clientHeight });
  show(stage, onBoard ? game.board(scene) : results(sitting, scene));
  if (byKeyboard) guideKeyboard(sitting);
}

/** @param {string} why */
const closed = (why) =>
  h(
    "div.paper",
    { key: "closed" },
    h("h2", { role: "alert" }, why),
    h(
      "div.row",
      {},
      h("a.button.primary", { href: "/" }, _("Home")),
      h("button", { onclick: () => location.reload() }, _("Look at the table")),
    ),
  );

/** When what had the focus is gone, it goes to whatever is to be pressed next. @param {Sitting} sitting */
function guideKeyboard(sitting) {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.closest("[hidden], [aria-disabled=true]")) return;
  const action = find("#actions .primary") ?? find(".cover button");
  if (action) action.focus();
  else if (sitting.myTurn && !sitting.beat.holding) sitting.hand.focus();
}

/** @param {Sitting} sitting */
function notes({ snapshot, view, mine, againstComputer }) {
  const said = [
    snapshot?.practice && _("Practice"),
    snapshot?.hints && !againstComputer && !view?.over && _("Hints on"),
    snapshot?.last_round && !isOneRound(snapshot) && !view?.over && _("Last round"),
    !mine.length && !boot.data.screen && _("Watching"),
  ];
  return said.map((note) => note && h("small", {}, note));
}

/** @param {Sitting} sitting */
function topButtons(sitting) {
  const { view, withOthers, talk } = sitting;
  return [
    canTakeBack(sitting) &&
      h("button.roomy", { key: "back", onclick: () => sitting.takeBack() }, icon("undo"), _("Take back")),
    view && h("button", { key: "scores", is: { roomy: withOthers }, onclick: () => openScores(sitting) }, _("Scores")),
    withOthers &&
      h(
        "button",
        { key: "talk", onclick: () => talk.open() },
        _("Talk"),
        talk.unread > 0 && h("span.badge", {}, talk.unread),
      ),
    h("button", { key: "menu", onclick: () => openMenu(sitting) }, icon("menu"), _("Menu")),
  ];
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
