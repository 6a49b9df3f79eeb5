"""The kernel's doors. Each takes arrays of one record, since that is what Numba passes cheaply."""

import numpy as np

from sobremesa.games.mexican_train.bots.kernel import dealing, plans, policy, referee, state
from sobremesa.search.compiled import Array, jit_cached

OWN_EFFORT = 20_000


@jit_cached
def play_rounds(blanks: Array, minds: Array, engine: int, rounds: int, planned: bool) -> tuple[int, Array]:
    """Deal and play so many rounds. Returns the sum of all their scores, and the last one."""
    played, mind, points = blanks.copy(), minds[0], 0
    r = played[0]
    for number in range(rounds):
        played[0] = blanks[0]
        mind.logged = 0
        dealing.deal(r, mind, engine, number % r.seats)
        if planned:
            policy.finish(r, mind)
        else:
            policy.finish_at_random(r, mind)
        for seat in range(r.seats):
            points += referee.score(r, seat)
    return points, played


@jit_cached
def first_thoughts(known: Array, minds: Array, unseens: Array) -> int:
    """Plan the seat's train with care, and list and rate its moves in the mind. Returns how many."""
    mind = minds[0]
    plans.plan(known[0], mind, known[0].seat, OWN_EFFORT)
    dealt = known.copy()
    dealing.deal_unseen(dealt[0], unseens[0], mind)
    choices = referee.list_moves(dealt[0], mind.moves)
    policy.rate(dealt[0], mind, choices)
    return choices


@jit_cached
def play_out(known: Array, minds: Array, unseens: Array, moves: Array, samples: int) -> Array:
    """Every seat's score, for each move on each of the same samples of the unseen tiles."""
    mind, dealt, played = minds[0], known.copy(), known.copy()
    sample, r = dealt[0], played[0]
    scores = np.empty((len(moves), samples, int(r.seats)), np.int32)
    for number in range(samples):
        dealt[0] = known[0]
        dealing.stir(unseens[0], mind)
        dealing.deal_unseen(sample, unseens[0], mind)
        for seat in range(sample.seats):
            if seat != sample.seat:
                plans.plan(sample, mind, seat, plans.EFFORT)
        for index in range(len(moves)):
            played[0] = dealt[0]
            policy.make(r, mind, moves[index])
            policy.finish(r, mind)
            for seat in range(r.seats):
                scores[index, number, seat] = referee.score(r, seat)
    return scores


def warm_up() -> None:
    """Have each door loaded or compiled, by asking it about a round in which nothing is dealt."""
    known, minds, unseens = np.zeros(1, state.ROUND), policy.new_mind(0), np.zeros(1, dealing.UNSEEN)
    play_rounds(known, minds, 0, 0, True)
    first_thoughts(known, minds, unseens)
    play_out(known, minds, unseens, minds["moves"][0, :1], 0)
