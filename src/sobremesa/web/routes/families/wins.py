"""Who has been winning. Only members may ask."""

from typing import Annotated, Any
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Query, Response
from pydantic import StrictBool

from sobremesa.api import find_game
from sobremesa.club.families.family import Family, FamilyMember
from sobremesa.club.families.preferences import is_zone
from sobremesa.club.families.wins import export, view
from sobremesa.club.families.wins.totals import MOST_GAMES, Totals, strike
from sobremesa.club.sheets.writing import FileFormat
from sobremesa.storage.documents import Transaction
from sobremesa.web.documents import TheAccess
from sobremesa.web.routes.families.changes import FromMember, change_as_member
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import Short
from sobremesa.web.state import limit_rate

router = APIRouter(prefix="/api/families/{id}", tags=["families"])

GAMES_A_PAGE = 20


class Strike(FromMember):
    game: Short
    struck: StrictBool = True


@router.get("/tally")
def tally(id: str, game: Short, access: TheAccess) -> dict[str, Any]:
    """Get the members' wins at a game in this `year`, which is null if they are those of all time."""
    voice = access.voice
    with access.documents.reading() as transaction:
        (family := Family.load(transaction, id)).asking(access.keys)
        return view.tally(family, Totals.load(transaction, id), find_game(game).name, voice)


@router.get("/games")
def games(id: str, access: TheAccess, skip: Annotated[int, Query(ge=0, le=MOST_GAMES)] = 0) -> dict[str, Any]:
    """Get 20 finished `games`, the latest first, and whether there are `more`."""
    voice = access.voice
    with access.documents.reading() as transaction:
        (family := Family.load(transaction, id)).asking(access.keys)
        found = view.games(transaction, id, family, voice, GAMES_A_PAGE + 1, skip)
    return {"games": found[:GAMES_A_PAGE], "more": len(found) > GAMES_A_PAGE}


@router.post("/strikes")
async def strike_game(id: str, body: Strike, access: TheAccess) -> Response:
    """As the organiser, have a game not count, or count again. The answer is the family."""

    def edit(family: Family, by: FamilyMember, transaction: Transaction) -> None:
        family.require_organiser(*family.members_on(access.keys))
        strike(transaction, id, body.game, body.struck)

    return await change_as_member(id, body, access, edit)


@router.get("/results.{form}", response_class=Response)
def spreadsheet(id: str, form: FileFormat, access: TheAccess, zone: Short = "UTC") -> Response:
    """Get the standings, the records and every game that counts. A `zone` that is not known is UTC."""
    limit_rate(access.request, "replays")
    voice = access.voice
    with access.documents.reading() as transaction:
        (family := Family.load(transaction, id)).asking(access.keys)
        worksheets = export.worksheets(transaction, id, ZoneInfo(zone if is_zone(zone) else "UTC"), voice)
    return download(family.title, worksheets, form)
