"""What a game's coach must provide. Like a bot, it gets a seat's view and nothing else.

An `effort` is the part of its usual search that it may use. With 0 it must not need the game's kernel.
"""

from abc import ABC, abstractmethod
from typing import NamedTuple

from sobremesa.core.shapes import Json
from sobremesa.words import Phrase


class Advice(NamedTuple):
    move: str
    said: list[Phrase]
    """Whole sentences."""
    cost: float = 0
    """In a review: the points that went with not making this move."""


class Coach(ABC):
    @abstractmethod
    def warm_up(self) -> None:
        """Load the game's kernel, or compile it."""

    @abstractmethod
    def has_a_choice(self, view: Json) -> bool: ...

    @abstractmethod
    def best(self, view: Json, effort: float) -> str:
        """The move to advise, for a seat that is waited for. The same view gets the same one."""

    @abstractmethod
    def explain(self, view: Json, move: str, effort: float) -> Advice:
        """Name a legal move, and say what is good about it."""

    @abstractmethod
    def compare(self, view: Json, move: str, piece: str, effort: float) -> Advice:
        """Why `move`, and not this other piece, which could be played too."""

    @abstractmethod
    def second_guess(self, view: Json, made: str, effort: float) -> Advice | None:
        """A better move than the one made, if one is better beyond doubt."""

    @abstractmethod
    def luck(self, view: Json, score: int, effort: float) -> list[Phrase]:
        """How good the deal was, from the seat's view at its first turn."""

    def hint(self, view: Json, effort: float, move: str | None = None, piece: str | None = None) -> Advice:
        move = move or self.best(view, effort)
        return self.compare(view, move, piece, effort) if piece else self.explain(view, move, effort)
