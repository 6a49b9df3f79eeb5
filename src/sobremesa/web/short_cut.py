"""Moves and sockets go straight to their routes, since FastAPI's way there costs as much as they do."""

import re

from fastapi import Request, WebSocket
from fastapi.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from sobremesa.core.errors import Refusal
from sobremesa.web.bodies import Moving
from sobremesa.web.errors import problem
from sobremesa.web.middleware import replayed
from sobremesa.web.routes.live import live
from sobremesa.web.routes.tables import move
from sobremesa.web.visitor import asker_of

_PATH = re.compile("/api/tables/([^/]+)/(moves|live)")


class ShortCut:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if path := _PATH.fullmatch(scope.get("path", "")):
            routed = {**scope, "path_params": {"table": path[1]}}
            if path[2] == "live" and scope["type"] == "websocket":
                return await live(WebSocket(routed, receive, send))
            if path[2] == "moves" and scope.get("method") == "POST":
                return await self._move(routed, receive, send)
        return await self.app(scope, receive, send)

    async def _move(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, message = Request(scope), await receive()  # the door has made it whole
        scheme, _space, token = request.headers.get("authorization", "").partition(" ")
        try:
            body = Moving.model_validate_json(message.get("body", b""))
            seat = None if scheme == "Bearer" else int(request.query_params["seat"])
        except (ValueError, KeyError):  # FastAPI says what is wrong with it
            return await self.app(scope, replayed(message, receive), send)
        asker = asker_of(request, token.strip() if seat is None else None, seat)
        try:
            response = await move(request.path_params["table"], body, request, asker)
        except Refusal as error:
            response = await run_in_threadpool(problem, request, error)
        return await response(scope, receive, send)
