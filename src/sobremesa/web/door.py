"""What every request passes on its way in: its host, its origin and its size."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa.core.errors import Refusal
from sobremesa.core.files import LARGEST_RECORD
from sobremesa.tables.errors import Forbidden
from sobremesa.web.errors import TooLarge, problem
from sobremesa.words import _

LARGEST_BODY = 64 * 1024
LOCAL = {"localhost", "127.0.0.1", "::1"}

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Door:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update({**HEADERS, "Cache-Control": caching})
            await send(message)

        try:
            _check_names(Headers(scope=scope))
            if scope["type"] == "http":
                receive = await _whole_body(scope, receive)
        except Refusal as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await problem(HTTPConnection(scope), error)(scope, receive, send_with_headers)
        return await self.app(scope, receive, send_with_headers)


def _check_names(headers: Headers) -> None:
    """Another site must not act through a visitor's browser, even by pointing its own name at this computer."""
    host = headers.get("host", "").lower()
    try:
        name, origin = urlsplit(f"//{host}").hostname, urlsplit(headers.get("origin", f"//{host}")).netloc
    except ValueError:
        name, origin = None, ""
    if name not in LOCAL:
        raise Forbidden("wrong-host", _("This server does not answer to that name."))
    if origin.lower() != host:
        raise Forbidden("wrong-origin", _("Requests from other sites are not accepted."))


async def _whole_body(scope: Scope, receive: Receive) -> Receive:
    largest = LARGEST_RECORD if scope["path"].startswith("/api/replays") else LARGEST_BODY
    too_large = TooLarge(
        "too-large", _("That is larger than {size} KB, the limit.", size=largest // 1024)
    )
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and int(declared) > largest:
        raise too_large
    waiting: list[Message] = []
    size = 0
    while not waiting or waiting[-1].get("more_body"):
        waiting.append(await receive())
        size += len(waiting[-1].get("body", b""))
        if size > largest:
            raise too_large

    async def again() -> Message:
        return waiting.pop(0) if waiting else await receive()

    return again
