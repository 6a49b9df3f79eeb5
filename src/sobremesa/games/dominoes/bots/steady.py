"""How `steady` chooses: a club player's rules of thumb, each worth so many points."""

from math import comb, prod

from sobremesa.core.moves import Seat
from sobremesa.core.tiles import Pile, bearing, tiles_in
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.rules.line import Line
from sobremesa.games.dominoes.rules.moves import Lay

A_PIP = 0.3
A_DOUBLE = 3.0
"""A double fits only one number, so it is the hardest tile to be rid of."""
A_NUMBER_KEPT = 1.0
AN_END_KEPT = 2.0
A_STUCK_OPPONENT = 8.0
ENDS_STAY = 0.2
"""A rough chance that the ends are the same at the seat's next turn."""


def best_lay(position: Position) -> Lay:
    return max(position.lays, key=lambda move: worth(position, move))


def worth(position: Position, move: Lay) -> float:
    line, rest = position.line.after(move), position.hand ^ move.tile.bit
    numbers = {number for tile in tiles_in(rest) for number in (tile.high, tile.low)}
    points = A_PIP * move.tile.pips + A_DOUBLE * move.tile.is_double + A_NUMBER_KEPT * len(numbers)
    points += AN_END_KEPT * len(numbers.intersection(line.ends.values()))
    points += A_STUCK_OPPONENT * chance_stuck(position, position.next, line)
    if position.partner is not None:
        points -= A_STUCK_OPPONENT / 2 * chance_stuck(position, position.partner, line)
    if position.rules.fives:
        points += line.points - _likely_reply(position, line)
    return points + _likely_bonuses(position, line, rest)


def _likely_bonuses(position: Position, line: Line, rest: Pile) -> float:
    rules, points = position.rules, 0.0
    if rules.capicua and awaits_a_capicua(line, rest):
        points += rules.capicua * ENDS_STAY
    if rules.pass_bonus and line.takes(rest):
        points += rules.pass_bonus * chance_all_pass(position, line)
    return points


def awaits_a_capicua(line: Line, hand: Pile) -> bool:
    return hand.bit_count() == 1 and line.is_capicua(tiles_in(hand)[0])


def chance_all_pass(position: Position, line: Line) -> float:
    if position.can_draw:
        return float(not line.takes(position.unseen))
    return prod(chance_stuck(position, seat, line) for seat in position.others)


def chance_stuck(position: Position, seat: Seat, line: Line) -> float:
    return _chance_of_none(position, seat, bearing(line.ends.values()))


def _chance_of_none(position: Position, seat: Seat, tiles: Pile) -> float:
    pool, held = position.might_hold(seat), position.view["hand_sizes"][seat]
    return comb((pool & ~tiles).bit_count(), held) / comb(pool.bit_count(), held)


def replies(position: Position, line: Line) -> list[tuple[int, Lay]]:
    """List the points that the next seat could score with each tile that it might hold, the most first."""
    scores = ((line.after(reply).points, reply) for reply in line.lays(position.might_hold(position.next)))
    return sorted((each for each in scores if each[0]), reverse=True)


def _likely_reply(position: Position, line: Line) -> float:
    expected, better, none_better = 0.0, 0, 1.0
    for points, reply in replies(position, line):
        better |= reply.tile.bit
        none = _chance_of_none(position, position.next, better)
        expected, none_better = expected + points * (none_better - none), none
    return expected
