"""Nights that have been played, stored as their tables' phones would have left them."""

import random
from functools import cache

from sobremesa.club import entries
from sobremesa.club.nights.changes import Seat
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night
from sobremesa.club.pad import Pad
from sobremesa.storage.documents import Transaction
from sobremesa.tables import keys

TOKEN = keys.new_key()
"""The organiser's token, which holds every night."""
SIZE = 4
ROUNDS = 13
CHANCE = random.Random(0)


@cache
def _finished_pad(players: int, seed: int) -> Pad:
    """A pad with every score entered singly, and so with a full undo history."""
    chance, pad = random.Random(seed), Pad.new("mexican-train", None, {}, list("ABCD")[:players])
    for number in range(ROUNDS):
        for seat in pad.seats:
            entries.enter(pad, entries.Score(player=seat, round=number, score=chance.randrange(60)))
    return pad


def store_night(
    transaction: Transaction, names: list[str], games: int, finished: bool, club: str | None = None
) -> str:
    """Store a night, and return its id. Unless it is finished, its last game has only been seated."""
    night = Night.new("Tuesday", "mexican-train", None, {"set": 12, "rounds": ROUNDS}, SIZE)
    night.add_people(names)
    night.rated = club is not None
    document = night.create(transaction, club)
    transaction.add_holders(document.id, keys.hashed(TOKEN))
    for number in range(1, games + 1):
        Seat(how="standing").apply(loaded := LoadedNight(night, document, transaction))
        for table in night.games[-1].tables if finished or number < games else []:
            played = _finished_pad(len(table.people), CHANCE.randrange(100))
            pad = loaded.pad(table).model_copy(update={"scores": played.scores, "earlier": played.earlier})
            pad.save(transaction, Pad.document(transaction, table.pad))
    night.finished = finished
    return night.save(transaction, document).id
