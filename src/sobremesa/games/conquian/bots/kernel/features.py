"""The network's inputs. Each is one that the seat on turn could work out from its own view.

The network rates the way a turn ends: the cards that the seat is left with, and the card that it lets go.
"""

from typing import NamedTuple

from sobremesa.games.conquian.bots.kernel import piles
from sobremesa.games.conquian.bots.kernel.referee import after
from sobremesa.games.conquian.bots.kernel.state import CARDS, DISCARD, FORCE, GIVE, GIVING, PASS
from sobremesa.games.conquian.rules.cards import WHOLE
from sobremesa.search.compiled import Record, count, jit_inline, small


class Situation(NamedTuple):
    stock: int
    reach: float
    """The chance that a live card is in the stock."""
    goal: int
    three_seats: bool
    forcing: bool
    giving: bool
    nearest_needs: int
    """The fewest cards that another seat has yet to lay."""
    nearest_is_close: bool
    nearest_has_laid: bool
    nearest_can_add: int


class Cards(NamedTuple):
    laid: int
    has_laid: bool
    short: int
    """How many cards the seat would be short of the goal, if every meld in hand were laid."""
    short_1: bool
    short_2: bool
    short_3: bool
    short_4: bool
    short_5: bool
    short_6: bool
    in_runs: int
    winning: int
    can_win: bool
    chance_to_win: float
    gaining_1: int
    gaining_2: int
    gaining_more: int
    any_gaining_more: bool
    extending: bool
    loose_once: int
    """Cards out of melds that one live card would bring in."""
    loose_twice: int
    useless: int
    none_useless: bool
    linked: int
    """Useless cards that a run could still grow to."""
    room: int
    second_steps: int
    """Live cards that could be taken only after another."""
    open: int
    open_to_known: int
    to_force: int


class Parting(NamedTuple):
    took: bool
    passes: bool
    forces: bool
    unheard: bool
    """Whether the card is offered to nobody else."""
    usable: bool
    usable_by_close: float
    comes_back: bool
    """Whether the card fits the seat's own table."""
    pairs: int
    """The pairs of cards that the others might meld the card with."""
    pairs_shown: int
    """The pairs that have a card on those seats' tables, or known to be in their hands."""
    pairs_unrefused: int
    pairs_by_close: float
    forced_holds_1: bool
    forced_holds_2: bool
    forced_holds_3: bool
    forced_holds: int
    forced_wins: bool
    forced_can_add: int
    turns_next: bool


@jit_inline
def live_cards(r: Record) -> int:
    return int(WHOLE & ~(r.shown | r.hand[small(r.seat)] | r.gift[small(r.seat)]))


@jit_inline
def situation(r: Record, live: int) -> Situation:
    one, other = after(r, r.seat), small(r.seat - 1 if r.seat else r.seats - 1)
    nearest = one if count(r.table[one]) >= count(r.table[other]) else other
    stock, needs = r.stock_size - r.top, r.goal - count(r.table[nearest])
    return Situation(
        stock,
        stock / max(count(live), 1),
        r.goal,
        r.seats == 3,
        r.forcing != 0,
        r.phase == GIVING,
        needs,
        needs <= 4,
        needs < r.goal,
        count(r.fits[nearest] & live),
    )


@jit_inline
def cards(r: Record, live: int, reach: float, laid: int, fits: int, hand: int) -> Cards:
    ready = piles.fullest(laid, hand)
    loose, short = hand & ~ready, r.goal - count(ready)
    winning = ones = twos = more = once = twice = wanted = 0
    candidates, miss = piles.completing(laid | hand) & live, 1.0
    while candidates:
        card = candidates & -candidates
        candidates ^= card
        then = piles.fullest(laid | card, hand)
        gain = count(then) - count(ready)
        if gain > 0:
            ones, twos, more = ones + (gain == 1), twos + (gain == 2), more + (gain > 2)
            twice |= once & then
            once |= then & loose
            wanted |= card
            winning, miss = (winning + 1, miss * (1 - reach)) if gain == short else (winning, miss)
    useless, room = loose & ~once, piles.in_runs(laid | hand | wanted)
    for _step in range(3):
        room |= piles.neighbours(room) & (live | hand)
    theirs = r.fits[after(r, r.seat)] | r.fits[small(r.seat - 1 if r.seat else r.seats - 1)]
    return Cards(
        count(laid),
        laid != 0,
        short,
        short == 1,
        short == 2,
        short == 3,
        short == 4,
        short == 5,
        short == 6,
        count(piles.in_runs(ready)),
        winning,
        winning > 0,
        1 - miss,
        ones,
        twos,
        more,
        more > 0,
        ones + twos > 0,
        count(once & ~twice),
        count(twice),
        count(useless),
        useless == 0,
        count(room & useless),
        count(room & live),
        count(piles.neighbours(piles.in_runs(laid | hand | wanted) & wanted) & live & ~wanted),
        count(fits & live) * r.forcing,
        count(fits & r.gift[small(r.seat)] & ~r.shown) * r.forcing,
        count(theirs & loose) * r.forcing,
    )


@jit_inline
def _pairs(card: int, pile: int) -> int:
    """Count the pairs in the pile that make a meld with the card."""
    alike = count(piles.of_their_ranks(card) & pile & ~card)
    starts = (pile | card) & (pile | card) >> 4 & (pile | card) >> 8
    return int(alike * (alike - 1) // 2 + count(starts & (card | card >> 4 | card >> 8)))


@jit_inline
def parting(r: Record, live: int, took: bool, fits: int, move: int) -> Parting:
    seat, kind = small(r.seat), move >> CARDS
    card, forces = r.middle if kind == PASS else move & WHOLE, kind >= FORCE
    audience = r.to_ask if kind == PASS else r.seats - 1 if kind == DISCARD else 1
    other, usable = small(kind - FORCE) if forces else after(r, seat), False
    pairs = shown = unrefused = 0
    usable_by_close = pairs_by_close = 0.0
    for _other in range(0 if forces else audience):
        known = r.gift[seat] & ~r.shown if other == after(r, seat) else 0
        theirs, close = r.table[other] | known, (1 + count(r.table[other])) / r.goal
        can, found = piles.fullest(r.table[other] | card, known) != 0, _pairs(card, live | theirs)
        refused = piles.of_their_ranks(r.refused[other]) & piles.of_their_ranks(card)
        usable, usable_by_close = usable or can, usable_by_close + can * close
        pairs, pairs_by_close = pairs + found, pairs_by_close + found * close
        shown += found - _pairs(card, live)
        unrefused += _pairs(card, live & ~refused | theirs)
        other = after(r, other)
    holds = r.goal - 1 - count(r.table[other]) if forces else 0
    return Parting(
        took,
        kind == PASS,
        forces,
        audience == 0,
        usable,
        usable_by_close,
        kind != GIVE and r.forcing * audience != 0 and card & fits != 0,
        pairs,
        shown,
        unrefused,
        pairs_by_close,
        holds == 1,
        holds == 2,
        holds == 3,
        holds,
        forces and holds == 0,
        count((r.fits[other] | piles.neighbours(card)) & live) if forces else 0,
        kind == PASS and after(r, r.by) == seat,
    )
