"""How seats play in a playout. A skilled one asks a small network, and a plain one plays as `greedy` does."""

from functools import cache
from pathlib import Path

import numpy as np

from sobremesa.games.conquian.bots.kernel import facts, referee
from sobremesa.games.conquian.bots.kernel.state import CARDS, DISCARD, FORCE, MOST_MOVES, OVER, TAKE
from sobremesa.games.conquian.rules.cards import WHOLE
from sobremesa.search import network
from sobremesa.search.compiled import Array, Record, count, jit_inline, randrange, small
from sobremesa.search.network import conclude, weigh

INPUTS = {
    "situation": facts.Situation._fields,
    "cards": facts.Cards._fields,
    "parting": facts.Parting._fields,
}
NAMES = network.names_of(INPUTS)
WEIGHTS = Path(__file__).with_name("weights.json")

# All that a thread needs beside its round.
MIND = np.dtype(
    [
        *network.fields_for(INPUTS),
        ("seed", "u8"),
        ("moves", "i8", MOST_MOVES),
        ("fits", "i8", MOST_MOVES),
        ("ends", "i8", MOST_MOVES),  # the move that would end the turn: after a take, its best discard
        ("partings", "i8", 32),
        ("ratings", "f4", MOST_MOVES),
    ],
    align=True,
)


@cache
def trained() -> Array:
    return network.read_weights(WEIGHTS, NAMES)


def new_mind(weights: Array, seed: int) -> Array:
    return network.new_mind(MIND, weights, seed)


@jit_inline
def left_with(r: Record, mind: Record, index: int) -> tuple[bool, int, int, int]:
    """After a listed move: whether it was a take, the table, what fits it, and the hand before a discard."""
    seat, move = small(r.seat), mind.moves[index]
    if move >> CARDS == TAKE:
        return True, move & WHOLE, mind.fits[index], r.hand[seat] & ~move
    return False, r.table[seat], r.fits[seat], r.hand[seat]


@jit_inline
def rate(r: Record, mind: Record, choices: int) -> int:
    """Fills `mind.ratings` for `mind.moves`, in hundredths of a win, and returns the place of the best."""
    live, best = facts.live_cards(r), 0
    now = facts.situation(r, live)
    weigh(mind.shared, mind.start, mind.situation, now)
    for index in range(choices):
        took, laid, fits, hand = left_with(r, mind, index)
        mind.partings[0], mind.ratings[index] = mind.moves[index], -1e9
        for each in range(referee.list_partings(r, DISCARD, hand, mind.partings, 0) if took else 1):
            end = mind.partings[each]
            weigh(
                mind.hidden, mind.shared, mind.cards, facts.cards(r, live, now.reach, laid, fits, hand & ~end)
            )
            weigh(mind.hidden, mind.hidden, mind.parting, facts.parting(r, live, took, fits, end))
            rating = conclude(mind.hidden, mind.verdict)
            if rating > mind.ratings[index]:
                mind.ratings[index], mind.ends[index] = rating, end
        best = index if mind.ratings[index] > mind.ratings[best] else best
    return best


@jit_inline
def gain(move: int) -> int:
    """What a plain player looks at."""
    kind = move >> CARDS
    return 0 if kind >= FORCE else count(move & WHOLE) if kind == TAKE else 1


@jit_inline
def plainly(mind: Record, choices: int) -> int:
    likings, best = 0, 0
    for index in range(choices):
        liking = gain(mind.moves[index]) << 8 | randrange(mind, 256)
        if liking > likings:
            likings, best = liking, index
    return best


@jit_inline
def finish(r: Record, mind: Record, plain: int) -> None:
    """`plain` has a bit for each seat that plays plainly."""
    while r.phase != OVER:
        choices, chosen = referee.list_moves(r, mind), 0
        if choices > 1:
            chosen = plainly(mind, choices) if plain >> r.seat & 1 else rate(r, mind, choices)
        referee.play(r, mind.moves[chosen], mind.fits[chosen])
