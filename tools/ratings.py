"""Measures the bots' fixed ratings in the arena, and writes club/ratings/bots.json.

`steady` stays at the initial rating. Each other bot is put where openskill predicts the share of matches that
it won against one `steady`.
"""

import argparse
import json
from statistics import fmean
from typing import NamedTuple

from sobremesa.api import find_game
from sobremesa.arena import Contest
from sobremesa.club.ratings.bots import FILE, fixed_ratings
from sobremesa.club.ratings.skill import INITIAL_RATING, Ranking, Rating, chances, ladder, rate
from sobremesa.core.match import Match
from sobremesa.core.options import Options
from sobremesa.core.validation import Json

SEED = 2026
ANCHOR = "steady"
RACE = {"objective": "go-out", "wins": 3}


class Matchup(NamedTuple):
    game: str
    rulebook: str
    bot: str
    matches: int
    published: float | None = None
    """The share in docs/figures.md, from these same matches, which take hours. `--all` plays them."""
    options: Options = {}  # noqa: RUF012


MATCHUPS = (
    Matchup("mexican-train", "standard", "easy", 500),
    Matchup("mexican-train", "standard", "master", 600, 0.786),
    Matchup("mexican-train", "standard", "easy", 500, options=RACE),
    Matchup("mexican-train", "standard", "master", 300, 0.680, RACE),
    Matchup("dominoes", "draw", "easy", 500),
    Matchup("dominoes", "block", "easy", 500),
    Matchup("dominoes", "all-fives", "easy", 500),
    Matchup("dominoes", "draw", "master", 500, 0.818),
    Matchup("dominoes", "block", "master", 500, 0.870),
    Matchup("dominoes", "all-fives", "master", 500, 0.748),
    Matchup("conquian", "standard", "easy", 500),
    Matchup("conquian", "standard", "master", 500, 0.618),
)


def play(matchup: Matchup, everything: bool) -> Json:
    share = None if everything else matchup.published
    if share is None:
        contest = Contest(matchup.game, [matchup.bot, ANCHOR], matchup.rulebook, matchup.options, SEED)
        share = round(fmean(outcome.shares[0] for outcome in contest.run(matchup.matches)), 3)
    return {"bot": matchup.bot, "rulebook": matchup.rulebook, "matches": matchup.matches, "won": share}


def number_for(share: float) -> int:
    """The rating at which the model predicts this share of wins against `steady`."""

    def miss(number: int) -> float:
        return abs(chances([[Rating(number, 0)], [Rating(INITIAL_RATING, 0)]])[0] - share)

    return min(range(INITIAL_RATING - 1000, INITIAL_RATING + 1000), key=miss)


def fit(runs: list[Json]) -> dict[str, int]:
    numbers = {ANCHOR: INITIAL_RATING}
    for bot in {run["bot"] for run in runs}:
        shares, weights = zip(
            *((run["won"], run["matches"]) for run in runs if run["bot"] == bot), strict=True
        )
        numbers[bot] = number_for(fmean(shares, weights))
    return dict(sorted(numbers.items(), key=lambda each: each[1]))


def measure(everything: bool) -> None:
    runs: dict[str, list[Json]] = {}
    for matchup in MATCHUPS:
        name = ladder(matchup.game, matchup.options)
        runs.setdefault(name, []).append(play(matchup, everything))
        print(name, runs[name][-1], flush=True)
    measured = {name: {"ratings": fit(own), "against_steady": own} for name, own in runs.items()}
    FILE.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")


def career(game: str, style: str, opponents: list[str], matches: int, seed: int) -> Rating:
    """The rating that a new person earns alone, by playing exactly as the bot `style` does."""
    match = Match(find_game(game), [style, *opponents], None, {})
    sign = 1 if match.game.objective(match.options).lowest_wins else -1
    sides = [["person"], *([bot] for bot in opponents)]
    outcomes = Contest(game, [style, *opponents], None, {}, seed).run(matches)
    results = [Ranking(sides, [sign * total for total in outcome.totals]) for outcome in outcomes]
    return rate(results, fixed_ratings(ladder(game, match.options)))["person"][-1]


def check(people: int = 6, matches: int = 30) -> None:
    """Print the ratings that people earn by playing like a bot, on deals that the fit has not seen."""
    for game in dict.fromkeys(matchup.game for matchup in MATCHUPS):
        most = min(find_game(game).house_rules.seats[-1], 4) - 1
        for style, opponents in (ANCHOR, ["easy"]), (ANCHOR, ["easy"] * most), ("easy", [ANCHOR]):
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
