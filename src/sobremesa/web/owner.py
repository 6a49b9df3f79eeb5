"""The owner, and whom she has invited. Only secrets count, since a tunnel's requests come from loopback."""

from secrets import compare_digest
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from sobremesa.club.club import Club
from sobremesa.club.families.family import Family
from sobremesa.club.nights.night import Night
from sobremesa.club.pad import Pad
from sobremesa.tables.errors import Forbidden
from sobremesa.tables.keys import hashed
from sobremesa.web.computer import Computer
from sobremesa.web.state import state_of
from sobremesa.web.visitor import A_YEAR, visitor_of
from sobremesa.words import _


def _cookie(role: str, connection: HTTPConnection) -> tuple[str, str] | None:
    """Return a role's cookie. Its name is this server's own, since servers on other ports share cookies."""
    computer = state_of(connection).computer
    secret = computer and computer.choices.secret
    return (f"sobremesa-{role}-{hashed(secret)[:8]}", hashed(role, secret)) if secret else None


def _has(role: str, connection: HTTPConnection) -> bool:
    cookie = _cookie(role, connection)
    return cookie is not None and _same(connection.cookies.get(cookie[0], ""), cookie[1])


def _grant(role: str, request: Request, response: Response) -> None:
    if cookie := _cookie(role, request):
        secure = request.url.scheme == "https"
        response.set_cookie(*cookie, max_age=A_YEAR, httponly=True, samesite="lax", secure=secure)


def _same(given: str, secret: str) -> bool:
    return compare_digest(hashed(given), hashed(secret))


def is_owner(connection: HTTPConnection) -> bool:
    return _has("owner", connection)


def become_owner(secret: str, request: Request, response: Response) -> None:
    computer = state_of(request).computer
    if not (computer and _same(secret, computer.choices.secret)):
        raise Forbidden("not-owner", _("This link doesn't work here. Check that you copied all of it."))
    _grant("owner", request, response)


def note_invited(request: Request, response: Response) -> None:
    """Mark a browser that has opened a table's link, whether or not it finds a seat there."""
    computer = state_of(request).computer
    if computer and computer.tunnel:
        _grant("invited", request, response)


def check_invited(request: Request) -> None:
    """Refuse a stranger who has only found the tunnel's address."""
    state = state_of(request)
    if (
        not (state.computer and state.computer.is_by_invitation)
        or is_owner(request)
        or _has("invited", request)
    ):
        return
    keys = visitor_of(request).keys
    if not (
        state.store.logs.holds_any(keys)
        or any(state.documents.held(kind, keys) for kind in (Pad, Night, Club, Family))
    ):
        why = _("This Sobremesa is for invited guests. Ask for a link to a table, and open that first.")
        raise Forbidden("not-invited", why)


async def _owners_computer(request: Request) -> Computer:
    computer = state_of(request).computer
    if not (computer and is_owner(request)):
        why = _("This is only for whoever runs Sobremesa. If that's you, start it again on its computer.")
        raise Forbidden("not-owner", why)
    return computer


TheComputer = Annotated[Computer, Depends(_owners_computer)]
