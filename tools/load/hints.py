"""A hint on the largest hand that the rules deal, and other people's hints behind it."""

import asyncio
import tempfile
from pathlib import Path

from tests.support.server import Server
from tools.load.client import Client
from tools.load.measuring import THIS_PYTHON, Report, now, percentiles, run, usage
from tools.load.players import open_table

HEAD_START = 0.05
SECONDS_TO_COMPILE = 600

Asker = tuple[str, str | None]
"""A table's id, and the token of the seat that is to move."""


async def with_a_choice(client: Client, people: int, **options: object) -> Asker:
    """Open tables until the first to move has more than one tile to lay, so that the coach must search."""
    while True:
        table = await open_table(client, people, **options)
        path = f"/api/tables/{table.id}"
        token = table.tokens[(await client.get(path)).json()["view"]["waiting"][0]]
        legal = (await client.get(path, token)).json()["view"]["legal"]
        if len({move.partition(">")[0] for move in legal}) > 1:
            await client.post(f"{path}/settings", table.tokens[0], hints=True)
            return table.id, token


async def hint(client: Client, asker: Asker, delay: float = 0) -> float:
    """Ask for a hint after `delay`, and return how long the answer took."""
    await asyncio.sleep(delay)
    began = now()
    answer = await client.get(f"/api/tables/{asker[0]}/hint", asker[1])
    assert answer.status == 200, answer.text()
    return now() - began


async def start_the_coach(client: Client) -> None:
    """Ask for a hint, which starts the process that searches, and wait until it has nothing left to do."""
    await hint(client, await with_a_choice(client, 4))
    before = -1.0
    while (spent := usage(client.server).cpu_seconds) > before + 0.05:
        before = spent
        await asyncio.sleep(2)


def hints(hand: int = 94, others: int = 4, deals: int = 5, python: Path = THIS_PYTHON) -> None:
    """Measure a hint on a `hand` of double-18 tiles, and the hints of `others` who ask just after.

    Their tables have four seats and the usual rules. They also ask with no large hand ahead, to compare.
    """

    async def measure(server: Server) -> Report:
        await start_the_coach(client := Client(server))
        times: dict[str, list[float]] = {"others_alone": [], "large_hand": [], "others_behind_it": []}
        cpu_seconds = 0.0
        for _deal in range(deals):
            askers = [await with_a_choice(client, 4) for _other in range(others)]
            times["others_alone"] += await asyncio.gather(*(hint(client, each) for each in askers))
            askers = [await with_a_choice(client, 4) for _other in range(others)]
            large, before = await with_a_choice(client, 2, set=18, hand=hand), usage(server)
            first, *rest = await asyncio.gather(
                hint(client, large), *(hint(client, each, HEAD_START) for each in askers)
            )
            cpu_seconds += usage(server).cpu_seconds - before.cpu_seconds
            times["large_hand"].append(first)
            times["others_behind_it"] += rest
        return {
            **{name: percentiles(each, "hints") for name, each in times.items()},
            "cpu_ms_for_the_large_hand_and_those_behind_it": round(1000 * cpu_seconds / deals),
            "peak_mb": round(usage(server).peak_mb),
        }

    with tempfile.TemporaryDirectory() as folder:
        run(folder, python, measure, SECONDS_TO_COMPILE + 60 * deals)
