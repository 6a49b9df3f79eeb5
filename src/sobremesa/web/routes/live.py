"""The WebSocket that follows a table."""

import asyncio
import threading
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictInt, ValidationError
from pydantic_core import to_json

from sobremesa.club.families.keys import KeysWithMembers
from sobremesa.core.errors import BadInput, Refusal
from sobremesa.core.validation import Json
from sobremesa.tables import chat, silence
from sobremesa.tables.errors import TooMany, too_fast
from sobremesa.tables.keys import Credentials
from sobremesa.tables.runtime import operations
from sobremesa.tables.snapshot import changes, lean, merged, presence_fields, snapshot
from sobremesa.tables.table import Table
from sobremesa.web.commands import run_inline
from sobremesa.web.errors import STATUS, problem_body
from sobremesa.web.owner import is_owner
from sobremesa.web.rates import client_ip
from sobremesa.web.state import state_of
from sobremesa.web.visitor import credentials_from, with_members
from sobremesa.words import _

router = APIRouter()

SECONDS_FOR_THE_FIRST_MESSAGE = 10
SECONDS_BETWEEN_KEEPALIVES = 20
MOST_SOCKETS = 10_000
MOST_FROM_AN_ADDRESS = 5_000
MOST_MESSAGES = 1_000
LARGE_MESSAGE = 16_000
BYTES_A_SECOND = 16_000
"""The rate that a socket is held to for what a message has beyond `LARGE_MESSAGE`. Moves merge meanwhile."""


class FirstMessage(BaseModel):
    token: str | None = None
    seat: StrictInt | None = None
    chat_and_presence: bool = Field(False, alias="company")
    lean: bool = False


class Update(NamedTuple):
    """A table's state as one socket is to get it."""

    snapshot: bytes | Json
    presence: Json
    chat: list[Json]


class SocketSubscriber:
    """Sends a table to one socket. It keeps only the newest update, so a slow reader never falls behind."""

    def __init__(self, socket: WebSocket, credentials: Credentials, first: FirstMessage) -> None:
        self.people: list[int] = []
        self._socket, self._credentials = socket, credentials
        self._store, self._barrier = state_of(socket).store, state_of(socket).barrier
        self._chat_and_presence = first.chat_and_presence
        self._snapshot = lean if first.lean else snapshot
        self._newest: Update | Refusal | None = None
        self._newest_key: object = None
        """What tells the newest update from others, so that a repeat is not sent."""
        self._changed = asyncio.Event()
        self._client_has: Json = {}
        """The whole state that a lean client has put together from its messages."""
        self._sent_at = time.monotonic()
        self._refresh_at = float("inf")
        """The time at which somebody is due to be asked "Still there?", or to count as away."""
        self._waiting_since: float | None = None
        """Since when the table has been waiting for the same thing, unless its match is over."""
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()

    def attach(self, table: Table) -> None:
        if not self._credentials.is_spectator:  # from here on it follows the person, from seat to seat
            self._credentials = Credentials(self._credentials.keys, person=table.person_of(self._credentials))
        self.people = self._people_at(table)

    def _people_at(self, table: Table) -> list[int]:
        return [table.chairs[seat].person or 0 for seat in table.seats_of(self._credentials.keys)]

    def _read_members_again(self) -> None:
        """A device that has been shut out of a family must get no more of its member's hand."""
        if isinstance(keys := self._credentials.keys, KeysWithMembers):
            self._credentials = replace(self._credentials, keys=with_members(self._socket, keys.own))

    def _follow_those_left(self, table: Table) -> None:
        """When a seat leaves a shared device, stop counting its person as here, and go on with the others."""
        if len(self.people) > 1 and (people := self._people_at(table)) and set(people) != set(self.people):
            self.people = people
            self._store.subscribers.mark_changed([table.id])
            if self._chat_and_presence and self._credentials.person not in people:
                self._credentials = Credentials(self._credentials.keys, person=people[0])

    def update(self, table: Table | Refusal) -> None:
        try:
            if isinstance(table, Refusal):
                raise table
            if table.setup.family or table.setup.daily:
                self._read_members_again()
            self._follow_those_left(table)
            self._waiting_since = None if table.over else table.waiting_since
            presence: Json = {}
            messages: list[Json] = []
            if self._chat_and_presence:
                connected = self._store.presence(table)
                quiet = silence.silence_at(table, connected, time.time())
                presence = presence_fields(table, connected, quiet, self._credentials)
                self._refresh_at = quiet.until
                messages = self._store.chat(table)
            if self._newest_key == (key := (table.version, table.preparing, presence, messages[-1:])):
                return
            self._newest = Update(self._snapshot(table, self._credentials), presence, messages)
            self._newest_key = key
        except Refusal as error:
            self._newest = error
        if threading.get_ident() == self._thread:
            self._changed.set()
        else:
            self._loop.call_soon_threadsafe(self._changed.set)

    async def keep_time(self, table: str, for_a_program: bool) -> None:
        """Do what time alone makes due. It is one task, since thousands of sockets each have it."""
        answered_at, early = 0.0, silence.SECONDS_BEFORE_ASKING - silence.SECONDS_TO_ANSWER
        while True:
            if self._seconds_to_keepalive() <= 0:
                self._sent_at = time.monotonic()
                await self._socket.send_text("{}")
            if time.time() >= self._refresh_at:
                self._refresh_at = float("inf")
                await run_inline(self._store, lambda: self._store.refresh(table, chat_and_presence=False))
            # A program cannot be asked "Still there?", so its open socket says so before the question is due.
            if (
                for_a_program
                and self._waiting_since
                and time.time() >= max(self._waiting_since, answered_at) + early
            ):
                answered_at = time.time()
                await run_inline(
                    self._store, lambda: operations.say_still_there(self._store, table, self._credentials)
                )
            due_in = min(self._seconds_to_keepalive(), self._refresh_at - time.time())
            await asyncio.sleep(min(due_in, silence.SECONDS_TO_ANSWER / 2))

    def _seconds_to_keepalive(self) -> float:
        """The time until a page is sent `{}`. It cannot see pings, and so not a dead connection."""
        if not self._chat_and_presence:
            return float("inf")
        return self._sent_at + SECONDS_BETWEEN_KEEPALIVES - time.monotonic()

    async def send_updates(self) -> None:
        last_chat_number, sent = 0, None
        while True:
            await self._changed.wait()
            self._changed.clear()
            update = self._newest
            if isinstance(update, Refusal):
                raise update
            if update is None or update is sent:
                continue
            await self._barrier.wait()
            sent, new_chat = update, chat.public(update.chat, after=last_chat_number)
            last_chat_number = update.chat[-1]["number"] if update.chat else 0
            if message := self._message(update, new_chat):
                self._sent_at = time.monotonic()
                await self._socket.send_text(message.decode())
                if len(message) > LARGE_MESSAGE:
                    await asyncio.sleep(min(1, (len(message) - LARGE_MESSAGE) / BYTES_A_SECOND))

    def _message(self, update: Update, new_chat: list[Json]) -> bytes | None:
        """Return the JSON to send, or None if a lean client would learn nothing from it."""
        state, extra = (
            update.snapshot,
            {"talk": new_chat, "now": time.time()} if self._chat_and_presence else {},
        )
        if isinstance(state, bytes):
            return merged(state, to_json({**update.presence, **extra})) if extra else state
        if not (changed := changes(self._client_has, whole := {**state, **update.presence})) and not new_chat:
            return None
        self._client_has = whole
        return to_json({**changed, "version": whole["version"], "played_at": whole["played_at"], **extra})


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    sockets, ip = state_of(socket).sockets, client_ip(socket)
    await socket.accept()
    counted = ["all", ip] if is_owner(socket) else ["all", ip, "guests"]
    sockets.update(counted)
    try:
        with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
            try:
                if sockets["all"] > MOST_SOCKETS or sockets[ip] > MOST_FROM_AN_ADDRESS:
                    raise TooMany("too-many-sockets", _("Sobremesa has no room for more connections."))
                await _follow(socket, table)
            except Refusal as error:
                await socket.send_json(await run_in_threadpool(problem_body, socket, error))
                await socket.close(4000 + STATUS.get(type(error), 500))
    finally:
        sockets.subtract(counted)
        if not sockets[ip]:
            del sockets[ip]


async def _follow(socket: WebSocket, table: str) -> None:
    """Read the first message, and then send the table until the socket closes."""
    try:
        message = await asyncio.wait_for(socket.receive(), SECONDS_FOR_THE_FIRST_MESSAGE)
        first = FirstMessage.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (ValidationError, TimeoutError):
        why = _("The first message must be JSON with a token, a seat or neither.")
        raise BadInput("bad-greeting", why) from None

    async def wait_for_close() -> None:
        for _message in range(MOST_MESSAGES):
            if (await socket.receive())["type"] == "websocket.disconnect":
                return
        raise too_fast()

    store = state_of(socket).store
    subscriber = SocketSubscriber(socket, credentials_from(socket, first.token, first.seat), first)
    tasks: list[asyncio.Task[None]] = []
    try:
        await run_inline(store, lambda: store.subscribe(table, subscriber))
        tasks += [asyncio.create_task(subscriber.send_updates()), asyncio.create_task(wait_for_close())]
        for_a_program = bool(subscriber.people and (first.token or not first.chat_and_presence))
        tasks.append(asyncio.create_task(subscriber.keep_time(table, for_a_program)))
        done, _pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        store.subscribers.remove(table, subscriber)
        for task in tasks:
            task.cancel()
