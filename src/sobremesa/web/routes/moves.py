"""Making a move: the one route that is busy enough to need a short cut."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Receive, Scope, Send

from sobremesa.core.errors import Refusal
from sobremesa.tables import play
from sobremesa.web.bodies import Moving, Snapshot
from sobremesa.web.commands import obey
from sobremesa.web.door import replayed
from sobremesa.web.errors import problem
from sobremesa.web.visitor import TheAsker, asker_of

router = APIRouter(tags=["tables"])

_PATH = re.compile("/api/tables/(?P<table>[^/]+)/moves")


@router.post("/api/tables/{table}/moves", response_model=Snapshot)
async def move(table: str, body: Moving, request: Request, asker: TheAsker) -> Response:
    """Make a move. The answer comes once it is stored."""
    return await obey(request, asker, body, lambda found, seat: play.move_in_person(found, seat, body.move))


class ShortCut:
    """Takes a well-formed move straight to its route, since FastAPI's way there costs as much as the move."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (path := _PATH.fullmatch(scope["path"])):
            return await self.app(scope, receive, send)
        request = Request({**scope, "path_params": path.groupdict()})
        message = await receive()  # the door has made it whole
        scheme, _space, token = request.headers.get("authorization", "").partition(" ")
        try:
            body = Moving.model_validate_json(message.get("body", b""))
            seat = None if scheme == "Bearer" else int(request.query_params["seat"])
        except (ValueError, KeyError):
            return await self.app(scope, replayed(message, receive), send)
        asker = asker_of(request, token.strip() if seat is None else None, seat)
        try:
            response = await move(path["table"], body, request, asker)
        except Refusal as error:
            response = await run_in_threadpool(problem, request, error)
        return await response(scope, receive, send)
