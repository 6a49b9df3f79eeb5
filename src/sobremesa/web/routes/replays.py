"""Stepping through a record, whether it is a table's or a file's."""

from typing import Annotated, Any, cast

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from sobremesa.api import GAMES
from sobremesa.core import files, records
from sobremesa.core.errors import BadInput, at
from sobremesa.core.match import Match
from sobremesa.core.validation import Json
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
    views: list[Json] = []

    def show(match: Match) -> None:
        view = match.view(None, face_up=True)
        views.append({**view, "moves": []} if match.game.crowd else view)

    def note(match: Match) -> None:
        """With a caller, a step is a card and all that it led to, or there would be thousands."""
        if len(match.rounds) == round_number + 1:
            caller, made = match.game.caller, len(match.rounds[-1].moves)
            if not caller or caller.move in cast(Json, record)["rounds"][round_number]["moves"][made].lower():
                show(match)

    with at(place):
        match = records.read(record, GAMES, note)
    if round_number >= len(match.rounds):
        raise BadInput("no-such-round", _("There is no round to show yet."))
    written = records.write(match)
    show(records.read({**written, "ended": False, "rounds": written["rounds"][: round_number + 1]}, GAMES))
    return JSONResponse(
        {
            "game": match.game.name,
            "players": match.players,
            "terms": terms_of(match.rulebook, language_of(request)),
            "objective": match.game.objective(match.options)._asdict(),
            "matches": len(found),
            "rounds": len(match.rounds),
            "views": views,
        }
    )
