"""A player's matches, rounds and ratings, as their page shows them and as they are exported."""

from collections.abc import Collection
from statistics import fmean

from pydantic import BaseModel, Field

from sobremesa.api import GAMES
from sobremesa.club.ratings.skill import INITIAL_RATING, Rating, ladder
from sobremesa.storage.results import Finish, Outcome


class Shown(BaseModel):
    """A rating as a player sees it."""

    number: int
    provisional: bool
    change: int = Field(description="The change since the previous rated match, or since the start.")
    matches: int = Field(description="The number of rated matches behind the rating.")


class Other(BaseModel):
    """Somebody else in one of the player's matches."""

    seat: int
    name: str | None
    bot: str | None
    partner: bool
    place: int
    score: int


class Played(BaseModel):
    """One of the player's finished matches."""

    id: str
    at: float = Field(description="When the match finished, in seconds since 1970.")
    game: str
    ladder: str
    rulebook: str
    options: dict[str, object]
    rounds: int
    place: int
    sides: int
    score: int
    won: bool
    gave_up: bool
    rating: Shown | None = Field(description="The rating after the match, or null if it was not rated.")
    others: list[Other]


class Standing(BaseModel):
    """The player's totals and ratings on one ladder, which is a game with one objective."""

    ladder: str
    game: str
    matches: int
    wins: int
    average: float | None = Field(description="The mean final score, without matches that were given up.")
    ratings: list[Shown] = Field(description="The rating after each rated match, the earliest first.")


class Rounds(BaseModel):
    """The player's finished rounds on one ladder, whether or not their matches are finished."""

    ladder: str
    game: str
    played: int = Field(description="The number of rounds, without those of matches that were given up.")
    score: int = Field(description="What the player scored in them: points, or wins if `counts_wins`.")
    counts_wins: bool


class Career(BaseModel):
    ladders: list[Standing] = Field(description="The ladders played on, the most played first.")
    matches: list[Played] = Field(description="The finished matches, the earliest first.")


def career(outcomes: list[Outcome], keys: Collection[str], first_key: str | None = None) -> Career:
    """Gather a player's matches and ratings.

    A browser that has opened a private link has several keys, each with its own ratings. Those of `first_key`
    are shown, since its next match goes to that key.
    """
    played = []
    ratings: dict[str, dict[str | None, list[Shown]]] = {}
    own = [(each, next(seat for seat in each.finishes if seat.player in keys)) for each in outcomes]
    # Of two matches that finish together, the later one may have been rated first.
    for outcome, mine in sorted(own, key=lambda each: Rating.from_json(each[1].rating).matches):
        shown = None
        if mine.rating:
            history = ratings.setdefault(ladder(outcome.game, outcome.options), {}).setdefault(
                mine.player, []
            )
            history.append(shown := _shown(Rating.from_json(mine.rating), history))
        played.append(_played(outcome, mine, shown))
    played.sort(key=lambda each: each.at)

    ladders = []
    for name in dict.fromkeys(each.ladder for each in played):
        by_key = ratings.get(name, {})
        history = by_key.get(first_key) or max(by_key.values(), key=len, default=[])
        ladders.append(_standing([each for each in played if each.ladder == name], history))
    return Career(ladders=sorted(ladders, key=lambda each: -each.matches), matches=played)


def count_rounds(outcomes: list[Outcome], keys: Collection[str]) -> list[Rounds]:
    """Add up a player's rounds on each ladder."""
    found: dict[str, Rounds] = {}
    for each in outcomes:
        mine = next((seat for seat in each.finishes if seat.player in keys), None)
        if mine and not mine.gave_up and each.rounds:
            name, wins = ladder(each.game, each.options), GAMES[each.game].objective(each.options).counts_wins
            none = Rounds(ladder=name, game=each.game, played=0, score=0, counts_wins=wins)
            rounds = found.setdefault(name, none)
            rounds.played += each.rounds
            rounds.score += mine.score
    return list(found.values())


def _shown(rating: Rating, history: list[Shown]) -> Shown:
    change = rating.number - (history[-1].number if history else INITIAL_RATING)
    return Shown(number=rating.number, provisional=rating.provisional, change=change, matches=rating.matches)


def _played(outcome: Outcome, mine: Finish, rating: Shown | None) -> Played:
    others = [
        Other(**vars(each), partner=each.side == mine.side) for each in outcome.finishes if each is not mine
    ]
    return Played.model_validate(
        {
            **vars(outcome),
            **vars(mine),
            "ladder": ladder(outcome.game, outcome.options),
            "sides": len({each.side for each in outcome.finishes}),
            "rating": rating,
            "others": others,
        }
    )


def _standing(played: list[Played], ratings: list[Shown]) -> Standing:
    scores = [each.score for each in played if not each.gave_up]
    return Standing(
        ladder=played[0].ladder,
        game=played[0].game,
        matches=len(played),
        wins=sum(each.won for each in played),
        average=round(fmean(scores), 1) + 0 if scores else None,  # adding 0 makes -0.0 into 0.0
        ratings=ratings,
    )
