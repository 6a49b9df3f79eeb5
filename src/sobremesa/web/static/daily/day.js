// Following a day's deal by this device's own calendar.

import { isUncertain, messageOf, request } from "../shared/api.js";
import { latestOnly, Timer } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { h } from "../shared/dom.js";
import { Store } from "../shared/store.js";
import { _, n_ } from "../shared/words.js";

const SECONDS_BETWEEN_POLLS = 20;
const SECONDS_WHILE_WAITING = 3;

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** It is older than any page's store, so updating it renders the page. */
export const daily = new Store(
  {
    .../** @type {DailyQuery} */ ({ day: today(), who: null }),
    view: /** @type {DailyView | null} */ (null),
    error: /** @type {string | null} */ (null),
  },
  () => {},
);

const [latest, poll] = [latestOnly(), new Timer()];
let dateWhenAsked = today();

/** Show a day for somebody, and keep it fresh. @param {DailyQuery} query */
export function follow({ day, who }) {
  dateWhenAsked = today();
  const whose = who ? `?family=${who.family}&member=${who.member}` : "";
  poll.cancel();
  const answer = request("GET", `/api/daily/${day}${whose}`).then(
    (view) => ({ view, error: null }),
    (error) => {
      if (who && error.code === "not-a-member") follow({ day, who: null });
      const stands = isUncertain(error) && day === daily.state.day && who === daily.state.who;
      return { view: stands ? daily.state.view : null, error: messageOf(error) };
    },
  );
  latest(answer, ({ view, error }) => {
    daily.update({ day, who, view, error });
    const waiting = view && view.score !== null && view.master === null;
    poll.start(waiting ? SECONDS_WHILE_WAITING : SECONDS_BETWEEN_POLLS, refresh);
  });
}

/** After midnight it moves on to the new day, and a shared device asks again who is playing. */
function refresh() {
  if (document.hidden) return;
  follow(dateWhenAsked === today() ? daily.state : { day: today(), who: null });
}

document.addEventListener("visibilitychange", () => (daily.state.view || daily.state.error) && refresh());

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayInWords = (day, parts) => new Date(`${day}T12:00`).toLocaleDateString(boot.language, parts);

/** A decoration: the month and the day, as on a calendar. @param {string} day */
export const dateBadge = (day) =>
  h(
    "span.date-badge",
    { "aria-hidden": true },
    h("small", {}, dayInWords(day, { month: "short" })),
    h("b", {}, dayInWords(day, { day: "numeric" })),
  );

/** @param {number} count */
export const points = (count) => n_("{count} point", "{count} points", count);

/** A first day is not called a streak, so there is nothing to say when one has ended. @param {DailyView} view */
export const streakOf = ({ streak }) => streak > 1 && _("{count}-day streak", { count: streak });
