"""Successive elimination: moves are played out on the same samples, and those far behind are dropped."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]
Sampler = Callable[[Indices, int], Numbers]
"""A function that takes some moves and a number of samples, and gives each move's result on each sample."""

FIRST_SAMPLES = 32


@dataclass(frozen=True)
class SuccessiveElimination:
    prior_error: float
    """The standard error of the difference between two moves' ratings, before any playout."""
    drop_at: float
    """A move is dropped once it is behind by so many standard errors."""

    def run(self, ratings: Numbers, sample: Sampler, playouts: int) -> int:
        """Return the index of the best move. The ratings are a prior, which the samples come to outweigh."""
        left = np.argsort(-ratings, kind="stable")[: max(2, playouts // FIRST_SAMPLES)]
        left = left[ratings[left] >= ratings.max() - self.drop_at * self.prior_error]
        results = np.empty((len(left), 0))
        while len(left) > 1:
            samples = min(max(FIRST_SAMPLES, results.shape[1] // 2), playouts // len(left))
            if samples < FIRST_SAMPLES // 4:
                break
            playouts -= samples * len(left)
            results = np.hstack([results, sample(left, samples)])
            means, errors = self._posterior(ratings[left], results)
            order = np.argsort(-means, kind="stable")
            order = order[means[order] >= means.max() - self.drop_at * errors[order]]
            left, results = left[order], results[order]
        return int(left[0])

    def _posterior(self, ratings: Numbers, results: Numbers) -> tuple[Numbers, Numbers]:
        """Estimate how far each move is ahead of the first, with the standard error of that."""
        differences, samples = results - results[0], results.shape[1]
        # A few samples that agree may yet have missed the deal on which the moves differ.
        variance = (differences.var(1) + (10 * self.prior_error) ** 2 / samples) / samples
        weight = self.prior_error**2 / (self.prior_error**2 + variance)
        means = weight * differences.mean(1) + (1 - weight) * (ratings - ratings[0])
        errors = np.sqrt(weight * variance)
        errors[0] = errors[means.argmax()]
        return means, errors
