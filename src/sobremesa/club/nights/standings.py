"""The night's standings: how far one got toward a final, then points, games won, and the lead a round."""

from bisect import bisect_left
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Who
from sobremesa.club.nights.outcome import FOR_FIRST, Finish


@dataclass
class Line:
    who: Who
    played: dict[int, Finish] = field(default_factory=dict)
    """By game."""
    excused: list[int] = field(default_factory=list)
    """The games missed through no fault of one's own, each of which is worth one's average."""
    wins: int = 0
    reached: int = 0
    """The latest game played at the final's table, or at one that leads to it."""
    in_final: float = inf
    """The place there."""
    place: int = 0

    @property
    def average(self) -> Fraction:
        points = [finish.points for finish in self.played.values()]
        return sum(points, Fraction()) / len(points) if points else Fraction(FOR_FIRST, 2)

    @property
    def points(self) -> Fraction:
        return self.average * (len(self.played) + len(self.excused))

    def points_in(self, game: int) -> Fraction | None:
        if game in self.played:
            return self.played[game].points
        return self.average if game in self.excused else None

    @property
    def lead(self) -> Fraction:
        rounds = sum(finish.rounds for finish in self.played.values())
        return sum((finish.lead for finish in self.played.values()), Fraction()) / (rounds or 1)

    @property
    def rank(self) -> tuple[float | Fraction, ...]:
        """The least is first."""
        return -self.reached, self.in_final, -self.points, -self.wins, not self.played, -self.lead


def standings(loaded: LoadedNight) -> list[Line]:
    """In order. Somebody who left without playing is not in them."""
    night, outcomes = loaded.night, loaded.outcomes
    lines = [Line(who) for who in range(len(night.people))]
    for index, game in enumerate(night.games):
        is_past = night.finished or game is not night.games[-1]
        unscored = [who for table in game.tables if not outcomes[table.pad].rounds for who in table.people]
        if any(outcomes[table.pad].rounds for table in game.tables):
            for who in [*game.out, *(unscored if is_past else [])]:
                lines[who].excused.append(index)
        for table in game.tables:
            outcome = outcomes[table.pad]
            for who in table.people if table.top else []:
                lines[who].reached = index
            for who, finish in outcome.finishes.items():
                lines[who].played[index] = finish
                lines[who].wins += finish.place == 1
                if table.top and game.is_final:
                    lines[who].in_final = finish.place
    ranks = {line.who: line.rank for line in lines if line.played or not night.people[line.who].left}
    in_order = sorted(ranks.values())
    for who, rank in ranks.items():
        lines[who].place = 1 + bisect_left(in_order, rank)
    return [lines[who] for who in sorted(ranks, key=lambda who: lines[who].place)]
