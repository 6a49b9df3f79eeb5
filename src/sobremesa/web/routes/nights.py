"""Club nights."""

import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Field, StrictBool, StrictInt

from sobremesa.club.desk import Desk, no_such_paper
from sobremesa.club.nights import changes, export, screens, seating
from sobremesa.club.nights.evening import Evening
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.view import view
from sobremesa.club.sheets.writing import Form
from sobremesa.core.errors import Refusal
from sobremesa.storage.papers import Drawer, Paper
from sobremesa.tables.hall import Hall
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.papers import After, Clerk, TheClerk
from sobremesa.web.routes import night_pages
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import OptionValues, Short
from sobremesa.web.visitor import TheHall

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
def open_night(body: NewNight, clerk: TheClerk) -> dict[str, Any]:
    """The answer has `night` and a `token` that can change it and all its pads."""
    if body.club is not None and clerk.find(body.club).kind != "club":
        raise no_such_paper()
    night = Night.blank(body.title, body.game, body.rulebook, body.options, body.size)
    night.welcome(body.names)
    night.rate(body.rated, body.club)
    return clerk.open(body, night, body.club)


@router.get("/api/nights/{id}")
def look(id: str, clerk: TheClerk, hall: TheHall, after: After = None) -> Response:
    """The people, the seating and the standings."""
    if after is None:
        screens.catch_up(clerk.desk, hall, id)
    else:
        _catch_up_once(clerk.desk, hall, id, int(time.time()))
    return clerk.show(Night, id, lambda night, paper, drawer: view(drawer, paper), after)


@lru_cache(maxsize=64)
def _catch_up_once(desk: Desk, hall: Hall, id: str, second: int) -> None:
    """However many follow the night."""
    screens.catch_up(desk, hall, id)


@router.post("/api/nights/{id}/changes")
def change(id: str, body: Changing, clerk: TheClerk, hall: TheHall) -> Response:
    """Do something as the organiser. The answer comes once it is stored."""

    def make(night: Night, paper: Paper, drawer: Drawer) -> None:
        body.change.make(Evening(night, paper, drawer))

    screens.catch_up(clerk.desk, hall, id)
    if isinstance(body.change, changes.Seat) and body.change.how == "mix":
        _mix_beforehand(id, clerk)
    clerk.change(Night, id, body, make)
    return look(id, clerk, hall)


def _mix_beforehand(id: str, clerk: Clerk) -> None:
    """A mix is remembered, so other tables' moves need not wait while it is searched for."""
    with suppress(Refusal), clerk.desk.reading() as drawer:
        if drawer.is_held(id, clerk.keys):
            seating.plan(Evening.read(drawer, Night.paper(drawer, id)), "mix")


@router.get("/api/nights/{id}/standings.{form}")
def spreadsheet(id: str, form: Form, clerk: TheClerk, hall: TheHall) -> Response:
    """The standings, and every table's totals."""
    screens.catch_up(clerk.desk, hall, id)
    with clerk.desk.reading() as drawer:
        evening = Evening.read(drawer, Night.paper(drawer, id))
    return download(evening.night.title, export.pages(evening, clerk.voice), form)
