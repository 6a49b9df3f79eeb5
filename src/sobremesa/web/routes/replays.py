"""Stepping through a record, whether it is a table's or a file's."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from sobremesa.api import GAMES
from sobremesa.core import files, records
from sobremesa.core.errors import BadInput, at
from sobremesa.core.match import Match
from sobremesa.web.rates import address_of
from sobremesa.web.rendering import terms_of
from sobremesa.web.visitor import language_of
from sobremesa.words import _

router = APIRouter(prefix="/api/replays", tags=["replays"])

Index = Annotated[int, Query(ge=0)]


@router.post("", response_model=dict[str, Any])
async def replay(request: Request, round: Index = 0, match: Index = 0) -> Response:
    """The body is a record file. The answer has a face-up view for each step of one of its rounds."""
    request.app.state.rates.spend("replays", address_of(request))
    return await run_in_threadpool(_replay, request, await request.body(), match, round)


def _replay(request: Request, content: bytes, which: int, round_number: int) -> Response:
    found = list(files.read_bytes(content, files.LARGEST_RECORD))
    place, record = found[min(which, len(found) - 1)]
    views = []

    def note(match: Match) -> None:
        if len(match.rounds) == round_number + 1:
            views.append(match.view(None, face_up=True))

    with at(place):
        match = records.read(record, GAMES, note)
    if round_number >= len(match.rounds):
        raise BadInput("no-such-round", _("There is no round to show yet."))
    written = records.write(match)
    note(records.read({**written, "ended": False, "rounds": written["rounds"][: round_number + 1]}, GAMES))
    return JSONResponse(
        {
            "game": match.game.name,
            "players": match.players,
            "terms": terms_of(match.rulebook, language_of(request)),
            "matches": len(found),
            "rounds": len(match.rounds),
            "views": views,
        }
    )
