"""A game table that a family runs itself. The names in `__all__` are the public API."""

from sobremesa.api import Match, bot
from sobremesa.core.errors import BadInput, IllegalMove

__all__ = ["BadInput", "IllegalMove", "Match", "bot"]
