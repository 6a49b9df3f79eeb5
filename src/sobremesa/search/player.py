"""The five bots of a game with decisions: `random`, `greedy`, `easy`, `steady` and `master`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, Self

from sobremesa.search.bots import Bot, ViewT
from sobremesa.search.position import PositionT

if TYPE_CHECKING:
    from sobremesa.search.elimination import Numbers, SuccessiveElimination
    from sobremesa.search.judging import Judge, Simulator

LEVELS = "random", "greedy", "easy", "steady", "master"


@dataclass(frozen=True)
class SearchSpec(Generic[PositionT]):
    """What a game supplies to the search. `margin` and `utility` reduce the seats' scores to one number."""

    simulator: Callable[[PositionT, int], Simulator]
    """The function that sets a position up in the kernel, with a seed."""
    margin: Callable[[PositionT, Numbers], Numbers]
    """The points by which the seat does better than the others."""
    utility: Callable[[PositionT, Numbers], Numbers]
    """The seat's chance of winning the match, scaled so that early on it reads as points."""
    negligible: float
    """A difference of fewer points than this is not worth speaking of."""
    elimination: SuccessiveElimination
    playouts: int
    """The most playouts that `master` spends on a move."""

    def judge(self, position: PositionT, seed: int, playouts: int) -> Judge:
        from sobremesa.search.judging import Judge

        return Judge(self, position, seed, playouts)


class BasePlayer(Bot[ViewT], Generic[ViewT, PositionT]):
    """A bot that chooses with the method named after its level, such as `greedy_move`."""

    position_type: type[PositionT]

    def __init__(self, level: str, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.level, self.searches = level, level == "master"

    @classmethod
    def by_level(cls) -> dict[str, Callable[[int | str | None], Self]]:
        return {level: partial(cls, level) for level in LEVELS}

    def choose(self, view: ViewT) -> str:
        return self.pick(self.position_type(view)) if len(view["legal"]) > 1 else str(view["legal"][0])

    def pick(self, position: PositionT) -> str:
        """Choose among several moves."""
        return str(getattr(self, f"{self.level}_move")(position))

    def random_move(self, position: PositionT) -> str:
        return self.chance.choice(list(self.gains(position)))

    def greedy_move(self, position: PositionT) -> str:
        gains = self.gains(position)
        most = max(gains.values())
        return self.chance.choice([move for move, gain in gains.items() if gain == most])

    def master_move(self, position: PositionT) -> str:
        if len(position.choices) == 1:
            return position.choices[0]
        spec = self.search_spec()
        playouts = self.effort * spec.playouts / (position.playout_cost if self.bounds_its_work else 1)
        return spec.judge(position, self.chance.getrandbits(63), round(playouts)).best()

    @abstractmethod
    def gains(self, position: PositionT) -> Mapping[str, int]:
        """Return the moves that `random` and `greedy` choose among, each with what it gains at once."""

    @abstractmethod
    def easy_move(self, position: PositionT) -> str:
        """Choose as a beginner would."""

    @staticmethod
    @abstractmethod
    def steady_move(position: PositionT) -> str:
        """Choose by rules of thumb, with no search and no chance."""

    @staticmethod
    @abstractmethod
    def search_spec() -> SearchSpec[PositionT]:
        """Import the game's search and return it. Until this is called, NumPy and Numba are not imported."""
