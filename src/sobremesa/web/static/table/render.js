// Renders the table page from its session.

import { boot } from "../shared/boot.js";
import { sizeOf } from "../shared/browser.js";
import { byId, h, icon, listKeys, show } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { hasTalk, renderBubbles, toggleConversation } from "./chat.js";
import { lobby, lobbyPrompt, needsLobby } from "./lobby.js";
import { isOneRound, openScores, openTableMenu } from "./menu.js";
import { results } from "./results.js";

const TITLE = document.title;
const MOST_ANNOUNCEMENTS = 20;

// The focus is moved only for somebody who is using the keyboard.
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** @param {Session} session */
export function render(session) {
  const { snapshot, closedBecause, showing, notice, busy } = session.state;
  const { view, game } = session;
  const open = !closedBecause;
  const scene = open && view ? session.scene(view) : null;
  const ended = !!scene && !scene.view.waiting.length && showing !== "last-move";
  const onBoard = !!scene && !(ended && showing === "results");
  const inLobby = open && !!snapshot && !view && needsLobby(snapshot);
  const prompt = scene ? session.prompt(scene, ended) : inLobby && lobbyPrompt(session, snapshot);
  const myMove = open && session.myMove;
  const stage = byId("stage");

  document.title = myMove ? `● ${_("Your turn!")} · ${TITLE}` : TITLE;
  document.body.classList.toggle("my-turn", myMove);
  document.body.classList.toggle("busy", busy);
  byId("room").classList.toggle("with-result", !!scene && !onBoard);
  byId("room").classList.toggle("in-lobby", inLobby);
  byId("prompt").hidden = !prompt;
  show(byId("buttons"), open && [session.buttons(), !boot.data.screen && topButtons(session, scene)]);
  listKeys(byId("top"));
  if (prompt) {
    show(byId("say"), keepingTilesWhole(notice ?? prompt[0]));
    byId("say").classList.toggle("notice", !!notice);
    show(byId("actions"), !boot.data.screen && prompt[1]);
    listKeys(byId("actions"));
  }
  if (scene) show(byId("round"), scene.view.over ? _("Final scores") : game.roundTitle(scene), notes(session));
  session.renderPanels(scene, { onBoard, ended });

  // The stage is last, because the board takes the room that the rest leaves.
  if (scene) show(stage, onBoard ? game.board(scene, sizeOf(stage)) : results(session, scene));
  else if (inLobby) show(stage, lobby(session, snapshot));
  else show(stage, closedBecause ? closed(closedBecause) : h("div.surface", {}, h("h2", {}, _("Shuffling…"))));
  renderBubbles(session);
  if (scene && byKeyboard && focusIsLost()) session.focus();
}

/** A line would break at the hyphen of "5-0". @param {Child} said */
const keepingTilesWhole = (said) =>
  typeof said === "string"
    ? said.split(/(\d+-\d+)/).map((part, index) => (index % 2 ? h("span.whole", {}, part) : part))
    : said;

/** Have a screen reader say something. @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(h("p", {}, text));
  if (announcer.childElementCount > MOST_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/** @param {string} why */
const closed = (why) =>
  h(
    "div.surface",
    { key: "closed" },
    h("div", { role: "alert" }, h("h2", {}, why)),
    h(
      "div.row",
      {},
      h("a.button.primary", { href: "/" }, _("Home")),
      h("button", { onclick: () => location.reload() }, _("See the table")),
    ),
  );

function focusIsLost() {
  const focused = document.activeElement;
  return focused === document.body || !!focused?.closest("[hidden], [aria-disabled=true]");
}

/** @param {Session} session */
function notes({ snapshot, view, mine, againstComputer }) {
  const said = [
    snapshot?.practice && _("Practice"),
    snapshot?.rated && _("Rated"),
    snapshot?.daily && _("Deal of the day"),
    snapshot?.hints && !againstComputer && !view?.over && _("Hints on"),
    snapshot?.last_round && !isOneRound(snapshot) && !view?.over && _("Last round"),
    !mine.length && !boot.data.screen && _("Watching"),
  ];
  return said.map((note) => note && h("small", {}, note));
}

/** @param {Session} session @param {Scene | null} scene */
function topButtons(session, scene) {
  const { withOthers } = session;
  const { unread, open } = session.state.chat;
  /** The second of a double tap would close the chat again. @param {MouseEvent} event */
  const toggleChat = ({ detail }) => detail > 1 || toggleConversation(session);
  return [
    session.family?.callButton(),
    !!scene?.view.sides.length &&
      h("button", { key: "scores", is: { roomy: withOthers }, onclick: () => openScores(session) }, _("Scores")),
    hasTalk(session) &&
      h(
        "button",
        { key: "talk", "aria-expanded": open, onclick: toggleChat },
        _("Chat"),
        unread > 0 && h("span.badge", {}, unread),
      ),
    h("button", { key: "menu", onclick: () => openTableMenu(session) }, icon("menu"), _("Menu")),
  ];
}
