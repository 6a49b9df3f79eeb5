"""Making a family, and reading it."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from sobremesa.api import GAMES
from sobremesa.club.families import devices, view
from sobremesa.club.families.family import Family
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.keys import table_id
from sobremesa.tables.names import NewName
from sobremesa.web.bodies import Secretive
from sobremesa.web.documents import After, TheAccess
from sobremesa.web.game_info import game_info
from sobremesa.web.rendering import page
from sobremesa.web.settings import Short, to_share
from sobremesa.web.visitor import settings_of

router = APIRouter(tags=["families"])

Zone = Annotated[Short | None, Field(description='Where its year turns, such as "Europe/Madrid".')]


class NewFamily(Secretive):
    title: str
    names: Annotated[list[NewName], Field(max_length=1000, description="The first is the caller's.")]
    zone: Zone = None


@router.post("/api/families", status_code=201)
def open_family(body: NewFamily, access: TheAccess) -> dict[str, Any]:
    """Create a family. The answer has `family`, and the `token` of its first member, who is its organiser."""
    family = Family.new(body.title, body.names, body.zone)
    family.members[0].settings = to_share(settings_of(access.request))
    with access.documents.reading() as transaction:
        devices.check_room(transaction, access.visitor.keys, body.id and table_id(body.id))
    return access.create(body, family)


@router.get("/api/families/{id}")
async def look(id: str, access: TheAccess, after: After = None) -> Response:
    """Get the family. Anybody but a member gets only its title and its names."""

    def shown(family: Family, document: Document, transaction: Transaction) -> Json:
        return view.view(family, document, transaction, access.keys, access.voice)

    return await access.show(Family, id, shown, after)


@router.get("/family/{id}", include_in_schema=False)
def family_page(id: str, request: Request, access: TheAccess) -> Response:
    title = access.documents.load(Family, id).title
    data = {"family": id, "games": [game_info(game, access.voice) for game in GAMES.values()]}
    return page(request, access.visitor, "family/family.html", data, title=title)
