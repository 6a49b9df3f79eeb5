// What somebody with only the family's link sees: the names, to knock as one of them.

import { smallForm } from "../club/forms.js";
import { postWithRetry } from "../shared/api.js";
import { textField } from "../shared/controls.js";
import { showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/words.js";
import { FAMILY, openLink } from "./arriving.js";
import { isWaiting, shutOutText } from "./notices.js";

/** @param {HTMLInputElement[]} inputs */
function pasted([{ value }]) {
  const key = value.match(/#([\w-]+)/)?.[1];
  if (!key) return showError(_("That isn't a private link. A private link has a # near its end."));
  return openLink(key).then((isIn) => isIn && location.reload(), showError);
}

/** @param {FamilyStore} family */
export function knocking(family) {
  const { names, mine, knock } = family.view;
  const knockAs = (/** @type {number} */ member) =>
    postWithRetry(`${FAMILY}/knocks`, { member }, 3).then(() => family.refresh(), showError);
  const waiting = knock && isWaiting(knock, family) && knock;
  return [
    waiting &&
      h(
        "div.own-knock",
        { key: "knock", role: "status" },
        h("p", {}, _("{name}, ask anybody in the family to open Sobremesa and let you in.", { name: waiting.name })),
        h("p", {}, _("Tell them this number:"), " ", h("b.code", {}, waiting.check)),
        h("p.help", {}, _("If nobody can get in, whoever runs Sobremesa can let you in, under “This computer”.")),
      ),
    h("p", { key: "help" }, waiting ? _("Not you? Tap your name.") : _("Tap your name, and somebody will let you in.")),
    h(
      "div.row.names",
      { key: "names" },
      names
        .filter(({ number }) => !mine.includes(number))
        .map(({ number, name }) => h("button.big", { key: number, onclick: () => knockAs(number) }, name)),
    ),
    h(
      "details.folded",
      { key: "paste" },
      h("summary", {}, h("span", {}, _("I have a private link"))),
      h("p.help", {}, _("Paste it here. It works even if it has an old address.")),
      smallForm(textField(_("Your private link"), { required: true, autocomplete: "off" }), _("Come in"), pasted),
    ),
  ];
}

/** @param {FamilyStore} family */
export const stranger = (family) => [
  family.view.shut_out.map((each) => h("p.surface.trouble", { key: each.name, role: "alert" }, shutOutText(each))),
  h("section.surface.stranger", { key: "stranger" }, h("h2", {}, _("Who are you?")), knocking(family)),
];
