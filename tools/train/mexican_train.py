"""Self-play in Mexican Train."""

import random
from functools import partial

import numba
import numpy as np

from sobremesa.core.options import Options
from sobremesa.games.mexican_train.bots.kernel import dealing, features, referee, state
from sobremesa.games.mexican_train.bots.kernel.policy import (
    MOST_MOVES,
    NETWORK,
    PARTNERS_WEIGHTS,
    RACING_WEIGHTS,
    WEIGHTS,
    make,
    rate,
)
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.rulebooks import HOUSE_RULES
from sobremesa.search.compiled import Array, Record, randrange
from tools import train

FEATURES = len(NETWORK.rows) - 1
LAY = NETWORK.rows.index("lay.done")
PLAYINGS = 4
VARIED = {
    "opening": ["one", "chain"],
    "marker_off": ["own-train", "any-play"],
    "doubles": ["cover", "anywhere", "play-again"],
    "out_on_double": [False, True],
}


def random_table(always: Options, chance: random.Random) -> Array:
    seats = chance.choice([4, 4, 4, 6, 8] if "teams" in always else [2, 2, 2, 3, 4, 4, 4, 4, 6, 8])
    book, options = HOUSE_RULES.rulebooks[0], {}
    if chance.random() > 0.65:
        book = chance.choice([each for each in HOUSE_RULES.rulebooks if not each.twist])
        options = {name: chance.choice(values) for name, values in VARIED.items() if chance.random() < 0.25}
    return state.blank(Rules(**HOUSE_RULES.settle(book, seats, {**options, **always})), seats)


@numba.njit(nogil=True, error_model="numpy")
def _describe(row: Array, r: Record, move: int) -> None:
    seen = features.outlook(r)
    row[0] = 1
    train.add_features(row, 1, features.situation(r, seen))
    train.add_features(row, LAY, features.lay(r, seen, move))


@numba.njit(nogil=True, error_model="numpy")
def _note_margins(margins: Array, r: Record) -> None:
    """Give each seat its side's points against the others' average, or in a race its chances in 100."""
    for seat in range(r.seats):
        margins[seat] = referee.score(r, seat)
    side, total = 1 + (r.partner[0] != 0), margins.sum()
    for seat in range(r.seats):
        own = margins[seat]
        margins[seat] = 100 * own if r.racing else (total - side * own) / (r.seats - side) - own


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, policies: Array, temperature: float) -> tuple[Array, Array, int]:
    batch = train.new_batch(FEATURES, 3 * train.ROWS)
    policy, dealt, played, odds = policies[0], blanks.copy(), blanks.copy(), np.empty(MOST_MOVES)
    r, used, rounds = played[0], 0, 0
    margins = np.empty((PLAYINGS, int(r.seats)))
    while used < train.ROWS:
        dealt[0], first_row = blanks[0], used
        dealing.deal(dealt[0], policy, randrange(policy, min(r.top, 12) + 1), randrange(policy, int(r.seats)))
        for playing in range(PLAYINGS):
            played[0] = dealt[0]
            while not r.over:
                choices, chosen = referee.list_moves(r, policy.moves), 0
                if choices > 1:
                    best = rate(r, policy, choices)
                    chosen = train.sample_move(policy, choices, best, temperature, odds)
                    for index in range(choices * (odds[best] < train.CERTAIN)):
                        if train.record_choice(
                            batch, used, odds[:choices], index, chosen, temperature, playing, r.seat
                        ):
                            _describe(batch.rows[used], r, policy.moves[index])
                            used += 1
                make(r, policy, policy.moves[chosen])
            _note_margins(margins[playing], r)
        rounds += PLAYINGS
        train.credit(batch, first_row, used, margins)
    return batch.rows[:used], batch.gradients[:used], rounds


SPECS = {
    name: train.TrainingSpec(path, NETWORK, partial(random_table, always), self_play)
    for name, path, always in [
        ("mexican-train", WEIGHTS, {}),
        ("mexican-train-racing", RACING_WEIGHTS, {"objective": "go-out"}),
        ("mexican-train-partners", PARTNERS_WEIGHTS, {"teams": True}),
    ]
}
