"""What one table's scores are worth, in terms that compare across tables of any size and length."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from sobremesa.club.nights.cards import CardStay, ScoreCard, is_abandoned, known_stays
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
    stays: list[CardStay]
    """The rounds that each side played. It is empty if nobody came late or left."""

    @property
    def winners(self) -> list[PersonId]:
        return [who for who, own in self.by_person.items() if own.place == 1]


class Stretch(NamedTuple):
    """Rounds with the same scores. A seat that did not play in them has None."""

    rounds: int
    scores: Sequence[int | Fraction | None]


def table_result(table: NightTable, pad: Pad) -> TableResult:
    sides, stays = pad.sides, known_stays(table.card, pad)
    if card := table.card:
        rounds, over, abandoned = card.rounds, True, is_abandoned(stays)
        pad, stretches = _from_card(pad, card, stays)
    else:
        abandoned = len(pad.staying) < 2 and not pad.over
        rounds, over = pad.done, pad.over or abandoned
        pad = pad.model_copy(update={"scores": pad.scores[:rounds], "tallying": False})
        stretches = [Stretch(1, row) for row in pad.scores]
    people = [[table.people[seat] for seat in side] for side in sides]
    stays = stays if set(stays) != {CardStay()} else []
    if not rounds:
        return TableResult(people, 0, over, {}, stays)

    due = rounds + abandoned  # whoever ends a game by leaving it misses the round that was to come
    places, sums, by_person = pad.places_after(due), pad.totals, {}
    sign = -1 if pad.objective.lowest_wins else 1
    for side in sides:
        rivals, me = [other[0] for other in sides if other is not side], side[0]
        halves = sum((places[me] < places[rival]) + (places[me] <= places[rival]) for rival in rivals)
        margins = [
            (length, sign * (mine - Fraction(sum(theirs), len(theirs))))
            for length, row in stretches
            if (mine := row[me]) is not None
            and (theirs := [score for rival in rivals if (score := row[rival]) is not None])
        ]
        lead = sum((length * margin for length, margin in margins), Fraction())
        left = pad.players[me].left_before(due)
        own = PersonResult(
            total=sums[me],
            place=places[me],
            points=Fraction(POINTS_FOR_FIRST * halves, 2 * len(rivals)),
            # A card does not say how the others did in a leaver's rounds. A guess must not reward leaving.
            lead=min(lead, Fraction()) if card and left else lead,
            rounds=sum(length for length, _margin in margins),
            left=left,
        )
        by_person.update({table.people[seat]: own for seat in side})
    return TableResult(people, rounds, over, by_person, stays)


def _from_card(pad: Pad, card: ScoreCard, stays: list[CardStay]) -> tuple[Pad, list[Stretch]]:
    """Return a pad whose one row is a card's totals, and those totals spread over the rounds played."""
    side_of = {seat: index for index, side in enumerate(pad.sides) for seat in side}
    totals = [card.totals[side_of[seat]] for seat in pad.seats]
    stays = [stays[side_of[seat]] for seat in pad.seats]
    spans = [range(stay.joined, card.rounds if stay.left is None else stay.left) for stay in stays]
    made = [total - (stay.start or 0) for total, stay in zip(totals, stays, strict=True)]
    stretches = [
        Stretch(
            end - first,
            [Fraction(made[seat], len(span)) if first in span else None for seat, span in enumerate(spans)],
        )
        for first, end in pairwise(sorted({edge for span in spans for edge in (span.start, span.stop)}))
    ]
    players = [Player(name="", left=stay.left) for stay in stays]
    return pad.model_copy(update={"players": players, "scores": [totals], "tallying": False}), stretches
