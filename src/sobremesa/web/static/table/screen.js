// Draws the table page from a sitting.

import { boot } from "../shared/boot.js";
import { byId, h, icon, show } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { lobby, lobbyPrompt, needsLobby } from "./lobby.js";
import { isOneRound, openMenu, openScores } from "./menu.js";
import { results } from "./results.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

const TITLE = document.title;
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** @param {Sitting} sitting */
export function draw(sitting) {
  const { snapshot, view, game, shut } = sitting;
  const scene = view && !shut ? sitting.scene(view) : null;
  const inLobby = !!snapshot && !view && !shut && needsLobby(snapshot);
  const ended = !!scene && !scene.view.waiting.length && sitting.showing !== "soon";
  const onBoard = !!scene && !(ended && sitting.showing === "results");
  const myMove = !shut && sitting.myMove;
  const stage = byId("stage");

  document.title = myMove ? `● ${_("Your turn!")} · ${TITLE}` : TITLE;
  document.body.classList.toggle("my-turn", myMove);
  byId("offline").hidden = sitting.online || !!shut;
  byId("prompt").hidden = !scene && !inLobby;
  show(byId("buttons"), !shut && [sitting.buttons(), !boot.data.screen && topButtons(sitting)]);
  if (!scene) sitting.drawAround(null, { onBoard, ended });
  if (!scene && !inLobby) return show(stage, shut ? closed(shut) : h("div.paper", {}, h("h2", {}, _("Shuffling…"))));

  const [said, buttons] = scene
    ? sitting.prompt(scene, ended)
    : lobbyPrompt(sitting, /** @type {Snapshot} */ (snapshot));
  show(byId("say"), sitting.notice ?? said);
  byId("say").classList.toggle("notice", !!sitting.notice);
  show(byId("actions"), !boot.data.screen && buttons);
  if (!scene) return show(stage, snapshot && lobby(sitting, snapshot));

  show(byId("round"), scene.view.over ? _("Final scores") : game.roundTitle(scene.view), notes(sitting));
  sitting.drawAround(scene, { onBoard, ended });
  // The board is last, because it takes the room that the rest leaves.
  Object.assign(sitting.room, { width: stage.clientWidth, height: stage.clientHeight });
  show(stage, onBoard ? game.board(scene) : results(sitting, scene));
  if (byKeyboard && focusIsLost()) sitting.focus();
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

function focusIsLost() {
  const focused = document.activeElement;
  return focused === document.body || !!focused?.closest("[hidden], [aria-disabled=true]");
}

/** @param {Sitting} sitting */
function notes({ snapshot, view, mine, againstComputer }) {
  const said = [
    snapshot?.practice && _("Practice"),
    snapshot?.rated && _("Rated"),
    snapshot?.hints && !againstComputer && !view?.over && _("Hints on"),
    snapshot?.last_round && !isOneRound(snapshot) && !view?.over && _("Last round"),
    !mine.length && !boot.data.screen && _("Watching"),
  ];
  return said.map((note) => note && h("small", {}, note));
}

/** @param {Sitting} sitting */
function topButtons(sitting) {
  const { snapshot, view, withOthers, talk } = sitting;
  return [
    !!view &&
      sitting.scene(view).view.sides.length > 0 &&
      h("button", { key: "scores", is: { roomy: withOthers }, onclick: () => openScores(sitting) }, _("Scores")),
    withOthers &&
      !snapshot?.talk_off &&
      h(
        "button",
        { key: "talk", onclick: () => talk.open() },
        _("Talk"),
        talk.unread > 0 && h("span.badge", {}, talk.unread),
      ),
    h("button", { key: "menu", onclick: () => openMenu(sitting) }, icon("menu"), _("Menu")),
  ];
}
