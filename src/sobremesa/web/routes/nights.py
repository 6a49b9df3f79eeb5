"""Club nights."""

import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from sobremesa.club.documents import DocumentStore, no_such_document
from sobremesa.club.nights import changes, export, screens, seating
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.view import view
from sobremesa.club.sheets.writing import Form
from sobremesa.core.errors import Refusal
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.store import TableStore
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, DocumentAccess, TheAccess
from sobremesa.web.routes import night_pages
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import OptionValues, Short
from sobremesa.web.visitor import TheStore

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
    """The answer has `night` and a `token` that can change it and all its pads."""
    if body.club is not None and access.find(body.club).kind != "club":
        raise no_such_document()
    night = Night.blank(body.title, body.game, body.rulebook, body.options, body.size)
    night.welcome(body.names)
    night.rate(body.rated, body.club)
    return access.open(body, night, body.club)


@router.get("/api/nights/{id}")
def look(id: str, access: TheAccess, store: TheStore, after: After = None) -> Response:
    """The people, the seating and the standings."""
    if after is None:
        screens.catch_up(access.documents, store, id)
    else:
        _catch_up_once(access.documents, store, id, int(time.time()))
    return access.show(Night, id, lambda night, document, transaction: view(transaction, document), after)


@lru_cache(maxsize=64)
def _catch_up_once(documents: DocumentStore, store: TableStore, id: str, second: int) -> None:
    """However many follow the night."""
    screens.catch_up(documents, store, id)


@router.post("/api/nights/{id}/changes")
def change(id: str, body: Changing, access: TheAccess, store: TheStore) -> Response:
    """Do something as the organiser. The answer comes once it is stored."""

    def make(night: Night, document: Document, transaction: Transaction) -> None:
        body.change.make(LoadedNight(night, document, transaction))

    screens.catch_up(access.documents, store, id)
    if isinstance(body.change, changes.Seat) and body.change.how == "mix":
        _mix_beforehand(id, access)
    access.change(Night, id, body, make)
    return look(id, access, store)


def _mix_beforehand(id: str, access: DocumentAccess) -> None:
    """A mix is remembered, so other tables' moves need not wait while it is searched for."""
    with suppress(Refusal), access.documents.reading() as transaction:
        if transaction.is_held(id, access.keys):
            seating.plan(LoadedNight.read(transaction, Night.document(transaction, id)), "mix")


@router.get("/api/nights/{id}/standings.{form}")
def spreadsheet(id: str, form: Form, access: TheAccess, store: TheStore) -> Response:
    """The standings, and every table's totals."""
    screens.catch_up(access.documents, store, id)
    with access.documents.reading() as transaction:
        loaded = LoadedNight.read(transaction, Night.document(transaction, id))
    return download(loaded.night.title, export.pages(loaded, access.voice), form)
