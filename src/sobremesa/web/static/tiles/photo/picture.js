// Showing a photo: the whole of it with its tiles outlined and named, or one tile close up.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/words.js";
import { identity } from "../text.js";
import { nameBoxes } from "./places.js";

/** @typedef {{tile: PhotoTile, mark: import("./marks.js").Mark | null, open: () => void}} Shown */

/** @param {PhotoPicture} picture @param {string} [transform] */
const image = ({ url, width, height }, transform) => h("image", { href: url, width, height, transform });

/** Its tiles answer to a finger. Keyboards and screen readers have the list beside it. @param {PhotoPicture} picture @param {Shown[]} shown */
export function wholePhoto(picture, shown) {
  const placed = shown.flatMap(({ tile: { key, text, place }, mark, open }) => {
    const look = { key, onclick: open, is: { marked: !!mark, wrong: !!mark?.isWrong } };
    return place ? [{ place, look, name: identity(text) + (mark?.sign ?? "") }] : [];
  });
  const outlines = placed.map(({ place, look }) => {
    const d = `M${place.corners.join(" ")}z`;
    return h("g.outline", look, h("path", { d }), h("path", { d }));
  });
  const names = nameBoxes(placed, picture).map(({ x, y, angle, length, width, size }, at) =>
    h(
      "g.name",
      { ...placed[at].look, key: `name ${placed[at].look.key}`, transform: `translate(${x} ${y}) rotate(${angle})` },
      h("rect", { x: -length / 2, y: -width / 2, width: length, height: width, rx: size / 4 }),
      h("text", { y: size * 0.36, "font-size": size }, placed[at].name),
    ),
  );
  const { width, height } = picture;
  return h(
    "svg.whole-photo",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": _("Your photo"),
      style: { "--shape": width / height },
    },
    image(picture),
    outlines,
    names,
  );
}

/** One tile, turned so that its first half is on the left. @param {PhotoPicture} picture @param {PhotoPlace} place */
export function closeUp(picture, { x, y, angle, length, width }) {
  const half = Math.max(length / 2, width) * 1.08;
  return h(
    "svg.close-up",
    { viewBox: `${-half} ${-half * 0.55} ${half * 2} ${half * 1.1}`, "aria-hidden": true },
    image(picture, `rotate(${-angle}) translate(${-x} ${-y})`),
  );
}
