"""Stepping through a record, whether it is a table's or a file's."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from sobremesa.api import GAMES
from sobremesa.core import files, records
from sobremesa.core.errors import BadInput, at
from sobremesa.core.match import Match
from sobremesa.core.moves import split_move
from sobremesa.core.validation import Json, expect
from sobremesa.tables import wording
from sobremesa.tables.cast import portrait_named
from sobremesa.web.rendering import terms_of
from sobremesa.web.state import limit_rate
from sobremesa.web.visitor import language_of
from sobremesa.words import _

router = APIRouter(prefix="/api/replays", tags=["replays"])

Index = Annotated[int, Query(ge=0)]

MOST_ROUNDS = 2000
"""Scoreless rounds end no match, and each looks at all before it, so a longer one could hold a server up."""


@router.post("", response_model=dict[str, Any])
async def replay(request: Request, round: Index = 0, match: Index = 0) -> Response:
    """Give a face-up view for each step of one round of the record file that is the request's body."""
    limit_rate(request, "replays")
    return await run_in_threadpool(_replay, request, await request.body(), match, round)


def _check_length(record: object) -> None:
    rounds = record.get("rounds") if isinstance(record, dict) else None
    if isinstance(rounds, list) and len(rounds) > MOST_ROUNDS:
        why = _("It has more than {most} rounds, which is the limit.", most=MOST_ROUNDS)
        raise BadInput("too-large", why)


def _replay(request: Request, content: bytes, which: int, round_number: int) -> Response:
    place, record, count = files.read_one(content, which)
    views: list[Json] = []

    def show(match: Match) -> None:
        view = match.view(None, face_up=True)
        views.append({**view, "moves": []} if match.game.crowd else view)

    def before_move(match: Match) -> None:
        # With a caller, a step is a card and all that it led to, or there would be thousands.
        if len(match.rounds) == round_number + 1:
            caller, made = match.game.caller, len(match.rounds[-1].moves)
            if not caller or split_move(moves[made])[1] == caller.move:
                show(match)

    with at(place):
        _check_length(record)
        match = records.read(record, GAMES)
        own_words = wording.read(expect(record, dict, _("A record")).get("wording"))
    if round_number >= len(match.rounds):
        raise BadInput("no-such-round", _("There is no round to show yet."))
    written, moves = records.write(match), match.rounds[round_number].moves
    so_far = {**written, "ended": False, "rounds": written["rounds"][: round_number + 1]}
    show(records.read(so_far, GAMES, before_move, trusted=round_number))
    return JSONResponse(
        {
            "game": match.game.name,
            "players": match.players,
            "portraits": list(map(portrait_named, match.players)),
            "terms": terms_of(match.rulebook, language_of(request)),
            "objective": match.game.objective(match.options)._asdict(),
            "wording": own_words,
            "matches": count,
            "rounds": len(match.rounds),
            "views": views,
        }
    )
