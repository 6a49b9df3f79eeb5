// Setting a family's weekly time and its video call.

import { smallForm } from "../club/forms.js";
import { boot } from "../shared/boot.js";
import { picker, textField } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { _, capital, timeZone } from "../shared/words.js";
import { weeklyLine } from "./today.js";

/** @typedef {(change: object) => Promise<boolean>} Save */

const WEEKDAY = new Intl.DateTimeFormat(boot.language, { weekday: "long" });
/** Sunday first, each with the server's number for it. January 1, 2024 was a Monday. @type {[number, string][]} */
const DAYS = [6, 0, 1, 2, 3, 4, 5].map((day) => [day, capital(WEEKDAY.format(new Date(2024, 0, 1 + day)))]);

/** @param {FamilyNow} now @param {Save} save */
function openWeekly({ weekly }, save) {
  const next = weekly && new Date(weekly.next * 1000);
  const value = next?.toTimeString().slice(0, 5) ?? "16:00";
  openDialog(
    _("Weekly time"),
    ({ state: { day }, update, close }) => [
      smallForm(
        [
          picker(_("Day"), DAYS, day, (day) => update({ day })),
          textField(_("Time"), { type: "time", value, required: true }),
          h("p.help", {}, _("Use your own clock. Everybody else sees it in their own time.")),
        ],
        _("Save"),
        async ([{ value: time }]) => (await save({ do: "weekly", weekly: { day, time, zone: timeZone() } })) && close(),
      ),
      weekly &&
        h("button", { onclick: async () => (await save({ do: "weekly", weekly: null })) && close() }, _("Remove")),
    ],
    { day: ((next?.getDay() ?? 0) + 6) % 7 },
  );
}

/** @param {FamilyNow} now @param {Save} save */
const openCall = ({ call }, save) =>
  openDialog(_("Video call"), ({ close }) => [
    smallForm(
      textField(_("The call's link"), {
        value: call ?? "",
        inputmode: "url",
        required: true,
        autocapitalize: "none",
        placeholder: "https://",
      }),
      _("Save"),
      async ([{ value: link }]) => (await save({ do: "call", link })) && close(),
    ),
    call && h("button", { onclick: async () => (await save({ do: "call", link: null })) && close() }, _("Remove")),
  ]);

/** @param {FamilyStore} family @param {NowStore} store */
export function preferences(family, store) {
  const { now } = store;
  if (!now) return null;
  /** @type {Save} */
  const save = async (change) => (await family.post("changes", { change })) && (await store.refresh(), true);
  return [
    h("p", {}, weeklyLine(now) ?? _("Pick a time to play every week, and everybody can add it to their calendar.")),
    h(
      "p.row",
      {},
      now.weekly && h("a.button", { href: `${store.path}/weekly.ics` }, _("Add to my calendar")),
      h("button", { onclick: () => openWeekly(now, save) }, now.weekly ? _("Change the time") : _("Set a weekly time")),
    ),
    h(
      "p",
      {},
      now.call
        ? _("The video call is at {host}.", { host: now.call.split("/")[2] })
        : _("Paste the link of your video call, and it becomes a button at every table."),
    ),
    h("button", { onclick: () => openCall(now, save) }, now.call ? _("Change the link") : _("Add a video call")),
  ];
}
