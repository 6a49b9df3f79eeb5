"""The coach. Asking it changes nothing at the table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictInt

from sobremesa.search.coach import Advice
from sobremesa.tables import coaching, keys
from sobremesa.tables.errors import Conflict, stale
from sobremesa.tables.search_process import SearchUnavailable
from sobremesa.tables.store import TableStore
from sobremesa.web.bodies import Seated, Secretive
from sobremesa.web.rates import address_of
from sobremesa.web.settings import Short
from sobremesa.web.visitor import TheAsker, TheStore, reader_of
from sobremesa.words import Voice

T = TypeVar("T")
router = APIRouter(prefix="/api/tables/{table}", tags=["coach"])

MOST_IN_A_REVIEW = 3
LONGEST_REVIEW = 100


class Hint(BaseModel):
    move: str
    why: str


class Lapse(Hint):
    view: dict[str, Any]
    made: str


class Review(BaseModel):
    choices: int = Field(description="How many of the person's own moves were looked at.")
    lapses: list[Lapse] = Field(description="The costliest first, each with the better move.")
    luck: list[str]


class Practising(Secretive):
    round: StrictInt


def _said(advice: Advice, voice: Voice) -> str:
    return " ".join(map(voice.say, advice.said))


async def _thought(store: TableStore, work: Callable[[float], T]) -> T:
    return await asyncio.wrap_future(store.search.think(work))


@router.get("/hint")
async def hint(
    table: str,
    request: Request,
    store: TheStore,
    asker: TheAsker,
    piece: Annotated[Short | None, Query(description="Ask why not this piece.")] = None,
    move: Annotated[Short | None, Query(description="With `piece`: the move that was advised.")] = None,
) -> Hint:
    """A move for the asker, and why."""
    request.app.state.rates.spend("hints", address_of(request))

    def look() -> tuple[Callable[[float], Advice], Voice]:
        reader = reader_of(request)
        with store.look(table) as found:
            seat, voice = found.seat_of(asker), found.voice(*reader)
            view, round_ = coaching.view_for_a_hint(found, seat), found.match.in_play
            request.state.voice = found.voice
            if move is not None and move not in view["legal"]:
                raise stale()
            if piece is not None and round_ and (why_not := round_.why_not(seat, piece)):
                raise Conflict("cannot-play", why_not)
            return partial(found.game.advise, view, move=move, piece=piece), voice

    work, voice = await run_in_threadpool(look)
    store.search.open()
    advice = None
    with suppress(SearchUnavailable):
        advice = await _thought(store, work) if store.search.ready else None
    advice = advice or await run_in_threadpool(work, 0)
    return Hint(move=advice.move, why=_said(advice, voice))


@router.get("/review")
async def review(table: str, round: int, request: Request, store: TheStore, asker: TheAsker) -> Review:
    """The asker's costliest choices in a finished round, judged on what could be known then."""
    request.app.state.rates.spend("replays", address_of(request))

    def look() -> tuple[Any, ...]:
        reader = reader_of(request)
        with store.look(table) as found:
            seat = found.seat_of(asker)
            turns = coaching.turns(store, found, seat, round)
            return found.game.coach, turns, found.match.scores[round], found.voice(*reader)

    coach, turns, scores, voice = await run_in_threadpool(look)
    choices = [turn for turn in turns if turn.in_person and coach.has_a_choice(turn.view)][:LONGEST_REVIEW]
    lapses = []
    for turn in choices:  # one at a time, so that other tables are served in between
        if advice := await _thought(store, partial(coach.second_guess, turn.view, turn.move)):
            lapses.append((advice, turn))
    lapses.sort(key=lambda lapse: -lapse[0].cost)
    luck = await _thought(store, partial(coach.luck, turns[0].view, scores)) if turns else []
    return Review(
        choices=len(choices),
        lapses=[
            Lapse(move=advice.move, why=_said(advice, voice), view=dict(turn.view), made=turn.move)
            for advice, turn in lapses[:MOST_IN_A_REVIEW]
        ],
        luck=list(map(voice.say, luck)),
    )


@router.post("/practice", status_code=201)
def practise(table: str, body: Practising, request: Request, store: TheStore, asker: TheAsker) -> Seated:
    """A new table with a finished round's deal, the asker in the same seat, and bots in the others."""
    request.app.state.rates.spend("tables", address_of(request))
    new, seat, token = coaching.practise(store, table, asker, body.round, body.id or keys.new_key())
    return Seated(table=new, seat=seat, token=token)
