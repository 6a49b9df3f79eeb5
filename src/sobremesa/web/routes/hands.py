"""Help with one's own hand. None of it changes the table's version."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from sobremesa.tables import rated
from sobremesa.web.settings import Short
from sobremesa.web.state import TheStore
from sobremesa.web.visitor import TheCredentials, language_and_deck_of

router = APIRouter(prefix="/api/tables/{table}", tags=["hands"])


class Rack(BaseModel):
    """How a person has laid out a hand. A tile's text says which way round it is."""

    round: int = -1
    plan: list[Short] = Field([], max_length=200)
    spares: list[Short] = Field([], max_length=200)


@router.get("/rack")
def rack(table: str, store: TheStore, credentials: TheCredentials) -> Rack:
    with store.locked(table) as found:
        person = found.person_of(credentials)
    return Rack.model_validate(store.logs.rack(table, person) or {})


@router.put("/rack", status_code=204)
def keep_rack(table: str, body: Rack, store: TheStore, credentials: TheCredentials) -> None:
    with store.locked(table) as found:
        store.logs.save_rack(table, found.person_of(credentials), body.model_dump())


@router.get("/arrangement")
def arrangement(table: str, store: TheStore, credentials: TheCredentials) -> dict[str, list[str]]:
    """The pieces of the client's hand that go best together."""
    with store.locked(table) as found:
        view = found.require_started().view(found.seat_of(credentials))
        rated.forbid_hints(found)
    return {"plan": found.game.arrange(view)}


@router.get("/why-not")
def why_not(
    table: str, piece: str, request: Request, store: TheStore, credentials: TheCredentials
) -> dict[str, str | None]:
    """Why a piece cannot be played now. The `detail` is null if it can."""
    reader = language_and_deck_of(request)
    with store.locked(table) as found:
        seat, round_ = found.seat_of(credentials), found.require_started().in_play
        why = round_.why_not(seat, piece) if round_ else None
        return {"detail": found.voice(*reader).say(why) if why else None}
