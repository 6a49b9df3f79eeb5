"""Clubs: a roster, seasons of nights, and a leaderboard."""

from datetime import date
from typing import Any

from fastapi import APIRouter, Request, Response

from sobremesa.club import seasons
from sobremesa.club.club import Change, Club, Season
from sobremesa.club.export import worksheets
from sobremesa.club.nights.night import read_title
from sobremesa.club.sheets.writing import FileFormat
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, TheAccess
from sobremesa.web.rendering import page
from sobremesa.web.routes.sheets import download

router = APIRouter(tags=["clubs"])


class NewClub(Secretive):
    title: str


class Changing(Guarded):
    change: Change


@router.post("/api/clubs", status_code=201)
def open_club(body: NewClub, access: TheAccess) -> dict[str, Any]:
    """Create a club. The answer has `club` and a `token` that can change it."""
    first = Season(title=str(date.today().year), began=0)
    return access.create(body, Club(title=read_title(body.title), seasons=[first]))


@router.get("/api/clubs/{id}")
def look(id: str, access: TheAccess, after: After = None) -> Response:
    def view(club: Club, document: Document, transaction: Transaction) -> Json:
        return seasons.view(club, seasons.nights_of(access.documents, transaction, id), access.voice)

    return access.show(Club, id, view, after)


@router.post("/api/clubs/{id}/changes")
def change(id: str, body: Changing, access: TheAccess) -> Response:
    with access.documents.reading() as transaction:  # slow, so before the transaction that writes
        nights = seasons.nights_of(access.documents, transaction, Club.document(transaction, id).id)

    def apply(club: Club, document: Document, transaction: Transaction) -> None:
        club.add_players_of(nights)
        body.change.apply(club, nights)

    access.change(Club, id, body, apply)
    return look(id, access)


@router.get("/api/clubs/{id}/seasons.{form}", response_class=Response)
def export(id: str, form: FileFormat, access: TheAccess) -> Response:
    """Export each season, the latest first, and then the leaderboards and the roster."""
    with access.documents.reading() as transaction:
        club, nights = Club.load(transaction, id), seasons.nights_of(access.documents, transaction, id)
    return download(club.title, worksheets(club, nights, access.voice), form)


@router.get("/clubs", include_in_schema=False)
def clubs_page(request: Request, access: TheAccess) -> Response:
    return page(request, access.visitor, "club/clubs.html", clubs=access.documents.held(Club, access.keys))


@router.get("/club/{id}", include_in_schema=False)
def club_page(id: str, request: Request, access: TheAccess) -> Response:
    title = access.documents.load(Club, id).title
    return page(request, access.visitor, "club/club.html", {"club": id}, title=title)
