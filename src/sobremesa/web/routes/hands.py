"""Help with one's own hand. None of it changes the table's version."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from sobremesa.tables import play, rated
from sobremesa.web.settings import Short
from sobremesa.web.visitor import TheAsker, TheStore, reader_of

router = APIRouter(prefix="/api/tables/{table}", tags=["hands"])


class Rack(BaseModel):
    """How a person has laid out a hand. A tile's text says which way round it is."""

    round: int = -1
    plan: list[Short] = Field([], max_length=200)
    spares: list[Short] = Field([], max_length=200)


@router.get("/rack")
def rack(table: str, store: TheStore, asker: TheAsker) -> Rack:
    with store.look(table) as found:
        person = found.chairs[found.seat_of(asker)].person or 0
    return Rack.model_validate(store.logs.rack(table, person) or {})


@router.put("/rack", status_code=204)
def keep_rack(table: str, body: Rack, store: TheStore, asker: TheAsker) -> None:
    with store.look(table) as found:
        store.logs.keep_rack(table, found.chairs[found.seat_of(asker)].person or 0, body.model_dump())


@router.get("/arrangement")
def arrangement(table: str, store: TheStore, asker: TheAsker) -> dict[str, list[str]]:
    """The pieces of the asker's hand that go best together."""
    with store.look(table) as found:
        view = play.require_started(found).view(found.seat_of(asker))
        rated.forbid_hints(found)
    return {"plan": found.game.arrange(view)}


@router.get("/why-not")
def why_not(
    table: str, piece: str, request: Request, store: TheStore, asker: TheAsker
) -> dict[str, str | None]:
    """Why a piece cannot be played now. The `detail` is null if it can."""
    reader = reader_of(request)
    with store.look(table) as found:
        seat, round_ = found.seat_of(asker), play.require_started(found).in_play
        why = round_.why_not(seat, piece) if round_ else None
        return {"detail": found.voice(*reader).say(why) if why else None}
