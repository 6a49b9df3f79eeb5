"""Who is asking: a program with a token, or a browser with its cookie, settings and language."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from pydantic import TypeAdapter, ValidationError
from starlette.requests import HTTPConnection

from sobremesa.club.families.keys import KeysWithMembers
from sobremesa.storage.database import Unavailable
from sobremesa.tables.daily import forbid_watching
from sobremesa.tables.keys import SPECTATOR, Credentials, hashed, new_key
from sobremesa.tables.table import Table
from sobremesa.web.settings import Settings
from sobremesa.web.state import state_of
from sobremesa.words.catalogue import LANGUAGES

COOKIE = "sobremesa"
KEY = "[A-Za-z0-9_-]{43}"
MOST_KEYS = 20
A_YEAR = 366 * 24 * 3600
ABOUT_SEAT = "Which of a cookie's seats is meant."
ABOUT_PERSON = "With `seat`: the person who is meant, wherever they sit by the time that this arrives."

_NUMBER: TypeAdapter[int | None] = TypeAdapter(int | None)


@dataclass(frozen=True)
class Visitor:
    """A browser, known by the keys in its cookie."""

    secrets: list[str]
    """The cookie's keys. The first takes new seats and owns the settings; the rest predate a private link."""

    @property
    def key(self) -> str:
        return hashed(self.secrets[0])

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(map(hashed, self.secrets))

    def remember(self, request: Request, response: Response) -> None:
        """Set the cookie. Every visit renews it, so it lasts a year from the last."""
        value = ".".join(self.secrets[:MOST_KEYS])
        secure = request.url.scheme == "https"
        response.set_cookie(COOKIE, value, max_age=A_YEAR, httponly=True, samesite="lax", secure=secure)


def _secrets(connection: HTTPConnection) -> list[str]:
    return [
        each for each in connection.cookies.get(COOKIE, "").split(".")[:MOST_KEYS] if re.fullmatch(KEY, each)
    ]


def visitor_of(connection: HTTPConnection) -> Visitor:
    return Visitor(_secrets(connection) or [new_key()])


def settings_of(connection: HTTPConnection) -> Settings:
    if secrets := _secrets(connection):
        with suppress(Unavailable):  # an error page must still be shown
            return Settings.model_validate(state_of(connection).visitors.settings(hashed(secrets[0])))
    return Settings()


def language_of(connection: HTTPConnection, settings: Settings | None = None) -> str:
    """Return the language in the browser's settings, or else the one of ours that it prefers."""
    if chosen := (settings or settings_of(connection)).language:
        return chosen
    asked = re.findall(
        r"([a-z]+)[\w-]*\s*(?:;\s*q=(\d(?:\.\d+)?))?", connection.headers.get("accept-language", "").lower()
    )
    known = [(language, float(weight or 1)) for language, weight in asked if language in LANGUAGES]
    return str(max((each for each in known if each[1]), key=lambda each: each[1], default=("en", 1))[0])


def language_and_deck_of(connection: HTTPConnection) -> tuple[str, str]:
    """Return the language and the deck that a table's voice is to use for this client."""
    settings = settings_of(connection)
    return language_of(connection, settings), settings.deck


def with_members(connection: HTTPConnection, keys: frozenset[str]) -> KeysWithMembers:
    """Return the keys that hold a client's seats: its own, and those of the family members that it is."""
    return KeysWithMembers(state_of(connection).documents, keys)


def check_may_watch(request: Request, table: Table) -> None:
    """Refuse what anybody may see of a table, if this one is only for the person in its seat."""
    if table.setup.daily:
        token = token_of(request)
        keys = visitor_of(request).keys if token is None else frozenset([hashed(token)])
        forbid_watching(table, with_members(request, keys))


def credentials_from(
    connection: HTTPConnection, token: str | None, seat: int | None, person: int | None = None
) -> Credentials:
    """Say who a request or a socket is from: a token's holder, one of the cookie's seats, or a spectator."""
    if token is not None:
        return Credentials(with_members(connection, frozenset([hashed(token)])))
    if seat is None:
        return SPECTATOR
    return Credentials(
        with_members(connection, frozenset(map(hashed, _secrets(connection)))), seat, person=person
    )


def credentials_of(request: Request) -> Credentials:
    """Say who a request is from, by its Authorization header or else by its cookie and `?seat=`."""
    return credentials_from(request, token_of(request), _number(request, "seat"), _number(request, "person"))


def _number(request: Request, name: str) -> int | None:
    try:
        return _NUMBER.validate_python(request.query_params.get(name))
    except ValidationError as error:
        raise RequestValidationError([{**error.errors()[0], "loc": ("query", name)}]) from None


def token_of(request: Request) -> str | None:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return token if token and scheme.lower() == "bearer" else None


# These dependencies wait for nothing, and being `async` spares each a trip to the thread pool.
# Their parameters beside `request` only describe to /openapi.json what the functions above read.

_Bearer = Annotated[object, Depends(HTTPBearer(auto_error=False))]


async def _token(request: Request, bearer: _Bearer) -> str | None:
    return token_of(request)


async def _credentials(
    request: Request,
    bearer: _Bearer,
    seat: Annotated[int | None, Query(description=ABOUT_SEAT)] = None,
    person: Annotated[int | None, Query(description=ABOUT_PERSON)] = None,
) -> Credentials:
    return credentials_of(request)


async def _visitor(request: Request, response: Response) -> Visitor:
    visitor = visitor_of(request)
    visitor.remember(request, response)
    return visitor


TheToken = Annotated[str | None, Depends(_token)]
TheCredentials = Annotated[Credentials, Depends(_credentials)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
