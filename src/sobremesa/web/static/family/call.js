// The button of a family's video call.

import { h, icon } from "../shared/dom.js";
import { _ } from "../shared/words.js";

/** @param {FamilyNow} now @param {boolean} [tight] whether its words go on a narrow screen */
export const callButton = ({ call }, tight) =>
  call &&
  h(
    "a.button",
    { key: "call", href: call, target: "_blank", rel: "noopener noreferrer", "aria-label": _("Video call") },
    icon("video"),
    h("span", { is: { roomy: tight } }, _("Video call")),
  );
