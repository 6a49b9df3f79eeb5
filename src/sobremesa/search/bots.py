"""What every computer player has in common. A bot gets a view and nothing else."""

import random
from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from sobremesa.core.view import View

ViewT = TypeVar("ViewT", bound=View)


class Remark(NamedTuple):
    """A move made without being waited for, and the pause that is fair to the people at the table."""

    move: str
    seconds: float


class Bot(ABC, Generic[ViewT]):
    searches = False
    """It needs its game's kernel, and takes a while."""
    effort = 1.0
    """The part of its usual search that it may use. Only a live table lowers it."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.chance = random.Random(seed)

    @abstractmethod
    def choose(self, view: ViewT) -> str:
        """The move to make when this seat is waited for."""

    def remark(self, view: ViewT) -> Remark | None:
        """What to say out of turn. It must be quick, and the same whenever it is asked about one view."""
        return None
