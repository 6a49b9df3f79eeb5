"""Clubs: a roster, seasons of nights, and a leaderboard."""

from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from sobremesa.club import monthly_attendance, seasons
from sobremesa.club.club import Change, Club, Part, Respelling, Season, SetUsualNeeds, UsualPair
from sobremesa.club.export import worksheets
from sobremesa.club.nights.night import read_title
from sobremesa.club.sheets.writing import FileFormat
from sobremesa.club.spelling import spread_spellings
from sobremesa.club.usual_needs import spread_needs
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, DocumentAccess, TheAccess
from sobremesa.web.rendering import page
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import Short
from sobremesa.words import _

router = APIRouter(tags=["clubs"])

Zone = Annotated[Short | None, Query(description="The time zone of the nights that were made without one.")]
OneMonth = Annotated[
    str | None, Query(pattern="^[0-9]{4}-(0[1-9]|1[0-2])$", description="Only this one, as 2026-01.")
]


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
async def look(id: str, access: TheAccess, after: After = None) -> Response:
    """Get the club's roster, seasons and leaderboards."""

    def view(transaction: Transaction, document: Document) -> Json:
        return seasons.view(Club.of(document), seasons.nights_of(transaction, id), access.voice)

    return await access.show_shared(Club, id, view, after, translated=True)


@router.post("/api/clubs/{id}/changes")
async def change(id: str, body: Changing, access: TheAccess) -> Response:
    """Make a change as the organiser. The answer is the club's view, once the change is stored."""
    await run_in_threadpool(_change, id, body, access)
    return await look(id, access)


def _change(id: str, body: Changing, access: DocumentAccess) -> None:
    with access.documents.reading() as transaction:  # slow, so before the transaction that writes
        nights = seasons.nights_of(transaction, Club.document(transaction, id).id)

    def apply(club: Club, document: Document, transaction: Transaction) -> None:
        club.add_players_of(nights)
        body.change.apply(club, nights)

    access.change(Club, id, body, apply)
    if isinstance(body.change, Respelling | Part):
        spread_spellings(access.documents, id)
    if isinstance(body.change, Respelling | Part | SetUsualNeeds | UsualPair):
        spread_needs(access.documents, id)


@router.get("/api/clubs/{id}/seasons.{form}", response_class=Response)
def export(id: str, form: FileFormat, access: TheAccess) -> Response:
    """Export each season, the latest first, and then the leaderboards and the roster."""
    with access.documents.reading() as transaction:
        club, nights = Club.load_copy(transaction, id), seasons.nights_of(transaction, id)
    return download(club.title, worksheets(club, nights, access.voice), form)


@router.get("/api/clubs/{id}/attendance")
def attendance(
    id: str, access: TheAccess, zone: Zone = None, month: OneMonth = None
) -> list[monthly_attendance.Month]:
    """Get who came to each night, by month, the latest first."""
    with access.documents.reading() as transaction:
        club, nights = Club.load(transaction, id), seasons.nights_of(transaction, id)
    found = monthly_attendance.months(club, nights, zone)
    return [each for each in found if month in (None, each.month)]


@router.get("/api/clubs/{id}/attendance.{form}", response_class=Response)
def export_attendance(
    id: str, form: FileFormat, access: TheAccess, zone: Zone = None, month: OneMonth = None
) -> Response:
    """Export who came, with a worksheet for each month."""
    name = " ".join([access.voice.say(_("Attendance")), month or "", access.documents.load(Club, id).title])
    return download(
        name, monthly_attendance.worksheets(attendance(id, access, zone, month), access.voice), form
    )


@router.get("/club/{id}/attendance", include_in_schema=False)
def attendance_page(id: str, request: Request, access: TheAccess) -> Response:
    title = access.documents.load(Club, id).title
    return page(request, access.visitor, "club/attendance.html", {"club": id, "title": title}, title=title)


@router.get("/clubs", include_in_schema=False)
def clubs_page(request: Request, access: TheAccess) -> Response:
    return page(request, access.visitor, "club/clubs.html", clubs=access.documents.held(Club, access.keys))


@router.get("/club/{id}", include_in_schema=False)
def club_page(id: str, request: Request, access: TheAccess) -> Response:
    title = access.documents.load(Club, id).title
    return page(request, access.visitor, "club/club.html", {"club": id}, title=title)
