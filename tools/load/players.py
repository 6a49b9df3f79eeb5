"""People who play at live tables, each with a real WebSocket.

A move's time runs from when it was due to be sent until all four sockets of its table have it.
"""

import asyncio
import json
import random
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tests.support.server import Server
from tools.load.client import Client
from tools.load.measuring import now

CHANCE = random.Random(0)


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


async def open_table(client: Client, people: int, **options: object) -> TableClients:
    """Open a table of Mexican Train and seat its people, which deals."""
    setup = {"game": "mexican-train", "options": options, "seats": ["person"] * people}
    host = (await client.post("/api/tables", name="Host", **setup)).json()
    path = f"/api/tables/{host['table']}/seats"
    guests = [(await client.post(path, name=f"Guest {seat}")).json() for seat in range(1, people)]
    return TableClients(host["table"], [each["token"] for each in (host, *guests)])


class Players:
    def __init__(self, server: Server, tables: list[TableClients]) -> None:
        self.server, self.tables = server, tables
        self.client = Client(server)
        self.moves: list[tuple[float, float, int]] = []
        """For each move: when it was due, how long it took, and its round."""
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
        """Send a command, and return the new version."""
        answer = await self.client.post(f"/api/tables/{table.id}/{route}", table.tokens[seat], **body)
        self.refused += answer.status != 200
        return answer.json().get("version")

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

    async def all_connected(self) -> None:
        for table in self.tables:
            while len(table.sockets) < 4:
                table.changed.clear()
                await table.changed.wait()
