"""Club nights."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, StrictBool, StrictInt

from sobremesa.club.club import Club
from sobremesa.club.nights import changes, export, screens, seating
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.need_changes import pair_up
from sobremesa.club.nights.night import MOST_PEOPLE, Night
from sobremesa.club.nights.task import Solved
from sobremesa.club.nights.view import view
from sobremesa.club.sheets.writing import FileFormat
from sobremesa.club.spelling import spread_spellings
from sobremesa.club.usual_needs import copy_needs, follow_roster
from sobremesa.core.errors import BadInput, Refusal
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.names import NewName
from sobremesa.tables.runtime.store import TableStore
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, DocumentAccess, TheAccess
from sobremesa.web.routes import night_pages
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import OptionValues, Short
from sobremesa.web.state import TheStore
from sobremesa.words import _

router = APIRouter(tags=["nights"])

Respell = Annotated[
    StrictBool | None, Field(description="Use the names that the night's club has corrected.")
]


class NewNight(Secretive):
    title: str
    names: list[NewName]
    game: Short = "mexican-train"
    rulebook: Short | None = None
    options: OptionValues = Field(default_factory=dict)
    size: StrictInt = 4
    club: Short | None = None
    rated: StrictBool = False
    pairs: Annotated[list[tuple[StrictInt, StrictInt]], Field(max_length=MOST_PEOPLE)] | None = Field(
        None, description="Fixed partners, each as two indexes into `names`."
    )
    zone: Short | None = Field(None, description='Where it is held, such as "America/Mexico_City".')
    respell: Respell = None


class Changing(Guarded):
    change: changes.Change
    respell: Respell = None


@router.post("/api/nights", status_code=201)
def open_night(body: NewNight, access: TheAccess) -> dict[str, Any]:
    """Create a night. The answer has `night` and a `token` that can change it and all its pads."""
    club = None if body.club is None else access.documents.load(Club, body.club)
    night = Night.new(body.title, body.game, body.rulebook, body.options, body.size)
    night.add_people(body.names)
    night.set_rated(body.rated, body.club)
    night.zone = body.zone
    for one, other in body.pairs or []:
        if twice := night.partners.keys() & {one, other}:
            raise BadInput("two-partners", _("{name} is in two pairs.", name=night.people[min(twice)].name))
        pair_up(night, one, other)
    if club:
        copy_needs(club, night)
    created = access.create(body, night, body.club)
    if body.respell:
        _respell(created[Night.kind], access)
    return created


@router.get("/api/nights/{id}")
async def look(id: str, access: TheAccess, after: After = None) -> Response:
    """Get the night's people, seating and standings."""
    return await access.show_shared(Night, id, view, after)


@router.post("/api/nights/{id}/changes")
async def change(id: str, body: Changing, access: TheAccess, store: TheStore) -> Response:
    """Make a change as the organiser. The answer is the night's view, once the change is stored."""
    await run_in_threadpool(_change, id, body, access, store)
    return await look(id, access)


def _change(id: str, body: Changing, access: DocumentAccess, store: TableStore) -> None:
    prepared = _prepare(id, body.change, access) if isinstance(body.change, changes.Seat) else None

    def apply(night: Night, document: Document, transaction: Transaction) -> None:
        body.change.apply(loaded := LoadedNight(night, document, transaction, prepared))
        follow_roster(loaded)

    access.change(Night, id, body, apply)
    if body.respell:
        _respell(id, access)
    screens.catch_up(access.documents, store, id)


def _respell(id: str, access: DocumentAccess) -> None:
    with access.documents.reading() as transaction:
        club = Night.document(transaction, id).parent
    if club:
        spread_spellings(access.documents, club)


def _prepare(id: str, seat: changes.Seat, access: DocumentAccess) -> Solved | None:
    """Do a seating's slow part with no lock, so that no table's moves wait. The change makes any refusal."""
    with suppress(Refusal), access.documents.reading() as transaction:
        if transaction.is_held(id, access.keys):
            loaded = LoadedNight.read(transaction, Night.document(transaction, id))
            return seating.plan(loaded, seat.how)
    return None


@router.get("/api/nights/{id}/standings.{form}")
def spreadsheet(id: str, form: FileFormat, access: TheAccess) -> Response:
    """Export the standings, and every table's totals."""
    voice = access.voice
    with access.documents.reading() as transaction:
        loaded = LoadedNight.read(transaction, Night.document(transaction, id))
        worksheets = export.worksheets(loaded, voice)
    return download(loaded.night.title, worksheets, form)


router.include_router(night_pages.router)  # last, since routes are tried in order
