"""Clubs: a roster, seasons of nights, and a leaderboard."""

from datetime import date
from typing import Any

from fastapi import APIRouter, Request, Response

from sobremesa.club import seasons
from sobremesa.club.club import Change, Club, Season
from sobremesa.club.nights.night import read_title
from sobremesa.club.sheets.writing import Form
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, TheAccess
from sobremesa.web.rendering import page
from sobremesa.web.routes.sheets import download
from sobremesa.words import _

router = APIRouter(tags=["clubs"])

SEASON = {
    "place": _("Place"), "name": _("Name"), "points": _("Points"),
    "wins": _("Games won"), "games": _("Games"), "nights": _("Nights"),
}  # fmt: skip
LEADERBOARD = {"place": _("Place"), "name": _("Name"), "rating": _("Rating"), "games": _("Games")}


class NewClub(Secretive):
    title: str


class Changing(Guarded):
    change: Change


@router.post("/api/clubs", status_code=201)
def open_club(body: NewClub, access: TheAccess) -> dict[str, Any]:
    """The answer has `club` and a `token` that can change it."""
    first = Season(title=str(date.today().year), began=0)
    return access.open(body, Club(title=read_title(body.title), seasons=[first]))


@router.get("/api/clubs/{id}")
def look(id: str, access: TheAccess, after: After = None) -> Response:
    def view(club: Club, document: Document, transaction: Transaction) -> Json:
        return seasons.view(club, seasons.nights_of(transaction, id), access.voice)

    return access.show(Club, id, view, after)


@router.post("/api/clubs/{id}/changes")
def change(id: str, body: Changing, access: TheAccess) -> Response:
    with access.documents.reading() as transaction:  # not while the database is held
        nights = seasons.nights_of(transaction, Club.document(transaction, id).id)

    def make(club: Club, document: Document, transaction: Transaction) -> None:
        club.meet(nights)
        body.change.make(club, nights)

    access.change(Club, id, body, make)
    return look(id, access)


@router.get("/api/clubs/{id}/seasons.{form}", response_class=Response)
def export(id: str, form: Form, access: TheAccess) -> Response:
    """Each season, the latest first; then the leaderboards and the roster."""
    say = access.voice.say
    with access.documents.reading() as transaction:
        view = seasons.view(
            Club.of(Club.document(transaction, id)), seasons.nights_of(transaction, id), access.voice
        )

    def rows(title: str, columns: Json, lines: list[Json]) -> list[list[Any]]:
        return [
            [title],
            list(map(say, columns.values())),
            *([line[key] for key in columns] for line in lines),
        ]

    pages = {
        say(_("Season {number}", number=number)): rows(season["title"], SEASON, season["table"])
        for number, season in reversed(list(enumerate(view["seasons"], 1)))
    }
    pages |= {each["title"]: rows(each["title"], LEADERBOARD, each["lines"]) for each in view["leaderboards"]}
    pages[say(_("Roster"))] = rows(say(_("Roster")), {"name": _("Name")}, view["roster"])
    return download(view["title"], pages, form)


@router.get("/clubs", include_in_schema=False)
def clubs_page(request: Request, access: TheAccess) -> Response:
    with access.documents.reading() as transaction:
        mine = [each for each in transaction.held_by(access.keys) if each.kind == Club.kind]
    return page(request, access.visitor, "club/clubs.html", clubs=mine)


@router.get("/club/{id}", include_in_schema=False)
def club_page(id: str, request: Request, access: TheAccess) -> Response:
    with access.documents.reading() as transaction:
        title = Club.of(Club.document(transaction, id)).title
    return page(request, access.visitor, "club/club.html", {"club": id}, title=title)
