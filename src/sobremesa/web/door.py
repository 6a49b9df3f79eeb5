"""What every request passes on its way in: its host, its origin, its rate and its size."""

from urllib.parse import urlsplit

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sobremesa.core.errors import Refusal
from sobremesa.core.files import LARGEST_RECORD
from sobremesa.tables.errors import Forbidden
from sobremesa.web.address import Address
from sobremesa.web.errors import TooLarge, problem
from sobremesa.web.rates import Rates, address_of
from sobremesa.words import _

LARGEST_BODY = 64 * 1024

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Door:
    def __init__(self, app: ASGIApp, address: Address, rates: Rates) -> None:
        self.app, self.address, self.rates = app, address, rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update({**HEADERS, "Cache-Control": caching})
            await send(message)

        try:
            _check_names(Headers(scope=scope), self.address)
            if not scope["path"].startswith("/static/"):
                self.rates.spend("requests", address_of(HTTPConnection(scope)))
            if scope["type"] == "http":
                receive = await _whole_body(scope, receive)
        except Refusal as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            response = await run_in_threadpool(problem, HTTPConnection(scope), error)
            return await response(scope, receive, send_with_headers)
        return await self.app(scope, receive, send_with_headers)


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
    largest = LARGEST_RECORD if scope["path"].startswith("/api/replays") else LARGEST_BODY
    too_large = TooLarge("too-large", _("That is larger than {size} KB, the limit.", size=largest // 1024))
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
