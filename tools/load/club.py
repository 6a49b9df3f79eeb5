"""A club with years of rated nights, and one in play."""

import tempfile
from contextlib import closing
from pathlib import Path

from sobremesa.club.club import Club, Season
from sobremesa.club.documents import DocumentStore
from sobremesa.storage.database import Database
from tests.support.server import Server
from tools.load.client import Client
from tools.load.followers import Followed, measure_following, tables_in_play, timed
from tools.load.measuring import THIS_PYTHON, Report, run
from tools.load.stored_nights import CHANCE, store_night


def club(
    nights: int = 100,
    people: int = 40,
    games: int = 3,
    followers: int = 200,
    rate: float = 1,
    seconds: float = 60,
    python: Path = THIS_PYTHON,
) -> None:
    """Measure a club's views, how far behind its followers are, and a table beside them.

    Each night has `people`, who are two thirds of the roster. `rate` is scores a second at the last night.
    """

    async def measure(server: Server) -> Report:
        client, path = Client(server), f"/api/clubs/{id}"
        views = {name: (await timed(client, path))[1] for name in ("first_view", "second_view")}
        pads = await tables_in_play(client, last)
        documents = [Followed("club", path, followers, list(pads))]
        return {**views, **await measure_following(server, documents, pads, rate, seconds)}

    roster = [f"Player {number}" for number in range(people * 3 // 2)]
    with tempfile.TemporaryDirectory() as name:
        with (
            closing(Database.in_folder(Path(name))) as database,
            DocumentStore(database).writing() as writing,
        ):
            id = Club(title="Tuesdays", seasons=[Season(title="All", began=0)]).create(writing, None).id
            for number in range(1, nights + 1):
                last = store_night(writing, CHANCE.sample(roster, people), games, number < nights, id)
        run(Path(name), python, measure, 2 * seconds + 300)
