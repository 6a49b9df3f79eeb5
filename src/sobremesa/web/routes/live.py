"""The socket that follows a table: /api/tables/{table}/live, by way of the short cut."""

import asyncio
import threading
import time
from collections import Counter
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, StrictInt, ValidationError
from pydantic_core import to_json

from sobremesa.core.errors import BadInput, Refusal
from sobremesa.core.validation import Json
from sobremesa.tables import talk
from sobremesa.tables.errors import TooMany, too_fast
from sobremesa.tables.keys import Asker
from sobremesa.tables.snapshot import beside, changes, lean, merged, snapshot
from sobremesa.tables.store import TableStore
from sobremesa.tables.table import Table
from sobremesa.web.commands import run_inline
from sobremesa.web.durability import Durability
from sobremesa.web.errors import STATUS, described
from sobremesa.web.rates import address_of
from sobremesa.web.visitor import asker_of
from sobremesa.words import _

SECONDS_TO_GREET = 10
SECONDS_A_PULSE = 20
MOST_SOCKETS = 10_000
MOST_FROM_AN_ADDRESS = 5_000
MOST_MESSAGES = 1_000
LARGE = 16_000
BYTES_A_SECOND = 16_000
"""A socket rests over what a snapshot has beyond `LARGE`, so that a crowd's moves arrive together."""


class Greeting(BaseModel):
    token: str | None = None
    seat: StrictInt | None = None
    company: bool = False
    lean: bool = False


class Follower:
    """Holds only the newest snapshot, so a slow reader costs nothing and never falls behind."""

    def __init__(self, store: TableStore, asker: Asker, greeting: Greeting) -> None:
        self.people: list[int] = []
        self._store, self._asker, self._wants_company = store, asker, greeting.company
        self._snapshot = lean if greeting.lean else snapshot
        self._shown: Json = {}
        self._told: object = None
        self._newest: tuple[bytes | Json, Json, list[Json]] | Refusal | None = None
        self._fresh = asyncio.Event()
        self._sent_at = time.monotonic()
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()

    def greet(self, table: Table) -> None:
        self._asker = table.pinned(self._asker)
        self.people = [table.chairs[seat].person or 0 for seat in table.seats_of(self._asker.keys)]

    def tell(self, news: Table | Refusal) -> None:
        try:
            if isinstance(news, Refusal):
                raise news
            more: Json = {}
            said: list[Json] = []
            if self._wants_company:
                company = self._store.company(news)
                more, said = beside(news, company, self._asker), company.talk
            if self._told == (told := (news.version, more, said[-1:])):
                return
            self._told, self._newest = told, (self._snapshot(news, self._asker), more, said)
        except Refusal as error:
            self._newest = error
        if threading.get_ident() == self._thread:
            self._fresh.set()
        else:
            self._loop.call_soon_threadsafe(self._fresh.set)

    async def pulse(self, socket: WebSocket) -> None:
        """A page cannot see the protocol's pings, so it needs this to tell silence from a dead line."""
        while True:
            await asyncio.sleep(self._sent_at + SECONDS_A_PULSE - time.monotonic())
            if time.monotonic() >= self._sent_at + SECONDS_A_PULSE:
                self._sent_at = time.monotonic()
                await socket.send_text("{}")

    async def feed(self, socket: WebSocket) -> None:
        durability: Durability = socket.app.state.durability
        last_said, sent = 0, None
        while True:
            await self._fresh.wait()
            self._fresh.clear()
            newest = self._newest
            if isinstance(newest, Refusal):
                raise newest
            if newest is None or newest is sent:
                continue
            await durability.wait()
            state, more, said = sent = newest
            heard = talk.heard(said, last_said)
            last_said = said[-1]["number"] if said else 0
            if message := self._message(state, more, heard):
                self._sent_at = time.monotonic()
                await socket.send_text(message.decode())
                if len(message) > LARGE:
                    await asyncio.sleep(min(1, (len(message) - LARGE) / BYTES_A_SECOND))

    def _message(self, state: bytes | Json, more: Json, heard: list[Json]) -> bytes | None:
        news = {"talk": heard, "now": time.time()} if self._wants_company else {}
        if isinstance(state, bytes):
            return merged(state, to_json({**more, **news})) if news else state
        if not (changed := changes(self._shown, whole := {**state, **more})) and not heard:
            return None
        self._shown = whole
        return to_json({**changed, "version": whole["version"], "played_at": whole["played_at"], **news})


async def live(socket: WebSocket) -> None:
    sockets: Counter[str] = socket.app.state.sockets
    address = address_of(socket)
    await socket.accept()
    sockets.update(["all", address])
    try:
        with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
            try:
                if sockets["all"] > MOST_SOCKETS or sockets[address] > MOST_FROM_AN_ADDRESS:
                    raise TooMany(
                        "too-many-sockets", _("This server has all the connections that it can hold.")
                    )
                await _follow(socket, socket.app.state.store, socket.path_params["table"])
            except Refusal as error:
                await socket.send_json(await run_in_threadpool(described, socket, error))
                await socket.close(4000 + STATUS.get(type(error), 500))
    finally:
        sockets.subtract(["all", address])
        if not sockets[address]:
            del sockets[address]


async def _follow(socket: WebSocket, store: TableStore, table: str) -> None:
    try:
        message = await asyncio.wait_for(socket.receive(), SECONDS_TO_GREET)
        greeting = Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (ValidationError, TimeoutError):
        why = _("The first message must be JSON with a token, a seat or neither.")
        raise BadInput("bad-greeting", why) from None

    async def listen() -> None:
        for _message in range(MOST_MESSAGES):
            if (await socket.receive())["type"] == "websocket.disconnect":
                return
        raise too_fast()

    follower = Follower(store, asker_of(socket, greeting.token, greeting.seat), greeting)
    tasks: list[asyncio.Task[None]] = []
    try:
        await run_inline(store, lambda: store.watch(table, follower))
        tasks += [asyncio.create_task(follower.feed(socket)), asyncio.create_task(listen())]
        if greeting.company:
            tasks.append(asyncio.create_task(follower.pulse(socket)))
        done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        store.watchers.remove(table, follower)
        for task in tasks:
            task.cancel()
