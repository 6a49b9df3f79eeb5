"""How a round ends, and what that is worth."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Pile, tiles_in
from sobremesa.games.dominoes.rules import Rules


class Outcome(NamedTuple):
    how: Literal["out", "blocked", "target"]
    by: Seat
    """The seat that made the last move."""
    pips: list[int]
    winners: list[Seat]
    award: int
    """What the winners score for the round's end, with any capicúa."""
    capicua: int = 0
    tie_broken: bool = False


def pips_in(hand: Pile) -> int:
    return sum(tile.pips for tile in tiles_in(hand))


def blocked(rules: Rules, by: Seat, pips: list[int], leader: Seat) -> Outcome:
    sides = rules.sides(len(pips))
    held = [[pips[seat] for seat in side] for side in sides]
    counts = [min(each) if rules.block == "hands" else sum(each) for each in held]
    lightest = [side for side, count in zip(sides, counts, strict=True) if count == min(counts)]
    tied = len(lightest) > 1
    broken = tied and rules.block_tie == "leader" and rules.side_of(leader) in lightest
    winners = rules.side_of(leader) if broken else [] if tied else lightest[0]
    return Outcome("blocked", by, pips, winners, award(rules, pips, winners), tie_broken=broken)


def award(rules: Rules, pips: Sequence[int], winners: Sequence[Seat]) -> int:
    if not winners or rules.points_against:
        return 0
    own = sum(pips[seat] for seat in winners)
    others = sum(pips) - own
    points = {"others": others, "difference": max(others - own, 0), "all": others + own}[rules.award]
    return (points + 2) // 5 * 5 if rules.fives else points


def for_the_ending(rules: Rules, outcome: Outcome, seat: Seat) -> int:
    """What a seat scores for the way that the round ended."""
    if seat in outcome.winners:
        return outcome.award
    return sum(outcome.pips[each] for each in rules.side_of(seat)) if rules.points_against else 0
