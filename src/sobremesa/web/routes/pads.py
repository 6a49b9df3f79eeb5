"""Score pads."""

import secrets
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from sobremesa.api import GAMES
from sobremesa.club import entries, pad_view
from sobremesa.club.nights.results import whereabouts
from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS, Pad
from sobremesa.club.sheets import export
from sobremesa.club.sheets.writing import Form
from sobremesa.core.shapes import Json
from sobremesa.storage.papers import Drawer, Paper
from sobremesa.tables.errors import Forbidden
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.described import described
from sobremesa.web.papers import After, TheClerk
from sobremesa.web.rendering import page
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import OptionValues, Short
from sobremesa.words import _

router = APIRouter(tags=["pads"])

ORGANISERS = (entries.Join, entries.Rename, entries.Start, entries.Stop)
"""At a club night, these go through the night."""


class Ruled(BaseModel):
    game: Short = "mexican-train"
    rulebook: Short | None = None
    options: OptionValues = {}
    players: list[str]

    def pad(self) -> Pad:
        return Pad.blank(self.game, self.rulebook, self.options, self.players)


class Stay(BaseModel):
    start: entries.Points = Field(0, description="The total on which a latecomer began.")
    joined: int = Field(0, ge=0, le=MOST_ROUNDS, description="The first round played, from 0.")
    left: int | None = Field(None, ge=0, le=MOST_ROUNDS, description="The first round missed.")


class NewPad(Ruled, Secretive):
    scores: Annotated[list[list[entries.Points | None]], Field(max_length=MOST_ROUNDS)] = []
    stays: Annotated[list[Stay], Field(max_length=MOST_PLAYERS)] = []


class Entering(Guarded):
    entry: entries.Entry


@router.post("/api/pads", status_code=201)
def open_pad(body: NewPad, clerk: TheClerk) -> dict[str, Any]:
    """The answer has `pad` and a `token` that can write on it. Who starts is chosen by lot."""
    pad = body.pad()
    for player, stay in zip(pad.players, body.stays, strict=False):
        player.start, player.joined, player.left = stay.start, min(stay.joined, len(body.scores)), stay.left
    pad.fill(body.scores)
    pad.first = secrets.randbelow(len(pad.players))
    return clerk.open(body, pad)


@router.post("/api/pads/blank", include_in_schema=False)
def blank(body: Ruled, clerk: TheClerk) -> dict[str, Any]:
    """To print. Nothing is stored."""
    return pad_view.view(body.pad(), clerk.voice)


@router.get("/api/pads/{id}")
def look(id: str, clerk: TheClerk, after: After = None) -> Response:
    def view(pad: Pad, paper: Paper, drawer: Drawer) -> Json:
        return {**pad_view.view(pad, clerk.voice), "where": whereabouts(drawer, paper)}

    return clerk.show(Pad, id, view, after)


@router.post("/api/pads/{id}/entries")
def enter(id: str, body: Entering, clerk: TheClerk) -> Response:
    """Write on the pad. The answer comes once it is stored."""

    def write(pad: Pad, paper: Paper, drawer: Drawer) -> None:
        if paper.parent and isinstance(body.entry, ORGANISERS):
            raise Forbidden("not-organiser", _("The organiser does that, on the night's page."))
        if (
            (where := whereabouts(drawer, paper))
            and where["finished"]
            and not drawer.is_held(where["id"], clerk.keys)
        ):
            raise Forbidden(
                "night-finished", _("The night is finished. Only its organiser can correct a score now.")
            )
        entries.enter(pad, body.entry)

    clerk.change(Pad, id, body, write)
    return look(id, clerk)


@router.get("/api/pads/{id}/sheet.{form}", response_class=Response)
def spreadsheet(id: str, form: Form, clerk: TheClerk) -> Response:
    with clerk.desk.reading() as drawer:
        pad = Pad.of(paper := Pad.paper(drawer, id))
    title = clerk.voice.say(pad.rules.title)
    return download(
        f"{title} {date.fromtimestamp(paper.changed_at)}", {title: export.rows(pad, clerk.voice)}, form
    )


@router.get("/pads", include_in_schema=False)
def pads_page(request: Request, clerk: TheClerk) -> Response:
    mine = pad_view.held(clerk.desk, clerk.keys)
    games = [described(game, clerk.voice) for game in GAMES.values() if not game.caller]
    return page(request, clerk.visitor, "club/pads.html", {"games": games, "most": MOST_PLAYERS}, pads=mine)


@router.get("/pad/{id}", include_in_schema=False)
def pad_page(id: str, request: Request, clerk: TheClerk) -> Response:
    with clerk.desk.reading() as drawer:
        Pad.paper(drawer, id)
    return page(request, clerk.visitor, "club/pad.html", {"pad": id})
