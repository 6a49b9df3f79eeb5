"""What a table of several people needs: codes, the host's powers, private links, chat and a rematch."""

import re
import time
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.families.seating import family_of, follow_roster, without_the_removed
from sobremesa.core.errors import BadInput
from sobremesa.core.moves import Seat
from sobremesa.tables import chat, keys
from sobremesa.tables.commands import hosting
from sobremesa.tables.errors import NotFound
from sobremesa.tables.presence import Presence
from sobremesa.tables.runtime import operations
from sobremesa.tables.table import Table
from sobremesa.web.bodies import Command, Guarded, Seated, Secretive, Snapshot
from sobremesa.web.commands import run_command
from sobremesa.web.rates import client_ip
from sobremesa.web.settings import Short
from sobremesa.web.state import TheStore, limit_rate, state_of
from sobremesa.web.visitor import TheCredentials, check_may_watch
from sobremesa.words import _

router = APIRouter(prefix="/api", tags=["friends"])

SECONDS_A_CODE_LASTS = 7 * 24 * 3600


class Code(BaseModel):
    code: Short


class Bot(Command):
    bot: Short


class Order(Guarded):
    order: list[StrictInt] = Field(max_length=100, description="The present seats, in their new order.")


class Whom(Guarded):
    seat: StrictInt


class StandIn(Whom):
    on: bool = True


class LinkFor(Secretive):
    seat: StrictInt


class Said(Command):
    phrase: Short | None = None
    text: Annotated[str, Field(max_length=5000)] | None = None
    to: StrictInt | None = Field(
        None, description="The seat that the message is addressed to. All can read it."
    )


@router.post("/codes")
def find_by_code(body: Code, request: Request, store: TheStore) -> dict[str, str]:
    """The table that has this code, if it is unlocked and has changed in the last week."""
    code, who = re.sub(r"[\s.-]", "", body.code), client_ip(request)
    if not re.fullmatch("[0-9]{10}", code):
        raise BadInput("bad-code", _("A code has ten digits."))
    state_of(request).rates.check_code_attempts(who)
    if table := store.logs.with_code(code, time.time() - SECONDS_A_CODE_LASTS):
        with store.locked(table) as found:
            if not found.setup.locked:
                return {"table": table}
    state_of(request).rates.count_wrong_code(who)
    raise NotFound("no-such-code", _("No open table has that code. Check it with the host."))


@router.post("/tables/{table}/bots", response_model=Snapshot)
async def add_bot(table: str, body: Bot, request: Request, credentials: TheCredentials) -> Response:
    """The host adds a bot before the start."""
    return await run_command(
        request, credentials, body, lambda found, seat: hosting.add_bot(found, seat, body.bot)
    )


@router.post("/tables/{table}/order", response_model=Snapshot)
async def order_seats(table: str, body: Order, request: Request, credentials: TheCredentials) -> Response:
    """The host orders the seats before the start."""
    return await run_command(
        request, credentials, body, lambda found, seat: hosting.order_seats(found, seat, body.order)
    )


@router.post("/tables/{table}/partners", response_model=Snapshot)
async def make_partners(table: str, body: Whom, request: Request, credentials: TheCredentials) -> Response:
    """Before the start of a game in pairs, anybody becomes the partner of the person in `seat`."""
    return await run_command(
        request, credentials, body, lambda found, seat: hosting.make_partners(found, seat, body.seat)
    )


@router.post("/tables/{table}/removals", response_model=Snapshot)
async def remove(table: str, body: Whom, request: Request, credentials: TheCredentials) -> Response:
    """The host removes a guest, or before the start a bot. After the start, a bot takes the guest's hand."""
    return await run_command(
        request, credentials, body, lambda found, seat: hosting.remove(found, seat, body.seat)
    )


@router.post("/tables/{table}/host", response_model=Snapshot)
async def make_host(
    table: str, body: Whom, request: Request, credentials: TheCredentials, store: TheStore
) -> Response:
    """The host hands the role on, or somebody takes it from a host who has been away for a minute."""

    def command(found: Table, seat: Seat) -> None:
        hosting.make_host(found, seat, body.seat, Presence(store.presences.read(table), store.woke_at))

    return await run_command(request, credentials, body, command)


@router.post("/tables/{table}/here", status_code=204)
def say_still_there(table: str, body: Command, credentials: TheCredentials, store: TheStore) -> None:
    """Say that one is still there, and so have five more minutes before being asked again."""
    operations.say_still_there(store, table, credentials)


@router.post("/tables/{table}/stand-in", response_model=Snapshot)
async def stand_in(table: str, body: StandIn, request: Request, credentials: TheCredentials) -> Response:
    """The host lets a bot sit in for somebody. That person ends it with `on: false`, or by moving."""
    return await run_command(
        request, credentials, body, lambda found, seat: hosting.stand_in(found, seat, body.seat, body.on)
    )


@router.post("/tables/{table}/links")
async def issue_link(
    table: str, body: LinkFor, request: Request, credentials: TheCredentials
) -> dict[str, str]:
    """A secret that moves a seat, once: give it to /seats as `link`. The host may ask for anybody's."""
    link = keys.token(table, keys.hashed("link", body.id or keys.new_key()))
    await run_command(
        request,
        credentials,
        body,
        lambda found, seat: hosting.issue_link(found, seat, body.seat, keys.hashed(link)),
    )
    return {"link": link}


@router.post("/tables/{table}/rematch", status_code=201)
def join_the_rematch(
    table: str, body: Secretive, request: Request, credentials: TheCredentials, store: TheStore
) -> Seated:
    """Once the match is over, take one's seat at a new table with the same people and rules."""
    limit_rate(request, "tables")

    def follow_the_family(new: Table) -> None:
        if family := family_of(state_of(request).documents, new):
            without_the_removed(new, family)
            follow_roster(new, family)

    request_id = body.id or keys.new_key()
    new, seat, token = operations.join_rematch(store, table, credentials, request_id, follow_the_family)
    return Seated(table=new, seat=seat, token=token)


@router.get("/tables/{table}/talk")
def hear(table: str, request: Request, store: TheStore) -> dict[str, Any]:
    """The last 200 messages, and the quick phrases in English."""
    with store.locked(table) as found:
        check_may_watch(request, found)
        said = chat.public(store.chat(found))
    return {"talk": said, "phrases": {name: str(phrase) for name, phrase in chat.PHRASES.items()}}


@router.post("/tables/{table}/talk", status_code=204)
def say(table: str, body: Said, request: Request, credentials: TheCredentials, store: TheStore) -> None:
    """Send a message to the table's chat."""
    with store.locked(table) as found:
        state_of(request).rates.spend("talk", f"{table}/{found.person_of(credentials)}")
    operations.send_chat(store, table, credentials, chat.Draft(body.phrase, body.text, body.to), body.id)
