"""Choosing among moves by playing them out: all on the same samples, and the hopeless ones not for long."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Sampler = Callable[[NDArray[np.intp], int], Numbers]
"""Given the places of some moves and a number of samples: what each move came to on each sample."""

FIRST_SAMPLES = 32


@dataclass(frozen=True)
class SuccessiveElimination:
    doubt: float
    """How far a first estimate of the gap between two moves is usually out."""
    hopeless: float
    """A move is dropped when it is behind by so many times the doubt that is left."""

    def run(self, estimates: Numbers, sample: Sampler, playouts: int) -> int:
        """The place of the best move. The estimates count as evidence, until the samples outweigh them."""
        running = np.argsort(-estimates, kind="stable")[: max(2, playouts // FIRST_SAMPLES)]
        running = running[estimates[running] >= estimates.max() - self.hopeless * self.doubt]
        results = np.empty((len(running), 0))
        while len(running) > 1:
            samples = min(max(FIRST_SAMPLES, results.shape[1] // 2), playouts // len(running))
            if samples < FIRST_SAMPLES // 4:
                break
            playouts -= samples * len(running)
            results = np.hstack([results, sample(running, samples)])
            leads, doubts = self._leads(estimates[running], results)
            order = np.argsort(-leads, kind="stable")
            order = order[leads[order] >= leads.max() - self.hopeless * doubts[order]]
            running, results = running[order], results[order]
        return int(running[0])

    def _leads(self, estimates: Numbers, results: Numbers) -> tuple[Numbers, Numbers]:
        """Each move's lead over the first, and the doubt that is left about it."""
        gaps, samples = results - results[0], results.shape[1]
        # A few samples that agree may yet have missed the deal on which the moves differ.
        noise = (gaps.var(1) + (10 * self.doubt) ** 2 / samples) / samples
        trust = self.doubt**2 / (self.doubt**2 + noise)
        leads = trust * gaps.mean(1) + (1 - trust) * (estimates - estimates[0])
        doubts = np.sqrt(trust * noise)
        doubts[0] = doubts[leads.argmax()]
        return leads, doubts
