"""What the coach learns from playing moves out. Importing this imports the kernel."""

from typing import NamedTuple

import numpy as np

from sobremesa.core.compiled import Array
from sobremesa.core.shapes import Json
from sobremesa.games.mexican_train import master
from sobremesa.games.mexican_train.kernel import playouts, policy, state
from sobremesa.games.mexican_train.kernel.trial import Trial
from sobremesa.games.mexican_train.rules import Rules

PLAYOUTS = 6000
"""For each question: which move is best, and by how much."""
FEWEST = 200
SURE = 3
"""In standard errors. A review makes many comparisons, so two would often be passed by chance."""
LITTLE = 2
"""In points."""


class Lead(NamedTuple):
    mean: float
    noise: float

    @classmethod
    def of(cls, results: Array) -> "Lead":
        gaps = results[0] - results[1]
        return cls(float(gaps.mean()), float(gaps.std(ddof=1) / np.sqrt(len(gaps))))

    @property
    def is_clear(self) -> bool:
        return self.mean >= max(LITTLE, SURE * self.noise)

    @property
    def is_little(self) -> bool:
        return abs(self.mean) < LITTLE and self.noise < 0.75 * LITTLE


class Gap(NamedTuple):
    """How far one move is ahead of another: in points against the others, and toward winning the match."""

    points: Lead
    match: Lead

    @property
    def reversed(self) -> "Gap":
        return Gap(*(Lead(-lead.mean, lead.noise) for lead in self))


class Judge:
    def __init__(self, view: Json, effort: float) -> None:
        self._view, self._trial = view, Trial(view, seed=0)
        self._playouts = max(FEWEST, round(effort * PLAYOUTS))
        self.moves = self._trial.moves

    def best(self, among: list[str]) -> str:
        which = np.array(list(map(self.moves.index, among)))
        return among[master.best_of(self._trial, self._view, which, self._playouts)]

    def gap(self, move: str, other: str) -> Gap:
        """On fresh samples, since those that chose a move flatter it."""
        scores = self._scores([move, other])
        return Gap(Lead.of(master.margin(self._view, scores)), Lead.of(master.worth(self._view, scores)))

    def expected_score(self) -> float:
        return float(self._scores([self.best(self.moves)])[..., self._view["seat"]].mean())

    def usual_score(self) -> float:
        """Of any seat, on any deal at this table."""
        seats, rounds = len(self._view["totals"]), self._playouts // 2
        table = state.blank(Rules(**self._view["options"]), seats)
        points, _last = playouts.play_rounds(table, policy.new_mind(0), self._view["engine"], rounds, True)
        return points / (rounds * seats)

    def _scores(self, moves: list[str]) -> Array:
        return self._trial.play_out(np.array(list(map(self.moves.index, moves))), self._playouts // 2)
