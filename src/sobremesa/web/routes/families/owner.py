"""The owner lets a device into a family, for when a new address has signed all its members out."""

from fastapi import APIRouter, Request
from pydantic import BaseModel

from sobremesa.club.families import devices
from sobremesa.club.families.family import Family, editing
from sobremesa.club.families.view import knock_view
from sobremesa.core.validation import Json
from sobremesa.web.owner import TheComputer
from sobremesa.web.settings import Short
from sobremesa.web.state import state_of

router = APIRouter(prefix="/api/computer/knocks", tags=["computer"])


class LettingIn(BaseModel):
    family: Short
    knock: Short


@router.get("")
def knocks(request: Request, computer: TheComputer) -> list[Json]:
    """Who is waiting to be let into any family."""
    with state_of(request).documents.reading() as transaction:
        families = {id: Family.load(transaction, id) for id in transaction.with_field(Family.kind, "check")}
    return [
        {"family": id, "title": family.title, "id": knock.id, **knock_view(family, knock)}
        for id, family in families.items()
        for knock in devices.waiting(family)
    ]


@router.post("", status_code=204)
def let_in(body: LettingIn, request: Request, computer: TheComputer) -> None:
    """Let a knocking device in. Its member is told, as when one of the family does it."""
    with editing(state_of(request).documents, body.family) as (family, transaction):
        devices.let_in(transaction, body.family, family, devices.take_knock(family, body.knock), None)
