"""The socket that follows a table."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, StrictInt, ValidationError

from sobremesa.core.errors import BadInput, Refusal
from sobremesa.tables.errors import NotFound
from sobremesa.tables.keys import Asker
from sobremesa.tables.snapshot import snapshot
from sobremesa.tables.table import Table
from sobremesa.web.errors import STATUS, described
from sobremesa.web.visitor import TheHall, asker_of
from sobremesa.words import _

router = APIRouter()

SECONDS_TO_GREET = 30


class Greeting(BaseModel):
    token: str | None = None
    seat: StrictInt | None = None


class Follower:
    """Holds only the newest snapshot, so a slow reader costs nothing and never falls behind."""

    def __init__(self, asker: Asker) -> None:
        self.asker = asker
        self._newest: str | Refusal = ""
        self._fresh = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def __call__(self, table: Table | None) -> None:
        try:
            if table is None:
                raise NotFound("no-such-table", _("There is no such table. It may have been deleted."))
            self._newest = json.dumps(snapshot(table, self.asker), separators=(",", ":"))
        except Refusal as error:
            self._newest = error
        self._loop.call_soon_threadsafe(self._fresh.set)

    async def feed(self, socket: WebSocket) -> None:
        while await self._fresh.wait():
            self._fresh.clear()
            if isinstance(newest := self._newest, Refusal):
                raise newest
            await socket.send_text(newest)


@router.websocket("/api/tables/{table}/live")
async def live(table: str, socket: WebSocket, hall: TheHall) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        try:
            follower = Follower(await _greeting(socket))
            await run_in_threadpool(hall.watch, table, follower)
            try:
                await _until_closed(socket, follower)
            finally:
                hall.unwatch(table, follower)
        except Refusal as error:
            await socket.send_json(await run_in_threadpool(described, socket, error))
            await socket.close(4000 + STATUS.get(type(error), 500))


async def _greeting(socket: WebSocket) -> Asker:
    try:
        message = await asyncio.wait_for(socket.receive(), SECONDS_TO_GREET)
        greeting = Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (ValidationError, TimeoutError):
        raise BadInput(
            "bad-greeting", _("The first message must be JSON with a token, a seat or neither.")
        ) from None
    return asker_of(socket, greeting.token, greeting.seat)


async def _until_closed(socket: WebSocket, follower: Follower) -> None:
    async def listen() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass

    tasks = [asyncio.create_task(follower.feed(socket)), asyncio.create_task(listen())]
    try:
        done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
