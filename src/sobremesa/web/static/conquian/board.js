// The table: the others' melds, the middle, and the reader's own melds.

import { pixelVariables } from "../shared/browser.js";
import { h } from "../shared/dom.js";
import { handsAreShown } from "../table/scene.js";
import { centre } from "./centre.js";
import { seatRow } from "./seats.js";
import { sizes } from "./sizes.js";
import { neighbour } from "./text.js";

/** @param {CardScene} scene @param {Size} room */
export function board(scene, room) {
  const { view, me } = scene;
  const faceUp = handsAreShown(view);
  const { above, narrow, backs, lengths } = sizes(room, view.tables.length, faceUp);
  const [near, ...others] = view.tables.map((_table, by) =>
    seatRow(scene, neighbour(view, me ?? 0, by), faceUp, backs),
  );
  const style = pixelVariables(lengths);
  return h("div.board", { key: "board", is: { above, narrow }, style }, others, centre(scene, narrow), near);
}
