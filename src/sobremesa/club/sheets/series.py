"""Numbered series: cells with the same words and another number, such as "Domino 12" and "Domino 11"."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from sobremesa.club.sheets.cells import NUMBERS, Label, heads, label, words_of

_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|[rdtmvn]?[aoªº])\b")
_NUMERALS = NUMBERS | {
    word: number
    for words in (
        "i ii iii iv v vi vii viii ix x xi xii xiii",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth",
        "primera segunda tercera cuarta quinta sexta septima octava novena decima",
        "primer segundo tercer cuarto quinto sexto septimo octavo noveno decimo",
    )
    for number, word in enumerate(words.split(), 1)
}


@lru_cache(maxsize=4096)
def _split(text: str) -> tuple[str, int] | None:
    """A cell's words and its number, if it has just one. That may be written twice, as on a double."""
    words = re.findall(r"\d+|[^\d ]+", _ORDINAL_ENDING.sub("", words_of(text)))
    numbers = {int(word) if word.isdecimal() else _NUMERALS.get(word, -1) for word in words} - {-1}
    stem = " ".join(word for word in words if not word.isdecimal() and word not in _NUMERALS)
    return (stem, numbers.pop()) if len(numbers) == 1 else None


def members(cells: Mapping[int, str]) -> dict[int, tuple[str, int]]:
    """The words and the number of each cell that belongs to a series."""
    split = {at: found for at, text in cells.items() if (found := _split(text))}
    numbers: dict[str, set[int]] = {}
    for stem, number in split.values():
        numbers.setdefault(stem, set()).add(number)
    return {at: found for at, found in split.items() if len(numbers[found[0]]) > 1}


def usual_words(texts: Iterable[str]) -> str | None:
    """The words that most of these cells have beside their numbers."""
    stems = Counter(found[0] for text in texts if (found := _split(text)))
    return stems.most_common(1)[0][0] if stems else None


def labels(cells: Mapping[int, str]) -> dict[int, Label]:
    """Each cell's label. The longest series names rounds, unless it numbers totals, players or tables."""
    found, usual = {at: label(text) for at, text in cells.items()}, usual_words(cells.values())
    for at, (stem, number) in members(cells).items():
        kind = label(stem).kind
        if kind == "total":
            found[at] = Label("total")
        elif (
            found[at].kind in ("name", "corner")
            and stem == usual
            and kind != "ignored"
            and heads(stem) != "players"
        ):
            found[at] = Label("round", number)
    return found


def step_of(numbers: Sequence[int]) -> int:
    """Return 1 if the numbers count up, -1 if they count down, and otherwise 0."""
    steps = {after - before for before, after in pairwise(numbers)}
    return steps.pop() if steps in ({1}, {-1}) else 0


def counts_rounds(numbers: Sequence[int]) -> bool:
    """Whether numbers count as rounds usually do: up from the start, or down from a set's highest double."""
    return bool(step := step_of(numbers)) and numbers[0] in ((0, 1) if step > 0 else (6, 9, 12, 15, 18))
