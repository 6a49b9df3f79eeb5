// The station, and the trains in lanes.

import { pixelVariables } from "../../shared/browser.js";
import { find, h, icon } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { handsAreShown } from "../../table/scene.js";
import { boneyard, shownHand } from "../../tiles/parts.js";
import { doubleOf } from "../../tiles/text.js";
import { tile } from "../../tiles/tile.js";
import { plate } from "../plate.js";
import { trainNames, trainParts } from "../train.js";
import { whistle } from "../whistle.js";
import { banner, direction } from "../wild.js";
import { measure } from "./layout.js";
import { cornerFace, nameSize, plateSizes } from "./naming.js";
import { moreButtons, watch } from "./scrolling.js";
import { lineOf, track } from "./track.js";

/** @param {TrainScene} scene @param {Size} room @param {Child} [switcher] the button that shows the hub instead */
export function lanes(scene, room, switcher) {
  const { view } = scene;
  const faceUp = handsAreShown(view);
  const wild = banner(scene);
  // One's own train is nearest to one's hand, and play runs down the page toward it.
  const names = trainNames(scene);
  const parts = names.map((name) => trainParts(scene, name));
  const lines = names.map((name, index) => lineOf(view, name, !!parts[index].marker));
  const { beside, bannerInDepot, narrow, columns, lengths, rows } = measure(room, lines, faceUp, !!wild);
  const paired = !!view.options.teams;
  const plates = plateSizes(lengths, paired);
  const { tight, text, portrait } = plates;

  const trains = parts.map(({ seat, open, end, marker, attributes }, index) => {
    const holding = faceUp && seat !== null && seat !== view.seat;
    const sign = plate(scene, seat, open, tight);
    const name = find(".who", sign)?.textContent ?? "";
    const face = portrait ? 0 : cornerFace(name, plates);
    const size = nameSize(name, { ...plates, room: plates.room - face });
    const style = { ...attributes.style, ...pixelVariables({ name: size, face }) };
    return h(
      "li.train",
      {
        ...attributes,
        is: { ...attributes.is, holding, "corner-face": face > 0 },
        has: { "toes-in-one-row": ".toed > :only-child" },
        style,
      },
      sign,
      track(scene, names[index], lines[index], [end, marker], lengths, rows[index]),
      holding && shownHand(scene, seat, view.options.set, h("small", {}, _("Tiles"))),
    );
  });

  const lit = names.filter((_name, index) => parts[index].attributes.is.lit);
  const look = () => watch(scene, lit.length ? lit : view.open_doubles, !!wild && !bannerInDepot);
  queueMicrotask(look);
  return h(
    "div.board.lanes",
    {
      key: "lanes",
      is: { beside, narrow, tight, paired, faceless: !portrait },
      style: { ...pixelVariables({ ...lengths, text, portrait }), "--columns": columns },
    },
    h("div.signs", {}, !bannerInDepot && wild, moreButtons(scene)),
    h(
      "div.scroller",
      { onscroll: look },
      h(
        "div.yard",
        {},
        depot(scene, bannerInDepot && wild, switcher),
        h("ul.trains", { "aria-label": _("Trains") }, trains),
      ),
    ),
  );
}

/** @param {TrainScene} scene @param {Child} wild @param {Child} switcher */
function depot(scene, wild, switcher) {
  const { view } = scene;
  const engine = doubleOf(view.engine);
  return h(
    "div.depot",
    {},
    h(
      "button.station",
      { "aria-label": _("Engine {tile}: blow the whistle", { tile: engine }), onclick: whistle },
      icon("roof"),
      h("span.hall", {}, h("span.label", {}, _("Engine")), tile(engine, view.options.set)),
    ),
    wild,
    direction(view),
    boneyard(scene),
    switcher,
  );
}
