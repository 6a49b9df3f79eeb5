"""The network's inputs for a lay. They hold only what the seat to play can know, even in a playout.

The other seats are `next`, `across` and `before`. One that a smaller table lacks counts for nothing.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from sobremesa.core.tiles import bearing
from sobremesa.games.dominoes.bots.kernel import referee
from sobremesa.games.dominoes.bots.kernel.state import (
    CLOSED,
    DIFFERENCE,
    DOUBLE,
    HIGH,
    LEAD,
    LOW,
    SUIT,
    TILES,
)
from sobremesa.games.dominoes.rules import WHOLE
from sobremesa.search.compiled import Record, count, jit_inline, small

_LARGE_HAND = 9
_FIVES = sum(1 << total for total in range(5, 60, 5))
_DOUBLES = int(DOUBLE.sum())
_BEARING = np.array([WHOLE & bearing(n for n in range(CLOSED) if bits >> n & 1) for bits in range(256)])
"""The tiles that bear any of some numbers."""
_NONE_OF = np.array(
    [
        [
            [comb(max(pool - some, 0), held) / max(comb(pool, held), 1) for some in range(TILES + 1)]
            for pool in range(TILES + 1)
        ]
        for held in range(_LARGE_HAND + 1)
    ],
    np.float32,
)
"""The chance that a hand of `held` tiles, out of a `pool`, has none of `some`."""


class Other(NamedTuple):
    """What is known of another seat."""

    held: int
    pool: int
    """The tiles that the seat might hold."""
    lacks: int
    brought: int
    covered: int


class Outlook(NamedTuple):
    """What the features of each lay are worked out from."""

    hand: int
    unseen: int
    next: Other
    across: Other
    before: Other


class Situation(NamedTuple):
    held: int
    held_next: int
    held_across: int
    held_before: int
    last_tile_next: int
    last_tile_across: int
    last_tile_before: int
    pips: int
    unseen_pips: float
    doubles: int
    unseen: int
    to_draw: int
    may_draw: int
    two_seats: int
    difference: int


class Lay(NamedTuple):
    tile_pips: int
    double: int
    own_fit: int
    nothing_fits: int
    unseen_fit: int
    ends_alike: int
    numbers_kept: int
    stuck_next: float
    stuck_across: float
    stuck_before: float
    all_stuck: float
    gain_if_blocked: float
    points: int
    reply: float


class Number(NamedTuple):
    """The features of a number that a lay covers or leaves, or that stays showing at another end."""

    one: int
    value: int
    own: int
    unseen: int
    own_double: int
    unseen_double: int
    only_own: int
    lacks_next: int
    lacks_across: int
    lacks_before: int
    brought_next: int
    brought_across: int
    brought_before: int
    covered_next: int
    covered_across: int
    covered_before: int


@jit_inline
def _other(r: Record, seat: int, unseen: int, there: bool) -> Other:
    seat = small(seat - r.seats * (seat >= r.seats)) * there
    lacks = r.lacks[seat] * there
    return Other(
        referee.held(r, seat) * there,
        unseen & ~_BEARING[lacks],
        lacks,
        r.brought[seat] * there,
        r.covered[seat] * there,
    )


@jit_inline
def outlook(r: Record) -> Outlook:
    hand = np.int64(r.hand[small(r.seat)])
    unseen = WHOLE & ~hand & ~r.laid
    return Outlook(
        int(hand),
        unseen,
        _other(r, r.seat + 1, unseen, r.seats > 1),
        _other(r, r.seat + 2, unseen, r.seats > 3),
        _other(r, r.seat + r.seats - 1, unseen, r.seats > 2),
    )


@jit_inline
def situation(r: Record, seen: Outlook) -> Situation:
    pips = 0
    for number in range(1, CLOSED):
        pips += number * (count(seen.unseen & SUIT[number]) + (seen.unseen & DOUBLE[number] != 0))
    return Situation(
        count(seen.hand),
        seen.next.held,
        seen.across.held,
        seen.before.held,
        int(seen.next.held == 1),
        int(seen.across.held == 1),
        int(seen.before.held == 1),
        int(r.pips[small(r.seat)]),
        pips / max(count(seen.unseen), 1),
        count(seen.hand & _DOUBLES),
        count(seen.unseen),
        max(r.last - r.top, 0),
        int(r.last > r.top),
        int(r.seats == 2),
        int(r.award == DIFFERENCE),
    )


@jit_inline
def numbers(r: Record, move: int) -> tuple[int, int, int]:
    """Return the number that a lay covers, the one that it leaves, and a bit for each at the other ends."""
    tile, end = small(move >> 3), move & 7
    if end == LEAD:
        return CLOSED, HIGH[tile], 1 << LOW[tile]
    others = (r.waits == 1 << end) << r.spinner
    for other in range(4):
        others |= (other != end) << r.end[other]
    return int(r.end[end]), HIGH[tile] + LOW[tile] - r.end[end], others & ~(1 << CLOSED)


@jit_inline
def number(seen: Outlook, move: int, n: int) -> Number:
    rest, n = seen.hand & ~(1 << (move >> 3)), small(n)
    own, unseen = count(rest & SUIT[n]), count(seen.unseen & SUIT[n])
    return Number(
        1,
        n,
        own,
        unseen,
        int(rest & DOUBLE[n] != 0),
        int(seen.unseen & DOUBLE[n] != 0),
        int(own > 0 and unseen == 0),
        seen.next.lacks >> n & 1,
        seen.across.lacks >> n & 1,
        seen.before.lacks >> n & 1,
        seen.next.brought >> n & 1,
        seen.across.brought >> n & 1,
        seen.before.brought >> n & 1,
        seen.next.covered >> n & 1,
        seen.across.covered >> n & 1,
        seen.before.covered >> n & 1,
    )


@jit_inline
def _none_of(other: Other, tiles: int) -> float:
    return float(
        _NONE_OF[
            small(min(other.held, _LARGE_HAND)), small(count(other.pool)), small(count(other.pool & tiles))
        ]
    )


@jit_inline
def lay(r: Record, seen: Outlook, now: Situation, move: int) -> Lay:
    tile = small(move >> 3)
    _near, far, others = numbers(r, move)
    rest, fit, pips = seen.hand & ~(1 << tile), _BEARING[others | 1 << far], HIGH[tile] + LOW[tile]
    kept = 0
    for each in range(CLOSED):
        kept += rest & SUIT[each] != 0
    stuck = _none_of(seen.next, fit), _none_of(seen.across, fit), _none_of(seen.before, fit)
    all_stuck = stuck[0] * stuck[1] * stuck[2]
    against = seen.next.held + r.teams * (seen.before.held - seen.across.held)
    return Lay(
        pips,
        int(HIGH[tile] == LOW[tile]),
        count(rest & fit),
        int(not rest & fit),
        count(seen.unseen & fit),
        int(others == 1 << far),
        kept,
        stuck[0],
        stuck[1],
        stuck[2],
        all_stuck,
        all_stuck * (not rest & fit) * min(max(against * now.unseen_pips - now.pips + pips, -12), 12),
        referee.points_for(r, move),
        _reply(r, seen.next, move, far) if r.fives else 0.0,
    )


@jit_inline
def _reply(r: Record, other: Other, move: int, far: int) -> float:
    """Estimate what the next seat can expect to score straight after a lay."""
    tile, laid_on = small(move >> 3), move & 7
    far_counts = far * (1 + (HIGH[tile] == LOW[tile]))
    total = HIGH[tile] + LOW[tile]
    if laid_on != LEAD:
        total = referee.sum_of(r) - r.end[laid_on] * r.halves[laid_on] + far_counts
    scoring = points = 0
    for end in range(4):
        n, counts = int(r.end[end]), r.end[end] * r.halves[end]
        if end == laid_on:
            n, counts = far, far_counts
        elif laid_on == LEAD and end < 2:
            n = LOW[tile] if end else HIGH[tile]
            counts = n * (HIGH[tile] != LOW[tile])
        elif end == 2 and r.waits == 1 << laid_on:
            n = int(r.spinner)
        rest, suit = total - counts, SUIT[small(n)] & other.pool
        for leaves in range(CLOSED):
            then = rest + leaves * (1 + (leaves == n))
            found = suit & (DOUBLE[leaves] if leaves == n else SUIT[leaves]) & ~scoring
            scores = (found != 0) & (_FIVES >> then & 1)
            scoring |= found * scores
            points += then * scores
    return (1 - _none_of(other, scoring)) * points / max(count(scoring), 1)
