// The caller: the card that is being called, the last few, and the pattern to make.

import { h, icon } from "../shared/dom.js";
import { measured } from "../shared/measure.js";
import { settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { back, carta } from "./carta.js";
import { about, OPENING } from "./deck.js";
import { lastFew } from "./history.js";
import { pattern } from "./pattern.js";

/** The letters that fit on the caller's line at full size. */
const LONGEST_USUAL = 12;
const MEASURED = measured("caller", ({ width, height }) => ({
  lowest: height < 108,
  low: height < 135,
  upright: width < 1.15 * height,
}));

/** @param {LoteriaScene} scene */
export function caller(scene) {
  const { view, table } = scene;
  const card = view.called.at(-1);
  const paused = table?.paused && view.waiting.length > 0;
  const timed = !!card && !!table?.call_every && !paused && view.waiting.length > 0 && !view.claims.length;
  return h(
    "section.caller",
    { ...MEASURED, key: "caller", "aria-label": _("The caller") },
    h(
      "div.calling",
      {},
      h(
        "div.call",
        { key: `${card} ${table?.repeats}`, is: { paused } }, // a new key turns the card over again
        card && settings().calls_show !== "word" ? carta(card) : back(),
        timed && h("i.fuse", { key: table.call_every, style: { "--seconds": `${table.call_every}s` } }),
        paused && h("b.pause", {}, icon("pause"), _("Paused")),
      ),
      h("div.cry", { lang: "es" }, card ? callText(card) : h("h2", {}, OPENING)),
      lastFew(scene),
      pattern(view),
    ),
  );
}

/** @param {number} card */
function callText(card) {
  const { name, english, verse, own } = about(card);
  if (settings().calls_show === "picture" && !own) return h("h2", {}, "¿Qué es?");
  return [
    h("h2", { is: { long: own && name.length > LONGEST_USUAL }, style: { "--letters": name.length } }, name),
    settings().calls_show === "english" && english && h("p.english", { lang: "en" }, english),
    h("p.verse", {}, verse),
  ];
}
