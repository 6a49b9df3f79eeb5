"""Who is asking: a program with a token, or a browser with its cookie, settings and language."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from sobremesa.storage.database import Unavailable
from sobremesa.tables.keys import SPECTATOR, Asker, hashed, new_key
from sobremesa.tables.store import TableStore
from sobremesa.web.settings import Settings
from sobremesa.words.catalogue import LANGUAGES

COOKIE = "sobremesa"
KEY = "[A-Za-z0-9_-]{43}"
MOST_KEYS = 20
A_YEAR = 366 * 24 * 3600


@dataclass(frozen=True)
class Visitor:
    secrets: list[str]
    """The first takes new seats and owns the settings. Others are from before a private link was opened."""

    @property
    def key(self) -> str:
        return hashed(self.secrets[0])

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(map(hashed, self.secrets))

    def remember(self, request: Request, response: Response) -> None:
        """Every visit renews it, so it lasts a year from the last."""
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
            return Settings.model_validate(connection.app.state.visitors.settings(hashed(secrets[0])))
    return Settings()


def language_of(connection: HTTPConnection, settings: Settings | None = None) -> str:
    """The one chosen, or else the browser's favourite among ours."""
    if chosen := (settings or settings_of(connection)).language:
        return chosen
    asked = re.findall(
        r"([a-z]+)[\w-]*\s*(?:;\s*q=(\d(?:\.\d+)?))?", connection.headers.get("accept-language", "").lower()
    )
    known = [(language, float(weight or 1)) for language, weight in asked if language in LANGUAGES]
    return str(max((each for each in known if each[1]), key=lambda each: each[1], default=("en", 1))[0])


def reader_of(connection: HTTPConnection) -> tuple[str, str]:
    """The language and the deck that a table's voice is to use."""
    settings = settings_of(connection)
    return language_of(connection, settings), settings.deck


def asker_of(connection: HTTPConnection, token: str | None, seat: int | None) -> Asker:
    if token is not None:
        return Asker.with_token(token)
    return SPECTATOR if seat is None else Asker(frozenset(map(hashed, _secrets(connection))), seat)


# These wait for nothing, and being `async` spares each a trip to the thread pool.


async def _asker(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    seat: Annotated[int | None, Query(description="Which of a cookie's seats is meant.")] = None,
) -> Asker:
    return asker_of(request, bearer.credentials if bearer else None, seat)


async def _visitor(request: Request, response: Response) -> Visitor:
    visitor = visitor_of(request)
    visitor.remember(request, response)
    return visitor


async def _store(connection: HTTPConnection) -> TableStore:
    store: TableStore = connection.app.state.store
    return store


TheAsker = Annotated[Asker, Depends(_asker)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
TheStore = Annotated[TableStore, Depends(_store)]
