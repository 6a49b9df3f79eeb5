"""Trains the networks that play the kernels' playouts, by self-play, and writes their weights.

Each deal is played several times, with moves drawn by their ratings. A move is pushed up by how much better
its seat did than in the other playings. A reward for doubt keeps a rating near the move's worth in points.
"""

import json
import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np
from numba import literal_unroll

from sobremesa.search.compiled import Array, Record, randrange
from sobremesa.search.network import WIDTH

ROWS = 6_000
"""For one table's turn. Small batches stay in the processor's cache."""
TABLES_A_STEP = 32
SURE = 0.998
PLAYINGS = 8


class Pupil(NamedTuple):
    """A network to be trained. Its weights have a row for each of `names`, and then the verdict's."""

    path: Path
    names: Sequence[str]
    some_table: Callable[[random.Random], Array]
    mind_with: Callable[[Array, int], Array]
    self_play: Callable[[Array, Array, float], tuple[Array, Array, int]]
    """Gives the facts of each move in question, how its rating should change, and the rounds played."""


@numba.njit(nogil=True)
def add_facts(row: Array, at: int, given: tuple[float, ...]) -> None:
    for fact in literal_unroll(given):
        row[at] += fact
        at += 1


@numba.njit(nogil=True, error_model="numpy")
def draw_lots(mind: Record, choices: int, best: int, doubt: float, odds: Array) -> int:
    total = 0.0
    for index in range(choices):
        odds[index] = np.exp((mind.ratings[index] - mind.ratings[best]) / doubt) + 1e-12
        total += odds[index]
    lot, chosen = randrange(mind, 1 << 30) / (1 << 30), best
    for index in range(choices):
        odds[index] /= total
        if 0 <= lot < odds[index]:
            chosen = index
        lot -= odds[index]
    return chosen


class Notes(NamedTuple):
    """A row for each move that was in question."""

    rows: Array
    pushes: Array
    surprises: Array
    playings: Array
    seats: Array


@numba.njit(nogil=True)
def new_notes(facts: int) -> Notes:
    room = ROWS + 2000
    rows, pushes = np.zeros((room, facts), np.float32), np.empty(room, np.float32)
    return Notes(rows, pushes, np.empty(room), np.empty(room, np.int64), np.empty(room, np.int64))


@numba.njit(nogil=True, error_model="numpy")
def note_choice(
    notes: Notes, row: int, odds: Array, index: int, chosen: int, doubt: float, playing: int, seat: int
) -> bool:
    """Returns whether the move at `index` has been given the row, whose facts are then to be filled in."""
    if row == len(notes.rows) or (index != chosen and odds[index] < 0.001):
        return False
    entropy = 0.0
    for each in odds:
        entropy -= each * np.log(each)
    notes.surprises[row], notes.playings[row], notes.seats[row] = (
        (index == chosen) - odds[index],
        playing,
        seat,
    )
    notes.pushes[row] = -doubt * odds[index] * (np.log(odds[index]) + entropy)
    return True


@numba.njit(nogil=True, error_model="numpy")
def credit(notes: Notes, first: int, end: int, results: Array) -> None:
    """For one deal's rows. `results` has each seat's in each playing."""
    for row in range(first, end):
        own, every = results[notes.playings[row], notes.seats[row]], results[:, notes.seats[row]].sum()
        notes.pushes[row] += notes.surprises[row] * (own - (every - own) / (PLAYINGS - 1))


def slope(pupil: Pupil, weights: Array, table: Array, seed: int, doubt: float) -> tuple[Array, int]:
    rows, pushes, rounds = pupil.self_play(table, pupil.mind_with(weights, seed), doubt)
    pushes /= pushes.std()  # or tables of two, where the scores swing most, would drown the rest
    hidden = np.maximum(rows @ weights[:-1], 0)
    first = rows.T @ ((hidden > 0) * pushes[:, None]) * weights[-1]
    return np.vstack([first, pushes @ hidden]), rounds


def scales(pupil: Pupil, tables: list[Array]) -> Array:
    """The matrix that turns weights of standardised facts into weights of the facts themselves."""
    nothing = np.zeros((len(pupil.names) + 1, WIDTH), np.float32)
    rows = np.vstack([pupil.self_play(table, pupil.mind_with(nothing, 1), 1.0)[0] for table in tables[:60]])
    spread = np.maximum(rows[:, 1:].std(0), 0.25)
    matrix = np.diag([1, *(1 / spread), 1])
    matrix[0, 1:-1] = -rows[:, 1:].mean(0) / spread
    return matrix.astype(np.float32)


def write(pupil: Pupil, weights: Array) -> None:
    lines = (
        f'"{name}": {json.dumps([float(f"{each:.4g}") for each in row])}'
        for name, row in zip([*pupil.names, "verdict"], weights, strict=True)
    )
    pupil.path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def train(pupil: Pupil, steps: int, rate: float, doubt: tuple[float, float], seed: int, resume: bool) -> None:
    chance, began, rounds = random.Random(seed), time.monotonic(), 0
    tables = [pupil.some_table(chance) for _table in range(1000)]
    scale = scales(pupil, tables)
    learnt = np.random.default_rng(seed).normal(0, 0.1, (len(pupil.names) + 1, WIDTH)).astype(np.float32)
    if resume:
        known = json.loads(pupil.path.read_text("utf-8"))
        rows = [known.get(name, [0] * WIDTH) for name in [*pupil.names, "verdict"]]
        learnt = np.linalg.solve(scale, np.float32(rows))
    mean, square = np.zeros_like(learnt), np.zeros_like(learnt)
    with ThreadPoolExecutor(2) as threads:
        for step in range(1, steps + 1):
            weights, part = scale @ learnt, step / steps
            now = doubt[0] + (doubt[1] - doubt[0]) * part
            jobs = [
                threads.submit(slope, pupil, weights, chance.choice(tables), chance.getrandbits(63), now)
                for _job in range(TABLES_A_STEP)
            ]
            gradient = scale.T @ sum(job.result()[0] for job in jobs)
            rounds += sum(job.result()[1] for job in jobs)
            # Adam, with a rate that falls to nothing.
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / step) * (gradient**2 - square)
            learnt += rate * (1 - part) * mean / (np.sqrt(square) + 1e-6)
            if step % 100 == 0 or step == steps:
                write(pupil, scale @ learnt)
                print(f"step {step}: {rounds:,} rounds, {time.monotonic() - began:.0f} s", flush=True)
