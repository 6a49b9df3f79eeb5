"""Opening, joining and running a table. The route for moves is in `moves.py`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from sobremesa.club.families.family import Family
from sobremesa.club.families.seating import as_member, family_of, sit_member, who_sits
from sobremesa.core import forms, records
from sobremesa.core.moves import Seat
from sobremesa.core.validation import new_name
from sobremesa.tables import keys, rated
from sobremesa.tables.commands import hosting, opening, play, portraits, seating
from sobremesa.tables.errors import Conflict, Damaged
from sobremesa.tables.keys import RequestDigest
from sobremesa.tables.runtime import operations
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.setup import Setup
from sobremesa.tables.snapshot import snapshot
from sobremesa.tables.table import Table
from sobremesa.web.bodies import (
    Adjusting,
    Arriving,
    Guarded,
    Joining,
    Opening,
    Readying,
    Seated,
    Snapshot,
)
from sobremesa.web.commands import run_command
from sobremesa.web.documents import TheAccess
from sobremesa.web.owner import check_invited
from sobremesa.web.state import TheStore, limit_rate
from sobremesa.web.visitor import TheCredentials, TheVisitor, check_may_watch, language_of, with_members
from sobremesa.words import _

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", status_code=201)
def open_table(
    body: Opening, request: Request, store: TheStore, visitor: TheVisitor, access: TheAccess
) -> Seated:
    """Open a table, and take seat 0."""
    limit_rate(request, "tables")
    family = None if body.family is None else access.documents.load(Family, body.family)
    host = family and family.asking(access.keys, body.member)
    if not host:
        check_invited(request)
    request_id = body.id or keys.new_key()

    def open_and_sit(table: Table, guest: seating.Guest) -> None:
        setup = Setup(
            body.game,
            rulebook=body.rulebook,
            options=body.options or {},
            face_up=body.face_up,
            rated=body.rated,
            start=body.start,
            friends=body.friends,
            pace=body.pace,
            call_every=body.call_every,
            host_plays=body.host_plays,
            wording=body.wording.model_dump() if body.wording else None,
            guided=body.guided,
            family=body.family,
        )
        opening.open_table(table, setup, body.seats)
        seating.sit(table, as_member(table, host, guest) if host else guest)
        for member in map(family.member, dict.fromkeys(body.members)) if family else ():
            if member is not host:
                seating.sit(table, as_member(table, member))
        for companion in body.companions:
            name = new_name(companion.name) if companion.name else None
            seating.sit(
                table, seating.Guest(name, visitor.key, colour=companion.colour, portrait=companion.portrait)
            )
        rated.check_devices(table)

    return _take_seat(store, keys.table_id(request_id), request_id, body, visitor.key, open_and_sit)


@router.post("/{table}/seats", status_code=201)
def join(table: str, body: Joining, store: TheStore, visitor: TheVisitor, access: TheAccess) -> Seated:
    """Take the first empty seat, a bot's seat, or the seat that a private link names.

    At her family's table, a member who gives no other name sits as herself.
    """

    def sit(found: Table, guest: seating.Guest) -> None:
        family = family_of(access.documents, found)
        if body.link:
            hosting.use_link(found, keys.hashed(body.link), guest)
        elif family and (member := who_sits(found, family, access.keys, body.member, body.name)):
            sit_member(found, member, guest, body.seat)
        else:
            seating.sit(found, guest, body.seat)
        rated.check_devices(found)

    seated = _take_seat(store, table, body.id or keys.new_key(), body, visitor.key, sit)
    if body.link:
        operations.move_seats_at_rematch(store, table)
    return seated


def _take_seat(
    store: TableStore,
    id: str,
    request_id: str,
    body: Arriving,
    browser: str,
    sit: Callable[[Table, seating.Guest], object],
) -> Seated:
    token = keys.token(id, request_id)
    guest = seating.Guest(body.name, browser, keys.hashed(token), body.colour, body.entropy, body.portrait)
    request = RequestDigest(keys.digest(request_id), keys.digest(body.model_dump(exclude_defaults=True)))
    return store.change(
        id,
        lambda table: sit(table, guest),
        lambda table: Seated(table=id, seat=table.seat_of(keys.Credentials.with_token(token)), token=token),
        request=lambda table: request,
        create=isinstance(body, Opening),
    )


@router.get("/{table}", response_model=Snapshot)
def look(table: str, store: TheStore, credentials: TheCredentials) -> Response:
    """The table as the client's seat sees it, or as a spectator does."""
    with store.locked(table) as found:
        return Response(snapshot(found, credentials), media_type="application/json")


@router.post("/{table}/ready", response_model=Snapshot)
async def ready(table: str, body: Readying, request: Request, credentials: TheCredentials) -> Response:
    """A round is dealt when every person is ready; under `start: host`, the first when the host is."""
    return await run_command(
        request,
        credentials,
        body,
        lambda found, seat: play.ready(found, seat, body.round, body.entropy, bool(body.now)),
    )


@router.post("/{table}/take-back", response_model=Snapshot)
async def take_back(table: str, body: Guarded, request: Request, credentials: TheCredentials) -> Response:
    """Undo one's last turn against the computer. The match becomes practice."""
    return await run_command(request, credentials, body, play.take_back)


@router.post("/{table}/settings", response_model=Snapshot)
async def adjust(table: str, body: Adjusting, request: Request, credentials: TheCredentials) -> Response:
    """Change the parts of the table's setup that are named."""

    def command(found: Table, seat: Seat) -> None:
        if body.name is not None:
            seating.rename(found, seat, body.name)
        if body.colour is not None:
            seating.choose_colour(found, seat, body.colour)
        if body.portrait is not None:
            portraits.choose(found, seat, body.portrait or None)
        apart = {"id", "name", "colour", "portrait", "last_round"}
        if changes := body.model_dump(exclude=apart, exclude_none=True):
            hosting.change_setup(found, seat, changes)
        if body.last_round is not None:
            play.finish_after_this_round(found, seat, body.last_round)

    return await run_command(request, credentials, body, command)


@router.get("/{table}/house-rules")
def house_rules(table: str, request: Request, store: TheStore) -> dict[str, tuple[str, list[str]]]:
    """Each option in force that differs from the rulebook's, as its question and its answers in words."""
    language = language_of(request)
    with store.locked(table) as found:
        check_may_watch(request, found)
        rules, book, size, options = found.game.house_rules, found.rulebook, found.size, found.options
        voice = found.voice(language)
    form = forms.form(rules, book, size, options, voice)
    changes: dict[str, tuple[str, list[str]]] = {}
    for question in form["questions"]:
        if (given := form["options"].get(question["name"])) is not None:
            values = given if isinstance(given, list) else [given]
            answers = [each["answer"] for each in question["answers"] if each["value"] in values]
            answers = [question["drawing"]["text"]] if "drawing" in question else answers
            changes.setdefault(question["name"], (question["question"], answers))  # a twist is asked twice
    return changes


@router.get("/{table}/record")
def record(table: str, request: Request, store: TheStore) -> dict[str, Any]:
    """The record of the finished rounds."""
    with store.locked(table) as found:
        check_may_watch(request, found)
        wording = {"wording": found.setup.wording} if found.setup.wording else {}
        return {**records.write(found.match, finished_only=True), **wording}


@router.delete("/{table}", status_code=204)
def delete(
    table: str, request: Request, store: TheStore, visitor: TheVisitor, credentials: TheCredentials
) -> None:
    """Delete a table. If other people have seats at it, only give up one's own.

    Either way, a rated match that is not over counts as last place. Members of a family who share a device
    leave a game in play one at a time, by `seat`.
    """
    held = credentials.keys or with_members(request, visitor.keys)
    with suppress(Damaged), store.locked(table) as found:
        if found.setup.family and not found.over and len(found.seats_of(held)) > 1:
            if credentials.seat is None:
                why = _(
                    "Several people on this device have seats there. Open the table, and leave one by one."
                )
                raise Conflict("several-seats", why)
            held = found.chairs[found.seat_of(credentials)].keys
    operations.leave_or_delete(store, table, held)
