"""A load benchmark: real WebSocket clients against one server process with SQLite, on loopback.

Run `python -m tools.load --help`. A move's time runs from when it was due to be sent until all four sockets
of its table have it.
"""

import asyncio
import gc
import json
import os
import random
import resource
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import typer
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from sobremesa.api import GAMES
from sobremesa.storage.database import Database
from sobremesa.tables import keys
from sobremesa.tables.commands import opening, play, seating
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.setup import Setup
from sobremesa.tables.table import Table
from tests.support.server import Server

CHANCE = random.Random(0)
now = time.perf_counter


@dataclass
class TableClients:
    """One table's four sockets. Where a bot has the fourth seat, a spectator has its socket."""

    id: str
    tokens: list[str | None]
    seen: list[Any] = field(default_factory=lambda: [{"version": 0}] * 4)
    sockets: dict[int, ClientConnection] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def all_have(self, version: int) -> None:
        while any(each["version"] < version for each in self.seen):
            self.changed.clear()
            await self.changed.wait()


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


class Load:
    def __init__(self, server: Server, tables: list[TableClients]) -> None:
        self.server, self.tables = server, tables
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self.moves: list[tuple[float, float, int]] = []
        """For each move: when it was due, how long it took, and its round."""
        self.stolen: list[float] = []
        """The `stolen_seconds` at the start of each minute."""
        self.refused = self.reconnects = 0

    async def follow(self, table: TableClients, index: int) -> None:
        """Connect, and connect again after the same pauses as a page."""
        url, failures = f"ws://127.0.0.1:{self.server.port}/api/tables/{table.id}/live", 0
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(
                    url, compression=None, ping_interval=None, proxy=None, open_timeout=60
                ) as socket:
                    await socket.send(json.dumps({"token": table.tokens[index], "company": True}))
                    while True:
                        if "version" in (message := from_json(await socket.recv(decode=False))):
                            view = {key: message["view"][key] for key in ("legal", "waiting", "round")}
                            table.seen[index], failures = {"version": message["version"], **view}, 0
                            table.sockets[index] = socket
                            table.changed.set()
            table.sockets.pop(index, None)
            failures += 1
            await asyncio.sleep(min(failures * 0.4, 3) * CHANCE.uniform(0.5, 1.5))

    async def post(self, table: TableClients, seat: int, route: str, **body: object) -> int | None:
        """Send a command, and return the new version. Like a page, retry with the same id until answered."""
        content = json.dumps({**body, "id": keys.new_key()})
        request = (
            f"POST /api/tables/{table.id}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nAuthorization: Bearer {table.tokens[seat]}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}"
        )
        while True:
            try:
                reader, writer = (
                    self.idle.pop()
                    if self.idle
                    else await asyncio.open_connection("127.0.0.1", self.server.port)
                )
                writer.write(request.encode())
                head = await reader.readuntil(b"\r\n\r\n")
                answer = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
            except (OSError, RuntimeError, asyncio.IncompleteReadError):
                self.idle.clear()
                await asyncio.sleep(0.5)
                continue
            self.idle.append((reader, writer))
            self.refused += b" 200 " not in head[:15]
            return from_json(answer).get("version")

    async def next_person(self, table: TableClients) -> int:
        """Return the seat of the next person to move, after any bots' moves and any deal."""
        while True:
            await table.all_have(max(each["version"] for each in table.seen))
            view = table.seen[0]
            if view["waiting"] and table.tokens[view["waiting"][0]]:
                return int(view["waiting"][0])
            version = view["version"] + 1
            for seat in range(0 if view["waiting"] else len(list(filter(None, table.tokens)))):
                version = await self.post(table, seat, "ready", round=view["round"] + 1) or version
            await table.all_have(version)

    async def play(self, table: TableClients, seconds_apart: float, until: float) -> None:
        """Make a table's moves at random times. They catch up on a delay, but not on an outage."""
        due = now()
        while (due := due + CHANCE.expovariate(1 / seconds_apart)) < until and now() < until:
            seat = await self.next_person(table)
            began = max(due, now())
            await asyncio.sleep(began - now())
            view = table.seen[seat]
            if version := await self.post(
                table, seat, "moves", move=CHANCE.choice(view["legal"]), version=view["version"]
            ):
                await table.all_have(version)
                self.moves.append((began, now() - began, view["round"]))
            if now() - began > seconds_apart:
                due = now()

    async def drop_sockets(self, per_second: float) -> None:
        while per_second:
            await asyncio.sleep(1 / per_second)
            if socket := CHANCE.choice(self.tables).sockets.get(CHANCE.randrange(4)):
                socket.transport.abort()
                self.reconnects += 1

    async def sample_stolen_time(self) -> None:
        while True:
            self.stolen.append(stolen_seconds())
            await asyncio.sleep(60)

    async def all_connected(self) -> None:
        for table in self.tables:
            while len(table.sockets) < 4:
                table.changed.clear()
                await table.changed.wait()


class Usage(NamedTuple):
    peak_mb: float
    cpu_seconds: float
    """The processor time of the server and its children, which search."""
    own_cpu_seconds: float
    """The processor time of the server alone."""


def usage(server: Server) -> Usage:
    pid, peak, ticks = server.process.pid, 0, []
    children = "".join(path.read_text("utf-8") for path in Path(f"/proc/{pid}/task").glob("*/children"))
    for process in (Path(f"/proc/{each}") for each in [pid, *children.split()]):
        ticks.append(sum(map(int, (process / "stat").read_text("utf-8").split()[13:15])))
        peak += int((process / "status").read_text("utf-8").split("VmHWM:")[1].split()[0])
    return Usage(peak / 1024, sum(ticks) / 100, ticks[0] / 100)


def stolen_seconds() -> float:
    """The seconds for which a virtual machine's host has kept its cores from it. They spoil a run."""
    return int(Path("/proc/stat").read_text("utf-8").split()[8]) / 100


def percentiles(times: list[float]) -> dict[str, float]:
    ordered = sorted(times) or [0.0]
    parts = {"p50_ms": 0.5, "p99_ms": 0.99, "worst_ms": 1}
    return {
        "moves": len(times),
        **{key: round(1000 * ordered[int(part * (len(ordered) - 1))], 1) for key, part in parts.items()},
    }


async def measure(load: Load, rate: float, seconds: float, restart: bool, drops: float) -> dict[str, object]:
    server, tables = load.server, load.tables
    background = [asyncio.create_task(load.follow(table, index)) for table in tables for index in range(4)]
    await load.all_connected()
    await asyncio.sleep(min(len(tables) / 80, 20))  # for everybody's arrival to be recorded
    gc.freeze()
    gc.disable()  # the clients' own pauses are not the server's
    background += map(asyncio.create_task, [load.drop_sockets(drops), load.sample_stolen_time()])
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
            for minute, (before, after) in enumerate(pairwise([*load.stolen, stolen_seconds()]))
            if minute * 60 < seconds
        ],
    }


def main(
    tables: int = 1000,
    rate: float = 200,
    seconds: float = 600,
    restart: bool = True,
    drops: float = 1,
    masters: int = 50,
    python: Path = Path(sys.executable),
) -> None:
    """Measure a server under load.

    `rate` is people's moves a second, with the bots' on top. `drops` is sockets cut a second. `python` runs
    the server: name another checkout's, to compare two versions.
    """
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(20_000, hard := resource.getrlimit(resource.RLIMIT_NOFILE)[1]), hard)
    )
    with tempfile.TemporaryDirectory() as folder:
        clients = fill_database(Path(folder), tables, masters)
        GAMES["mexican-train"].warm_up()  # so that the server finds its kernel compiled
        os.sync()  # or the disk would still be busy with that
        with Server(folder, "--no-rate-limits", command=[python.absolute(), "-m", "sobremesa"]) as server:
            work = measure(Load(server, clients), rate, seconds, restart, drops)
            print(json.dumps(uvloop.run(asyncio.wait_for(work, seconds + 300)), indent=1))


if __name__ == "__main__":
    typer.run(main)
