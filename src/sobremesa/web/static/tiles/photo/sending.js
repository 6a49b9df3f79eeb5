// Sending a photo to be counted.

import { request } from "../../shared/api.js";
import { placeOf } from "./places.js";

/** The server reads no more than this. */
const LONGEST_SIDE = 1600;

/** @param {Blob} file @returns {Promise<HTMLImageElement>} */
function load(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
    .then(() => image)
    .finally(() => URL.revokeObjectURL(image.src));
}

/** Draw a photo again, upright and small. That is quick to send, and has no location in it. @param {Blob} file */
async function redrawn(file) {
  const image = await load(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { imageSmoothingQuality: "high", fillStyle: "gray" }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  /** @type {Blob} */
  const jpeg = await new Promise((done, fail) => canvas.toBlob((made) => (made ? done(made) : fail()), "image/jpeg"));
  canvas.width = 0; // Safari is slow to free a canvas, and has little room for them
  return { jpeg, width, height };
}

/** @param {string} base64 */
const decoded = (base64) => new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);

/**
 * Find the tiles in a photo. One that this browser cannot open, such as a HEIC, goes as it is, and comes back as a JPEG.
 * @param {Blob} file @param {(picture: PhotoPicture) => void} onPicture hears of it as soon as it can be shown
 * @returns {Promise<{picture: PhotoPicture, tiles: PhotoTile[]}>}
 */
export async function readPhoto(file, onPicture) {
  /** @param {{jpeg: Blob, width: number, height: number}} drawn */
  function shown({ jpeg, width, height }) {
    const picture = { url: URL.createObjectURL(jpeg), width, height };
    onPicture(picture);
    return picture;
  }
  const drawn = await redrawn(file).catch(() => null);
  const own = drawn && shown(drawn);
  /** @type {{picture: string, seen: {tile: string, corners: number[][], doubtful: boolean}[]}} */
  const answer = await request("POST", `/api/photos/count?picture=${!drawn}`, drawn?.jpeg ?? file);
  const picture = own ?? shown(await redrawn(decoded(answer.picture)));
  const tiles = answer.seen.map(({ tile, corners, doubtful }, key) => {
    const place = placeOf(corners.map(([x, y]) => [x * picture.width, y * picture.height]));
    return { key, text: tile, doubtful, place };
  });
  return { picture, tiles };
}
