"""Trains the networks that play the kernels' playouts, by self-play, and writes their weights.

Each deal is played several times, with moves drawn by their ratings. A move's rating rises by how much better
its seat did than in the other playings. An entropy bonus keeps a rating near the move's worth in points.
"""

import json
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np
from numba import literal_unroll

from sobremesa.search.compiled import Array, Record, randrange
from sobremesa.search.network import WIDTH, Network

ROWS = 6_000
"""The rows of one batch, all from one table. Small batches stay in the processor's cache."""
TABLES_A_STEP = 32
CERTAIN = 0.998
"""A choice in which one move is this likely teaches nothing."""
PLAYINGS = 8


class TrainingSpec(NamedTuple):
    """A network to be trained, the file of its weights, and how its game is played."""

    path: Path
    network: Network
    random_table: Callable[[random.Random], Array]
    self_play: Callable[[Array, Array, float], tuple[Array, Array, int]]
    """The function that gives each recorded move's features and its rating's gradient, and the rounds."""


@numba.njit(nogil=True)
def add_features(row: Array, at: int, given: tuple[float, ...]) -> None:
    for feature in literal_unroll(given):
        row[at] += feature
        at += 1


@numba.njit(nogil=True, error_model="numpy")
def sample_move(policy: Record, choices: int, best: int, temperature: float, odds: Array) -> int:
    total = 0.0
    for index in range(choices):
        odds[index] = np.exp((policy.ratings[index] - policy.ratings[best]) / temperature) + 1e-12
        total += odds[index]
    draw, chosen = randrange(policy, 1 << 30) / (1 << 30), best
    for index in range(choices):
        odds[index] /= total
        if 0 <= draw < odds[index]:
            chosen = index
        draw -= odds[index]
    return chosen


class Batch(NamedTuple):
    """The moves that were in question, a row for each."""

    rows: Array
    gradients: Array
    log_slopes: Array
    playings: Array
    seats: Array


@numba.njit(nogil=True)
def new_batch(features: int, spare_rows: int) -> Batch:
    room = ROWS + spare_rows
    rows, gradients = np.zeros((room, features), np.float32), np.empty(room, np.float32)
    return Batch(rows, gradients, np.empty(room), np.empty(room, np.int64), np.empty(room, np.int64))


@numba.njit(nogil=True, error_model="numpy")
def record_choice(
    batch: Batch, row: int, odds: Array, index: int, chosen: int, temperature: float, playing: int, seat: int
) -> bool:
    """Give the move at `index` a row if it matters, and say if so. Its features are then to be filled in."""
    if row == len(batch.rows) or (index != chosen and odds[index] < 0.001):
        return False
    entropy = 0.0
    for each in odds:
        entropy -= each * np.log(each)
    batch.log_slopes[row], batch.playings[row], batch.seats[row] = (
        (index == chosen) - odds[index],
        playing,
        seat,
    )
    batch.gradients[row] = -temperature * odds[index] * (np.log(odds[index]) + entropy)
    return True


@numba.njit(nogil=True, error_model="numpy")
def credit(batch: Batch, first: int, end: int, results: Array) -> None:
    """Credit one deal's rows with its `results`, which has each seat's in each playing."""
    for row in range(first, end):
        own, every = results[batch.playings[row], batch.seats[row]], results[:, batch.seats[row]].sum()
        batch.gradients[row] += batch.log_slopes[row] * (own - (every - own) / (len(results) - 1))


def gradient_of(
    spec: TrainingSpec, weights: Array, table: Array, seed: int, temperature: float
) -> tuple[Array, int]:
    rows, gradients, rounds = spec.self_play(table, spec.network.new_policy(weights, seed), temperature)
    gradients /= gradients.std()  # or tables of two, where the scores swing most, would drown the rest
    hidden = np.maximum(rows @ weights[:-1], 0)
    first = rows.T @ ((hidden > 0) * gradients[:, None]) * weights[-1]
    return np.vstack([first, gradients @ hidden]), rounds


def standardising_matrix(spec: TrainingSpec, tables: list[Array]) -> Array:
    """Return the matrix that turns weights of standardised features into weights of the raw ones."""
    nothing = np.zeros((len(spec.network.rows), WIDTH), np.float32)
    rows = np.vstack(
        [spec.self_play(table, spec.network.new_policy(nothing, 1), 1.0)[0] for table in tables[:60]]
    )
    spread = np.maximum(rows[:, 1:].std(0), 0.25)
    matrix = np.diag([1, *(1 / spread), 1])
    matrix[0, 1:-1] = -rows[:, 1:].mean(0) / spread
    return matrix.astype(np.float32)


def write(spec: TrainingSpec, weights: Array) -> None:
    lines = (
        f'"{name}": {json.dumps([float(f"{each:.4g}") for each in row])}'
        for name, row in zip(spec.network.rows, weights, strict=True)
    )
    spec.path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def train(
    spec: TrainingSpec, steps: int, rate: float, temperature: tuple[float, float], seed: int, resume: bool
) -> None:
    chance, began, rounds = random.Random(seed), time.monotonic(), 0
    tables = [spec.random_table(chance) for _table in range(1000)]
    scale = standardising_matrix(spec, tables)
    learnt = np.random.default_rng(seed).normal(0, 0.1, (len(spec.network.rows), WIDTH)).astype(np.float32)
    if resume:
        known = json.loads(spec.path.read_text("utf-8"))
        rows = [known.get(name, [0] * WIDTH) for name in spec.network.rows]
        learnt = np.linalg.solve(scale, np.float32(rows))
    mean, square = np.zeros_like(learnt), np.zeros_like(learnt)
    with ThreadPoolExecutor(2) as threads:
        for step in range(1, steps + 1):
            weights, part = scale @ learnt, step / steps
            now = temperature[0] + (temperature[1] - temperature[0]) * part
            jobs = [
                threads.submit(gradient_of, spec, weights, chance.choice(tables), chance.getrandbits(63), now)
                for _job in range(TABLES_A_STEP)
            ]
            gradient = scale.T @ sum(job.result()[0] for job in jobs)
            rounds += sum(job.result()[1] for job in jobs)
            # Adam, with a rate that falls to nothing.
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / step) * (gradient**2 - square)
            learnt += rate * (1 - part) * mean / (np.sqrt(square) + 1e-6)
            if step % 100 == 0 or step == steps:
                write(spec, scale @ learnt)
                print(f"step {step}: {rounds:,} rounds, {time.monotonic() - began:.0f} s", flush=True)
