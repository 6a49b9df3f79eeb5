"""What every request passes on its way in, and every response on its way out."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sobremesa.core.errors import Refusal
from sobremesa.core.files import LARGEST_RECORD, MB, too_large
from sobremesa.storage.database import Unavailable
from sobremesa.tables.errors import Forbidden
from sobremesa.web.computer import Computer
from sobremesa.web.errors import TooLarge, problem
from sobremesa.web.state import limit_rate, state_of
from sobremesa.web.static_files import STATIC_PATH
from sobremesa.words import _

LARGEST_BODY = 64 * 1024
LARGEST_UPLOADS = {"/api/replays": LARGEST_RECORD, "/api/sheets": 2 * MB}
PHOTO_PATH = "/api/photos/count"
"""Its route reads the body itself, and only if the photo has a place in the queue."""

SECURITY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
        b"manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Forwarded:
    """Believes the X-Forwarded headers of the owner's proxy, or of a tunnel for as long as there is one."""

    def __init__(self, app: Any, computer: Computer) -> None:
        self._computer, self._direct = computer, app
        self._proxied: Any = ProxyHeadersMiddleware(app, computer.flags.proxy_address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_proxied = self._computer.flags.behind_proxy or self._computer.tunnel
        await (self._proxied if is_proxied else self._direct)(scope, receive, send)


@dataclass
class RequestGuard:
    """Refuses a request for its host, origin, rate or size, and adds security headers to each response."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message.get("headers", []), *SECURITY_HEADERS]
                if b"cache-control" not in dict(headers):
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        connection, is_http = HTTPConnection(scope), scope["type"] == "http"
        try:
            _check_host_and_origin(connection)
            if not _is_static(scope):
                limit_rate(connection, "requests")
            if is_http and scope["path"] != PHOTO_PATH:
                receive = await _read_whole_body(connection, receive)
        except Refusal as error:
            if is_http:
                return await _refuse(error, scope, receive, send_with_headers)
            return await send({"type": "websocket.close", "code": 1008})
        return await self.app(scope, receive, send_with_headers if is_http else send)


@dataclass
class RespondAfterFlush:
    """Holds each HTTP response until all that was committed before it is on the disk."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or _is_static(scope):
            return await self.app(scope, receive, send)
        failed = False

        async def send_after_flush(message: Message) -> None:
            nonlocal failed
            if message["type"] == "http.response.start":
                try:
                    await state_of(HTTPConnection(scope)).barrier.wait()
                except Unavailable as error:
                    failed = True
                    await _refuse(error, scope, receive, send)
            if not failed:
                await send(message)

        return await self.app(scope, receive, send_after_flush)


class Compression(GZipMiddleware):
    """Compresses large responses, except to moves, for which even looking costs too much."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app if scope.get("path", "").endswith("/moves") else super().__call__
        await app(scope, receive, send)


def _is_static(scope: Scope) -> bool:
    path: str = scope["path"]
    return path.startswith(f"{STATIC_PATH}/")


async def _refuse(error: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
    response = await run_in_threadpool(problem, HTTPConnection(scope), error)
    await response(scope, receive, send)


def _check_host_and_origin(connection: HTTPConnection) -> None:
    """Keep other sites from acting through a visitor's browser, even by pointing their names here."""
    address, headers = state_of(connection).address, connection.headers
    host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        name = None
    if not name or not address.answers_to(name):
        raise Forbidden("wrong-host", _("This server doesn't answer to that name. See its --public-url."))
    if origin not in ("", f"http://{host}", f"https://{host}", address.public_url):
        raise Forbidden("wrong-origin", _("Requests from other sites aren't accepted."))


async def read_up_to(largest: int, connection: HTTPConnection, receive: Receive) -> Message:
    """Read a request's body into one message, or refuse it as soon as it is known to be too large."""
    declared = connection.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > largest:
        raise _too_large(largest)
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > largest:
            raise _too_large(largest)
        if not message.get("more_body"):
            return {**message, "body": bytes(body)}


async def _read_whole_body(connection: HTTPConnection, receive: Receive) -> Receive:
    """Read a request's body, up to its limit, and return a `receive` that gives it in one message."""
    path = connection.scope["path"]
    largest = next((size for start, size in LARGEST_UPLOADS.items() if path.startswith(start)), LARGEST_BODY)
    unread = [await read_up_to(largest, connection, receive)]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _too_large(largest: int) -> TooLarge:
    if largest >= MB:
        return TooLarge("too-large", too_large(largest).phrase)
    return TooLarge("too-large", _("That's larger than the limit of {size} KB.", size=largest // 1024))
