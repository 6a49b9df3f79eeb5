"""The rules of Mexican Train again, for speed. A test holds this to the real referee, move for move."""

from sobremesa.games.mexican_train.bots.kernel.state import (
    AFTER_OWN,
    ALL_FEET,
    ANY_TIME,
    ANYWHERE,
    CALL,
    CATCH,
    COVER,
    DONE,
    DRAW,
    HIGH,
    LOW,
    OWN_FEET,
    PASS,
    PERSONAL_FEET,
    PLAIN,
    SECOND_TURN,
)
from sobremesa.games.mexican_train.rules.twists.chicken_foot import TOES
from sobremesa.search.compiled import Array, Record, count, jit_inline, lowest, small

# What may be done


@jit_inline
def holds(r: Record, seat: int, number: int) -> bool:
    return bool(r.hand[small(seat), small(number)])


@jit_inline
def may_use_mexican(r: Record, seat: int, first_turn: bool) -> bool:
    if r.mexican_start == ANY_TIME:
        return True
    if r.mexican_start == SECOND_TURN:
        return not first_turn
    wanted = 1 << seat if r.mexican_start == AFTER_OWN else (1 << r.seats) - 1
    return bool(r.started & wanted == wanted)


@jit_inline
def open_trains(r: Record) -> int:
    if r.open_count:
        return int(1 << r.open_doubles[0])
    own = 1 << int(r.seat)
    if not r.owes or (r.own_first and not r.started & own and holds(r, r.seat, r.engine)):
        return own
    mexican = may_use_mexican(r, r.seat, r.turns < r.seats) << r.seats
    return int(r.open_to[small(r.seat)] | r.markers | mexican)


@jit_inline
def open_numbers(r: Record) -> int:
    trains, numbers = open_trains(r), 0
    while trains:
        numbers |= 1 << small(r.end[small(lowest(trains))])
        trains &= trains - 1
    return numbers


@jit_inline
def list_moves(r: Record, moves: Array) -> int:
    """Fill `moves` for the seat in turn, remarks aside, and return how many."""
    trains, found = open_trains(r), 0
    while trains:
        train = small(lowest(trains))
        trains &= trains - 1
        tiles = int(r.hand[small(r.seat), small(r.end[train])])
        while tiles:
            moves[found] = train << 5 | lowest(tiles)
            found += 1
            tiles &= tiles - 1
    if found and r.owes:
        return found
    moves[found] = DONE if not r.owes else DRAW if r.may_draw and r.drawn < r.stock else PASS
    return found + 1


@jit_inline
def list_remarks(r: Record, seat: int, moves: Array) -> int:
    moves[0], found = CALL, int(r.silent >> seat & 1)
    for other in range(r.seats):
        if r.exposed >> other & 1 and other != seat and r.drawn < r.stock:
            moves[found] = CATCH + other
            found += 1
    return found


# What a move does


@jit_inline
def play(r: Record, move: int) -> None:
    """Make a move for the seat in turn. The move is trusted to be legal."""
    if move < DRAW:
        _lay(r, small(move >> 5), move & 31)
    elif move == DRAW:
        r.may_draw = False
        take(r, r.seat)
        if r.numbers[small(r.seat)] & open_numbers(r):
            return
    if move >= DRAW or not (r.over or r.owes or (r.chain and holds(r, r.seat, r.end[small(r.seat)]))):
        _end_turn(r)


@jit_inline
def remark(r: Record, seat: int, move: int) -> None:
    if move == CALL:
        r.silent &= ~(1 << seat)
        r.exposed &= ~(1 << seat)
    else:
        for _tile in range(min(r.last_tile, r.stock - r.drawn)):
            take(r, move - CATCH)


@jit_inline
def take(r: Record, seat: int) -> None:
    tile = r.boneyard[r.drawn]
    r.drawn += 1
    give(r, small(seat), small(HIGH[tile]), small(LOW[tile]))


@jit_inline
def give(r: Record, seat: int, one: int, other: int) -> None:
    r.hand[seat, one] |= 1 << other
    r.hand[seat, other] |= 1 << one
    r.numbers[seat] |= 1 << one | 1 << other
    _count(r, seat, 1, r.points[one, other])


@jit_inline
def put_down(r: Record, seat: int, one: int, other: int) -> None:
    r.hand[seat, one] &= ~(1 << other)
    r.hand[seat, other] &= ~(1 << one)
    r.numbers[seat] &= ~((r.hand[seat, one] == 0) << one | (r.hand[seat, other] == 0) << other)
    r.unlaid[one] &= ~(1 << other)
    r.unlaid[other] &= ~(1 << one)
    _count(r, seat, -1, -r.points[one, other])


@jit_inline
def _count(r: Record, seat: int, tiles: int, points: int) -> None:
    r.held[seat] += tiles
    r.score[seat] += points
    if r.last_tile:
        last = (r.held[seat] == 1) << seat
        r.silent = r.silent & ~(1 << seat) | last
        r.exposed = r.exposed & ~(1 << seat) | last


@jit_inline
def _lay(r: Record, train: int, far: int) -> None:
    seat, near = small(r.seat), small(r.end[train])
    put_down(r, seat, near, far)
    r.end[train] = far
    r.started |= 1 << train
    r.markers &= ~(((train == seat) | r.any_play) << seat)
    r.laid_on_own |= (train == seat) & (r.covering == 0)
    if r.chains:
        r.chain = train == seat and may_chain(r)
        r.opened |= r.chain << seat

    if r.toes > 1:  # only the last toe moves the train's end
        r.toes, r.chain, r.end[train] = r.toes - 1, False, near
    elif r.open_count:
        r.open_count = _without(r.open_doubles, r.open_count, train)
    if r.doubles_count:
        r.doubles_count = _without(r.doubles_laid, r.doubles_count, train)
    r.owes = near == far and _owes_after_double(r, train)
    r.may_draw |= r.owes & r.per_tile
    r.over = r.held[seat] == 0 and bool(r.out_on_double or not r.owes)


@jit_inline
def may_chain(r: Record) -> bool:
    """Say if a tile laid on the seat's own train now may be followed by more."""
    return bool(r.chains) and not r.covering and bool(r.chain or not r.opened >> r.seat & 1)


@jit_inline
def _without(trains: Array, length: int, train: int) -> int:
    kept = 0
    for index in range(length):
        trains[kept] = trains[index]
        kept += trains[index] != train
    return kept


@jit_inline
def grows_a_foot(r: Record, train: int) -> bool:
    return bool(r.feet >= (OWN_FEET if train == r.seat else PERSONAL_FEET if train < r.seats else ALL_FEET))


@jit_inline
def _owes_after_double(r: Record, train: int) -> bool:
    if r.doubles == COVER:
        r.open_doubles[0], r.open_count = train, r.unlaid[r.end[train]] != 0
        r.toes = min(TOES, count(r.unlaid[r.end[train]])) if grows_a_foot(r, train) else 0
        return bool(r.open_count)
    if r.doubles == ANYWHERE:
        r.doubles_laid[r.doubles_count] = train
        r.doubles_count += 1
    return bool(r.doubles != PLAIN)


@jit_inline
def _end_turn(r: Record) -> None:
    seat = small(r.seat)
    stuck = r.own_stuck and not (r.laid_on_own or r.covering or holds(r, seat, r.end[seat]))
    r.markers |= (r.has_markers & (r.owes | stuck)) << seat
    if r.doubles == ANYWHERE:
        left, r.open_count = r.open_count, 0
        for index in range(left + r.doubles_count):
            train = r.open_doubles[index] if index < left else r.doubles_laid[index - left]
            r.open_doubles[r.open_count] = train
            r.open_count += r.unlaid[r.end[train]] != 0
    if r.catch_lapses:
        r.exposed &= 1 << seat
    r.turns += 1
    begin_turn(r, after(r, seat))
    if r.drawn == r.stock:
        r.over = r.blocked = _blocked(r)


@jit_inline
def after(r: Record, seat: int) -> int:
    if r.backward:
        return int(seat if seat else r.seats) - 1
    return seat + 1 if seat + 1 < r.seats else 0


@jit_inline
def begin_turn(r: Record, seat: int) -> None:
    r.seat, r.covering = seat, r.open_count > 0
    r.owes = r.may_draw = True
    r.chain = r.laid_on_own = r.doubles_count = 0


@jit_inline
def _blocked(r: Record) -> bool:
    for seat in range(r.seats):
        end, partner = small(r.end[seat]), small(r.partner[seat])
        if r.unlaid[end] if r.has_markers | r.all_open else r.hand[seat, end] | r.hand[partner, end]:
            return False
        if holds(r, seat, r.end[r.seats]) and may_use_mexican(r, seat, False):
            return False
    return not r.open_count


@jit_inline
def score(r: Record, seat: int) -> int:
    """Return the score of a seat's side in a finished round."""
    partner = small(r.partner[seat])
    if not r.blocked and (seat == r.seat) | (partner == r.seat):
        return 1 if r.racing else -int(r.out_bonus)
    if r.racing:
        return int(bool(r.blocked) and (r.held[seat] == 0 or r.held[partner] == 0))
    return _left_with(r, seat) + (partner != seat) * _left_with(r, partner)


@jit_inline
def _left_with(r: Record, seat: int) -> int:
    return int(r.score[seat] + r.open_penalty * (r.markers >> seat & 1))
