"""The one way in which a seated player's request changes a table."""

from collections.abc import Callable

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from sobremesa.core.game import Seat
from sobremesa.tables import hall as halls
from sobremesa.tables.errors import Conflict
from sobremesa.tables.keys import Asker, hashed
from sobremesa.tables.snapshot import snapshot
from sobremesa.tables.table import Table
from sobremesa.web.bodies import Command
from sobremesa.words import _


def obey(request: Request, asker: Asker, body: Command, command: Callable[[Table, Seat], object]) -> Response:
    def named(table: Table) -> halls.Request | None:
        request.state.voice = table.voice
        person = table.chairs[table.seat_of(asker)].person
        if body.id is None:
            return None
        return halls.Request(
            hashed(person, body.id), hashed(request.url.path, body.model_dump(exclude_none=True))
        )

    def run(table: Table) -> None:
        if getattr(body, "version", None) not in (None, table.version):
            raise Conflict("stale", _("The table changed just before that. Have another look."))
        command(table, table.seat_of(asker))

    hall: halls.Hall = request.app.state.hall
    return JSONResponse(
        hall.change(request.path_params["table"], run, lambda table: snapshot(table, asker), named)
    )
