"""The rules of dominoes again, for speed. A test holds this to the real referee, move for move."""

from sobremesa.games.dominoes.bots.kernel.state import (
    ALL,
    CLOSED,
    DIFFERENCE,
    HIGH,
    LEAD,
    LOW,
    OWN,
    STUCK,
    SUIT,
)
from sobremesa.search.compiled import Array, Record, count, jit_inline, lowest, small

NOBODY = -1


@jit_inline
def start(r: Record) -> None:
    r.laid = r.over = r.waits = r.just_drew = r.passes = 0
    r.seat, r.top, r.spinner = r.first, r.seats * r.size, CLOSED
    for each in range(4):
        r.end[each] = CLOSED
        r.halves[each] = r.hand[each] = r.pips[each] = r.score[each] = 0
        r.lacks[each] = r.brought[each] = r.covered[each] = 0
    for seat in range(r.seats):
        for place in range(seat * r.size, (seat + 1) * r.size):
            _receive(r, seat, r.deal[small(place)])


@jit_inline
def _receive(r: Record, seat: int, tile: int) -> None:
    r.hand[small(seat)] |= 1 << tile
    r.pips[small(seat)] += HIGH[small(tile)] + LOW[small(tile)]


@jit_inline
def forced_lead(r: Record) -> int:
    """Return the forced lead, and give the turn to the seat that holds it."""
    best = claim = -1
    for place in range(r.seats * r.size):
        tile = small(r.deal[place])
        rank = 200 * (HIGH[tile] == LOW[tile]) + 8 * (HIGH[tile] + LOW[tile]) + HIGH[tile]
        if rank > claim:
            best, claim, r.seat = tile, rank, place // r.size
    return best << 3 | LEAD


@jit_inline
def fitting(r: Record) -> int:
    return int(SUIT[small(r.end[0])] | SUIT[small(r.end[1])] | SUIT[small(r.end[2])] | SUIT[small(r.end[3])])


@jit_inline
def list_moves(r: Record, moves: Array) -> int:
    """Fill `moves` for the seat in turn, and return how many. Of ends that are alike, it lists the first."""
    hand, found = r.hand[small(r.seat)], 0
    if not r.laid:
        if r.forced:
            moves[0] = forced_lead(r)
            return 1
        return _list(moves, 0, hand, LEAD)
    for end in range(4 if r.fives else 2):
        tiles = hand & SUIT[small(r.end[end])]
        for other in range(end):
            tiles *= r.end[other] != r.end[end] or r.halves[other] != r.halves[end]
        found = _list(moves, found, tiles, end)
    if not found:
        moves[0] = STUCK
    return max(found, 1)


@jit_inline
def _list(moves: Array, found: int, tiles: int, end: int) -> int:
    while tiles:
        moves[small(found)] = lowest(tiles) << 3 | end
        tiles &= tiles - 1
        found += 1
    return found


@jit_inline
def sum_of(r: Record) -> int:
    total = 0
    for end in range(4):
        total += r.end[end] * r.halves[end]
    return total


@jit_inline
def points_for(r: Record, move: int) -> int:
    if not r.fives:
        return 0
    tile, end = small(move >> 3), move & 7
    total = HIGH[tile] + LOW[tile]
    if end != LEAD:
        far = total - r.end[end]
        total = sum_of(r) - r.end[end] * r.halves[end] + far * (1 + (far == r.end[end]))
    return int(0 if total % 5 else total)


@jit_inline
def play(r: Record, move: int) -> None:
    seat = small(r.seat)
    if move != STUCK:
        tile = small(move >> 3)
        bonus = r.capicua if r.capicua and _is_capicua(r, tile) else 0
        _add_points(r, seat, points_for(r, move) + r.pass_bonus * (r.passes == r.seats - 1))
        _lay(r, seat, tile, move & 7)
        if r.score[seat] >= r.need[seat]:
            r.over = True
        elif not r.hand[seat]:
            _award(r, seat)
            _add_points(r, seat, bonus)
    else:
        r.lacks[seat] = (_numbers_open(r) | r.lacks[seat] * (not r.just_drew)) & ~(1 << CLOSED)
        r.passes += r.top >= r.last
    r.just_drew = move == STUCK and r.top < r.last
    if r.just_drew:
        _receive(r, seat, r.deal[small(r.top)])
        r.top += 1
    else:
        r.seat = seat + 1 if seat + 1 < r.seats else 0
    if not (r.over or r.top < r.last or fitting(r) & (r.hand[0] | r.hand[1] | r.hand[2] | r.hand[3])):
        _award(r, _block_winner(r))


@jit_inline
def _numbers_open(r: Record) -> int:
    return int(1 << r.end[0] | 1 << r.end[1] | 1 << r.end[2] | 1 << r.end[3])


@jit_inline
def _is_capicua(r: Record, tile: int) -> bool:
    return bool(count(_numbers_open(r) & (1 << HIGH[tile] | 1 << LOW[tile])) == 2)


@jit_inline
def _lay(r: Record, seat: int, tile: int, end: int) -> None:
    high, low = HIGH[tile], LOW[tile]
    halves, spins = 1 + (r.fives and high == low), r.fives and high == low and r.spinner == CLOSED
    r.hand[seat] ^= 1 << tile
    r.laid |= 1 << tile
    r.pips[seat] -= high + low
    r.passes = 0
    if end == LEAD:
        r.leader = seat
        r.end[0], r.end[1], r.halves[0], r.halves[1] = high, low, halves, halves
        r.brought[seat] |= 1 << high | 1 << low
    else:
        far = high + low - r.end[end]
        r.covered[seat] |= (high != low) << r.end[end]
        r.brought[seat] |= (high != low) << far
        r.end[end], r.halves[end] = far, halves
        if r.waits == 1 << end:
            r.end[2] = r.end[3] = r.spinner
        r.waits &= ~(1 << end)
    if spins:
        r.spinner, r.waits = high, 3 if end == LEAD else 1 << end


@jit_inline
def _add_points(r: Record, seat: int, points: int) -> None:
    r.score[small(seat)] += points
    r.score[small(seat ^ 2)] += points * r.teams


@jit_inline
def _pips_of_side(r: Record, seat: int) -> int:
    return int(r.pips[small(seat)] + r.pips[small(seat ^ 2)] * r.teams)


@jit_inline
def _sides(r: Record) -> int:
    """The number of sides. Each goes by its lowest seat."""
    return int(2 if r.teams else r.seats)


@jit_inline
def _award(r: Record, winner: int) -> None:
    if r.award == OWN:
        for side in range(_sides(r)):
            if winner == NOBODY or side != winner % _sides(r):
                _add_points(r, side, _pips_of_side(r, side))
    elif winner != NOBODY:
        own, points = _pips_of_side(r, winner), r.pips[0] + r.pips[1] + r.pips[2] + r.pips[3]
        if r.award != ALL:
            points = max(points - own * (1 + (r.award == DIFFERENCE)), 0)
        _add_points(r, winner, (points + 2) // 5 * 5 if r.fives else points)
    r.over = True


@jit_inline
def _count_in_a_block(r: Record, seat: int) -> int:
    if r.by_hands and r.teams:
        return int(min(r.pips[small(seat)], r.pips[small(seat ^ 2)]))
    return _pips_of_side(r, seat)


@jit_inline
def _block_winner(r: Record) -> int:
    winner, least = 0, _count_in_a_block(r, 0)
    for side in range(1, _sides(r)):
        counted = _count_in_a_block(r, side)
        if counted <= least:
            winner, least = NOBODY if counted == least else side, counted
    return int(r.leader if r.tie_to_leader and _count_in_a_block(r, r.leader) == least else winner)


@jit_inline
def held(r: Record, seat: int) -> int:
    return int(count(r.hand[small(seat)]))


@jit_inline
def score(r: Record, seat: int) -> int:
    return int(r.score[small(seat)])
