"""Nights that have been played, stored as their tables' phones would have left them."""

import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import islice
from pathlib import Path

from sobremesa.club import entries
from sobremesa.club.club import Club, Season
from sobremesa.club.documents import DocumentStore
from sobremesa.club.nights.night import Night, NightTable, Seating
from sobremesa.club.nights.seating import table_sizes
from sobremesa.club.pad import Pad
from sobremesa.storage.database import Database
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


def _night(transaction: Transaction, names: list[str], games: int, finished: bool, club: str | None) -> str:
    """Store a night, and return its id. Unless it is finished, its last game has only been seated."""
    night = Night.new("Tuesday", "mexican-train", None, {"set": 12, "rounds": ROUNDS}, SIZE)
    night.add_people(names)
    night.rated, night.finished = club is not None, finished
    document, sizes = night.create(transaction, club), table_sizes(len(names), SIZE, night.sizes)
    transaction.add_holders(document.id, keys.hashed(TOKEN))
    for game in range(1, games + 1):
        queue, tables = iter(CHANCE.sample(night.present, len(names))), []
        for number, size in enumerate(sizes, 1):
            pad = night.new_pad(people := list(islice(queue, size)))
            if finished or game < games:
                pad = _finished_pad(size, CHANCE.randrange(100)).model_copy(update={"players": pad.players})
            tables.append(
                NightTable(number=number, pad=pad.create(transaction, document.id).id, people=people)
            )
        night.games.append(Seating(how="mix", tables=tables))
    return night.save(transaction, document).id


@contextmanager
def _writing(folder: str) -> Iterator[Transaction]:
    with closing(Database.in_folder(Path(folder))) as database, DocumentStore(database).writing() as writing:
        yield writing


def _names(count: int) -> list[str]:
    return [f"Player {number}" for number in range(count)]


def store_night(folder: str, people: int, games: int) -> str:
    """Store a night whose last game is about to begin, and return its id."""
    with _writing(folder) as transaction:
        return _night(transaction, _names(people), games, finished=False, club=None)


def store_club(folder: str, nights: int, people: int, games: int) -> tuple[str, str]:
    """Store a club whose last night is in play. Return its id, and that night's."""
    with _writing(folder) as transaction:
        club = Club(title="Tuesdays", seasons=[Season(title="All", began=0)]).create(transaction, None).id
        for number in range(1, nights + 1):
            last = _night(
                transaction, CHANCE.sample(_names(people * 3 // 2), people), games, number < nights, club
            )
    return club, last
