"""Joining several things into a list in a sentence."""

from collections.abc import Sequence

from sobremesa.words import Phrase, _

AND, OR = _("{one} and {other}"), _("{one} or {other}")


def listed(things: Sequence[object], joined: Phrase = AND) -> object:
    if len(things) == 1:
        return things[0]
    if len(things) == 2:
        return joined.filled(one=things[0], other=things[1])
    return Phrase("{one}, {rest}", {"one": things[0], "rest": listed(things[1:], joined)})
