"""The search behind every `master` and coach: moves are judged by playing them out. It imports NumPy."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

import numpy as np

from sobremesa.search.elimination import Indices, Numbers
from sobremesa.search.player import SearchSpec
from sobremesa.search.position import PositionT

FOR_POINTS = 0.15
"""The part of a utility that stays on points, so that play stays sensible once the match is decided."""
BATCHES = 40
SIGNIFICANT = 3
"""The standard errors that make a difference real. In a review's many comparisons, chance often gives two."""


class Simulator(Protocol):
    """A position, set up in a game's kernel so that its choices can be played out."""

    moves: list[str]
    ratings: Numbers
    """The network's rating of each move, in points, before any playout."""

    def play_out(self, which: Indices, samples: int) -> Numbers:
        """Return scores by move, sample and seat, for the moves at these indices, on new samples."""


def match_utility(margin: Numbers, before: Numbers, after: Numbers, swing: Numbers) -> Numbers:
    """Make a utility from the chances of winning before and after a round.

    `swing` is the number of points that multiply the odds of winning by e.
    """
    return FOR_POINTS * margin + (1 - FOR_POINTS) * after * swing / np.maximum(before * (1 - before), 0.05)


class Estimate(NamedTuple):
    """The mean difference between two moves' results."""

    mean: float
    standard_error: float
    negligible: float

    @classmethod
    def of(cls, results: Numbers, negligible: float) -> "Estimate":
        """Compare two rows of results. Samples may be correlated, so the error is taken between batches."""
        differences = results[0] - results[1]
        means = [batch.mean() for batch in np.array_split(differences, BATCHES)]
        return cls(float(differences.mean()), float(np.std(means, ddof=1) / np.sqrt(BATCHES)), negligible)

    @property
    def is_significant(self) -> bool:
        return self.mean >= max(self.negligible, SIGNIFICANT * self.standard_error)

    @property
    def is_negligible(self) -> bool:
        return abs(self.mean) < self.negligible and self.standard_error < 0.75 * self.negligible


class Advantage(NamedTuple):
    """How far one move is ahead of another: in points against the others, and toward winning the match."""

    points: Estimate
    match: Estimate

    @property
    def reversed(self) -> "Advantage":
        return Advantage(*(each._replace(mean=-each.mean) for each in self))

    @property
    def is_negligible(self) -> bool:
        return self.points.is_negligible and self.match.is_negligible


class Judge:
    """Answers questions about one position's choices, and spends up to `playouts` on each question."""

    def __init__(self, spec: SearchSpec[PositionT], position: PositionT, seed: int, playouts: int) -> None:
        self._simulator = spec.simulator(position, seed)
        self._margin, self._utility = partial(spec.margin, position), partial(spec.utility, position)
        self._negligible, self._elimination, self._playouts = spec.negligible, spec.elimination, playouts
        self.moves = self._simulator.moves

    def best(self, among: Sequence[str] = ()) -> str:
        """Find the best of some choices, or of all."""
        indices = self._indices(among or self.moves)

        def sample(which: Indices, count: int) -> Numbers:
            return self._utility(self._simulator.play_out(indices[which], count))

        best = self._elimination.run(self._simulator.ratings[indices], sample, self._playouts)
        return (among or self.moves)[best]

    def advantage(self, move: str, other: str) -> Advantage:
        """Compare two choices on fresh samples, since the samples that chose a move flatter it."""
        scores = self.scores([move, other])
        return Advantage(*(Estimate.of(of(scores), self._negligible) for of in (self._margin, self._utility)))

    def scores(self, moves: Sequence[str]) -> Numbers:
        """Play one or two choices out, and return the scores by move, sample and seat."""
        return self._simulator.play_out(self._indices(moves), self._playouts // 2)

    def _indices(self, moves: Sequence[str]) -> Indices:
        return np.array(list(map(self.moves.index, moves)))
