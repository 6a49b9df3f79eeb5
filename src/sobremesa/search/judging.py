"""What a coach learns from playing moves out. Importing this imports NumPy."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from sobremesa.search.elimination import Numbers, SuccessiveElimination

FOR_POINTS = 0.15
"""The part of an aim that stays on points, so that play stays sensible when the match is decided."""
BATCHES = 40
SURE = 3
"""In standard errors. A review makes many comparisons, so two would often be passed by chance."""


class Trial(Protocol):
    """One seat's choice, set up in a kernel."""

    moves: list[str]
    ratings: Numbers
    """First thoughts, in points."""

    def play_out(self, which: NDArray[np.intp], samples: int) -> Numbers:
        """Scores by move, sample and seat, for the moves at these places. Each call takes new samples."""


class Aim(NamedTuple):
    """What a round's scores come to for one seat."""

    margin: Callable[[Numbers], Numbers]
    """In points, against the others."""
    worth: Callable[[Numbers], Numbers]
    """Toward winning the match, scaled so that early on it reads as points."""
    little: float
    """The points that are not worth speaking of."""


def toward_the_match(margin: Numbers, now: Numbers, then: Numbers, swing: Numbers) -> Numbers:
    """A `worth`, from the chances of winning before and after. `swing` is the points that move those odds."""
    return FOR_POINTS * margin + (1 - FOR_POINTS) * then * swing / np.maximum(now * (1 - now), 0.05)


class Lead(NamedTuple):
    mean: float
    noise: float
    little: float

    @classmethod
    def of(cls, results: Numbers, little: float) -> "Lead":
        """One sample may be much like the next, so the noise is taken between batches."""
        gaps = results[0] - results[1]
        means = [batch.mean() for batch in np.array_split(gaps, BATCHES)]
        return cls(float(gaps.mean()), float(np.std(means, ddof=1) / np.sqrt(BATCHES)), little)

    @property
    def is_clear(self) -> bool:
        return self.mean >= max(self.little, SURE * self.noise)

    @property
    def is_little(self) -> bool:
        return abs(self.mean) < self.little and self.noise < 0.75 * self.little


class Gap(NamedTuple):
    """How far one move is ahead of another: in points against the others, and toward winning the match."""

    points: Lead
    match: Lead

    @property
    def reversed(self) -> "Gap":
        return Gap(*(lead._replace(mean=-lead.mean) for lead in self))

    @property
    def is_little(self) -> bool:
        return self.points.is_little and self.match.is_little


class Judge:
    def __init__(self, trial: Trial, aim: Aim, race: SuccessiveElimination, playouts: int) -> None:
        """`playouts` is for each question: which move is best, and by how much."""
        self._trial, self._aim, self._race, self.playouts = trial, aim, race, playouts
        self.moves = trial.moves

    def best(self, among: list[str]) -> str:
        places = self._places(among)

        def sample(which: NDArray[np.intp], count: int) -> Numbers:
            return self._aim.worth(self._trial.play_out(places[which], count))

        return among[self._race.run(self._trial.ratings[places], sample, self.playouts)]

    def gap(self, move: str, other: str) -> Gap:
        """On fresh samples, since those that chose a move flatter it."""
        scores, aim = self.scores([move, other]), self._aim
        return Gap(Lead.of(aim.margin(scores), aim.little), Lead.of(aim.worth(scores), aim.little))

    def scores(self, moves: list[str]) -> Numbers:
        return self._trial.play_out(self._places(moves), self.playouts // 2)

    def _places(self, moves: list[str]) -> NDArray[np.intp]:
        return np.array(list(map(self.moves.index, moves)))
