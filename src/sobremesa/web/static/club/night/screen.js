// The big screen, to be read across a hall. It turns its own pages.

import { boot } from "../../shared/boot.js";
import { byId, h, icon, show } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { Paper, qrCode } from "../paper.js";
import { tieBreaks } from "./fairness.js";
import { gameTitle, isLastRound, progress, rulesOf, winnersLine } from "./reading.js";
import { slides } from "./slides.js";

const SECONDS_A_SLIDE = 10;
const LINES_TALL = 18.5;

/** @type {Paper<NightView>} */
const paper = new Paper(`/api/nights/${boot.data.night}`, draw);
let [turned, games, timer, paused] = [0, 0, 0, false];

/** @param {number} by */
function turn(by) {
  turned += by;
  clearTimeout(timer);
  if (!paused) timer = setTimeout(turn, SECONDS_A_SLIDE * 1000, 1);
  draw();
}

/** @param {number} at @param {number} count */
function pager(at, count) {
  const hold = () => ((paused = !paused), turn(0));
  return h(
    "div.pager",
    {},
    h("button", { onclick: () => turn(-1), "aria-label": _("Previous page") }, icon("back")),
    h("span", {}, `${at + 1} / ${count}`),
    h("button", { onclick: () => turn(1), "aria-label": _("Next page") }, icon("on")),
    h(
      "button",
      { onclick: hold, "aria-label": _("Stay on this page"), "aria-pressed": paused },
      icon(paused ? "go" : "pause"),
    ),
  );
}

/** @param {NightView} view */
function news(view) {
  const game = view.games.at(-1);
  if (view.finished) return winnersLine(view);
  if (isLastRound(view)) return _("Last round! Finish the round that you are in, and stop.");
  return game ? `${gameTitle(view.games.length - 1)} · ${progress(game)}` : rulesOf(view);
}

function draw() {
  const { view } = paper;
  if (!view) return show(byId("night"), paper.warning());
  if (games !== view.games.length) [games, turned] = [view.games.length, 0];
  const line = Math.min(innerHeight / LINES_TALL, innerWidth / 14);
  const all = slides(view, {
    rows: Math.max(4, Math.floor(innerHeight / line - (innerWidth < innerHeight ? 8 : 5.4))),
    across: innerWidth / line,
  });
  const at = ((turned % all.length) + all.length) % all.length;
  const slide = all[at] ?? { title: _("Players"), standings: false, columns: [] };
  byId("night").style.setProperty("--unit", `${line}px`);
  show(
    byId("night"),
    h(
      "header",
      { is: { called: isLastRound(view) } },
      h(
        "div",
        {},
        h("h1", {}, h("a", { href: `/night/${view.id}` }, view.title)),
        h("p", { role: "status" }, paper.trouble ?? news(view)),
      ),
      boot.data.reach !== "computer" && qrCode(view.id),
    ),
    h("div.title", {}, h("h2", {}, slide.title), all.length > 1 && pager(at, all.length)),
    h(
      "div.slide",
      {},
      slide.columns.map((column) => h("div", {}, column)),
    ),
    h("p.how", {}, slide.standings ? tieBreaks(view) : rulesOf(view)),
  );
}

// Nobody touches a television, so it would go to sleep.
const stayAwake = () => navigator.wakeLock?.request("screen").catch(() => {});
stayAwake();
document.addEventListener("visibilitychange", () => document.hidden || stayAwake());
addEventListener("resize", draw);
addEventListener("keydown", ({ key }) => /^Arrow(Left|Right)$/.test(key) && turn(key === "ArrowLeft" ? -1 : 1));
turn(0);
paper.follow();
