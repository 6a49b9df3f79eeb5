"""How seats play in a playout. A skilled one asks a small network, and a greedy one gains most now."""

from pathlib import Path

import numpy as np

from sobremesa.games.dominoes.bots.kernel import features, referee
from sobremesa.games.dominoes.bots.kernel.state import CLOSED, HIGH, LOW, MOST_MOVES
from sobremesa.search.compiled import Record, jit_inline, lowest, small
from sobremesa.search.metropolis import make_choose_greedily
from sobremesa.search.network import Network, accumulate, output

NETWORK = Network(
    {
        "situation": features.Situation._fields,
        "lay": features.Lay._fields,
        "covers": features.Number._fields,
        "leaves": features.Number._fields,
        "stays": features.Number._fields,
    },
    [("moves", "i4", MOST_MOVES), ("ratings", "f4", MOST_MOVES)],
)


def weights_for(teams: bool, fives: bool) -> Path:
    return Path(__file__).with_name(f"{'pairs' if teams else 'alone'}{'-fives' * fives}.json")


@jit_inline
def list_move(policy: Record, index: int, move: int) -> None:
    policy.moves[index] = move


@jit_inline
def rate(r: Record, policy: Record, choices: int) -> int:
    """Fill `policy.ratings` for `policy.moves`, in points, and return the index of the best."""
    seen, best, top = features.outlook(r), 0, np.float32(-np.inf)
    now = features.situation(r, seen)
    accumulate(policy.shared, policy.bias, policy.situation, now)
    for index in range(choices):
        move = policy.moves[index]
        near, far, others = features.numbers(r, move)
        accumulate(policy.hidden, policy.shared, policy.lay, features.lay(r, seen, now, move))
        accumulate(policy.hidden, policy.hidden, policy.leaves, features.number(seen, move, far))
        if near != CLOSED:
            accumulate(policy.hidden, policy.hidden, policy.covers, features.number(seen, move, near))
        while others:
            accumulate(
                policy.hidden, policy.hidden, policy.stays, features.number(seen, move, lowest(others))
            )
            others &= others - 1
        rating = policy.ratings[index] = output(policy.hidden, policy.output)
        best, top = (index if rating > top else best), max(rating, top)
    return best


@jit_inline
def gain(r: Record, move: int) -> int:
    """A greedy seat goes by pips, or with fives by the points scored."""
    tile = small(move >> 3)
    return int(referee.points_for(r, move) if r.fives else HIGH[tile] + LOW[tile])


choose_greedily = make_choose_greedily(gain)


@jit_inline
def finish(r: Record, policy: Record, move: int, greedy_seats: int) -> None:
    referee.play(r, move)
    while not r.over:
        choices, chosen = referee.list_moves(r, policy.moves), 0
        if choices > 1:
            is_greedy = greedy_seats >> r.seat & 1
            chosen = choose_greedily(r, policy, choices) if is_greedy else rate(r, policy, choices)
        referee.play(r, policy.moves[small(chosen)])
