"""Coming into a family: private links, knocks, the notices of both, and the home screen."""

import json
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.families import devices, leaving
from sobremesa.club.families.family import Family, FamilyMember, editing
from sobremesa.club.families.view import notices_view
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables import keys
from sobremesa.tables.errors import Conflict, Forbidden
from sobremesa.web.bodies import Secretive
from sobremesa.web.documents import After, DocumentAccess, TheAccess
from sobremesa.web.rates import client_ip
from sobremesa.web.routes.families.changes import FromMember, change_as_member
from sobremesa.web.settings import Short
from sobremesa.web.state import limit_rate, origin_of
from sobremesa.web.static_files import STATIC
from sobremesa.words import _

router = APIRouter(prefix="/api/families", tags=["families"])


class OpeningLink(Secretive):
    key: Short = Field(description="What follows the # in a member's private link.")
    share: bool = Field(False, description="Go ahead even if the device is another member's already.")


class Knocking(Secretive):
    member: StrictInt


class Admitted(BaseModel):
    family: str
    member: int
    token: str


class Answering(FromMember):
    knock: Short
    let_in: bool


class AboutLink(FromMember):
    whose: StrictInt


class Seeing(FromMember):
    notice: StrictInt = Field(description="The number of the latest notice that was read.")


def _newcomer(
    id: str, body: Secretive, access: DocumentAccess, *about: object
) -> tuple[devices.Newcomer, str]:
    """Return the device that asks, with its token, which a retry gets again."""
    token = keys.token(id, keys.hashed(body.id or keys.new_key(), *about))
    return devices.Newcomer(access.visitor.key, keys.hashed(token)), token


@router.post("/{id}/devices", status_code=201)
def open_private_link(id: str, body: OpeningLink, access: TheAccess) -> Admitted:
    """Become a member's device, given the key of her private link. She is told. The key is not a token."""
    limit_rate(access.request, "arrivals")
    newcomer, token = _newcomer(id, body, access, body.key)
    with editing(access.documents, id) as (family, transaction):
        member, there = devices.owner_of(family, body.key), family.members_on(access.visitor.keys)
        if there and member not in there and not body.share:
            why = _("This link is {name}'s, and {other} uses this device.", name=member.name)
            raise Conflict("device-in-use", why.filled(other=there[0].name))
        devices.check_room(transaction, access.visitor.keys, id)
        devices.add(transaction, id, family, member, newcomer)
        member.address = origin_of(access.request)
    return Admitted(family=id, member=member.number, token=token)


@router.delete("/{id}/members/{member}/device", status_code=204)
def sign_out(id: str, member: int, access: TheAccess) -> None:
    """Take a member off this device. She stays in the family, and her link still works."""
    with suppress(Forbidden), editing(access.documents, id) as (family, _transaction):
        leaving.sign_out(family.asking(access.keys, member), access.keys)


@router.post("/{id}/knocks", status_code=201)
def knock(id: str, body: Knocking, access: TheAccess) -> Admitted:
    """Ask to be let in as a member. The token and the cookie are hers once another device has said yes."""
    limit_rate(access.request, "knocks")
    newcomer, token = _newcomer(id, body, access, body.member)
    with editing(access.documents, id) as (family, transaction):
        devices.check_room(transaction, access.visitor.keys, id)
        devices.knock(
            family, family.member(body.member), newcomer, keys.hashed(id, client_ip(access.request))
        )
    return Admitted(family=id, member=body.member, token=token)


@router.post("/{id}/answers")
async def answer_knock(id: str, body: Answering, access: TheAccess) -> Response:
    """Let a knocking device in, or turn it away. The answer is the family's view."""

    def answer(family: Family, by: FamilyMember, transaction: Transaction) -> None:
        knock = devices.take_knock(family, body.knock)
        if not body.let_in:
            return
        if knock.is_from(access.keys | access.visitor.keys):
            raise Forbidden("own-knock", _("Somebody has to let you in from another device."))
        devices.let_in(transaction, id, family, knock, by)

    return await change_as_member(id, body, access, answer)


@router.get("/{id}/notices")
async def look_at_notices(id: str, access: TheAccess, after: After = None) -> Response:
    """Get only the view's `title`, `notices`, `knocks`, `knock` and `shut_out`."""

    def shown(family: Family, document: Document, transaction: Transaction) -> Json:
        return {"title": family.title, **notices_view(family, access.keys, access.voice)}

    return await access.show(Family, id, shown, after)


@router.post("/{id}/seen")
async def see_notices(id: str, body: Seeing, access: TheAccess) -> Response:
    """Put a member's notices away, on this device only."""

    def see(family: Family, by: FamilyMember, transaction: Transaction) -> None:
        if (device := by.device(access.keys)) and by.notices:
            device.seen = max(device.seen, min(body.notice, by.notices[-1].number))

    return await change_as_member(id, body, access, see)


@router.get("/{id}/members/{whose}/link")
def private_link(
    id: str, whose: int, access: TheAccess, member: Annotated[int | None, Query()] = None
) -> dict[str, str]:
    """Get the `key` of a member's private `link`. Only she and the organiser may."""
    family = access.documents.load(Family, id)
    if (by := family.asking(access.keys, member)).number != whose:
        family.require_organiser(by)
    key = family.member(whose).link
    return {"key": key, "link": f"{origin_of(access.request)}/family/{id}#{key}"}


@router.post("/{id}/sent")
async def note_link_sent(id: str, body: AboutLink, access: TheAccess) -> Response:
    """Note that a member has been sent her link at the server's present address."""

    def note(family: Family, by: FamilyMember, transaction: Transaction) -> None:
        if by.number != body.whose:
            family.require_organiser(by)
        family.member(body.whose).address = origin_of(access.request)

    return await change_as_member(id, body, access, note)


@router.post("/{id}/replacements")
async def replace_link(id: str, body: AboutLink, access: TheAccess) -> Response:
    """As the organiser, replace a member's private link. Her devices are shut out, and she is told."""

    def replace(family: Family, by: FamilyMember, transaction: Transaction) -> None:
        family.require_organiser(by)
        devices.replace_link(transaction, id, family, family.member(body.whose), by, access.keys)

    return await change_as_member(id, body, access, replace)


@router.get("/{id}/manifest.json", include_in_schema=False)
def manifest(id: str, access: TheAccess) -> Response:
    """An iPad's home screen has storage apart from Safari's, so its icon brings the device's links along."""
    family = access.documents.load(Family, id)
    links = ".".join(member.link for member in family.members_on(access.keys))
    own = {
        "id": f"/family/{id}",
        "name": family.title,
        "short_name": family.title,
        "start_url": f"/family/{id}" + (f"#home.{links}" if links else ""),
    }
    usual = json.loads((STATIC / "manifest.json").read_bytes())
    return JSONResponse(usual | own, media_type="application/manifest+json")
