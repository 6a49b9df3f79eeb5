"""Club nights."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from sobremesa.club.club import Club
from sobremesa.club.nights import changes, export, screens, seating
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.mixing import Mix
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.view import view
from sobremesa.club.sheets.writing import FileFormat
from sobremesa.core.errors import Refusal
from sobremesa.storage.documents import Document, Transaction
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, DocumentAccess, TheAccess
from sobremesa.web.routes import night_pages
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import OptionValues, Short
from sobremesa.web.state import TheStore

router = APIRouter(tags=["nights"])
router.include_router(night_pages.router)


class NewNight(Secretive):
    title: str
    names: list[str]
    game: Short = "mexican-train"
    rulebook: Short | None = None
    options: OptionValues = Field(default_factory=dict)
    size: StrictInt = 4
    club: Short | None = None
    rated: StrictBool = False


class Changing(Guarded):
    change: changes.Change


@router.post("/api/nights", status_code=201)
def open_night(body: NewNight, access: TheAccess) -> dict[str, Any]:
    """Create a night. The answer has `night` and a `token` that can change it and all its pads."""
    if body.club is not None:
        access.documents.load(Club, body.club)
    night = Night.new(body.title, body.game, body.rulebook, body.options, body.size)
    night.add_people(body.names)
    night.set_rated(body.rated, body.club)
    return access.create(body, night, body.club)


@router.get("/api/nights/{id}")
def look(id: str, access: TheAccess, store: TheStore, after: After = None) -> Response:
    """Get the night's people, seating and standings."""
    documents = access.documents
    if after is None:
        screens.catch_up(documents, store, id)
    else:
        documents.catch_ups.run(id, lambda: screens.catch_up(documents, store, id))
    return access.show(
        Night, id, lambda night, document, transaction: view(documents, transaction, document), after
    )


@router.post("/api/nights/{id}/changes")
def change(id: str, body: Changing, access: TheAccess, store: TheStore) -> Response:
    """Make a change as the organiser. The answer is the night's view, once the change is stored."""
    screens.catch_up(access.documents, store, id)
    wants_mix = isinstance(body.change, changes.Seat) and body.change.how == "mix"
    next_mix = _search_mix(id, access) if wants_mix else None

    def apply(night: Night, document: Document, transaction: Transaction) -> None:
        body.change.apply(LoadedNight(night, document, transaction, next_mix))

    access.change(Night, id, body, apply)
    return look(id, access, store)


def _search_mix(id: str, access: DocumentAccess) -> Mix | None:
    """Search for a mix with no lock, so that no table's moves wait. The change itself makes any refusal."""
    with suppress(Refusal), access.documents.reading() as transaction:
        if transaction.is_held(id, access.keys):
            return seating.search_mix(Night.load(transaction, id))
    return None


@router.get("/api/nights/{id}/standings.{form}")
def spreadsheet(id: str, form: FileFormat, access: TheAccess, store: TheStore) -> Response:
    """Export the standings, and every table's totals."""
    screens.catch_up(access.documents, store, id)
    with access.documents.reading() as transaction:
        loaded = LoadedNight.read(transaction, Night.document(transaction, id))
    return download(loaded.night.title, export.worksheets(loaded, access.voice), form)
