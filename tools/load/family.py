"""Families with no games, with ten years of weekly ones, and with as many as can be."""

import random
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import Mock, patch

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family
from sobremesa.club.families.wins import pads
from sobremesa.club.families.wins.totals import MOST_GAMES
from sobremesa.storage.database import Database
from sobremesa.tables.keys import hashed
from tests.families.wins import add_pad
from tests.support.server import Server
from tools.load.client import Client
from tools.load.measuring import THIS_PYTHON, Report, now, run

TEN_YEARS = 10 * 365 * 24 * 3600


def family(members: int = 8, tries: int = 30, python: Path = THIS_PYTHON) -> None:
    """Measure, in milliseconds, opening a family for the first time and again, and finishing a game in it."""
    names = [f"Member {number}" for number in range(members)]
    sizes = {"warm_up": 1, "new": 0, "ten_years": 520, "nearly_full": MOST_GAMES - tries}

    async def measure(server: Server) -> Report:
        client = Client(server)
        times: dict[str, dict[str, list[float]]] = {size: {} for size in sizes}
        game = {"players": names, "options": {"rounds": 13}, "scores": [list(range(members))] * 13}
        for what, repeats in ("first_open", 1), ("open", tries), ("export", 1), ("finish", tries):
            for size, id in [*ids.items()] * repeats:
                ask = {
                    "export": partial(client.get, f"/api/families/{id}/results.xlsx", id),
                    "finish": partial(client.post, "/api/pads", id, family=id, **game),
                }.get(what, partial(client.get, f"/api/families/{id}", id))
                began = now()
                assert (await ask()).status < 300
                times[size].setdefault(what, []).append(1000 * (now() - began))
        return {
            size: {what: round(statistics.median(each), 1) for what, each in own.items()}
            for size, own in times.items()
        }

    with tempfile.TemporaryDirectory() as folder:
        with closing(Database.in_folder(Path(folder))) as database:
            ids = {size: _store(DocumentStore(database), names, games) for size, games in sizes.items()}
        run(folder, python, measure, 300)


def _store(documents: DocumentStore, names: list[str], games: int) -> str:
    """Store a family whose games are spread over ten years. Its id, which is returned, is its token too."""
    chance, family = random.Random(0), Family.new("A family", names)
    moments = (time.time() - TEN_YEARS * (1 - game / games) for game in range(games))
    with documents.writing() as transaction, patch.object(pads, "time", Mock(time=lambda: next(moments))):
        document = family.create(transaction, None)
        family.created_by({hashed(document.id)})
        family.save(transaction, document)
        for _game in range(games):
            add_pad(transaction, document.id, names, chance, chance.choice([3, 7, 13]))
    return document.id
