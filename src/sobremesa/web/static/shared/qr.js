// A link that is meant for another device, to scan or to copy.

import { request } from "./api.js";
import { copyable } from "./controls.js";
import { h } from "./dom.js";
import { _ } from "./words.js";

/** @param {string[]} rows in which "1" is a dark square */
function picture(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  const code = { viewBox, role: "img", "aria-label": _("A QR code for the link") };
  return h("svg.qr-code", code, h("path", { d: runs.join("") }));
}

/** Gives a function that renders the link. If no QR code can be had, the link can still be copied. @param {string} label @param {string} link */
export async function scannable(label, link) {
  const { rows } = await request("POST", "/api/me/qr", { link }).catch(() => ({}));
  const isLocal = ["127.0.0.1", "localhost"].includes(new URL(link).hostname);
  return () => [
    rows && picture(rows),
    copyable(label, link),
    isLocal &&
      h("p.help", {}, _("Only this computer can open this link. To let other devices in, start Sobremesa with --lan.")),
  ];
}
