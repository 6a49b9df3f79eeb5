"""Families with no games, with ten years of weekly ones and daily deals, and with as many as can be."""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import Mock, patch

import httpx
from sqlalchemy import Connection, insert

from sobremesa.club.documents import DocumentStore
from sobremesa.club.families.family import Family
from sobremesa.club.families.wins import pads
from sobremesa.club.families.wins.totals import MOST_GAMES
from sobremesa.storage import schema
from sobremesa.storage.database import Database
from sobremesa.tables.keys import hashed, member_key, new_key, table_id
from tests.families.wins import add_pad
from tests.support.server import Server
from tools.load.measuring import THIS_PYTHON, Report, now, percentiles, run

DAYS = 3650


def family(members: int = 8, tries: int = 30, python: Path = THIS_PYTHON) -> None:
    """Measure, in milliseconds, opening a family's pages, finishing a game, and exporting every game."""
    names = [f"Member {number}" for number in range(members)]
    sizes = {"new": 0, "ten_years": 520, "nearly_full": MOST_GAMES - tries - 1}
    game = {"players": names, "options": {"rounds": 13}, "scores": [list(range(members))] * 13}

    async def measure(server: Server) -> Report:
        client = httpx.AsyncClient(base_url=server.url, timeout=None, trust_env=False)

        async def seconds(size: str, what: str) -> float:
            id, key = families[size]
            api, daily = f"/api/families/{id}", f"/api/daily/{date.today()}"
            paths = {
                "home": ["/", daily],
                "page": [f"/family/{id}", api, f"{api}/now", daily],
                "finish": ["/api/pads"],
                "xlsx": [f"{api}/results.xlsx"],
            }
            method, body = ("POST", {**game, "family": id}) if what == "finish" else ("GET", None)
            began, cookie = now(), {"cookie": f"sobremesa={key}"}
            for path in paths[what]:
                (await client.request(method, path, json=body, headers=cookie)).raise_for_status()
            return now() - began

        report: Report = {}
        async with client:
            for what, repeats in ("home", tries), ("page", tries), ("finish", tries), ("xlsx", 1):
                # The families take turns, so that all meet the same load.
                times = [[await seconds(size, what) for size in sizes] for _try in range(repeats)]
                medians = (round(1000 * statistics.median(each), 1) for each in zip(*times, strict=True))
                report[what] = dict(zip(sizes, medians, strict=True))
            exporting, waits = asyncio.create_task(seconds("nearly_full", "xlsx")), []
            while not exporting.done():
                waits.append(await seconds("new", "page"))
        return report | {"page_during_the_largest_xlsx": percentiles(waits, "pages")}

    with tempfile.TemporaryDirectory() as folder:
        with closing(Database.in_folder(Path(folder))) as database:
            families = {size: _store(DocumentStore(database), names, games) for size, games in sizes.items()}
        run(folder, python, measure, 300)


def _store(documents: DocumentStore, names: list[str], games: int) -> tuple[str, str]:
    """Store a family whose games are spread over ten years. Return its id and its organiser's cookie."""
    chance, family, key = random.Random(0), Family.new("A family", names), new_key()
    moments = (time.time() - DAYS * 86400 * (1 - game / games) for game in range(games))
    with documents.writing() as transaction, patch.object(pads, "time", Mock(time=lambda: next(moments))):
        family.created_by({hashed(key)})
        id = family.create(transaction, None).id
        for _game in range(games):
            add_pad(transaction, id, names, chance, chance.choice([3, 7, 13]))
        if games:
            _store_tables_and_tries(transaction.connection, id, len(names), games)
    return id, key


def _store_tables_and_tries(connection: Connection, family: str, members: int, games: int) -> None:
    """Store the rows that list so many finished tables, without their logs, and everybody's daily tries."""
    tables = [table_id(f"{family} {game}") for game in range(games)]
    table = {"version": 1, "changed_at": time.time(), "summary": {"over": True, "family": family}}
    connection.execute(insert(schema.tables).values(table), [{"id": id} for id in tables])
    days = [{"day": date.today() - timedelta(ago), "table_id": str(ago)} for ago in range(1, DAYS + 1)]
    for number in range(members):
        key = member_key(family, number)
        seats = insert(schema.seats).values(key=key, seat=number, over=True)
        connection.execute(seats, [{"table_id": id} for id in tables])
        connection.execute(insert(schema.tries).values(player=key, family=family, streak=1, score=9), days)
