"""A large club night in its last game, followed on every phone."""

import tempfile
from pathlib import Path

from tests.support.server import Server
from tools.load.client import Client
from tools.load.followers import Followed, measure_following, tables_in_play, timed
from tools.load.measuring import THIS_PYTHON, Report, run
from tools.load.stored_nights import store_night


def night(
    people: int = 200,
    games: int = 20,
    followers: int = 200,
    pad_followers: int = 2,
    rate: float = 1,
    seconds: float = 60,
    python: Path = THIS_PYTHON,
) -> None:
    """Measure how far behind a night's followers are, and a table beside them.

    `rate` is scores a second. Each table in play has `pad_followers` on its pad, and one on its own page.
    """

    async def measure(server: Server) -> Report:
        client, path = Client(server), f"/api/nights/{id}"
        _view, first = await timed(client, path)
        pads = await tables_in_play(client, id)
        documents = [
            Followed("night", path, followers, list(pads)),
            *(Followed("pad", f"/api/pads/{pad}", pad_followers, [pad]) for pad in pads),
            *(Followed("table_page", f"{path}/tables/{pad}", 1, [pad]) for pad in pads),
        ]
        return {"first_view": first, **await measure_following(server, documents, pads, rate, seconds)}

    with tempfile.TemporaryDirectory() as folder:
        id = store_night(folder, people, games)
        run(folder, python, measure, 2 * seconds + 300)
