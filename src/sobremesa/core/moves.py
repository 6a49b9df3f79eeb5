"""What every game's moves have in common: a move is its text, and a record puts its seat in front."""

import re

from sobremesa.core.errors import BadInput
from sobremesa.words import _

Seat = int


class Move(str):
    """A move is its text, so `"draw" in match.legal(seat)` works. A game's subclasses add the parts."""

    __slots__ = ()


_SPLIT: dict[str, tuple[Seat, str]] = {}
"""The short moves met so far. Splitting them again would be a tenth of a replay's time."""


def split_move(recorded: object) -> tuple[Seat, str]:
    """Split a move as records and views have it: `"0:12-5>M"` gives `(0, "12-5>M")`."""
    if type(recorded) is str and (parts := _SPLIT.get(recorded)):
        return parts
    found = re.fullmatch("([0-9]{1,3}):(.*)", recorded, re.DOTALL) if isinstance(recorded, str) else None
    if not found:
        raise BadInput("bad-move", _('A move begins with its seat, as in "0:pass".'))
    parts = int(found[1]), found[2]
    if len(found[0]) < 20 and len(_SPLIT) < 100_000:
        _SPLIT[found[0]] = parts
    return parts
