"""Ratings are a pure function of results in order, so a correction recomputes all that followed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from openskill.models import ThurstoneMostellerFull

from sobremesa.api import GAMES
from sobremesa.core.options import Options
from sobremesa.words import Voice

Key = TypeVar("Key", bound=Hashable)

MIDDLE = 1500
"""Where everybody starts, and where the bot `steady` stays."""
LUCK = 200
"""How far a player's form strays in one match. So 200 points ahead wins three matches in four."""
FIRST_DOUBT = 250
SETTLED_DOUBT = 125
DRIFT = 10
"""Added to the doubt at each match, since people change."""
_NOBODY: Mapping[Any, Any] = MappingProxyType({})


def _worth(sides: int) -> float:
    """The model compares every two sides, but one good hand wins many such comparisons at once."""
    return 2 / sides


# Of openskill's models, this kind learns by the same curve with which it predicts.
MODEL = ThurstoneMostellerFull(beta=LUCK, tau=DRIFT, gamma=lambda c, sides, *rest: _worth(sides))


@dataclass(frozen=True)
class Result(Generic[Key]):
    """One match."""

    sides: Sequence[Sequence[Key]]
    places: Sequence[int]
    """One for each side. The least is first, and equal places tie."""


@dataclass(frozen=True)
class Rating:
    skill: float = MIDDLE
    doubt: float = FIRST_DOUBT
    matches: int = 0

    @property
    def number(self) -> int:
        return round(self.skill)

    @property
    def provisional(self) -> bool:
        return self.doubt > SETTLED_DOUBT


def ladder(game: str, options: Options) -> str:
    """The name under which ratings are kept apart, such as `mexican-train/points`."""
    return f"{game}/{options.get('objective', 'points')}"


def title_of(ladder: str, voice: Voice) -> str:
    """The game, and the objective unless that is points."""
    name, _slash, objective = ladder.partition("/")
    game = GAMES[name]
    twist = [each.question for each in game.house_rules.options if each.name == "objective"]
    return " · ".join(map(voice.say, [game.title, *twist * (objective != "points")]))


def is_rated(game: str) -> bool:
    """A game of pure luck is not."""
    return GAMES[game].can_be_rated


def rate(
    results: Iterable[Result[Key]],
    fixed: Mapping[Key, Rating] = _NOBODY,
    before: Mapping[Key, Rating] = _NOBODY,
) -> dict[Key, list[Rating]]:
    """Each player's rating after each of their matches.

    Those in `fixed` never move, may fill several seats, and are left out of the answer. `before` carries on
    from earlier results. A match with one side says nothing, and is skipped.
    """
    now = {**before, **fixed}
    history: dict[Key, list[Rating]] = {}
    for result in results:
        if len(result.sides) < 2:
            continue
        old = [[now.get(key, Rating()) for key in side] for side in result.sides]
        for keys, ratings in zip(result.sides, _after(old, result.places), strict=True):
            for key, rating in zip(keys, ratings, strict=True):
                if key not in fixed:
                    now[key] = rating
                    history.setdefault(key, []).append(rating)
    return history


def chances(sides: Sequence[Sequence[Rating]]) -> list[float]:
    """Each side's predicted chance of winning."""
    return MODEL.predict_win(_teams(sides))


def _teams(sides: Sequence[Sequence[Rating]]) -> list[list[Any]]:
    """The model adds partners up. Counted from the middle, a larger side is no stronger for its size."""
    return [[MODEL.rating(each.skill - MIDDLE, each.doubt) for each in side] for side in sides]


def _after(sides: Sequence[Sequence[Rating]], places: Sequence[int]) -> list[list[Rating]]:
    teams, worth = MODEL.rate(_teams(sides), ranks=list(places)), _worth(len(sides))
    return [
        [
            Rating(old.skill + worth * (MIDDLE + new.mu - old.skill), new.sigma, old.matches + 1)
            for old, new in zip(side, team, strict=True)
        ]
        for side, team in zip(sides, teams, strict=True)
    ]
