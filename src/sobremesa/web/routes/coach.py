"""The coach's routes: a hint, a review, and a deal tried again. None of them changes the table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictInt

from sobremesa.search.coach import Advice
from sobremesa.search.game import AnyGame
from sobremesa.tables import coaching, keys
from sobremesa.tables.errors import Conflict, stale
from sobremesa.tables.runtime import operations
from sobremesa.tables.runtime.search_process import SearchUnavailable
from sobremesa.tables.runtime.store import TableStore
from sobremesa.web.bodies import Seated, Secretive
from sobremesa.web.settings import Short
from sobremesa.web.state import TheStore, limit_rate
from sobremesa.web.visitor import TheCredentials, language_and_deck_of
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
    lapses: list[Lapse] = Field(description="The costliest choices first, each with the better move.")
    luck: list[str]


class Practising(Secretive):
    round: StrictInt


def _said(advice: Advice, voice: Voice) -> str:
    return " ".join(map(voice.say, advice.said))


async def _search(store: TableStore, work: Callable[[float], T]) -> T:
    return await asyncio.wrap_future(store.search.submit(work))


@router.get("/hint")
async def hint(
    table: str,
    request: Request,
    store: TheStore,
    credentials: TheCredentials,
    piece: Annotated[Short | None, Query(description="Ask why not this piece.")] = None,
    move: Annotated[Short | None, Query(description="With `piece`: the move that was advised.")] = None,
) -> Hint:
    """A move for the client, and why."""
    limit_rate(request, "hints")

    def read_table() -> tuple[AnyGame, Callable[[float], Advice], Voice]:
        reader = language_and_deck_of(request)
        with store.locked(table) as found:
            seat, voice = found.seat_of(credentials), found.voice(*reader)
            view, round_ = coaching.view_for_a_hint(found, seat), found.match.in_play
            request.state.voice = found.voice
            if move is not None and move not in view["legal"]:
                raise stale()
            if piece is not None and round_ and (why_not := round_.why_not(seat, piece)):
                raise Conflict("cannot-play", why_not)
            return found.game, partial(found.game.advise, view, move=move, piece=piece), voice

    game, work, voice = await run_in_threadpool(read_table)
    advice = None
    if game.coach is not None and await run_in_threadpool(lambda: store.search.is_ready(game)):
        with suppress(SearchUnavailable):
            advice = await _search(store, work)
    advice = advice or await run_in_threadpool(work, 0)
    return Hint(move=advice.move, why=_said(advice, voice))


@router.get("/review")
async def review(
    table: str, round: int, request: Request, store: TheStore, credentials: TheCredentials
) -> Review:
    """The client's costliest choices in a finished round, judged on what could be known then."""
    limit_rate(request, "replays")

    def read_table() -> tuple[AnyGame, list[coaching.Turn], list[int], Voice]:
        reader = language_and_deck_of(request)
        with store.locked(table) as found:
            seat = found.seat_of(credentials)
            turns = coaching.turns(found, store.logs.read(table), seat, round)
            return found.game, turns, found.match.scores[round], found.voice(*reader)

    game, turns, scores, voice = await run_in_threadpool(read_table)
    if not (coach := game.coach) or not turns:
        return Review(choices=0, lapses=[], luck=[])
    loading = await run_in_threadpool(store.search.load, game)
    await asyncio.shield(asyncio.wrap_future(loading))  # others may be waiting for it too
    with_a_choice = (turn for turn in turns if turn.in_person and coach.has_a_choice(turn.view))
    choices = await run_in_threadpool(lambda: list(islice(with_a_choice, LONGEST_REVIEW)))
    lapses = []
    for turn in choices:  # one at a time, so that other tables are served in between
        if advice := await _search(store, partial(coach.find_better_move, turn.view, turn.move)):
            lapses.append((advice, turn))
    lapses.sort(key=lambda lapse: -lapse[0].cost)
    luck = await _search(store, partial(coach.luck, turns[0].view, scores))
    return Review(
        choices=len(choices),
        lapses=[
            Lapse(move=advice.move, why=_said(advice, voice), view=dict(turn.view), made=turn.move)
            for advice, turn in lapses[:MOST_IN_A_REVIEW]
        ],
        luck=list(map(voice.say, luck)),
    )


@router.post("/practice", status_code=201)
def practise(
    table: str, body: Practising, request: Request, store: TheStore, credentials: TheCredentials
) -> Seated:
    """Open a table with a finished round's deal, the client in the same seat, and bots in the others."""
    limit_rate(request, "tables")
    new, seat, token = operations.practise(store, table, credentials, body.round, body.id or keys.new_key())
    return Seated(table=new, seat=seat, token=token)
