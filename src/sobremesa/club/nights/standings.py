"""The night's standings: by progress toward a final, then by points, games won, and lead per round."""

from bisect import bisect_left
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import inf, lcm

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import PersonId
from sobremesa.club.nights.results import POINTS_FOR_FIRST, PersonResult


def _sum(numbers: list[Fraction]) -> Fraction:
    """Add fractions over one denominator. `sum` reduces at every step, which is slow at a large night."""
    common = lcm(*(each.denominator for each in numbers))
    return Fraction(sum(each.numerator * common // each.denominator for each in numbers), common)


@dataclass
class PersonStanding:
    who: PersonId
    played: dict[int, PersonResult] = field(default_factory=dict)
    """The person's result in each game played, by the game's index."""
    excused: list[int] = field(default_factory=list)
    """The games that the person missed through no fault of their own. Each is worth their average."""
    wins: int = 0
    reached: int = 0
    """The index of the latest game that the person played in the final or a semifinal, or 0."""
    in_final: float = inf
    """The person's place in the final."""
    place: int = 0
    partner: PersonId | None = None
    """The fixed partner with whom the person is ranked, for as long as their results are the same."""

    @cached_property
    def average(self) -> Fraction:
        points = [each.points for each in self.played.values()]
        return _sum(points) / len(points) if points else Fraction(POINTS_FOR_FIRST, 2)

    @property
    def points(self) -> Fraction:
        return self.average * (len(self.played) + len(self.excused))

    def points_in(self, game: int) -> Fraction | None:
        if game in self.played:
            return self.played[game].points
        return self.average if game in self.excused else None

    @cached_property
    def lead(self) -> Fraction:
        rounds = sum(each.rounds for each in self.played.values())
        return _sum([each.lead for each in self.played.values()]) / (rounds or 1)

    @property
    def rank(self) -> tuple[float | Fraction, ...]:
        """The key by which standings are sorted, the least first."""
        return -self.reached, self.in_final, -self.points, -self.wins, not self.played, -self.lead


def standings(loaded: LoadedNight) -> list[PersonStanding]:
    """Everybody's standing, the best first. Somebody who left without playing has none."""
    night, results = loaded.night, loaded.results
    people = [PersonStanding(who) for who in range(len(night.people))]
    for index, game in enumerate(night.games):
        is_past = night.finished or game is not night.games[-1]
        unscored = [who for table in game.tables if not results[table.pad].rounds for who in table.people]
        if any(results[table.pad].rounds for table in game.tables):
            for who in [*game.out, *(unscored if is_past else [])]:
                people[who].excused.append(index)
        for table in game.tables:
            result = results[table.pad]
            for who in table.people if table.top else []:
                people[who].reached = index
            for who, each in result.by_person.items():
                people[who].played[index] = each
                people[who].wins += each.place == 1
                if table.top and game.is_final:
                    people[who].in_final = each.place
    ranks = {each.who: each.rank for each in people if each.played or not night.people[each.who].left}
    for who, partner in night.partners.items():
        mine, theirs = people[who], people[partner]
        if who in ranks and ranks[who] == ranks.get(partner) and mine.played == theirs.played:
            mine.partner = partner
    lines = {who: who if (other := people[who].partner) is None else min(who, other) for who in ranks}
    in_order = sorted(ranks[who] for who in set(lines.values()))
    for who, rank in ranks.items():
        people[who].place = 1 + bisect_left(in_order, rank)
    return [people[who] for who in sorted(ranks, key=lambda who: (people[who].place, lines[who]))]
