"""How every seat plays in a playout: it keeps a plan, and a small network rates each move, in points."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from sobremesa.games.mexican_train.bots.kernel import facts, plans, referee
from sobremesa.games.mexican_train.bots.kernel.state import DONE, DRAW, NUMBERS, TRAINS
from sobremesa.search.compiled import Array, Record, jit_inline, randrange, small
from sobremesa.search.network import WIDTH, aligned, conclude, weigh

WEIGHTS = Path(__file__).with_name("weights.json")
RACING_WEIGHTS = Path(__file__).with_name("racing.json")
MOST_MOVES = TRAINS * NUMBERS + 1
LOG = 4096

# All that a thread needs beside its round.
MIND = np.dtype(
    [
        ("start", "f4", WIDTH),
        ("of_situation", "f4", (len(facts.Situation._fields), WIDTH)),
        ("of_lay", "f4", (len(facts.Lay._fields), WIDTH)),
        ("verdict", "f4", WIDTH),
        ("shared", "f4", WIDTH),
        ("hidden", "f4", WIDTH),
        ("seed", "u8"),
        ("moves", "i4", MOST_MOVES),
        ("ratings", "f4", MOST_MOVES),
        *plans.SCRATCH,
        ("logged", "i4"),
        ("log", "i4", LOG),  # the latest moves, as `seat << 16 | move`
    ],
    align=True,
)


@cache
def _trained(path: Path) -> Array:
    weights, minds = json.loads(path.read_text("utf-8")), np.zeros(1, MIND)
    minds["start"], minds["verdict"] = weights["start"], weights["verdict"]
    minds["of_situation"] = [weights[name] for name in facts.Situation._fields]
    minds["of_lay"] = [weights[name] for name in facts.Lay._fields]
    return minds


def new_mind(seed: int, racing: bool = False) -> Array:
    """An array of one."""
    minds = aligned(_trained(RACING_WEIGHTS if racing else WEIGHTS))
    minds["seed"] = seed
    return minds


@jit_inline
def rate(r: Record, mind: Record, choices: int) -> int:
    """Fills `mind.ratings` for `mind.moves`, and returns the place of the best."""
    if not r.has_plan >> r.seat & 1:
        plans.plan(r, mind, r.seat, plans.EFFORT)
    seen, best, top = facts.outlook(r), 0, np.float32(-np.inf)
    weigh(mind.shared, mind.start, mind.of_situation, facts.situation(r, seen))
    for index in range(choices):
        weigh(mind.hidden, mind.shared, mind.of_lay, facts.lay(r, seen, mind.moves[index]))
        rating = mind.ratings[index] = conclude(mind.hidden, mind.verdict)
        best, top = (index if rating > top else best), max(rating, top)
    return best


@jit_inline
def make(r: Record, mind: Record, move: int) -> None:
    """Make a move, and have everybody notice it."""
    seat = r.seat
    if move < DRAW:
        plans.note_lay(r, small(move >> 5), move & 31)
    elif move != DONE:
        r.lacks[seat] = referee.open_numbers(r)
        r.lacked[seat] |= r.lacks[seat]
        r.has_plan &= ~((move == DRAW) << seat)
    _log(mind, seat, move)
    referee.play(r, move)


@jit_inline
def _log(mind: Record, seat: int, move: int) -> None:
    mind.log[mind.logged & LOG - 1] = seat << 16 | move
    mind.logged += 1


@jit_inline
def finish(r: Record, mind: Record) -> None:
    """Everybody is taken to call a last tile, so nobody is caught."""
    while not r.over:
        choices = referee.list_moves(r, mind.moves)
        make(r, mind, mind.moves[rate(r, mind, choices) if choices > 1 else 0])


@jit_inline
def finish_at_random(r: Record, mind: Record) -> None:
    while not r.over:
        seat = choices = 0
        if r.silent and randrange(mind, 2):
            seat = randrange(mind, r.seats)
            choices = referee.list_remarks(r, seat, mind.moves)
        if choices:
            move = mind.moves[randrange(mind, choices)]
            _log(mind, seat, move)
            referee.remark(r, seat, move)
        else:
            move = mind.moves[randrange(mind, referee.list_moves(r, mind.moves))]
            _log(mind, r.seat, move)
            referee.play(r, move)
