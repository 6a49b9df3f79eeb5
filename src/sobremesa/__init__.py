"""A game table that a family runs itself. The names in `__all__` are the public API."""

from collections.abc import Mapping
from typing import Any

from sobremesa.api import Match, bot
from sobremesa.core.errors import BadInput, IllegalMove

__all__ = ["BadInput", "IllegalMove", "Match", "bot", "env"]


def env(
    game: str,
    players: int | None = None,
    rulebook: str | None = None,
    options: Mapping[str, object] | None = None,
) -> Any:
    """A PettingZoo environment, in which an episode is a match. It needs the `zoo` extra."""
    try:
        from sobremesa.arena.zoo import Environment
    except ModuleNotFoundError as error:
        raise ImportError(
            'This needs an extra. In the project\'s folder, run: pip install ".[zoo]"'
        ) from error
    return Environment(game, players, rulebook, options)
