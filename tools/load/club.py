"""A club with years of rated nights, and one in play."""

import tempfile
from pathlib import Path

from tests.support.server import Server
from tools.load.client import Client
from tools.load.followers import Followed, measure_following, tables_in_play, timed
from tools.load.measuring import THIS_PYTHON, Report, run
from tools.load.stored_nights import store_club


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

    with tempfile.TemporaryDirectory() as folder:
        id, last = store_club(folder, nights, people, games)
        run(folder, python, measure, 2 * seconds + 300)
