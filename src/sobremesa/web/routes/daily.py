"""The deal of the day. Its round is played at a table, with the routes of tables."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field, StrictInt

from sobremesa.club.daily import people, view
from sobremesa.club.daily.people import Person
from sobremesa.tables.commands.seating import Guest
from sobremesa.tables.errors import Conflict
from sobremesa.tables.keys import member_number
from sobremesa.tables.setup import Pace
from sobremesa.web.bodies import Command
from sobremesa.web.documents import DocumentAccess, TheAccess
from sobremesa.web.owner import check_invited
from sobremesa.web.rendering import page
from sobremesa.web.settings import Short
from sobremesa.web.state import limit_rate, state_of
from sobremesa.web.visitor import TheVisitor, settings_of, with_members
from sobremesa.words import _

router = APIRouter(tags=["daily"])

TheDay = Annotated[date, Path(description="The player's own date: any that is current somewhere on Earth.")]


class Trying(Command):
    family: Short | None = Field(None, description="With `member`: who is playing, on a shared device.")
    member: StrictInt | None = None
    pace: Pace = "instant"


class OwnTable(BaseModel):
    table: str
    seat: int = 0


def _people(
    access: DocumentAccess, family: str | None, member: int | None
) -> tuple[list[Person], Person | None]:
    """Return the people at the client's device, and the one who is asking if that is known."""
    keys = sorted(access.keys, key=lambda key: key != access.visitor.key)
    with access.documents.reading() as transaction:
        found = people.people_at(transaction, keys)
        if person := people.choose(found, family, member):
            people.look_elsewhere(transaction, person)
    return found, person


@router.get("/api/daily/{day}")
def look(day: TheDay, access: TheAccess, family: Short | None = None, member: int | None = None) -> view.Day:
    """Get the client's try and streak, and who in her families has played. Scores follow her own try."""
    return view.view(state_of(access.request).tries, day, *_people(access, family, member))


@router.post("/api/daily/{day}")
def play(day: TheDay, body: Trying, request: Request, access: TheAccess) -> OwnTable:
    """Get the client's one table for this day, dealt the first time. Her token or cookie holds it."""
    limit_rate(request, "tables")
    if not (person := _people(access, body.family, body.member)[1]):
        raise Conflict("who-is-playing", _("Several people use this device. Say who is playing."))
    name: str | None
    if person.memberships:
        member = person.memberships[0].member
        name, settings = member.name, member.settings
    else:
        check_invited(request)
        settings = settings_of(request).model_dump()
        name = settings["name"] or None
    guest = Guest(name, person.key, colour=settings.get("colour"), portrait=settings.get("portrait"))
    return OwnTable(table=state_of(request).tries.open(person, day, guest, body.pace))


@router.get("/daily", include_in_schema=False)
def daily_page(request: Request, visitor: TheVisitor, table: Short = "") -> Response:
    """The day's page. Coming from a `table`, it opens at that table's day, for whoever played there."""
    state, data = state_of(request), {}
    hers = with_members(request, visitor.keys)
    with state.tries.reading() as rows:
        found = rows.at(table) if table.isalnum() else []
    for each in found:
        if each.player in hers:
            data = {"day": each.day.isoformat(), "family": each.family, "member": member_number(each.player)}
    return page(request, visitor, "daily.html", data)
