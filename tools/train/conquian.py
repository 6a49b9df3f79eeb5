"""Self-play in Conquián. On some deals the other seats play greedily, as beginners do."""

import random

import numba
import numpy as np

from sobremesa.games.conquian.bots.kernel import features, referee, state
from sobremesa.games.conquian.bots.kernel.policy import NETWORK, WEIGHTS, choose_greedily, left_with, rate
from sobremesa.games.conquian.rules import Rules
from sobremesa.games.conquian.rules.rulebooks import HOUSE_RULES
from sobremesa.search.compiled import Array, Record, randrange
from tools import train

FEATURES = len(NETWORK.rows) - 1
CARDS, PARTING = map(NETWORK.rows.index, ["cards.laid", "parting.took"])
GREEDY_DEALS = 15
"""How many deals in a hundred have greedy seats."""


def random_table(chance: random.Random) -> Array:
    seats, book = chance.choice([2, 2, 2, 3]), chance.choice(["standard"] * 4 + ["mexican", "cooncan"])
    options = {"forcing": chance.random() < 0.9}
    return state.blank(Rules(**HOUSE_RULES.settle(HOUSE_RULES.rulebook(book), seats, options)), seats)


@numba.njit(nogil=True, error_model="numpy")
def _describe(row: Array, r: Record, policy: Record, index: int) -> None:
    live, end = features.live_cards(r), policy.ends[index]
    now, (took, laid, fits, hand) = features.situation(r, live), left_with(r, policy, index)
    row[0] = 1
    train.add_features(row, 1, now)
    train.add_features(row, CARDS, features.cards(r, live, now.reach, laid, fits, hand & ~end))
    train.add_features(row, PARTING, features.parting(r, live, took, fits, end))


@numba.njit(nogil=True, error_model="numpy")
def _deal(r: Record, policy: Record) -> None:
    for last in range(1, state.CARDS):
        other = randrange(policy, last + 1)
        r.stock[last], r.stock[other] = r.stock[other], r.stock[last]
    for place in range(r.stock_size, state.CARDS):
        r.dealt[place % r.seats] |= 1 << r.stock[place]
    r.first = randrange(policy, r.seats)


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, policies: Array, temperature: float) -> tuple[Array, Array, int]:
    batch, rounds, odds, used, played = (
        train.new_batch(FEATURES, 2000),
        blanks.copy(),
        np.empty(state.MOST_MOVES),
        0,
        0,
    )
    r, policy, results = rounds[0], policies[0], np.zeros((train.PLAYINGS, 4))
    while used < train.ROWS:
        rounds[0] = blanks[0]  # which also keeps Numba from freeing what `r` points into
        _deal(r, policy)
        first_row, greedy = used, 0b110 * (randrange(policy, 100) < GREEDY_DEALS)
        for playing in range(train.PLAYINGS):
            referee.start(r, 0)
            while r.phase != state.OVER:
                choices, chosen = referee.list_moves(r, policy), 0
                if choices > 1 and greedy >> r.seat & 1:
                    chosen = choose_greedily(r, policy, choices)
                elif choices > 1:
                    best = rate(r, policy, choices)
                    chosen = train.sample_move(policy, choices, best, temperature, odds)
                    for index in range(choices * (odds[best] < train.CERTAIN)):
                        if train.record_choice(
                            batch, used, odds[:choices], index, chosen, temperature, playing, r.seat
                        ):
                            _describe(batch.rows[used], r, policy, index)
                            used += 1
                referee.play(r, policy.moves[chosen], policy.fits[chosen])
            for seat in range(r.seats):
                results[playing, seat] = 100 / r.seats if r.winner < 0 else 100 * (r.winner == seat)
        train.credit(batch, first_row, used, results)
        played += train.PLAYINGS
    return batch.rows[:used], batch.gradients[:used], played


SPEC = train.TrainingSpec(WEIGHTS, NETWORK, random_table, self_play)
