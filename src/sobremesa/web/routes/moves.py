"""Making a move. It is by far the busiest route, so FastAPI is given the least to do for it.

FastAPI would match it twice in an included router, and would take longer over its parameters and dependencies
than the referee takes over the move. So it is on the app itself, and describes its parameters as data.
"""

from fastapi import FastAPI, Request, Response

from sobremesa.tables.commands import play
from sobremesa.web.bodies import Moving, Snapshot
from sobremesa.web.commands import run_command
from sobremesa.web.visitor import ABOUT_PERSON, ABOUT_SEAT, credentials_of

_TABLE = {"type": "string", "title": "Table"}
_NUMBER = {"anyOf": [{"type": "integer"}, {"type": "null"}]}
_OPENAPI = {
    "security": [{"HTTPBearer": []}],
    "parameters": [
        {"name": "table", "in": "path", "required": True, "schema": _TABLE},
        *(
            {
                "name": name,
                "in": "query",
                "required": False,
                "schema": {**_NUMBER, "description": about, "title": name.title()},
                "description": about,
            }
            for name, about in (("seat", ABOUT_SEAT), ("person", ABOUT_PERSON))
        ),
    ],
}


async def move(body: Moving, request: Request) -> Response:
    """Make a move. The answer comes once it is stored."""
    return await run_command(
        request,
        credentials_of(request),
        body,
        lambda table, seat: play.move_in_person(table, seat, body.move),
    )


def install(app: FastAPI) -> None:
    app.post("/api/tables/{table}/moves", response_model=Snapshot, tags=["tables"], openapi_extra=_OPENAPI)(
        move
    )
