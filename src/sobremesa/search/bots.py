"""The interface of a computer player. A bot gets its seat's view and nothing else."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, NamedTuple, TypeVar

from sobremesa.core.view import View

ViewT = TypeVar("ViewT", bound=View)


class Remark(NamedTuple):
    """A move made without being waited for, and the pause that is fair to the people at the table."""

    move: str
    seconds: float


class Bot(ABC, Generic[ViewT]):
    searches = False
    """Whether the bot needs its game's kernel, and takes a while."""
    effort = 1.0
    """The part of its usual search that the bot may use. Only a live table lowers it."""
    bounds_its_work = False
    """Whether the bot makes fewer playouts where each is long. Only a live table asks for that."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.chance = Random(seed)

    @abstractmethod
    def choose(self, view: ViewT) -> str:
        """Choose the move of a seat that is waited for."""

    def remark(self, view: ViewT) -> Remark | None:
        """Choose a move to make out of turn, if any. It must be quick, and always the same for one view."""
        return None
