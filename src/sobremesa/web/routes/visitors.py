"""A browser's settings, and the private link that carries them and its games to another."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from sobremesa.club.families import browsers
from sobremesa.core.validation import new_name
from sobremesa.tables.errors import NotFound
from sobremesa.tables.keys import hashed
from sobremesa.web.qr import qr_rows
from sobremesa.web.settings import Settings, to_share
from sobremesa.web.state import limit_rate, state_of
from sobremesa.web.visitor import KEY, TheVisitor, Visitor, visitor_of
from sobremesa.words import _

router = APIRouter(prefix="/api/me", tags=["visitors"])


class Link(BaseModel):
    keys: list[Annotated[str, Field(pattern=f"^{KEY}$")]] = Field(min_length=1, max_length=20)


class OwnLink(Link):
    origin: str | None
    """The address at which other devices reach the server."""


class Scannable(BaseModel):
    link: str = Field(pattern="^[!-~]+$", max_length=1200)


@router.patch("/settings")
def change_settings(body: Settings, request: Request, visitor: TheVisitor) -> Settings:
    """Change the settings that are named, and leave the rest."""
    new_name(body.name or "")
    changes = body.model_dump(include=body.model_fields_set)
    browsers.share_settings(state_of(request).documents, visitor.keys, to_share(body))
    return Settings.model_validate(state_of(request).visitors.change_settings(visitor.key, changes))


@router.post("/link")
def link(request: Request, visitor: TheVisitor) -> OwnLink:
    """The keys and the address that make up this browser's private link."""
    state_of(request).visitors.change_settings(visitor.key, {"lesson_offered": True})
    return OwnLink(keys=visitor.secrets, origin=state_of(request).address.url)


@router.post("/qr")
def qr(body: Scannable, request: Request) -> dict[str, list[str]]:
    """The `rows` of a private link's QR code. The link is posted, since a log would keep an address."""
    limit_rate(request, "qr")
    return {"rows": qr_rows(body.link)}


@router.post("/restore", status_code=204)
def restore(body: Link, request: Request, response: Response) -> None:
    """Become the link's owner. This browser keeps the games that it had, and the link gains none of them."""
    if not state_of(request).visitors.settings(hashed(body.keys[0])):
        raise NotFound("no-such-link", _("This link doesn't work here. Check that you copied all of it."))
    browsers.tell_of_copy(state_of(request).documents, set(map(hashed, body.keys)) - visitor_of(request).keys)
    Visitor(list(dict.fromkeys([*body.keys, *visitor_of(request).secrets]))).remember(request, response)
