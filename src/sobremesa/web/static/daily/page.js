// The deal of the day: who is playing, then her one try, and then how it went beside the others'.

import "../turns/double-tap.js";
import { face } from "../family/face.js";
import { guestsOrigin } from "../shared/address.js";
import { postWithRetry } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { navigateOnce } from "../shared/browser.js";
import { copyable } from "../shared/controls.js";
import { byId, h, show } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { Store } from "../shared/store.js";
import { _, capital, listed } from "../shared/words.js";
import { daily, dayInWords, follow, dateBadge, points, streakOf, today } from "./day.js";

/** Go to her table of a day, or to one of its pages. @param {string} day @param {string} [page] */
const goToTable = (day, page = "") =>
  navigateOnce(async () => {
    const { table } = await postWithRetry(`/api/daily/${day}`, { ...daily.state.who, pace: settings().pace }, 3);
    await changeSettings({ lesson_offered: true });
    location.assign(`/t/${table}${page}`);
  });

/** @param {Partial<DailyMember> & {name: string}} person */
const faceOf = (person) => face({ ...person, number: person.member ?? 0 });

/** @param {DailyView} view */
const whoIsPlaying = ({ people }) =>
  h(
    "section.surface",
    { key: "who" },
    h("h2", {}, _("Who is playing?")),
    h(
      "div.people",
      {},
      people.map((person) =>
        h(
          "button.big",
          { onclick: () => follow({ day: today(), who: { family: person.family, member: person.member } }) },
          faceOf(person),
          person.name,
        ),
      ),
    ),
  );

/** @param {DailyView} view @param {string} day */
function beforePlaying(view, day) {
  const names = [...new Set(view.families.flatMap(({ played }) => played.map(({ name }) => name)))];
  return h(
    "section.surface",
    { key: "before" },
    h("p.lead", {}, _("One round of Mexican Train, about three minutes. Everybody gets the same tiles and opponents.")),
    h("p.lead", {}, _("You get one try, with no hints. The fewer points left in your hand, the better.")),
    h(
      "button.primary.big.main",
      { onclick: () => goToTable(day) },
      view.started ? _("Finish your round") : _("Play today's deal"),
    ),
    names.length > 0 && h("p", {}, _("Played today: {names}", { names: listed(names) })),
    streak(view),
  );
}

/** @param {DailyView} view */
const streak = (view) =>
  streakOf(view) && h("p", {}, h("b", {}, streakOf(view)), h("span.help", {}, _("It's okay to skip a day.")));

/** @param {number} score @param {number | null} master */
function verdict(score, master) {
  if (master === null) return _("The master is still playing this deal…");
  if (score < master) return _("You beat the master!");
  return score === master ? _("You tied with the master!") : _("The master had {points}.", { points: points(master) });
}

/** @param {DailyView} view @param {number} score @param {string} day */
function afterPlaying(view, score, day) {
  const { master, families } = view;
  const { colour, portrait } = settings();
  const line = lineToShare(view, score, day);
  const alone = [{ name: _("You"), colour, portrait, member: 0, score }];
  return [
    h(
      "section.surface",
      { key: "after" },
      h("h2.score", {}, points(score)),
      h("p.lead", { role: "status" }, verdict(score, master)),
      (families.length ? families : [{ title: "", me: 0, played: alone }]).map((each) => scores(each, master)),
      h("button.primary.big.main", { onclick: () => goToTable(day, "/review") }, _("Review with the coach")),
    ),
    h(
      "section.surface",
      { key: "share" },
      streak(view),
      copyable(_("Tell somebody. It gives nothing away."), line, true),
      day === today() && h("p.help", {}, _("There's a new deal tomorrow.")),
    ),
  ];
}

/**
 * @param {{title: string, me: number, played: (Partial<DailyMember> & {name: string, score: number | null})[]}} family
 * @param {number | null} master
 */
function scores({ title, me, played }, master) {
  /** @type {typeof played} */
  const rows = [...played, { name: _("The master"), colour: "navy", portrait: "owl", score: master }];
  rows.sort((a, b) => (a.score ?? Infinity) - (b.score ?? Infinity));
  return [
    title && h("h3", {}, title),
    h(
      "ol.plain.day-scores",
      {},
      rows.map((row) =>
        h("li", { is: { me: row.member === me } }, faceOf(row), h("span", {}, row.name), h("b", {}, row.score ?? "…")),
      ),
    ),
  ];
}

/** It names no tile and nobody else's score, and its link is this page. @param {DailyView} view @param {number} score @param {string} day */
function lineToShare(view, score, day) {
  const date = dayInWords(day, { month: "long", day: "numeric" });
  const said = _("{points} in Sobremesa's deal of the day, {date}", { date, points: points(score) });
  const origin = guestsOrigin();
  return [said, streakOf(view), origin && `${origin}/daily`].filter(Boolean).join(" · ");
}

/** Other days that need a press: today, and any that she left unfinished. @param {DailyView} view @param {string} day */
function otherDays({ unfinished }, day) {
  const { who } = daily.state;
  const buttons = [
    day !== today() && h("button.big", { onclick: () => follow({ day: today(), who }) }, _("Go to today's deal")),
    unfinished.map((other) =>
      h(
        "button",
        { onclick: () => goToTable(other) },
        _("Finish your round from {date}", { date: dayInWords(other, { month: "long", day: "numeric" }) }),
      ),
    ),
  ];
  return h("div.row", { key: "days" }, buttons);
}

/** @param {DailyView} view @param {number} me */
const playingAs = ({ people }, me) =>
  people.length > 1 &&
  h(
    "div.row.playing-as",
    { key: "as" },
    faceOf(people[me]),
    h("b", {}, people[me].name),
    h("button", { onclick: () => follow({ day: today(), who: null }) }, _("Somebody else")),
  );

function render() {
  const { day, view, error } = daily.state;
  const date = capital(dayInWords(day, { weekday: "long", month: "long", day: "numeric" }));
  show(
    byId("daily"),
    h("div.day-top", {}, dateBadge(day), h("div", {}, h("h1", {}, _("Deal of the day")), h("p", {}, date))),
    error && h("p.surface.trouble", { key: "trouble", role: "alert" }, error),
    view &&
      (view.me === null
        ? whoIsPlaying(view)
        : [
            playingAs(view, view.me),
            view.score === null ? beforePlaying(view, day) : afterPlaying(view, view.score, day),
            otherDays(view, day),
          ]),
  );
}

new Store({}, render).update();
// The table that she came from is dropped from the address, so that the next to open this page is asked who she is.
history.replaceState(null, "", location.pathname);
const { day = today(), family, member } = boot.data;
follow({ day, who: family ? { family, member } : null });
