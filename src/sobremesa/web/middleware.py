"""What every request passes on its way in: its host, its origin, its rate and its size.

On the way out, its answer waits at the gate.
"""

from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa.core.errors import Refusal
from sobremesa.core.files import LARGEST_RECORD, MB
from sobremesa.storage.database import Unavailable
from sobremesa.tables.errors import Forbidden
from sobremesa.web.address import Address
from sobremesa.web.durability import Durability
from sobremesa.web.errors import TooLarge, problem
from sobremesa.web.rates import Rates, address_of
from sobremesa.words import _

LARGEST_BODY = 64 * 1024
FILES = {"/api/replays": LARGEST_RECORD, "/api/sheets": 2 * MB}
PICTURES = "/static/loteria/cards/"
"""A room of phones should not ask after each of these at every rematch, and an old one does no harm."""

HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        b"manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Middleware:
    def __init__(self, app: ASGIApp, address: Address, rates: Rates, durability: Durability) -> None:
        self.app, self.address, self.rates, self.durability = app, address, rates, durability

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        static, refused = scope["path"].startswith("/static/"), False

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"cache-control", _caching(scope["path"])
                message["headers"] = [*message.get("headers", []), *HEADERS, caching]
            await send(message)

        async def refuse(error: Refusal) -> None:
            nonlocal refused
            refused = True
            response = await run_in_threadpool(problem, HTTPConnection(scope), error)
            await response(scope, receive, send_with_headers)

        async def send_when_stored(message: Message) -> None:
            if message["type"] == "http.response.start" and not static:
                try:
                    await self.durability.wait()
                except Unavailable as error:
                    await refuse(error)
            if not refused:
                await send_with_headers(message)

        try:
            _check_names(Headers(scope=scope), self.address)
            if not static:
                self.rates.spend("requests", address_of(HTTPConnection(scope)))
            if scope["type"] == "http":
                receive = await _whole_body(scope, receive)
        except Refusal as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await refuse(error)
        return await self.app(scope, receive, send_when_stored if scope["type"] == "http" else send)


def _caching(path: str) -> bytes:
    if path.startswith(PICTURES):
        return b"max-age=604800"
    return b"no-cache" if path.startswith("/static/") else b"no-store"


def _check_names(headers: Headers, address: Address) -> None:
    """Another site must not act through a visitor's browser, even by pointing its name at this computer."""
    host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        name = None
    if not name or not address.answers_to(name):
        raise Forbidden("wrong-host", _("This server does not answer to that name. See its --public-url."))
    if origin not in ("", f"http://{host}", f"https://{host}", address.public_url):
        raise Forbidden("wrong-origin", _("Requests from other sites are not accepted."))


async def _whole_body(scope: Scope, receive: Receive) -> Receive:
    largest = next((size for path, size in FILES.items() if scope["path"].startswith(path)), LARGEST_BODY)
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and int(declared) > largest:
        raise _too_large(largest)
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > largest:
            raise _too_large(largest)
        if not message.get("more_body"):
            return replayed({**message, "body": bytes(body)}, receive)


def _too_large(largest: int) -> TooLarge:
    return TooLarge("too-large", _("That is larger than {size} KB, the limit.", size=largest // 1024))


def replayed(message: Message, receive: Receive) -> Receive:
    """Gives a message that has been read already, and then whatever follows it."""
    waiting = [message]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
