// The table: the others' melds, the middle, and the reader's own melds.

import { h } from "../shared/dom.js";
import { handsAreShown } from "../table/scene.js";
import { centre } from "./centre.js";
import { seatRow } from "./seats.js";
import { sizes } from "./sizes.js";
import { neighbour } from "./text.js";

/** @param {CardScene} scene */
export function board(scene) {
  const { view, me, room } = scene;
  const faceUp = handsAreShown(view);
  const { above, backs, lengths } = sizes(room, view.tables.length, faceUp);
  const [near, ...others] = view.tables.map((_table, by) =>
    seatRow(scene, neighbour(view, me ?? 0, by), faceUp, backs),
  );
  const style = Object.fromEntries(Object.entries(lengths).map(([name, length]) => [`--${name}`, `${length}px`]));
  return h("div.board", { key: "board", is: { above }, style }, others, centre(scene), near);
}
