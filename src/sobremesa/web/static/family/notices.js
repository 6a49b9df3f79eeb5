// What a member must not miss: that a device came in as her or was shut out, and who is waiting to be let in.

import { boot } from "../shared/boot.js";
import { askToConfirm } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { stored } from "../shared/storage.js";
import { _ } from "../shared/words.js";

/** @typedef {{view: NoticesView, post(route: string, body: object): unknown, update(): void}} NoticeStore */

const when = new Intl.DateTimeFormat(boot.language, { dateStyle: "medium", timeStyle: "short" });
/** The server keeps nothing for a device that is shut out, so it notes here what it has read. */
const readHere = stored("shut out", /** @type {number[]} */ ([]));
/** @type {WeakMap<Knock, boolean>} */
const waiting = new WeakMap();

/** Whether a knock has time left. Running out changes nothing on the server, so no poll would say so. @param {Knock} knock @param {NoticeStore} store */
export function isWaiting(knock, store) {
  if (!waiting.has(knock)) {
    waiting.set(knock, true);
    setTimeout(() => (waiting.set(knock, false), store.update()), knock.seconds_left * 1000);
  }
  return waiting.get(knock);
}

/** @param {ShutOut} shutOut */
export const shutOutText = ({ name, why }) =>
  why === "removed"
    ? _("{name} was removed from this family. If that's a mistake, talk to its organizer.", { name })
    : _("{name}, your private link was replaced, so this device is signed out. Ask the organizer for the new one.", {
        name,
      });

/** @param {string} key @param {Child} text @param {Child[]} buttons */
const note = (key, text, ...buttons) =>
  h("div.family-note", { key, role: "alert" }, h("div", {}, text), h("div.row", {}, buttons));

/** @param {NoticeStore} store @param {number} member */
function ownNotices(store, member) {
  const all = store.view.notices.filter((each) => each.member === member);
  const onclick = () => store.post("seen", { member, notice: all.at(-1)?.number });
  const lines = all.map(({ text, at }) => h("p", {}, text, " ", h("span.help", {}, when.format(at * 1000))));
  const advice = _("If that wasn't you, have your link replaced. The organizer can do that.");
  return note(
    `notices ${member}`,
    [lines, all.at(-1)?.kind !== "replaced" && h("p.help", {}, advice)],
    h("button", { onclick }, _("OK")),
  );
}

/** Saying yes takes two presses, since a knock may appear under a finger that was about to lay a tile. @param {Knock} knock @param {() => unknown} letIn */
export function askToLetIn({ name, check }, letIn) {
  const question = () => [
    h("p", {}, _("Ask {name} if their screen shows this number:", { name })),
    h("p.code", {}, check),
  ];
  askToConfirm(_("Is it really them?"), question, _("Yes, let them in"), letIn);
}

/** @param {NoticeStore} store @param {Knock} knock */
function knockToAnswer(store, knock) {
  const { id, name } = knock;
  const say = (/** @type {boolean} */ let_in) => () => store.post("answers", { knock: id, let_in });
  const onclick = () => askToLetIn(knock, say(true));
  return note(
    `knock ${id}`,
    h("p", {}, h("b", {}, _("Somebody wants to come in as {name}.", { name }))),
    h("button.primary", { onclick }, _("Let them in")),
    h("button", { onclick: say(false) }, _("No")),
  );
}

/** @param {NoticeStore} store @param {ShutOut} shutOut */
function shutOut(store, shutOut) {
  const onclick = () => (readHere.set([...readHere.get().slice(-20), shutOut.since]), store.update());
  return note(`shut out ${shutOut.name}`, h("p", {}, shutOutText(shutOut)), h("button", { onclick }, _("OK")));
}

/** @param {NoticeStore} store */
export const notices = (store) => [
  ...store.view.shut_out.filter(({ since }) => !readHere.get().includes(since)).map((each) => shutOut(store, each)),
  ...[...new Set(store.view.notices.map(({ member }) => member))].map((member) => ownNotices(store, member)),
  ...store.view.knocks.filter((knock) => isWaiting(knock, store)).map((knock) => knockToAnswer(store, knock)),
];
