"""Trains the network that plays Mexican Train's playouts, by self-play, and writes its weights.

Each deal is played several times, with moves drawn by their ratings. A move is pushed up by how much better
its seat did than in the other playings. A reward for doubt keeps a rating near the move's worth in points.
"""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numba
import numpy as np
import typer
from numba import literal_unroll

from sobremesa.core.compiled import Array, Record, below
from sobremesa.core.network import WIDTH
from sobremesa.games.mexican_train.kernel import dealing, facts, policy, referee, state
from sobremesa.games.mexican_train.rulebooks import HOUSE_RULES
from sobremesa.games.mexican_train.rules import Rules

NAMES = ["start", *facts.Situation._fields, *facts.Lay._fields]
FACTS = len(NAMES)
OF_LAY = 1 + len(facts.Situation._fields)
PLAYINGS = 4
ROWS = 6_000
"""For one table's turn. Small batches stay in the processor's cache."""
TABLES_A_STEP = 32
SURE = 0.998
VARIED = {
    "opening": ["one", "chain"],
    "marker_off": ["own-train", "any-play"],
    "doubles": ["cover", "anywhere", "play-again"],
    "out_on_double": [False, True],
}


def some_table(chance: random.Random) -> Array:
    seats = chance.choice([2, 2, 2, 3, 4, 4, 4, 4, 6, 8])
    book, wishes = HOUSE_RULES.rulebooks[0], {}
    if chance.random() > 0.65:
        book = chance.choice(HOUSE_RULES.rulebooks)
        wishes = {name: chance.choice(values) for name, values in VARIED.items() if chance.random() < 0.25}
    return state.blank(Rules(**HOUSE_RULES.settle(book, seats, wishes)), seats)


@numba.njit(nogil=True)
def _copy(row: Array, at: int, given: tuple[float, ...]) -> None:
    for fact in literal_unroll(given):
        row[at] = fact
        at += 1


@numba.njit(nogil=True, error_model="numpy")
def _draw_lots(mind: Record, choices: int, best: int, doubt: float, odds: Array) -> int:
    total = 0.0
    for index in range(choices):
        odds[index] = np.exp((mind.ratings[index] - mind.ratings[best]) / doubt) + 1e-12
        total += odds[index]
    lot, chosen = below(mind, 1 << 30) / (1 << 30), best
    for index in range(choices):
        odds[index] /= total
        if 0 <= lot < odds[index]:
            chosen = index
        lot -= odds[index]
    return chosen


@numba.njit(nogil=True, error_model="numpy")
def self_play(blanks: Array, minds: Array, doubt: float) -> tuple[Array, Array, int]:
    """The facts of each move that was in question, how its rating should change, and the rounds played."""
    room = 4 * ROWS
    rows, pushes = np.empty((room, FACTS), np.float32), np.empty(room, np.float32)
    surprises, whose = np.empty(room), np.empty(room, np.int64)
    mind, dealt, played, odds = minds[0], blanks.copy(), blanks.copy(), np.empty(policy.MOST_MOVES)
    r, used, rounds = played[0], 0, 0
    margins = np.empty((PLAYINGS, int(r.seats)))
    while used < ROWS:
        dealt[0], first_row = blanks[0], used
        dealing.deal(dealt[0], mind, below(mind, min(r.top, 12) + 1), below(mind, int(r.seats)))
        for playing in range(PLAYINGS):
            played[0] = dealt[0]
            while not r.over:
                choices, chosen = referee.list_moves(r, mind.moves), 0
                if choices > 1:
                    best = policy.rate(r, mind, choices)
                    chosen = _draw_lots(mind, choices, best, doubt, odds)
                    if odds[best] < SURE and used + choices < room:
                        seen, entropy = facts.outlook(r), 0.0
                        for index in range(choices):
                            entropy -= odds[index] * np.log(odds[index])
                        for index in range(choices):
                            if index != chosen and odds[index] < 0.001:
                                continue
                            rows[used, 0] = 1
                            _copy(rows[used], 1, facts.situation(r, seen))
                            _copy(rows[used], OF_LAY, facts.lay(r, seen, mind.moves[index]))
                            surprises[used] = (index == chosen) - odds[index]
                            pushes[used] = -doubt * odds[index] * (np.log(odds[index]) + entropy)
                            whose[used] = playing * r.seats + r.seat
                            used += 1
                policy.make(r, mind, mind.moves[chosen])
            total = r.score[: r.seats].sum()
            for seat in range(r.seats):
                margins[playing, seat] = (total - r.score[seat]) / (r.seats - 1) - r.score[seat]
        rounds += PLAYINGS
        for row in range(first_row, used):
            playing, seat = divmod(whose[row], r.seats)
            usual = (margins[:, seat].sum() - margins[playing, seat]) / (PLAYINGS - 1)
            pushes[row] += surprises[row] * (margins[playing, seat] - usual)
    return rows[:used], pushes[:used], rounds


def mind_with(weights: Array, seed: int) -> Array:
    """`weights` has a row for each of NAMES, and then the verdict's."""
    minds = np.zeros(1, policy.MIND)
    minds["start"], minds["verdict"], minds["seed"] = weights[0], weights[-1], seed
    minds["of_situation"], minds["of_lay"] = weights[1:OF_LAY], weights[OF_LAY:-1]
    return minds


def slope(weights: Array, table: Array, seed: int, doubt: float) -> tuple[Array, int]:
    rows, pushes, rounds = self_play(table, mind_with(weights, seed), doubt)
    pushes /= pushes.std()  # or tables of two, where the scores swing most, would drown the rest
    hidden = np.maximum(rows @ weights[:-1], 0)
    first = rows.T @ ((hidden > 0) * pushes[:, None]) * weights[-1]
    return np.vstack([first, pushes @ hidden]), rounds


def scales(tables: list[Array]) -> Array:
    """The matrix that turns weights of standardised facts into weights of the facts themselves."""
    nothing = np.zeros((len(NAMES) + 1, WIDTH), np.float32)
    rows = np.vstack([self_play(table, mind_with(nothing, 1), 1.0)[0] for table in tables[:60]])
    spread = np.maximum(rows[:, 1:].std(0), 0.25 * (rows[:, 1:].max(0) <= 1))
    matrix = np.diag([1, *(1 / spread), 1])
    matrix[0, 1:-1] = -rows[:, 1:].mean(0) / spread
    return matrix.astype(np.float32)


def write(weights: Array, path: Path) -> None:
    lines = (
        f'"{name}": {json.dumps([float(f"{each:.4g}") for each in row])}'
        for name, row in zip([*NAMES, "verdict"], weights, strict=True)
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main(
    steps: int = 3000,
    rate: float = 0.01,
    doubt: tuple[float, float] = (2.0, 0.7),
    seed: int = 0,
    resume: bool = False,
    out: Path = policy.WEIGHTS,
) -> None:
    """`doubt`, in points, falls from its first value to its second. `resume` starts from the file `out`."""
    chance, began, rounds = random.Random(seed), time.monotonic(), 0
    tables = [some_table(chance) for _table in range(1000)]
    scale = scales(tables)
    learnt = np.random.default_rng(seed).normal(0, 0.1, (len(NAMES) + 1, WIDTH)).astype(np.float32)
    if resume:
        known = json.loads(out.read_text("utf-8"))
        rows = [known.get(name, [0] * WIDTH) for name in [*NAMES, "verdict"]]
        learnt = np.linalg.solve(scale, np.float32(rows))
    mean, square = np.zeros_like(learnt), np.zeros_like(learnt)
    with ThreadPoolExecutor(2) as threads:
        for step in range(1, steps + 1):
            weights, part = scale @ learnt, step / steps
            now = doubt[0] + (doubt[1] - doubt[0]) * part
            jobs = [
                threads.submit(slope, weights, chance.choice(tables), chance.getrandbits(63), now)
                for _job in range(TABLES_A_STEP)
            ]
            gradient = scale.T @ sum(job.result()[0] for job in jobs)
            rounds += sum(job.result()[1] for job in jobs)
            # Adam, with a rate that falls to nothing.
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / step) * (gradient**2 - square)
            learnt += rate * (1 - part) * mean / (np.sqrt(square) + 1e-6)
            if step % 100 == 0 or step == steps:
                write(scale @ learnt, out)
                print(f"step {step}: {rounds:,} rounds, {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    typer.run(main)
