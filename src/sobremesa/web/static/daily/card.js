// The way to the deal of the day, from the home page and from a family's.

import { h } from "../shared/dom.js";
import { _, listed } from "../shared/words.js";
import { daily, follow, dateBadge, points, streakOf, today } from "./day.js";

/** What the card last asked about. */
let followed = "";

/** @param {FamilyStore | null} family */
export function dailyCard(family) {
  const who = family && { family: family.view.id, member: family.state.me ?? family.view.mine[0] };
  const query = { day: today(), who };
  if (followed !== JSON.stringify(query)) follow(query);
  followed = JSON.stringify(query);

  const { view } = daily.state;
  // Whoever picks up a shared device may not have played, so it tells nobody's score.
  const own = view && view.people.length < 2 ? view : null;
  const link = h(
    "a.button.daily-card",
    { key: "daily", href: "/daily" },
    dateBadge(query.day),
    h("span", {}, h("strong", {}, _("Deal of the day")), h("span.help", {}, status(own))),
  );
  const played = view?.families.find((each) => each.family === who?.family)?.played ?? [];
  const names = played.map(({ name, score }) => (own && score !== null ? `${name} (${points(score)})` : name));
  const alreadySaid = own && own.score !== null ? 1 : 0; // her own score is on the card
  return [
    link,
    names.length > alreadySaid && h("p.daily-played", {}, _("Played today: {names}", { names: listed(names) })),
  ];
}

/** @param {DailyView | null} view */
function status(view) {
  let said = _("One round, with the same tiles for everybody.");
  if (view?.started)
    said = view.score === null ? _("Finish your round") : _("Today: {points}", { points: points(view.score) });
  return [said, view && streakOf(view)].filter(Boolean).join(" · ");
}
