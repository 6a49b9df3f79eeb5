"""Melds, found for all the cards of a pile at once."""

from sobremesa.games.conquian.rules.cards import WHOLE
from sobremesa.search.compiled import count, jit_inline

COINS = 0x1111111111


@jit_inline
def neighbours(pile: int) -> int:
    return (pile << 4 | pile >> 4) & WHOLE


@jit_inline
def of_their_ranks(pile: int) -> int:
    return ((pile | pile >> 1 | pile >> 2 | pile >> 3) & COINS) * 15


@jit_inline
def ranks_with(pile: int, least: int) -> int:
    """Return all four cards of each rank of which the pile has at least so many."""
    counts = (pile & COINS) + (pile >> 1 & COINS) + (pile >> 2 & COINS) + (pile >> 3 & COINS)
    return (counts + (4 - least) * COINS >> 2 & COINS) * 15


@jit_inline
def in_runs(pile: int) -> int:
    starts = pile & pile >> 4 & pile >> 8
    return starts | starts << 4 | starts << 8


@jit_inline
def completing(pile: int) -> int:
    """Return the cards outside the pile that make a meld with two in it."""
    in_a_row = pile << 4 & (pile << 8 | pile >> 4) | pile >> 4 & pile >> 8
    return (in_a_row & WHOLE | ranks_with(pile, 2)) & ~pile


@jit_inline
def next_sets(sets: int, pile: int) -> int:
    """Return the choice of sets from a pile that follows `sets`. The first and the last choice are none."""
    ranks = ranks_with(pile, 3)
    while ranks:
        coin = ranks & -ranks
        rank = coin * 15
        if not sets & rank:
            return sets | pile & rank
        left_out = (rank & ~sets) << 1 or coin
        if pile & rank == rank and left_out & rank:
            return sets & ~rank | rank & ~left_out
        sets, ranks = sets & ~rank, ranks & ~rank
    return 0


@jit_inline
def fullest(must: int, may: int) -> int:
    """Return the most cards that can be laid together with all of `must`, or none if there is no way."""
    pile = must | may
    runs, sets = in_runs(pile), pile & ranks_with(pile, 3)
    if must & ~(runs | sets):
        return 0
    if not runs & sets:
        return runs | sets
    best, sets = 0 if must & ~runs else runs, next_sets(0, pile)
    while sets:
        laid = sets | in_runs(pile & ~sets)
        if not must & ~laid and count(laid) > count(best):
            best = laid
        sets = next_sets(sets, pile)
    return best
