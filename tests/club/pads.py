"""Pads that are written on as at a table, with no server in between."""

from pydantic import TypeAdapter

from sobremesa.club.entries import Entry, enter
from sobremesa.club.pad import Pad

ENTRY = TypeAdapter(Entry)


def pad_of(names="Ana Luis Rosa", *rounds, game="mexican-train", rulebook=None, **options):
    return play(Pad.new(game, rulebook, options, names.split()), *rounds)


def do(pad, what, **entry):
    enter(pad, ENTRY.validate_python({"do": what, **entry}))
    return pad


def play(pad, *rounds):
    for row in rounds:
        number = pad.done
        for player, score in zip(pad.unscored_seats(number), row, strict=False):
            do(pad, "score", round=number, player=player, score=score)
    return pad
