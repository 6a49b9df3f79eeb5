"""Score pads."""

import secrets
from dataclasses import asdict
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from sobremesa.api import GAMES
from sobremesa.club import entries, pad_view
from sobremesa.club.families.family import Family
from sobremesa.club.families.wins.pads import NewFamilyPad, count_pad
from sobremesa.club.nights import screens
from sobremesa.club.nights.view import pad_in_night
from sobremesa.club.pad import MOST_PLAYERS, MOST_ROUNDS, Pad, night_of
from sobremesa.club.sheets import export
from sobremesa.club.sheets.resuming import Progress, Stay, resumed
from sobremesa.club.sheets.writing import FileFormat
from sobremesa.core.validation import Json, new_name
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import Forbidden
from sobremesa.web.bodies import Guarded, Secretive
from sobremesa.web.documents import After, TheAccess
from sobremesa.web.game_info import game_info
from sobremesa.web.rendering import page
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import OptionValues, Short
from sobremesa.web.state import TheStore
from sobremesa.words import _

router = APIRouter(tags=["pads"])

NIGHTS_ENTRIES = (entries.Join, entries.Rename)
"""The entries that a night's pad refuses, because the organiser makes them as changes to the night."""
ORGANISERS_ENTRIES = (entries.Start, entries.Stop)
"""The entries that a night's pad takes from the organiser alone."""


class PadSetup(BaseModel):
    game: Short = "mexican-train"
    rulebook: Short | None = None
    options: OptionValues = {}
    players: list[str]

    def pad(self) -> Pad:
        return Pad.new(self.game, self.rulebook, self.options, self.players)


class NewPad(PadSetup, Secretive):
    scores: Annotated[list[list[entries.Points | None]], Field(max_length=MOST_ROUNDS)] = []
    stays: Annotated[list[Stay], Field(max_length=MOST_PLAYERS)] = []
    progress: Progress | None = Field(None, description="The rest of an exported pad's state.")
    family: Short | None = Field(
        None, description="The family that it counts for. Only a member may name one."
    )


class Entering(Guarded):
    entry: entries.Entry


@router.post("/api/pads", status_code=201)
def open_pad(body: NewPad, access: TheAccess) -> dict[str, Any]:
    """Create a pad, whose starter is drawn unless given. The answer has `pad` and a `token` to change it."""
    if body.family is not None:
        access.documents.load(Family, body.family).asking(access.keys)
    if not body.scores:  # an exported pad opens with the names that it has
        for name in body.players:
            new_name(name)
    stays, progress = body.stays, body.progress or Progress()
    if not body.progress:  # as with `join`, a latecomer plays from the next round at the latest
        stays = [stay.model_copy(update={"joined": min(stay.joined, len(body.scores))}) for stay in stays]
    pad = resumed(body.game, body.rulebook, body.options, body.players, body.scores, stays, progress)
    if progress.first is None:
        pad.first = secrets.randbelow(len(pad.players))
    if body.family is not None:
        return access.create(body, NewFamilyPad(**dict(pad), asked_by=access.keys), body.family, keep=False)
    return access.create(body, pad)


@router.post("/api/pads/blank", include_in_schema=False)
def blank(body: PadSetup, access: TheAccess) -> dict[str, Any]:
    """Get the view of an empty pad, for printing. Nothing is stored."""
    return pad_view.view(body.pad(), access.voice)


@router.get("/api/pads/{id}")
async def look(id: str, access: TheAccess, after: After = None) -> Response:
    def view(pad: Pad, document: Document, transaction: Transaction) -> Json:
        night = pad_in_night(transaction, document)
        where = night and {**asdict(night), "organises": transaction.is_held(night.id, access.keys)}
        # A pad's link is for anybody, so it tells only members which family it is of.
        ours = pad.in_family and document.parent and transaction.is_held(document.parent, access.keys)
        family = {"parent": night_of(document), "family": document.parent if ours else None}
        return {**pad_view.view(pad, access.voice), "where": where, **family}

    return await access.show(Pad, id, view, after)


@router.post("/api/pads/{id}/entries")
async def enter(id: str, body: Entering, access: TheAccess, store: TheStore) -> Response:
    """Make an entry on the pad. The answer is the pad's view, once the entry is stored."""

    def write(pad: Pad, document: Document, transaction: Transaction) -> None:
        night = pad_in_night(transaction, document)
        organises = night and transaction.is_held(night.id, access.keys)
        pair_leaves = isinstance(body.entry, entries.Leave) and body.entry.with_partner
        if night and (isinstance(body.entry, NIGHTS_ENTRIES) or pair_leaves):
            raise Forbidden("not-organiser", _("The organizer does that on the club night's page."))
        if night and isinstance(body.entry, ORGANISERS_ENTRIES) and not organises:
            raise Forbidden("not-organiser", _("Only the organizer can change that."))
        if night and night.finished and not organises:
            raise Forbidden(
                "night-finished", _("The night is finished. Only its organizer can correct a score now.")
            )
        entries.enter(pad, body.entry)
        count_pad(transaction, document, pad)

    await run_in_threadpool(access.change, Pad, id, body, write)
    await run_in_threadpool(screens.catch_up_pad, access.documents, store, id)
    return await look(id, access)


@router.get("/api/pads/{id}/sheet.{form}", response_class=Response)
def spreadsheet(id: str, form: FileFormat, access: TheAccess) -> Response:
    with access.documents.reading() as transaction:
        pad = Pad.of(document := Pad.document(transaction, id))
    title = access.voice.say(pad.game_rules.title)
    return download(
        f"{title} {date.fromtimestamp(document.changed_at)}", {title: export.rows(pad, access.voice)}, form
    )


@router.get("/pads", include_in_schema=False)
def pads_page(request: Request, access: TheAccess) -> Response:
    mine = pad_view.held_pads(access.documents, access.keys)
    games = [game_info(game, access.voice) for game in GAMES.values() if game.has_score_pad]
    return page(request, access.visitor, "club/pads.html", {"games": games, "most": MOST_PLAYERS}, pads=mine)


@router.get("/pad/{id}", include_in_schema=False)
def pad_page(id: str, request: Request, access: TheAccess) -> Response:
    access.documents.load(Pad, id)
    return page(request, access.visitor, "club/pad.html", {"pad": id})
