"""A game as numbers, for programs that learn."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Encoding:
    actions: Sequence[str]
    """Every move that there is, or part of one. An action's index never changes."""
    observe: Callable[[Any], Sequence[float]]
    """The function that turns a view into numbers from 0 to 1. Only the options and seats set how many."""
    spell: Callable[[str], Sequence[str]] = lambda move: [move]
    """The function that turns a move into the actions that make it, one after another."""
    parts: Sequence[str] = ()
    """The actions that only begin a move."""


def flags(every: Iterable[object], these: Container[object]) -> list[float]:
    """Return 1 for each item of `every` that is among `these`, and 0 for the others."""
    return [each in these for each in every]
