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
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import typer
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from sobremesa.api import GAMES
from sobremesa.storage.database import Database
from sobremesa.tables import keys, play, seating
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table
from tests.support.server import Server

CHANCE = random.Random(0)
now = time.perf_counter


@dataclass
class Party:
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


def furnish(folder: Path, count: int, masters: int) -> list[Party]:
    """Tables in every round from the first to the thirteenth, with the logs that real play would leave."""
    store, parties = TableStore(Database.in_folder(folder)), []

    with_master = random.Random(0).sample(range(1, count + 1, 10), min(masters, count // 10))

    def play_into(table: Table) -> None:
        bot = "master" if len(parties) in with_master else "steady"
        seats = ["person" if token else bot for token in parties[-1].tokens]
        setup = {"rulebook": None, "start": "full", "pace": "normal", "face_up": False, "guided": False}
        seating.open_table(table, game="mexican-train", options={"rounds": 30}, seats=seats, **setup)
        for token in filter(None, parties[-1].tokens):
            seating.sit(table, seating.Guest("Somebody", keys.hashed(token, "browser"), keys.hashed(token)))
        for _move in range(len(parties) * 1250 // count):
            if not table.match.in_play:
                play.deal(table)
            [seat] = table.match.waiting
            play.move(table, seat, CHANCE.choice(table.match.legal(seat)))
            table.unsaved[-1].update(request=CHANCE.getrandbits(60), digest=CHANCE.getrandbits(60))

    for number in range(count):
        tokens: list[str | None] = [keys.new_key() for _seat in range(4)]
        parties.append(Party(keys.table_id(str(number)), tokens if number % 10 else [*tokens[:3], None]))
        store.change(parties[-1].id, play_into, lambda table: None, create=True)
        store.tidy(float("inf"))
    store.logs.database.close()
    return parties


class Crowd:
    def __init__(self, server: Server, parties: list[Party]) -> None:
        self.server, self.parties = server, parties
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self.moves: list[tuple[float, float, int]] = []
        """When each was due, how long it took, and its round."""
        self.stolen: list[float] = []
        """At the start of each minute."""
        self.refused = self.reconnects = 0

    async def follow(self, party: Party, index: int) -> None:
        """Connect, and connect again after the same pauses as a page."""
        url, failures = f"ws://127.0.0.1:{self.server.port}/api/tables/{party.id}/live", 0
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(
                    url, compression=None, ping_interval=None, proxy=None, open_timeout=60
                ) as socket:
                    await socket.send(json.dumps({"token": party.tokens[index], "company": True}))
                    while True:
                        if "version" in (message := from_json(await socket.recv(decode=False))):
                            view = {key: message["view"][key] for key in ("legal", "waiting", "round")}
                            party.seen[index], failures = {"version": message["version"], **view}, 0
                            party.sockets[index] = socket
                            party.changed.set()
            party.sockets.pop(index, None)
            failures += 1
            await asyncio.sleep(min(failures * 0.4, 3) * CHANCE.uniform(0.5, 1.5))

    async def post(self, party: Party, seat: int, route: str, **body: object) -> int | None:
        """The version after it. Like a page, it tries again under the same id until there is an answer."""
        content = json.dumps({**body, "id": keys.new_key()})
        request = (
            f"POST /api/tables/{party.id}/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nAuthorization: Bearer {party.tokens[seat]}\r\n"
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

    async def next_person(self, party: Party) -> int:
        """Who is to move, once bots have and the next round is dealt."""
        while True:
            await party.all_have(max(each["version"] for each in party.seen))
            view = party.seen[0]
            if view["waiting"] and party.tokens[view["waiting"][0]]:
                return int(view["waiting"][0])
            version = view["version"] + 1
            for seat in range(0 if view["waiting"] else len(list(filter(None, party.tokens)))):
                version = await self.post(party, seat, "ready", round=view["round"] + 1) or version
            await party.all_have(version)

    async def play(self, party: Party, seconds_apart: float, until: float) -> None:
        """Moves fall due at random. They catch up on a delay, but not on an outage."""
        due = now()
        while (due := due + CHANCE.expovariate(1 / seconds_apart)) < until and now() < until:
            seat = await self.next_person(party)
            began = max(due, now())
            await asyncio.sleep(began - now())
            view = party.seen[seat]
            if version := await self.post(
                party, seat, "moves", move=CHANCE.choice(view["legal"]), version=view["version"]
            ):
                await party.all_have(version)
                self.moves.append((began, now() - began, view["round"]))
            if now() - began > seconds_apart:
                due = now()

    async def drop_sockets(self, per_second: float) -> None:
        while per_second:
            await asyncio.sleep(1 / per_second)
            if socket := CHANCE.choice(self.parties).sockets.get(CHANCE.randrange(4)):
                socket.transport.abort()
                self.reconnects += 1

    async def watch_the_host(self) -> None:
        while True:
            self.stolen.append(stolen())
            await asyncio.sleep(60)

    async def all_connected(self) -> None:
        for party in self.parties:
            while len(party.sockets) < 4:
                party.changed.clear()
                await party.changed.wait()


def usage(server: Server) -> tuple[float, float]:
    """The peak memory in MB and the processor time in seconds, of the server and its children."""
    pid, peak, ticks = server.process.pid, 0, 0
    children = "".join(path.read_text("utf-8") for path in Path(f"/proc/{pid}/task").glob("*/children"))
    for process in (Path(f"/proc/{each}") for each in [pid, *children.split()]):
        ticks += sum(map(int, (process / "stat").read_text("utf-8").split()[13:15]))
        peak += int((process / "status").read_text("utf-8").split("VmHWM:")[1].split()[0])
    return peak / 1024, ticks / 100


def stolen() -> float:
    """The seconds for which a virtual machine's host has kept its cores from it. They spoil a run."""
    return int(Path("/proc/stat").read_text("utf-8").split()[8]) / 100


def spread(times: list[float]) -> dict[str, float]:
    ordered = sorted(times) or [0.0]
    parts = {"p50_ms": 0.5, "p99_ms": 0.99, "worst_ms": 1}
    return {
        "moves": len(times),
        **{key: round(1000 * ordered[int(part * (len(ordered) - 1))], 1) for key, part in parts.items()},
    }


async def measure(
    crowd: Crowd, rate: float, seconds: float, restart: bool, drops: float
) -> dict[str, object]:
    server, parties = crowd.server, crowd.parties
    background = [asyncio.create_task(crowd.follow(party, index)) for party in parties for index in range(4)]
    await crowd.all_connected()
    await asyncio.sleep(min(len(parties) / 80, 20))  # for everybody's arrival to be recorded
    gc.freeze()
    gc.disable()  # the clients' own pauses are not the server's
    background += map(asyncio.create_task, [crowd.drop_sockets(drops), crowd.watch_the_host()])
    began, (_peak, used_before) = now(), usage(server)
    playing = asyncio.gather(*(crowd.play(party, len(parties) / rate, began + seconds) for party in parties))
    await asyncio.sleep(seconds / 2)
    peak, used = usage(server)
    killed = recovered = now()
    if restart:
        server.kill()
        for party in parties:
            party.sockets.clear()
        await asyncio.to_thread(server.start)
        await crowd.all_connected()
        recovered = now()
    await playing
    for task in background:
        task.cancel()

    calm = [(took, round_) for at, took, round_ in crowd.moves if at + took < killed or at > recovered]
    return {
        "tables": len(parties),
        "moves_per_s": round(len(crowd.moves) / seconds, 1),
        "refused": crowd.refused,
        "sockets_dropped": crowd.reconnects,
        "all": spread([took for _at, took, _round in crowd.moves]),
        "slower_than_100_ms": sum(took > 0.1 for _at, took, _round in crowd.moves),
        "but_for_the_restart": spread([took for took, _round in calm]),
        "round_1": spread([took for took, round_ in calm if round_ == 0]),
        "round_13": spread([took for took, round_ in calm if round_ == 12]),
        "restart_to_all_connected_s": round(recovered - killed, 1),
        "peak_mb": round(max(peak, usage(server)[0])),
        "cores_used": round((used - used_before) / (killed - began), 2),
        "minutes": [
            {
                **spread([took for at, took, _round in crowd.moves if (at - began) // 60 == minute]),
                "seconds_stolen": round(after - before, 1),
            }
            for minute, (before, after) in enumerate(pairwise([*crowd.stolen, stolen()]))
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
) -> None:
    """`rate` is people's moves a second, with the bots' on top. `drops` is sockets cut a second."""
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(20_000, hard := resource.getrlimit(resource.RLIMIT_NOFILE)[1]), hard)
    )
    with tempfile.TemporaryDirectory() as folder:
        parties = furnish(Path(folder), tables, masters)
        GAMES["mexican-train"].warm_up()  # so that the server finds its kernel compiled
        os.sync()  # or the disk would still be busy with that
        with Server(folder, "--no-rate-limits") as server:
            work = measure(Crowd(server, parties), rate, seconds, restart, drops)
            print(json.dumps(uvloop.run(asyncio.wait_for(work, seconds + 300)), indent=1))


if __name__ == "__main__":
    typer.run(main)
