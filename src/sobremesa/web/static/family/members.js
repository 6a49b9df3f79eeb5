// The roster, with what a member can do about herself, and the organiser about everybody.

import { askForText } from "../club/forms.js";
import { request, withRetry } from "../shared/api.js";
import { askToConfirm, openDialog, openMenu, showError } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { portraitButton } from "../shared/portrait-picker.js";
import { scannable } from "../shared/qr.js";
import { changeSettings } from "../shared/settings.js";
import { _, n_ } from "../shared/words.js";
import { FAMILY, signedOut } from "./arriving.js";
import { asPlayer, face } from "./face.js";
import { sendLink } from "./links.js";
import { knocking } from "./stranger.js";

/** @param {FamilyStore} family @param {object} change */
const change = (family, change) => family.post("changes", { change, member: family.state.me });

/** Delete something, and go on to a page. A try whose answer was lost leaves the next one a stranger. @param {string} path @param {string} then */
const deleteAndGo = (path, then) =>
  withRetry(() => request("DELETE", FAMILY + path), 5).then(
    () => location.assign(then),
    (error) => (error.code === "not-a-member" ? location.assign(then) : showError(error)),
  );

/** @param {FamilyStore} family @param {FamilyMember} member */
function replaceLink(family, member) {
  const { me } = family.state;
  const warning =
    member.number === me
      ? _("Your old link stops working, and your other devices are signed out. This one stays.")
      : _("The old link stops working, and all of {name}'s devices are signed out.", { name: member.name });
  askToConfirm(_("Replace the link?"), warning, _("Yes, replace it"), async () => {
    if (await family.post("replacements", { member: me, whose: member.number })) sendLink(family, member);
  });
}

/** @param {FamilyStore} family @param {FamilyMember} member @returns {MenuItem[]} */
const aboutAnother = (family, { number, name }) => [
  [
    _("Make them the organizer"),
    () =>
      askToConfirm(
        _("Make {name} the organizer?", { name }),
        _("Only the organizer can add and remove people and send their links. You won't be able to."),
        _("Yes, hand it over"),
        () => change(family, { do: "organiser", member: number }),
      ),
  ],
  [
    _("Remove from the family"),
    () =>
      askToConfirm(
        _("Remove {name}?", { name }),
        _("Their link stops working, and they lose their seat in unfinished games. Their results stay."),
        _("Yes, remove them"),
        () => change(family, { do: "remove", member: number }),
      ),
  ],
];

/** @param {FamilyStore} family @param {FamilyMember} member @returns {MenuItem[]} */
const aboutMyself = (family, { number, devices }) => [
  [
    _("Take me off this device"),
    () =>
      askToConfirm(
        _("Take you off this device?"),
        devices > 1
          ? _("You stay in the family, and your private link brings you back.")
          : _("This is your only device. Save your private link first, since it brings you back."),
        _("Yes, take me off"),
        () => (signedOut.set(true), deleteAndGo(`/members/${number}/device`, location.pathname)),
      ),
  ],
  [
    _("Leave and delete my name"),
    () =>
      askToConfirm(
        _("Leave the family?"),
        `${_("Your name is deleted from this family's results and games, and you lose your seats.")} ${_("This can't be undone.")}`,
        _("Yes, leave and delete"),
        () => deleteAndGo(`/members/${number}`, family.view.mine.length > 1 ? location.pathname : "/"),
      ),
  ],
];

/** @param {FamilyStore} family @param {FamilyMember} member */
function line(family, member) {
  const { number, name, devices } = member;
  const { organiser, mine } = family.view;
  const [isMe, organises] = [number === family.state.me, organiser === family.state.me];
  /** A shared device's settings are nobody's. @param {string | null} portrait */
  const choose = (portrait) => (
    mine.length === 1 && changeSettings({ portrait }),
    change(family, { do: "face", portrait })
  );
  const rename = (/** @type {string} */ name) => change(family, { do: "rename", member: number, name });
  const more = () =>
    openMenu(name, [
      [_("Change the name"), () => askForText(_("Change the name"), _("Name"), name, rename)],
      organises && [_("Replace the link"), () => replaceLink(family, member)],
      ...(isMe ? aboutMyself : aboutAnother)(family, member),
    ]);
  const about = [
    number === organiser && _("Organizer"),
    devices ? n_("{count} device", "{count} devices", devices) : _("Hasn't come in yet"),
  ];
  return h(
    "li",
    { key: number },
    h(
      "div.about",
      {},
      face(member),
      h("div", {}, h("b", {}, h("bdi", {}, name)), h("div.help", {}, about.filter(Boolean).join(" · "))),
    ),
    (isMe || organises) &&
      h(
        "div.row",
        {},
        isMe && portraitButton(_("Choose my face"), asPlayer(member), choose),
        h("button", { key: "link", onclick: () => sendLink(family, member) }, _("Private link")),
        h("button", { key: "more", onclick: more, "aria-label": _("More for {name}", { name }) }, _("More…")),
      ),
  );
}

async function shareFamily() {
  const link = await scannable(_("The link"), location.pathname);
  openDialog(_("The family's link"), () => [
    h("p", {}, _("Whoever opens it sees only the names, until somebody in the family lets them in.")),
    link(),
  ]);
}

/** @param {FamilyStore} family */
function organiserButtons(family) {
  const add = (/** @type {string} */ name) => change(family, { do: "add", names: [name] });
  const retitle = (/** @type {string} */ title) => change(family, { do: "title", title });
  const warning = `${_("It's deleted for everybody, with its results and all its games, finished or not.")} ${_("This can't be undone.")}`;
  return [
    h("button.primary", { onclick: () => askForText(_("Add a person"), _("Name"), "", add) }, _("Add a person")),
    h(
      "button",
      { onclick: () => askForText(_("Change the family's name"), _("The family's name"), family.view.title, retitle) },
      _("Change the family's name"),
    ),
    h(
      "button",
      {
        onclick: () => askToConfirm(_("Delete the family?"), warning, _("Yes, delete it"), () => deleteAndGo("", "/")),
      },
      _("Delete the family"),
    ),
  ];
}

/** @param {FamilyStore} family */
export function members(family) {
  const { members, mine, organiser } = family.view;
  const shareDevice = () => openDialog(_("Add somebody to this device"), () => knocking(family));
  return [
    h(
      "ul.games.members",
      {},
      members.map((member) => line(family, member)),
    ),
    h(
      "div.row",
      {},
      h("button", { key: "link", onclick: shareFamily }, _("The family's link")),
      members.length > mine.length &&
        h("button", { key: "share", onclick: shareDevice }, _("Add somebody to this device")),
      organiser === family.state.me && organiserButtons(family),
    ),
  ];
}
