"""What one table's scores are worth, in terms that compare across tables of any size and length."""

from dataclasses import dataclass
from fractions import Fraction

from sobremesa.club.nights.night import NightTable, PersonId
from sobremesa.club.pad import Pad, Player

POINTS_FOR_FIRST = 12
"""The points for winning a table. Every place gets a whole number at tables of 2, 3, 4, 5 and 7."""


@dataclass(frozen=True)
class PersonResult:
    """How one person did in one game."""

    total: int
    place: int
    points: Fraction
    lead: Fraction
    """The margin over the opponents' average score, summed over the rounds played. More is better."""
    rounds: int
    left: bool


@dataclass(frozen=True)
class TableResult:
    sides: list[list[PersonId]]
    rounds: int
    over: bool
    by_person: dict[PersonId, PersonResult]
    """Each person's result if the game ended here. It is empty until a round is finished."""

    @property
    def winners(self) -> list[PersonId]:
        return [who for who, own in self.by_person.items() if own.place == 1]


def table_result(table: NightTable, pad: Pad) -> TableResult:
    sides, rounds, weight = pad.sides, pad.done, 1
    over = pad.over or len(pad.staying) < 2
    pad = pad.model_copy(update={"scores": pad.scores[:rounds], "tallying": False})
    if card := table.card:
        totals = {seat: total for side, total in zip(sides, card.totals, strict=True) for seat in side}
        pad.players = [Player(name=each.name, left=None if each.left is None else 1) for each in pad.players]
        pad.scores = [[totals[seat] for seat in pad.seats]]
        rounds, weight, over = card.rounds, card.rounds, True
    people = [[table.people[seat] for seat in side] for side in sides]
    if not rounds:
        return TableResult(people, 0, over, {})

    places, sums, by_person = pad.places, pad.totals, {}
    sign = -1 if pad.objective.lowest_wins else 1
    for side in sides:
        rivals, me = [other[0] for other in sides if other is not side], side[0]
        halves = sum((places[me] < places[rival]) + (places[me] <= places[rival]) for rival in rivals)
        leads = [
            sign * (mine - Fraction(sum(theirs), len(theirs)))
            for row in pad.scores
            if (mine := row[me]) is not None
            and (theirs := [score for rival in rivals if (score := row[rival]) is not None])
        ]
        own = PersonResult(
            total=sums[me],
            place=places[me],
            points=Fraction(POINTS_FOR_FIRST * halves, 2 * len(rivals)),
            lead=sum(leads, Fraction()),
            rounds=len(leads) * weight,
            left=pad.players[me].left is not None,
        )
        by_person.update({table.people[seat]: own for seat in side})
    return TableResult(people, rounds, over, by_person)
