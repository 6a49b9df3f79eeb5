"""The five bots of a game with decisions: `random`, `greedy`, `easy`, `steady` and `master`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Generic, Self

from sobremesa.search.bots import Bot, ViewT
from sobremesa.search.position import PositionT

if TYPE_CHECKING:
    from sobremesa.search.judging import SearchSpec

LEVELS = "random", "greedy", "easy", "steady", "master"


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
        return spec.judge(position, self.chance.getrandbits(63), round(self.effort * spec.playouts)).best()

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
