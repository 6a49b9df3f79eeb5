"""Making a move: the one route that is busy enough to need a short cut."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from sobremesa.tables import play
from sobremesa.web.bodies import Moving, Snapshot
from sobremesa.web.commands import obey
from sobremesa.web.visitor import TheAsker, asker_of


class Brisk(APIRoute):
    """Reads a well-formed request itself, since FastAPI's way costs as much as the move."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual = super().get_route_handler()

        async def handle(request: Request) -> Response:
            scheme, _space, token = request.headers.get("authorization", "").partition(" ")
            try:
                body = Moving.model_validate_json(await request.body())
                seat = None if scheme == "Bearer" else int(request.query_params["seat"])
            except (ValueError, KeyError):
                return await usual(request)
            asker = asker_of(request, token.strip() if seat is None else None, seat)
            return await move(request.path_params["table"], body, request, asker)

        return handle


router = APIRouter(tags=["tables"], route_class=Brisk)


@router.post("/api/tables/{table}/moves", response_model=Snapshot)
async def move(table: str, body: Moving, request: Request, asker: TheAsker) -> Response:
    """Make a move. The answer comes once it is stored."""
    return await obey(request, asker, body, lambda found, seat: play.move_in_person(found, seat, body.move))
