"""The rules of Conquián again, for speed. A test holds this to the real referee, move for move."""

from sobremesa.games.conquian.bots.kernel import piles
from sobremesa.games.conquian.bots.kernel.state import (
    CARDS,
    DISCARD,
    DISCARDING,
    FORCE,
    GIVE,
    GIVING,
    NOBODY,
    OFFERING,
    OVER,
    PASS,
    TAKE,
)
from sobremesa.games.conquian.rules.cards import WHOLE
from sobremesa.search.compiled import Record, count, jit_inline, small


@jit_inline
def after(r: Record, seat: int) -> int:
    return small(seat + 1 if seat + 1 < r.seats else 0)


@jit_inline
def _put_out(r: Record, card: int, by: int, to: int, to_ask: int) -> None:
    r.middle, r.by, r.seat, r.to_ask, r.phase = card, by, to, to_ask, OFFERING
    r.shown |= card


@jit_inline
def _turn_up(r: Record, seat: int) -> None:
    if r.top == r.stock_size:
        r.phase = OVER
        return
    _put_out(r, 1 << small(r.stock[small(r.top)]), seat, seat, r.seats - 1)
    r.top += 1


@jit_inline
def start(r: Record, giver: int) -> None:
    """Begin a round. Seats choose the cards that they hand on one after another, starting with `giver`."""
    for seat in range(r.seats):
        r.hand[seat], r.table[seat], r.fits[seat], r.gift[seat], r.refused[seat] = r.dealt[seat], 0, 0, 0, 0
    r.phase, r.seat, r.winner, r.top, r.shown, r.middle, r.forced = GIVING, giver, NOBODY, 0, 0, 0, False
    if not r.give:
        _turn_up(r, r.first)


@jit_inline
def _list_takes(r: Record, policy: Record) -> int:
    """List the takes, and return how many. If one wins, it is the only move listed, and the count is -1."""
    seat, found, sets = small(r.seat), 0, 0
    if not r.middle & piles.completing(r.table[seat] | r.hand[seat]):
        return 0
    must = r.table[seat] | r.middle
    pile = must | r.hand[seat]
    while True:
        needed, possible = must & ~sets, piles.in_runs(pile & ~sets)
        spare = extra = possible & ~needed
        while not needed & ~possible:
            runs = needed | extra
            if piles.in_runs(runs) == runs:
                wins = count(runs | sets) == r.goal
                at = 0 if wins else found
                policy.moves[at] = TAKE << CARDS | runs | sets
                policy.fits[at] = (piles.neighbours(runs) | piles.of_their_ranks(sets)) & ~(runs | sets)
                if wins:
                    return -1
                found += 1
            if not extra:
                break
            extra = extra - 1 & spare
        sets = piles.next_sets(sets, pile)
        if not sets:
            return found


@jit_inline
def list_partings(r: Record, kind: int, cards: int, moves: Record, found: int) -> int:
    """Add to `moves` each way of letting one of the cards go, and return the new count."""
    while cards:
        card = cards & -cards
        cards ^= card
        moves[found] = kind << CARDS | (0 if kind == PASS else card)
        found += 1
        for other in range(r.seats * r.forcing):
            if other != r.seat and card & r.fits[other]:
                moves[found] = FORCE + other << CARDS | card
                found += 1
    return found


@jit_inline
def list_moves(r: Record, policy: Record) -> int:
    if r.phase != OFFERING:
        return list_partings(
            r, GIVE if r.phase == GIVING else DISCARD, r.hand[small(r.seat)], policy.moves, 0
        )
    takes = _list_takes(r, policy)
    return abs(takes) if takes < 0 or r.forced else list_partings(r, PASS, r.middle, policy.moves, takes)


@jit_inline
def _give(r: Record, card: int) -> None:
    r.gift[small(r.seat)] = card
    r.seat = after(r, r.seat)
    if r.gift[small(r.seat)]:
        for giver in range(r.seats):
            r.hand[giver] ^= r.gift[giver]
            r.hand[after(r, giver)] ^= r.gift[giver]
        _turn_up(r, r.first)


@jit_inline
def play(r: Record, move: int, fits: int) -> None:
    seat, kind, cards = small(r.seat), move >> CARDS, move & WHOLE
    if kind == PASS:
        r.refused[seat] |= r.middle
        r.seat, r.to_ask = after(r, seat), r.to_ask - 1
        if r.to_ask < 0:
            _turn_up(r, after(r, r.by))
    elif kind == GIVE:
        _give(r, cards)
    elif kind == TAKE:
        r.hand[seat] &= ~cards
        r.table[seat], r.fits[seat], r.phase, r.forced = cards, fits, DISCARDING, False
        r.shown |= cards
        if count(cards) == r.goal:
            r.phase, r.winner = OVER, seat
    else:
        r.hand[seat] &= ~cards
        r.refused[seat] |= cards
        r.forced = kind >= FORCE
        _put_out(r, cards, seat, kind - FORCE if r.forced else after(r, seat), 0 if r.forced else r.seats - 2)


@jit_inline
def score(r: Record, seat: int) -> int:
    return int(r.winner == seat)
