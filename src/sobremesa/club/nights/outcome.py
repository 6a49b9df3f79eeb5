"""What one table's scores are worth, in terms that compare across tables of any size and length."""

from dataclasses import dataclass
from fractions import Fraction

from sobremesa.club.nights.night import NightTable, Who
from sobremesa.club.pad import Pad, Player

FOR_FIRST = 12
"""It shares out in whole numbers at tables of 2, 3, 4, 5 and 7."""


@dataclass(frozen=True)
class Finish:
    """One person's game."""

    total: int
    place: int
    points: Fraction
    lead: Fraction
    """Over the opponents' average, summed over the rounds played. More is better in every game."""
    rounds: int
    left: bool


@dataclass(frozen=True)
class Outcome:
    sides: list[list[Who]]
    rounds: int
    over: bool
    finishes: dict[Who, Finish]
    """Empty until a round is finished. Then they are as if the game ended here."""

    @property
    def winners(self) -> list[Who]:
        return [who for who, finish in self.finishes.items() if finish.place == 1]


def outcome(table: NightTable, pad: Pad) -> Outcome:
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
        return Outcome(people, 0, over, {})

    places, sums, finishes = pad.places, pad.totals, {}
    sign = -1 if pad.rules.objective(pad.options).lowest_wins else 1
    for side in sides:
        rivals, me = [other[0] for other in sides if other is not side], side[0]
        halves = sum((places[me] < places[rival]) + (places[me] <= places[rival]) for rival in rivals)
        leads = [
            sign * (mine - Fraction(sum(theirs), len(theirs)))
            for row in pad.scores
            if (mine := row[me]) is not None
            and (theirs := [score for rival in rivals if (score := row[rival]) is not None])
        ]
        finish = Finish(
            total=sums[me],
            place=places[me],
            points=Fraction(FOR_FIRST * halves, 2 * len(rivals)),
            lead=sum(leads, Fraction()),
            rounds=len(leads) * weight,
            left=pad.players[me].left is not None,
        )
        finishes.update({table.people[seat]: finish for seat in side})
    return Outcome(people, rounds, over, finishes)
