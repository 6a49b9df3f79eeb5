"""People's names: which are accepted, and how two that are alike are told apart."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Annotated

from pydantic import AfterValidator

from sobremesa.core.validation import new_name, visible
from sobremesa.tables.chairs import Chair

NewName = Annotated[str, AfterValidator(new_name)]
"""The type of a request's field that gives somebody a name."""


def labels(chairs: Sequence[Chair]) -> tuple[str | None, ...]:
    """Return the chairs' names as they are shown. The second Ana to have sat down is "Ana (2)"."""
    return _labels(tuple((chair.name, chair.person or chair.departed) for chair in chairs))


@lru_cache(maxsize=5000)  # every move asks again
def _labels(chairs: tuple[tuple[str | None, int | None], ...]) -> tuple[str | None, ...]:
    def look(name: str) -> str:
        return visible(unicodedata.normalize("NFKD", name)).casefold()

    found: dict[int, str] = {}
    taken: set[str] = set()
    for seat in sorted(range(len(chairs)), key=lambda seat: chairs[seat][1] or float("inf")):
        if (name := chairs[seat][0]) and visible(name):
            numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
            found[seat] = next(each for each in numbered if look(each) not in taken)
            taken.add(look(found[seat]))
    return tuple(map(found.get, range(len(chairs))))
