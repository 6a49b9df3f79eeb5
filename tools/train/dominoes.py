"""Self-play in dominoes. On some deals one side plays greedily, as many people do."""

import random
from functools import partial

import numba
import numpy as np

from sobremesa.games.dominoes.bots.kernel import features, referee, state
from sobremesa.games.dominoes.bots.kernel.policy import NETWORK, choose_greedily, rate, weights_for
from sobremesa.games.dominoes.rules import Rules
from sobremesa.games.dominoes.rules.rulebooks import HOUSE_RULES
from sobremesa.search.compiled import Array, Record, randrange
from tools import train

FEATURES = len(NETWORK.rows) - 1
LAY, COVERS, LEAVES, STAYS = (
    NETWORK.rows.index(name) for name in ("lay.tile_pips", "covers.one", "leaves.one", "stays.one")
)
GREEDY_DEALS = 30
"""How many deals in a hundred have greedy seats."""


def random_table(teams: bool, fives: bool, chance: random.Random) -> Array:
    seats = 4 if teams else chance.choice([2, 2, 2, 3, 4])
    name = "all-fives" if fives else "parejas" if teams else chance.choice(["draw", "block"])
    options: dict[str, object] = {"teams": teams, "target": 1000}
    if chance.random() < 0.15:
        options |= {"hand": chance.choice([5, 7]), "drawing": chance.random() < 0.5}
        options["award"] = chance.choice(["others", "difference", "all"])
    rules = Rules(**HOUSE_RULES.settle(HOUSE_RULES.rulebook(name), seats, options))
    return state.blank(rules, [0] * seats, rules.forces_the_lead(chance.randrange(8)))


@numba.njit(nogil=True, error_model="numpy")
def _describe(row: Array, r: Record, move: int) -> None:
    seen = features.outlook(r)
    now, (near, far, others) = features.situation(r, seen), features.numbers(r, move)
    row[0] = 1
    train.add_features(row, 1, now)
    train.add_features(row, LAY, features.lay(r, seen, now, move))
    for n in range(state.CLOSED):
        for at, applies in ((COVERS, n == near), (LEAVES, n == far), (STAYS, others >> n & 1 == 1)):
            if applies:
                train.add_features(row, at, features.number(seen, move, n))


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, policies: Array, temperature: float) -> tuple[Array, Array, int]:
    batch = train.new_batch(FEATURES, 2000)
    policy, rounds, odds, used, played = policies[0], blanks.copy(), np.empty(state.MOST_MOVES), 0, 0
    r, margins = rounds[0], np.empty((train.PLAYINGS, 4))
    while used < train.ROWS:
        rounds[0] = blanks[0]  # which also keeps Numba from freeing what `r` points into
        for last in range(1, state.TILES):
            other = randrange(policy, last + 1)
            r.deal[last], r.deal[other] = r.deal[other], r.deal[last]
        r.first, first_row = randrange(policy, r.seats), used
        greedy = 0b1010 * (randrange(policy, 100) < GREEDY_DEALS)
        for playing in range(train.PLAYINGS):
            referee.start(r)
            while not r.over:
                choices, chosen = referee.list_moves(r, policy.moves), 0
                if choices > 1 and greedy >> r.seat & 1:
                    chosen = choose_greedily(r, policy, choices)
                elif choices > 1:
                    best = rate(r, policy, choices)
                    chosen = train.sample_move(policy, choices, best, temperature, odds)
                    for index in range(choices * (odds[best] < train.CERTAIN)):
                        if train.record_choice(
                            batch, used, odds[:choices], index, chosen, temperature, playing, r.seat
                        ):
                            _describe(batch.rows[used], r, policy.moves[index])
                            used += 1
                referee.play(r, policy.moves[chosen])
            for seat in range(r.seats):
                others = r.score[seat ^ 1] if r.teams else (r.score.sum() - r.score[seat]) / (r.seats - 1)
                margins[playing, seat] = r.score[seat] - others
        played += train.PLAYINGS
        train.credit(batch, first_row, used, margins)
    return batch.rows[:used], batch.gradients[:used], played


SPECS = {
    f"dominoes-{(path := weights_for(teams, fives)).stem}": train.TrainingSpec(
        path, NETWORK, partial(random_table, teams, fives), self_play
    )
    for teams in (False, True)
    for fives in (False, True)
}
