"""Measures the bots' fixed ratings in the arena, and writes club/ratings/bots.json.

`steady` stays in the middle. Each other bot is put where openskill predicts the share of matches that it won
against one `steady`.
"""

import argparse
import json
from statistics import fmean
from typing import NamedTuple

from sobremesa.api import find_game
from sobremesa.arena import Contest
from sobremesa.club.ratings.bots import FILE, fixed_ratings
from sobremesa.club.ratings.skill import MIDDLE, Rating, Result, chances, ladder, rate
from sobremesa.core.match import Match
from sobremesa.core.options import Options
from sobremesa.core.validation import Json

SEED = 2026
ANCHOR = "steady"
ELIMINATION = {"objective": "go-out", "wins": 3}


class Meeting(NamedTuple):
    game: str
    rulebook: str
    bot: str
    matches: int
    published: float | None = None
    """The share in docs/figures.md, from these same matches. They take hours, so only `--all` plays them."""
    options: Options = {}  # noqa: RUF012


MEETINGS = (
    Meeting("mexican-train", "standard", "easy", 500),
    Meeting("mexican-train", "standard", "master", 600, 0.786),
    Meeting("mexican-train", "standard", "easy", 500, options=ELIMINATION),
    Meeting("mexican-train", "standard", "master", 300, 0.680, ELIMINATION),
    Meeting("dominoes", "draw", "easy", 500),
    Meeting("dominoes", "block", "easy", 500),
    Meeting("dominoes", "all-fives", "easy", 500),
    Meeting("dominoes", "draw", "master", 500, 0.818),
    Meeting("dominoes", "block", "master", 500, 0.870),
    Meeting("dominoes", "all-fives", "master", 500, 0.748),
    Meeting("conquian", "standard", "easy", 500),
    Meeting("conquian", "standard", "master", 500, 0.618),
)


def play(meeting: Meeting, everything: bool) -> Json:
    share = None if everything else meeting.published
    if share is None:
        contest = Contest(meeting.game, [meeting.bot, ANCHOR], meeting.rulebook, meeting.options, SEED)
        share = round(fmean(outcome.shares[0] for outcome in contest.run(meeting.matches)), 3)
    return {"bot": meeting.bot, "rulebook": meeting.rulebook, "matches": meeting.matches, "won": share}


def number_for(share: float) -> int:
    def miss(number: int) -> float:
        return abs(chances([[Rating(number, 0)], [Rating(MIDDLE, 0)]])[0] - share)

    return min(range(MIDDLE - 1000, MIDDLE + 1000), key=miss)


def fit(runs: list[Json]) -> dict[str, int]:
    numbers = {ANCHOR: MIDDLE}
    for bot in {run["bot"] for run in runs}:
        shares, weights = zip(
            *((run["won"], run["matches"]) for run in runs if run["bot"] == bot), strict=True
        )
        numbers[bot] = number_for(fmean(shares, weights))
    return dict(sorted(numbers.items(), key=lambda each: each[1]))


def measure(everything: bool) -> None:
    runs: dict[str, list[Json]] = {}
    for meeting in MEETINGS:
        name = ladder(meeting.game, meeting.options)
        runs.setdefault(name, []).append(play(meeting, everything))
        print(name, runs[name][-1], flush=True)
    measured = {name: {"ratings": fit(own), "against_steady": own} for name, own in runs.items()}
    FILE.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")


def career(game: str, style: str, opponents: list[str], matches: int, seed: int) -> Rating:
    """The rating that a new person earns alone, by playing exactly as the bot `style` does."""
    match = Match(find_game(game), [style, *opponents], None, {})
    sign = 1 if match.game.lowest_wins(match.options) else -1
    sides = [["person"], *([bot] for bot in opponents)]
    outcomes = Contest(game, [style, *opponents], None, {}, seed).run(matches)
    results = [Result(sides, [sign * total for total in outcome.totals]) for outcome in outcomes]
    return rate(results, fixed_ratings(ladder(game, match.options)))["person"][-1]


def check(people: int = 6, matches: int = 30) -> None:
    """On deals that the fit has not seen."""
    for game in dict.fromkeys(meeting.game for meeting in MEETINGS):
        crowd = 2 if game == "conquian" else 3
        for style, opponents in (ANCHOR, ["easy"]), (ANCHOR, ["easy"] * crowd), ("easy", [ANCHOR]):
            numbers = sorted(career(game, style, opponents, matches, seed).number for seed in range(people))
            wanted = fixed_ratings(ladder(game, {}))[style].number
            print(
                f"{game}: like {style} ({wanted}) against {opponents}: {fmean(numbers):.0f} {numbers}",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="play master's matches too, which takes hours")
    parser.add_argument(
        "--check", action="store_true", help="see what a person who plays like a bot is rated"
    )
    arguments = parser.parse_args()
    check() if arguments.check else measure(arguments.all)
