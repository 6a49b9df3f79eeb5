// Preparing a text message, on a device that can send one.

import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";

/** The address of a new text message, or null. An iPad says that it is a Mac. @param {string} text */
export function textMessage(text, agent = navigator.userAgent) {
  const separator = /Android/.test(agent) ? "?" : /iPhone|iPad|Macintosh/.test(agent) ? "&" : null;
  return separator && `sms:${separator}body=${encodeURIComponent(text)}`;
}

/** @param {string} text */
export function textButton(text) {
  const href = textMessage(text);
  return href && h("p.menu", {}, h("a.button.primary.big.by-text", { href }, _("Send a text message")));
}
