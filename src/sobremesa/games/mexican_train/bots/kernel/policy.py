"""How every seat plays in a playout: it keeps a plan, and a small network rates each move, in points."""

from pathlib import Path

import numpy as np

from sobremesa.games.mexican_train.bots.kernel import features, plans, referee
from sobremesa.games.mexican_train.bots.kernel.state import DONE, DRAW, NUMBERS, TRAINS
from sobremesa.search.compiled import Array, Record, jit_inline, randrange, small
from sobremesa.search.network import Network, accumulate, output

WEIGHTS = Path(__file__).with_name("weights.json")
RACING_WEIGHTS = Path(__file__).with_name("racing.json")
PARTNERS_WEIGHTS = Path(__file__).with_name("partners.json")
MOST_MOVES = TRAINS * NUMBERS + 1
LOG = 4096

NETWORK = Network(
    {"situation": features.Situation._fields, "lay": features.Lay._fields},
    [
        ("moves", "i4", MOST_MOVES),
        ("ratings", "f4", MOST_MOVES),
        *plans.SCRATCH,
        ("logged", "i4"),
        ("log", "i4", LOG),  # the latest moves, as `seat << 16 | move`
    ],
)


def new_policy(seed: int, racing: bool = False, teams: bool = False) -> Array:
    return NETWORK.load_policy(RACING_WEIGHTS if racing else PARTNERS_WEIGHTS if teams else WEIGHTS, seed)


@jit_inline
def rate(r: Record, policy: Record, choices: int) -> int:
    """Fill `policy.ratings` for `policy.moves`, and return the index of the best."""
    if not r.has_plan >> r.seat & 1:
        plans.plan(r, policy, r.seat, plans.EFFORT)
    seen, best, top = features.outlook(r), 0, np.float32(-np.inf)
    accumulate(policy.shared, policy.bias, policy.situation, features.situation(r, seen))
    for index in range(choices):
        accumulate(policy.hidden, policy.shared, policy.lay, features.lay(r, seen, policy.moves[index]))
        rating = policy.ratings[index] = output(policy.hidden, policy.output)
        best, top = (index if rating > top else best), max(rating, top)
    return best


@jit_inline
def make(r: Record, policy: Record, move: int) -> None:
    """Make a move, and have everybody notice it."""
    seat = r.seat
    if move < DRAW:
        plans.note_lay(r, small(move >> 5), move & 31)
    elif move != DONE:
        r.lacks[seat] = referee.open_numbers(r)
        r.lacked[seat] |= r.lacks[seat]
        r.has_plan &= ~((move == DRAW) << seat)
    _log(policy, seat, move)
    referee.play(r, move)


@jit_inline
def _log(policy: Record, seat: int, move: int) -> None:
    policy.log[policy.logged & LOG - 1] = seat << 16 | move
    policy.logged += 1


@jit_inline
def finish(r: Record, policy: Record) -> None:
    """Play the round to its end. Everybody is taken to call a last tile, so nobody is caught."""
    while not r.over:
        choices = referee.list_moves(r, policy.moves)
        make(r, policy, policy.moves[rate(r, policy, choices) if choices > 1 else 0])


@jit_inline
def finish_at_random(r: Record, policy: Record) -> None:
    while not r.over:
        seat = choices = 0
        if r.silent and randrange(policy, 2):
            seat = randrange(policy, r.seats)
            choices = referee.list_remarks(r, seat, policy.moves)
        if choices:
            move = policy.moves[randrange(policy, choices)]
            _log(policy, seat, move)
            referee.remark(r, seat, move)
        else:
            move = policy.moves[randrange(policy, referee.list_moves(r, policy.moves))]
            _log(policy, r.seat, move)
            referee.play(r, move)
