"""Ratings are a pure function of results in order, so a correction recomputes all that followed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Generic, Self, TypeVar

from openskill.models import ThurstoneMostellerFull

from sobremesa.api import GAMES
from sobremesa.core.options import Options
from sobremesa.core.validation import Json
from sobremesa.words import Voice

Key = TypeVar("Key", bound=Hashable)

INITIAL_RATING = 1500
"""The rating on which everybody starts, and at which the bot `steady` stays."""
PERFORMANCE_DEVIATION = 200
"""The standard deviation of a player's form in one match. With it, 200 points ahead wins 3 in 4."""
INITIAL_DEVIATION = 250
SETTLED_DEVIATION = 125
DRIFT = 10
"""The deviation that is added to a rating's before each match, since people's skill changes."""
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


def _weight(sides: int) -> float:
    """The weight of a match. The model compares every two sides, but one good hand wins many such pairs."""
    return 2 / sides


# Unlike some of openskill's models, this one updates ratings by the same curve with which it predicts.
MODEL = ThurstoneMostellerFull(
    beta=PERFORMANCE_DEVIATION, tau=DRIFT, gamma=lambda c, sides, *rest: _weight(sides)
)


@dataclass(frozen=True)
class Ranking(Generic[Key]):
    """The order in which the sides of one match finished."""

    sides: Sequence[Sequence[Key]]
    places: Sequence[int]
    """Each side's place. The least is first, and equal places tie."""


@dataclass(frozen=True)
class Rating:
    skill: float = INITIAL_RATING
    deviation: float = INITIAL_DEVIATION
    """The standard deviation of the estimate of `skill`. It is stored under the key `doubt`."""
    matches: int = 0

    @classmethod
    def from_json(cls, stored: Json | None) -> Self:
        """Read a stored rating. With none, a player has the initial rating."""
        return cls(stored["skill"], stored["doubt"], stored["matches"]) if stored else cls()

    def to_json(self) -> Json:
        return {"skill": self.skill, "doubt": self.deviation, "matches": self.matches}

    @property
    def number(self) -> int:
        return round(self.skill)

    @property
    def provisional(self) -> bool:
        return self.deviation > SETTLED_DEVIATION


def ladder(game: str, options: Options) -> str:
    """The name under which a game's ratings for one objective are stored, such as `mexican-train/points`."""
    return f"{game}/{GAMES[game].objective(options).name}"


def title_of(ladder: str, voice: Voice) -> str:
    """A ladder's title: its game's, and its objective's unless that is points."""
    name, _slash, objective = ladder.partition("/")
    game = GAMES[name]
    return " · ".join(voice.say(each) for each in (game.title, game.objective_titles.get(objective)) if each)


def rate(
    rankings: Iterable[Ranking[Key]],
    fixed: Mapping[Key, Rating] = _EMPTY,
    before: Mapping[Key, Rating] = _EMPTY,
) -> dict[Key, list[Rating]]:
    """Each player's rating after each of their matches.

    Those in `fixed` never move, may fill several seats, and are left out of the answer. `before` carries on
    from earlier results. A match with one side says nothing, and is skipped.
    """
    now = {**before, **fixed}
    history: dict[Key, list[Rating]] = {}
    for ranking in rankings:
        if len(ranking.sides) < 2:
            continue
        old = tuple(tuple(now.get(key, Rating()) for key in side) for side in ranking.sides)
        for keys, ratings in zip(ranking.sides, _updated(old, tuple(ranking.places)), strict=True):
            for key, rating in zip(keys, ratings, strict=True):
                if key not in fixed:
                    now[key] = rating
                    history.setdefault(key, []).append(rating)
    return history


def chances(sides: Sequence[Sequence[Rating]]) -> list[float]:
    """Each side's predicted chance of winning."""
    return MODEL.predict_win(_teams(sides))


def _teams(sides: Sequence[Sequence[Rating]]) -> list[list[Any]]:
    """The sides as the model's teams. It adds partners up, so skill counts from the initial rating as 0."""
    return [[MODEL.rating(each.skill - INITIAL_RATING, each.deviation) for each in side] for side in sides]


@lru_cache(maxsize=4096)  # a night in play is rated again whenever one more of its tables ends
def _updated(sides: tuple[tuple[Rating, ...], ...], places: tuple[int, ...]) -> list[list[Rating]]:
    teams, weight = MODEL.rate(_teams(sides), ranks=list(places)), _weight(len(sides))
    return [
        [
            Rating(old.skill + weight * (INITIAL_RATING + new.mu - old.skill), new.sigma, old.matches + 1)
            for old, new in zip(side, team, strict=True)
        ]
        for side, team in zip(sides, teams, strict=True)
    ]
