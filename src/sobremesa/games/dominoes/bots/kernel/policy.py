"""How seats play in a playout. A skilled one asks a small network, and a plain one takes most now."""

from functools import cache
from pathlib import Path

import numpy as np

from sobremesa.games.dominoes.bots.kernel import facts, referee
from sobremesa.games.dominoes.bots.kernel.state import CLOSED, HIGH, LOW, MOST_MOVES
from sobremesa.search import network
from sobremesa.search.compiled import Array, Record, jit_inline, lowest, randrange, small
from sobremesa.search.network import conclude, weigh

INPUTS = {
    "situation": facts.Situation._fields,
    "lay": facts.Lay._fields,
    "covers": facts.Number._fields,
    "leaves": facts.Number._fields,
    "stays": facts.Number._fields,
}
NAMES = network.names_of(INPUTS)

# All that a thread needs beside its round.
MIND = np.dtype(
    [
        *network.fields_for(INPUTS),
        ("seed", "u8"),
        ("moves", "i4", MOST_MOVES),
        ("ratings", "f4", MOST_MOVES),
    ],
    align=True,
)


def weights_for(teams: bool, fives: bool) -> Path:
    return Path(__file__).with_name(f"{'pairs' if teams else 'alone'}{'-fives' * fives}.json")


@cache
def trained(teams: bool, fives: bool) -> Array:
    return network.read_weights(weights_for(teams, fives), NAMES)


def new_mind(weights: Array, seed: int) -> Array:
    return network.new_mind(MIND, weights, seed)


@jit_inline
def rate(r: Record, mind: Record, choices: int) -> int:
    """Fills `mind.ratings` for `mind.moves`, in points, and returns the place of the best."""
    seen, best, top = facts.outlook(r), 0, np.float32(-np.inf)
    now = facts.situation(r, seen)
    weigh(mind.shared, mind.start, mind.situation, now)
    for index in range(choices):
        move = mind.moves[index]
        near, far, others = facts.numbers(r, move)
        weigh(mind.hidden, mind.shared, mind.lay, facts.lay(r, seen, now, move))
        weigh(mind.hidden, mind.hidden, mind.leaves, facts.number(seen, move, far))
        if near != CLOSED:
            weigh(mind.hidden, mind.hidden, mind.covers, facts.number(seen, move, near))
        while others:
            weigh(mind.hidden, mind.hidden, mind.stays, facts.number(seen, move, lowest(others)))
            others &= others - 1
        rating = mind.ratings[index] = conclude(mind.hidden, mind.verdict)
        best, top = (index if rating > top else best), max(rating, top)
    return best


@jit_inline
def gain(r: Record, move: int) -> int:
    """What a plain player looks at."""
    tile = small(move >> 3)
    return int(referee.points_for(r, move) if r.fives else HIGH[tile] + LOW[tile])


@jit_inline
def plainly(r: Record, mind: Record, choices: int) -> int:
    best = top = 0
    for index in range(choices):
        liking = gain(r, mind.moves[index]) << 8 | randrange(mind, 256)
        best, top = (index if liking > top else best), max(liking, top)
    return best


@jit_inline
def finish(r: Record, mind: Record, plain: int) -> None:
    """`plain` has a bit for each seat that plays plainly."""
    while not r.over:
        choices, chosen = referee.list_moves(r, mind.moves), 0
        if choices > 1:
            chosen = plainly(r, mind, choices) if plain >> r.seat & 1 else rate(r, mind, choices)
        referee.play(r, mind.moves[small(chosen)])
