"""Turning a member's notifications on and off, holding them back while she looks, and reminding her."""

import time
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.families.family import Family, not_a_member
from sobremesa.club.families.push import subscribing
from sobremesa.club.families.push.notifier import WhyNot
from sobremesa.club.families.push.subscription import Subscription
from sobremesa.tables.keys import member_number
from sobremesa.web.bodies import Command
from sobremesa.web.documents import DocumentAccess, TheAccess
from sobremesa.web.settings import Short
from sobremesa.web.state import TheStore, state_of
from sobremesa.web.visitor import with_members

router = APIRouter(prefix="/api", tags=["families"])


class PushKeys(BaseModel):
    p256dh: Short
    auth: Short


class Subscribing(BaseModel):
    """What a browser's `PushSubscription.toJSON()` gives, and its time zone."""

    endpoint: Annotated[str, Field(max_length=2000)]
    keys: PushKeys
    zone: Short = Field(description='Such as "America/Mexico_City".')
    member: StrictInt | None = None


class Subscribed(BaseModel):
    key: str = Field(description="The `applicationServerKey` to subscribe with.")
    members: list[int] = Field(description="Those of this device's members who have notifications on here.")


class Reminding(Command):
    seat: StrictInt


class Reminded(BaseModel):
    sent: bool
    why: WhyNot | None


@router.get("/families/{id}/notifications")
def notifications(id: str, request: Request, access: TheAccess) -> Subscribed:
    """What a member's device needs in order to subscribe."""
    if not (members := access.documents.load(Family, id).members_on(access.keys)):
        raise not_a_member()
    numbers = [each.number for each in members if (here := each.device(access.keys)) and here.subscription]
    return Subscribed(key=state_of(request).notifier.sender.public_key(), members=numbers)


@router.put("/families/{id}/notifications", status_code=204)
def turn_on(id: str, body: Subscribing, request: Request, access: TheAccess) -> None:
    """Turn a member's notifications on for this device, or bring its subscription up to date."""
    new = Subscription(
        **body.model_dump(exclude={"member"}),
        origin=request.url.netloc,
        language=access.voice.language,
        zone_since=time.time(),
    )
    new.check()
    _subscribe(id, access, body.member, new)


@router.delete("/families/{id}/notifications", status_code=204)
def turn_off(id: str, access: TheAccess, member: int | None = None) -> None:
    """Turn a member's notifications off for this device."""
    _subscribe(id, access, member, None)


def _subscribe(id: str, access: DocumentAccess, number: int | None, new: Subscription | None) -> None:
    def edit(family: Family, *_unused: object) -> None:
        subscribing.subscribe(family.asking(access.keys, number), access.keys, new)

    stored = access.documents.load(Family, id)
    edit(changed := stored.model_copy(deep=True))
    if changed != stored:  # every visit asks, and a write would have each of the family's pages read it again
        access.documents.change(Family, id, access.keys, None, edit)


@router.post("/tables/{table}/looking", status_code=204)
def say_looking(table: str, request: Request, access: TheAccess, store: TheStore) -> None:
    """Say that this device shows the table. For 20 seconds, its members are not notified of it."""
    keys = with_members(request, access.keys)
    with store.locked(table) as found:
        members = [found.chairs[seat].browser or "" for seat in found.seats_of(keys)]
    state_of(request).notifier.note_looking(table, members, time.time())


@router.post("/tables/{table}/reminders")
def remind(table: str, body: Reminding, request: Request, access: TheAccess, store: TheStore) -> Reminded:
    """Notify the member in `seat` that she is awaited, unless this turn has had its one notification."""
    with store.locked(table) as found:
        id, seats = found.setup.family, found.seats_of(with_members(request, access.keys))
        by = found.names[seats[0]] if seats else None
        key = found.chairs[body.seat].browser if body.seat in range(len(found.chairs)) else None
    if not id:
        raise not_a_member()
    by = by or access.documents.load(Family, id).asking(access.keys).name
    if key is None or member_number(key) is None:
        return Reminded(sent=False, why="unreachable")
    why = state_of(request).notifier.remind(table, key, by, time.time())
    return Reminded(sent=not why, why=why)
