"""Many tables at once, with a restart of the server halfway."""

import asyncio
import gc
import random
import tempfile
from itertools import pairwise
from pathlib import Path

from sobremesa.api import GAMES
from sobremesa.storage.database import Database
from sobremesa.tables import keys
from sobremesa.tables.commands import opening, play, seating
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.setup import Setup
from sobremesa.tables.table import Table
from tools.load.measuring import THIS_PYTHON, Report, now, percentiles, run, stolen_seconds, usage
from tools.load.players import CHANCE, Players, TableClients


def fill_database(folder: Path, count: int, masters: int) -> list[TableClients]:
    """Store tables in rounds 1 to 13, with the logs that real play would leave."""
    store, tables = TableStore(Database.in_folder(folder)), []

    with_master = random.Random(0).sample(range(1, count + 1, 10), min(masters, count // 10))

    def play_into(table: Table) -> None:
        bot = "master" if len(tables) in with_master else "steady"
        seats = ["person" if token else bot for token in tables[-1].tokens]
        opening.open_table(table, Setup("mexican-train", options={"rounds": 30}, pace="normal"), seats)
        for token in filter(None, tables[-1].tokens):
            seating.sit(table, seating.Guest("Somebody", keys.hashed(token, "browser"), keys.hashed(token)))
        for _move in range(len(tables) * 1250 // count):
            if not table.match.in_play:
                play.deal(table)
            [seat] = table.match.waiting
            play.move(table, seat, CHANCE.choice(table.match.legal(seat)))
            table.unsaved[-1].update(request=CHANCE.getrandbits(60), digest=CHANCE.getrandbits(60))

    for number in range(count):
        tokens: list[str | None] = [keys.new_key() for _seat in range(4)]
        tables.append(
            TableClients(keys.table_id(str(number)), tokens if number % 10 else [*tokens[:3], None])
        )
        store.change(tables[-1].id, play_into, create=True)
        store.evict_idle(float("inf"))
    store.logs.database.close()
    return tables


async def sample_stolen_time(samples: list[float]) -> None:
    """Note the `stolen_seconds` at the start of each minute."""
    while True:
        samples.append(stolen_seconds())
        await asyncio.sleep(60)


async def measure(load: Players, rate: float, seconds: float, restart: bool, drops: float) -> Report:
    server, tables = load.server, load.tables
    background = [asyncio.create_task(load.follow(table, index)) for table in tables for index in range(4)]
    await load.all_connected()
    await asyncio.sleep(min(len(tables) / 80, 20))  # for everybody's arrival to be recorded
    gc.freeze()
    gc.disable()  # the clients' own pauses are not the server's
    stolen: list[float] = []
    background += map(asyncio.create_task, [load.drop_sockets(drops), sample_stolen_time(stolen)])
    began, at_first = now(), usage(server)
    playing = asyncio.gather(*(load.play(table, len(tables) / rate, began + seconds) for table in tables))
    await asyncio.sleep(seconds / 2)
    halfway, moves_halfway = usage(server), len(load.moves)
    killed = recovered = now()
    if restart:
        server.kill()
        for table in tables:
            table.sockets.clear()
        await asyncio.to_thread(server.start)
        await load.all_connected()
        recovered = now()
    await playing
    at_last = usage(server)
    measured, moves = (halfway, moves_halfway) if restart else (at_last, len(load.moves))
    for task in background:
        task.cancel()

    calm = [(took, round_) for at, took, round_ in load.moves if at + took < killed or at > recovered]
    return {
        "tables": len(tables),
        "moves_per_s": round(len(load.moves) / seconds, 1),
        "refused": load.refused,
        "sockets_dropped": load.reconnects,
        "all": percentiles([took for _at, took, _round in load.moves]),
        "slower_than_100_ms": sum(took > 0.1 for _at, took, _round in load.moves),
        "but_for_the_restart": percentiles([took for took, _round in calm]),
        "round_1": percentiles([took for took, round_ in calm if round_ == 0]),
        "round_13": percentiles([took for took, round_ in calm if round_ == 12]),
        "restart_to_all_connected_s": round(recovered - killed, 1),
        "peak_mb": round(max(halfway.peak_mb, at_last.peak_mb)),
        "cores_used": round((halfway.cpu_seconds - at_first.cpu_seconds) / (killed - began), 2),
        "server_cpu_ms_per_move": round(
            1000 * (measured.own_cpu_seconds - at_first.own_cpu_seconds) / max(1, moves), 3
        ),
        "minutes": [
            {
                **percentiles([took for at, took, _round in load.moves if (at - began) // 60 == minute]),
                "seconds_stolen": round(after - before, 1),
            }
            for minute, (before, after) in enumerate(pairwise([*stolen, stolen_seconds()]))
            if minute * 60 < seconds
        ],
    }


def tables(
    tables: int = 1000,
    rate: float = 200,
    seconds: float = 600,
    restart: bool = True,
    drops: float = 1,
    masters: int = 50,
    python: Path = THIS_PYTHON,
) -> None:
    """Measure moves at many tables.

    `rate` is people's moves a second, with the bots' on top. `drops` is sockets cut a second.
    """
    with tempfile.TemporaryDirectory() as folder:
        clients = fill_database(Path(folder), tables, masters)
        GAMES["mexican-train"].warm_up()  # so that the server finds its kernel compiled
        run(
            folder,
            python,
            lambda server: measure(Players(server, clients), rate, seconds, restart, drops),
            seconds + 300,
        )
