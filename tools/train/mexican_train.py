"""Self-play in Mexican Train."""

import random
from functools import partial

import numba
import numpy as np

from sobremesa.core.options import Options
from sobremesa.games.mexican_train.bots.kernel import dealing, facts, policy, referee, state
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.rulebooks import HOUSE_RULES
from sobremesa.search.compiled import Array, randrange
from tools.train import ROWS, SURE, Pupil, add_facts, draw_lots

NAMES = ["start", *facts.Situation._fields, *facts.Lay._fields]
FACTS = len(NAMES)
OF_LAY = 1 + len(facts.Situation._fields)
PLAYINGS = 4
VARIED = {
    "opening": ["one", "chain"],
    "marker_off": ["own-train", "any-play"],
    "doubles": ["cover", "anywhere", "play-again"],
    "out_on_double": [False, True],
}


def some_table(always: Options, chance: random.Random) -> Array:
    seats = chance.choice([2, 2, 2, 3, 4, 4, 4, 4, 6, 8])
    book, wishes = HOUSE_RULES.rulebooks[0], {}
    if chance.random() > 0.65:
        book = chance.choice([each for each in HOUSE_RULES.rulebooks if not each.twist])
        wishes = {name: chance.choice(values) for name, values in VARIED.items() if chance.random() < 0.25}
    return state.blank(Rules(**HOUSE_RULES.settle(book, seats, {**wishes, **always})), seats)


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, minds: Array, doubt: float) -> tuple[Array, Array, int]:
    room = 4 * ROWS
    rows, pushes = np.zeros((room, FACTS), np.float32), np.empty(room, np.float32)
    surprises, whose = np.empty(room), np.empty(room, np.int64)
    mind, dealt, played, odds = minds[0], blanks.copy(), blanks.copy(), np.empty(policy.MOST_MOVES)
    r, used, rounds = played[0], 0, 0
    margins = np.empty((PLAYINGS, int(r.seats)))
    while used < ROWS:
        dealt[0], first_row = blanks[0], used
        dealing.deal(dealt[0], mind, randrange(mind, min(r.top, 12) + 1), randrange(mind, int(r.seats)))
        for playing in range(PLAYINGS):
            played[0] = dealt[0]
            while not r.over:
                choices, chosen = referee.list_moves(r, mind.moves), 0
                if choices > 1:
                    best = policy.rate(r, mind, choices)
                    chosen = draw_lots(mind, choices, best, doubt, odds)
                    if odds[best] < SURE and used + choices < room:
                        seen, entropy = facts.outlook(r), 0.0
                        for index in range(choices):
                            entropy -= odds[index] * np.log(odds[index])
                        for index in range(choices):
                            if index != chosen and odds[index] < 0.001:
                                continue
                            rows[used, 0] = 1
                            add_facts(rows[used], 1, facts.situation(r, seen))
                            add_facts(rows[used], OF_LAY, facts.lay(r, seen, mind.moves[index]))
                            surprises[used] = (index == chosen) - odds[index]
                            pushes[used] = -doubt * odds[index] * (np.log(odds[index]) + entropy)
                            whose[used] = playing * r.seats + r.seat
                            used += 1
                policy.make(r, mind, mind.moves[chosen])
            total = r.score[: r.seats].sum()
            for seat in range(r.seats):
                margins[playing, seat] = (total - r.score[seat]) / (r.seats - 1) - r.score[seat]
                if r.racing:  # in chances of 100, as `master` reckons it
                    margins[playing, seat] = 100 * referee.score(r, seat)
        rounds += PLAYINGS
        for row in range(first_row, used):
            playing, seat = divmod(whose[row], r.seats)
            usual = (margins[:, seat].sum() - margins[playing, seat]) / (PLAYINGS - 1)
            pushes[row] += surprises[row] * (margins[playing, seat] - usual)
    return rows[:used], pushes[:used], rounds


def mind_with(weights: Array, seed: int) -> Array:
    minds = np.zeros(1, policy.MIND)
    minds["start"], minds["verdict"], minds["seed"] = weights[0], weights[-1], seed
    minds["of_situation"], minds["of_lay"] = weights[1:OF_LAY], weights[OF_LAY:-1]
    return minds


PUPILS = {
    name: Pupil(path, NAMES, partial(some_table, always), mind_with, self_play)
    for name, path, always in [
        ("mexican-train", policy.WEIGHTS, {}),
        ("mexican-train-racing", policy.RACING_WEIGHTS, {"objective": "go-out"}),
    ]
}
