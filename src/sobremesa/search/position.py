"""A seat's view, parsed for the bots and the coach."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from sobremesa.search.bots import ViewT


class BasePosition(ABC, Generic[ViewT]):
    def __init__(self, view: ViewT) -> None:
        self.view = view
        self.seat = view["seat"]

    @property
    @abstractmethod
    def choices(self) -> Sequence[str]:
        """The moves that a search chooses among. One stands for all that come to the same thing."""

    @property
    def playout_cost(self) -> float:
        """How many playouts of a search's allowance one from here uses up. It is 1 at any usual table."""
        return 1

    def choice_for(self, move: str) -> str:
        """Return the choice that stands for a legal move."""
        return move


PositionT = TypeVar("PositionT", bound=BasePosition[Any])
