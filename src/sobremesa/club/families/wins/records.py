"""A family's records. Each is of one game under the same scoring, and a whole game's of one length too."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from pydantic import BaseModel

from sobremesa.api import GAMES
from sobremesa.club.families.wins.result import Place, Result
from sobremesa.core.options import default
from sobremesa.core.validation import Json
from sobremesa.tables.keys import hashed

Kind = Literal["lowest-game", "biggest-win", "longest-train", "worst-round", "best-round"]


class Feat(BaseModel):
    """The most that members did toward a record in one game."""

    kind: Kind
    game: str
    rulebook: str
    options: Json
    """The options that bear on the record."""
    rounds: int = 0
    target: int = 0
    value: int
    members: list[int]
    at: float

    @property
    def unusual(self) -> Json:
        """The options that differ from the rulebook's. An option that a game gains later adds none."""
        rules = GAMES[self.game].house_rules
        book, usual = rules.rulebook(self.rulebook), dict[str, Any]()
        for option in rules.options:
            usual[option.name] = default(option, book, rules.default_seats, usual)
        return {name: value for name, value in sorted(self.options.items()) if value != usual.get(name)}

    @property
    def record(self) -> str:
        """The key that it shares with every feat that it can be compared with."""
        return hashed(self.kind, self.game, self.rulebook, self.unusual, self.rounds, self.target)[:32]

    @property
    def rank(self) -> int:
        """The least rank holds the record."""
        return self.value if self.kind == "lowest-game" else -self.value


def feats_of(result: Result) -> list[Feat]:
    """A game of pure luck sets no record. Nor does one that is played alone, or with the hands face up."""
    alone = len({place.side for place in result.places}) < 2
    if not result.counts or alone or result.face_up or not result.game_rules.can_be_rated:
        return []
    return [feat for feat in _feats(result) if feat]


def _feats(result: Result) -> Iterator[Feat | None]:
    objective, every = result.game_rules.objective(result.options), result.game_rules.house_rules.options
    scoring = [option.name for option in every if option.on_pad and not option.handy]
    length = {"target": objective.target} if objective.target else {"rounds": result.rounds}

    def feat(kind: Kind, measure: Callable[[Place], int], options: list[str], **length: int) -> Feat | None:
        values = {number: measure(place) for number, place in result.members.items() if place.scores}
        best = (min if kind == "lowest-game" else max)(values.values(), default=None)
        if best is None or (best <= 0 and kind != "lowest-game"):
            return None
        return Feat(
            kind=kind,
            game=result.game,
            rulebook=result.rulebook,
            options={name: value for name, value in result.options.items() if name in options},
            value=best,
            members=sorted(number for number, value in values.items() if value == best),
            at=result.at,
            **length,
        )

    def lead(place: Place) -> int:
        return place.won * min(
            place.total - other.total for other in result.places if other.side != place.side
        )

    yield feat("longest-train", lambda place: place.train, [each.name for each in every if each.in_heading])
    if objective.counts_wins:
        return
    yield feat("worst-round" if objective.lowest_wins else "best-round", lambda own: max(own.scores), scoring)
    if objective.target and result.cut_short:
        return
    if objective.lowest_wins:
        yield feat("lowest-game", lambda place: place.total, scoring, **length)
    else:
        yield feat("biggest-win", lead, scoring, **length)
