// Sending members their private links, and again when the server's address has changed.

import { followAddress, guestsOrigin } from "../shared/address.js";
import { request } from "../shared/api.js";
import { openDialog, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { scannable } from "../shared/qr.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";
import { textButton } from "./text-message.js";
import { FAMILY, linksSeen } from "./arriving.js";

/** What was waiting to be sent when the organiser put it off. */
const putOff = stored(`put off ${FAMILY}`, "");

/** @param {FamilyStore} family @param {FamilyMember} member */
export async function sendLink(family, { number, name }) {
  const { me } = family.state;
  const answer = await request("GET", `${FAMILY}/members/${number}/link?member=${me}`).catch((error) => {
    showError(error);
  });
  if (!answer) return;
  const path = `${location.pathname}#${answer.key}`;
  const link = await scannable(_("Private link"), path, true);
  const text = () =>
    _("{name}, this is your own link to {title}. Don't pass it on: {link}", {
      name,
      title: family.view.title,
      link: guestsOrigin() + path,
    });
  /** @param {Event & {target: Element}} event */
  function onclick({ target }) {
    if (!guestsOrigin() || !target.closest(".copyable button, .by-text")) return;
    linksSeen.set([...linksSeen.get(), number]);
    family.post("sent", { member: me, whose: number });
  }
  openDialog(number === me ? _("Your private link") : _("Private link"), () =>
    h(
      "div",
      { onclick },
      h(
        "p",
        {},
        number === me
          ? _("Keep it somewhere safe. It makes any device yours, and whoever has it can see your hand.")
          : _("Send it only to {name}, or have them scan it. Whoever opens it plays as {name}.", { name }),
      ),
      guestsOrigin() && textButton(text()),
      link(),
    ),
  );
}

/** For the organiser, whoever has not had her link at the server's present address. @param {FamilyStore} family */
export function linksToSend(family) {
  const { members, organiser } = family.view;
  if (family.state.me !== organiser) return null;
  followAddress();
  const origin = guestsOrigin();
  const isCurrent = (/** @type {FamilyMember} */ { address }) => !!address && (!origin || address === origin);
  /** A new address signs everybody out, and then only the organiser's own link lets anybody back in. @param {FamilyMember} member */
  const isSent = (member) =>
    isCurrent(member) && (!origin || member.number !== organiser || linksSeen.get().includes(organiser));
  const unsent = members.filter((member) => !isSent(member)).map(({ number }) => `[${number} ${origin}]`);
  if (unsent.every((each) => putOff.get().includes(each))) return null;
  const later = h(
    "button",
    { key: "later", onclick: () => (putOff.set(unsent.join()), family.update()) },
    _("Not now"),
  );
  const hasMoved = members.some((member) => member.address && !isCurrent(member));
  /** @param {FamilyMember} member */
  function label(member) {
    if (isSent(member)) return `✓ ${member.name}`;
    return member.number === organiser ? _("Save my own link") : _("Send to {name}", { name: member.name });
  }
  /** @param {FamilyMember} member */
  const button = (member) =>
    h(
      "button",
      { key: member.number, is: { primary: !isSent(member) }, onclick: () => sendLink(family, member) },
      label(member),
    );
  return h(
    "section.surface",
    { key: "links", is: { moved: hasMoved } },
    h("h2", {}, hasMoved ? _("The address has changed") : _("Send everybody their link")),
    h(
      "p",
      {},
      hasMoved
        ? _("The old links no longer reach Sobremesa. Send each person theirs again.")
        : _(
            "Each person has a private link, which lets them in on any device. Save your own too: you will need it if the address changes.",
          ),
    ),
    h("div.row.names", {}, members.map(button), later),
  );
}
