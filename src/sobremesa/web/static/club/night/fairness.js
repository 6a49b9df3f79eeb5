// How the standings are worked out, in plain words.

import { h } from "../../shared/dom.js";
import { _, listed } from "../../shared/words.js";
import { figure } from "./view.js";

/** @param {NightView} view */
export const tieBreaks = ({ games }) =>
  [
    games.some(({ how }) => how === "final") && _("The final decides the top places."),
    _(
      "A tie in points goes to whoever has more wins, and then the bigger lead: how much better you scored than your table, per round.",
    ),
  ]
    .filter(Boolean)
    .join(" ");

/** A sentence with the points for each size of table that the night has had. @param {NightView} view */
function scales({ games, size, in_pairs, for_first }) {
  const sizes = new Set([size, ...games.flatMap(({ tables }) => tables.map(({ people }) => people.length))]);
  if (in_pairs && Math.max(...sizes) === 4)
    return [_("Both winners get {first}, and both losers 0.", { first: for_first })];
  return [...sizes]
    .sort((one, other) => other - one)
    .map((seats) => {
      const sides = in_pairs ? seats / 2 : seats;
      const points = [...Array(sides).keys()].map((place) => figure(for_first * (1 - place / (sides - 1))));
      return _("A table of {seats} gives {points}.", { seats, points: listed(points) });
    });
}

/** @param {NightView} view */
export function fairness(view) {
  const parts = [
    [
      _("You get points for your place"),
      _(
        "First place at a table gets {first} points and last gets 0, with even steps in between. Players who tie split the points.",
        {
          first: view.for_first,
        },
      ),
      ...scales(view),
      _("So a small table, or one that plays fewer rounds, is worth no more and no less than any other."),
    ],
    [_("Ties"), tieBreaks(view), _("If those are equal too, the place is shared.")],
    [
      _("Coming late"),
      _(
        "A game you miss is worth 0, like last place. If you join a game in progress, you start with that table's worst total.",
      ),
    ],
    [
      _("Leaving early"),
      _("You keep the points you have so far."),
      view.in_pairs
        ? _("If you leave during a game, somebody finishes it for you.")
        : _("If you leave and miss a round, you place behind those who stay."),
    ],
    ...(view.people.some(({ partner }) => partner !== null)
      ? [
          [
            _("Fixed pairs"),
            _(
              "A pair plays together, sits out together and is ranked as one. If one of the two is away, the other plays with whoever is free, and each keeps the points of their own games.",
            ),
          ],
        ]
      : []),
    [
      _("Sitting out"),
      _(
        "If there's no seat for you, you get your own average for that game. Players take turns sitting out, but nobody misses a final for it.",
      ),
    ],
    [
      _("A final"),
      _(
        "The final table takes the top places, in the order they finish. Next come those who played a semifinal. Everybody else keeps playing for points.",
      ),
    ],
  ];
  return h(
    "section.surface.prose.fairness",
    { key: "fairness" },
    h("h2", {}, _("How it's kept fair")),
    h(
      "dl",
      {},
      parts.map(([title, ...sentences]) => h("div", {}, h("dt", {}, title), h("dd", {}, sentences.join(" ")))),
    ),
  );
}
