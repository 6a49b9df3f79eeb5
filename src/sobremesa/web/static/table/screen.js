// Draws the table page from a sitting.

import { byId, find, h, icon, painted, show } from "../shared/dom.js";
import { nameTag } from "../shared/sheet.js";
import { _, listed, n_ } from "../shared/words.js";
import { lobby } from "./lobby.js";
import { canTakeBack, logList, openMenu, openScores } from "./menu.js";
import { afterRound, results, verdict } from "./results.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

const TITLE = document.title;
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** @param {Sitting} sitting */
export function draw(sitting) {
  const { view, game, handover, shut } = sitting;
  const scene = view && !shut ? sitting.scene(view) : null;
  const ended = !!scene && !scene.view.waiting.length && sitting.showing !== "soon";
  const onBoard = !!scene && !(ended && sitting.showing === "results");
  const myMove = sitting.myTurn || (handover.covered && handover.next !== undefined);

  document.title = myMove ? `● ${_("Your turn!")} · ${TITLE}` : TITLE;
  document.body.classList.toggle("my-turn", myMove && !shut);
  byId("offline").hidden = sitting.online || !!shut;
  byId("side").hidden = !onBoard;
  byId("hand").hidden = !onBoard || ended || view?.seat === null;
  byId("prompt").hidden = !scene;
  if (!scene) {
    return show(byId("stage"), shut ? h("div.paper", { role: "alert" }, h("h2", {}, shut)) : lobby(sitting));
  }

  const log = game.log(scene);
  const tip = sitting.snapshot?.guided && onBoard ? game.tip(scene) : null;
  show(byId("round"), game.roundTitle(scene.view), notes(sitting));
  show(byId("buttons"), topButtons(sitting));
  show(byId("side"), standings(scene), h("h2", {}, _("What happened")), logList(log, scene));
  show(byId("latest"), onBoard && !tip && log.at(-1)?.text);
  show(byId("tip"), tip);
  show(byId("say"), sitting.notice ?? (ended ? between(sitting, scene) : prompt(sitting, scene)));
  byId("say").classList.toggle("notice", !!sitting.notice);
  show(byId("actions"), ended ? afterRound(sitting, scene) : game.actions(scene).map((action) => button(action, scene)));
  show(byId("hand"), handover.covered ? handover.draw() : sitting.hand.draw(scene.view));
  // The board is last, because it takes the room that the rest leaves.
  const stage = byId("stage");
  Object.assign(sitting.room, { width: stage.clientWidth, height: stage.clientHeight });
  show(stage, onBoard ? game.board(scene) : results(sitting, scene));
  if (byKeyboard) guideKeyboard(sitting);
}

/** When what had the focus is gone, it goes to whatever is to be pressed next. @param {Sitting} sitting */
function guideKeyboard(sitting) {
  const focused = document.activeElement;
  const lost = focused === document.body || !!focused?.closest("[hidden], [aria-disabled=true]");
  if (!lost) return;
  const action = find("#actions .primary:not(.remark)") ?? find(".cover button");
  if (action) action.focus();
  else if (sitting.myTurn) sitting.hand.focus();
}

/** @param {Sitting} sitting @param {Scene} scene */
function prompt({ handover, game, players }, scene) {
  if (!handover.covered || handover.next === undefined) return game.prompt(scene);
  return _("Pass the device to {name}.", { name: players[handover.next].name });
}

/** @param {Sitting} sitting @param {Scene} scene */
function between({ snapshot, mine, players, me }, scene) {
  if (scene.view.over) return verdict(scene);
  const seats = snapshot?.seats ?? [];
  const awaited = players.filter((_player, seat) => seats[seat].kind === "person" && !seats[seat].ready);
  if (mine.some((seat) => !seats[seat].ready)) {
    const points = me === null ? undefined : scene.view.scores.at(-1)?.[me];
    return points === undefined ? _("The round is over.") : n_("The round is over. You score {count} point.", "The round is over. You score {count} points.", points);
  }
  return _("Waiting for {names} to be ready.", { names: listed(awaited.map(({ name }) => name)) });
}

/** @param {Action} action @param {Scene} scene */
const button = ({ label, moves, remark, quiet }, scene) =>
  h("button.big", { key: moves[0], is: { primary: !quiet, remark }, onclick: () => scene.play(...moves) }, label);

/** @param {Sitting} sitting */
function notes({ snapshot, view }) {
  const said = [snapshot?.practice && _("Practice"), snapshot?.last_round && !view?.over && _("Last round")];
  return said.map((note) => note && h("small", {}, note));
}

/** @param {Sitting} sitting */
const topButtons = (sitting) => [
  canTakeBack(sitting) && h("button.roomy", { key: "back", onclick: () => sitting.takeBack() }, icon("undo"), _("Take back")),
  h("button", { key: "scores", onclick: () => openScores(sitting) }, _("Scores")),
  h("button", { key: "menu", onclick: () => openMenu(sitting) }, icon("menu"), _("Menu")),
];

/** @param {Scene} scene */
const standings = ({ view, players }) =>
  view.scores.length > 0 && [
    h("h2", {}, _("Scores")),
    h(
      "ul.standings",
      { tabindex: 0, "aria-label": _("Scores") },
      players.map((player, seat) => h("li", { style: painted(player.colour) }, nameTag(player), h("b", {}, view.totals[seat]))),
    ),
  ];
