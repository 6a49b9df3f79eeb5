"""The compiled functions that Python calls. Each takes arrays of one record, which Numba passes cheaply."""

import numpy as np

from sobremesa.games.mexican_train.bots.kernel import dealing, plans, referee
from sobremesa.games.mexican_train.bots.kernel.policy import finish, finish_at_random, make, rate
from sobremesa.search.compiled import Array, jit_cached, jit_inline

OWN_EFFORT = 20_000


def play_rounds(blanks: Array, policies: Array, engine: int, rounds: int, planned: bool) -> tuple[int, Array]:
    """Deal and play so many rounds. Return the sum of all their scores, and the last round."""
    # In one compiled function, the two loops would compete for registers.
    play, played = _planned_rounds if planned else _random_rounds, blanks.copy()
    return play(blanks, played, policies, engine, rounds), played


@jit_cached
def _planned_rounds(blanks: Array, played: Array, policies: Array, engine: int, rounds: int) -> int:
    return _rounds(blanks, played, policies, engine, rounds, True)


@jit_cached
def _random_rounds(blanks: Array, played: Array, policies: Array, engine: int, rounds: int) -> int:
    return _rounds(blanks, played, policies, engine, rounds, False)


@jit_inline
def _rounds(blanks: Array, played: Array, policies: Array, engine: int, rounds: int, planned: bool) -> int:
    r, policy, points = played[0], policies[0], 0
    for number in range(rounds):
        played[0] = blanks[0]
        policy.logged = 0
        dealing.deal(r, policy, engine, number % r.seats)
        if planned:
            finish(r, policy)
        else:
            finish_at_random(r, policy)
        for seat in range(r.seats):
            points += referee.score(r, seat)
    return points


@jit_cached
def rate_moves(known: Array, policies: Array, unseens: Array) -> int:
    """Plan the seat's train with care, list and rate its moves in the policy, and return how many."""
    policy = policies[0]
    plans.plan(known[0], policy, known[0].seat, OWN_EFFORT)
    dealt = known.copy()
    dealing.deal_unseen(dealt[0], unseens[0], policy)
    choices = referee.list_moves(dealt[0], policy.moves)
    rate(dealt[0], policy, choices)
    return choices


@jit_cached
def play_out(known: Array, policies: Array, unseens: Array, moves: Array, samples: int) -> Array:
    """Return scores by move, sample and seat. Every move gets the same samples of the unseen tiles."""
    policy, dealt, played = policies[0], known.copy(), known.copy()
    sample, r = dealt[0], played[0]
    scores = np.empty((len(moves), samples, int(r.seats)), np.int32)
    for number in range(samples):
        dealt[0] = known[0]
        dealing.shuffle_unseen(unseens[0], policy)
        dealing.deal_unseen(sample, unseens[0], policy)
        for seat in range(sample.seats):
            if seat != sample.seat:
                plans.plan(sample, policy, seat, plans.EFFORT)
        for index in range(len(moves)):
            played[0] = dealt[0]
            make(r, policy, moves[index])
            finish(r, policy)
            for seat in range(r.seats):
                scores[index, number, seat] = referee.score(r, seat)
    return scores
