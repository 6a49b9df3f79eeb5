"""A club night's pages, and the routes that only those pages use."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, StrictInt

from sobremesa.api import GAMES
from sobremesa.club import pad_view
from sobremesa.club.club import Club
from sobremesa.club.documents import find_for_update
from sobremesa.club.nights import screens
from sobremesa.club.nights.loaded import LoadedNight, find_table
from sobremesa.club.nights.night import MOST_PEOPLE, Night
from sobremesa.club.pad import MOST_PLAYERS, Pad
from sobremesa.core import forms
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction
from sobremesa.tables.errors import NotFound
from sobremesa.tables.runtime.store import TableStore
from sobremesa.web.documents import After, DocumentAccess, TheAccess
from sobremesa.web.game_info import game_info
from sobremesa.web.qr import qr_code
from sobremesa.web.rendering import page
from sobremesa.web.state import TheStore, state_of

router = APIRouter(include_in_schema=False)


class Seats(BaseModel):
    seats: Annotated[list[StrictInt], Field(max_length=MOST_PLAYERS)]


@router.get("/nights")
def nights(access: TheAccess, club: str | None = None) -> Response:
    if club is not None:
        access.documents.load(Club, club)
    mine = [(each.id, Night.of(each)) for each in access.documents.held(Night, access.keys)]
    games = [game_info(game, access.voice) for game in GAMES.values() if game.has_score_pad]
    data = {"games": games, "most": MOST_PEOPLE, "club": club}
    return page(access.request, access.visitor, "club/nights.html", data, nights=mine, club=club)


@router.get("/night/{id}")
def night_page(id: str, access: TheAccess) -> Response:
    return _page(id, access, "page")


@router.get("/night/{id}/screen")
def big_screen(id: str, access: TheAccess) -> Response:
    return _page(id, access, "screen")


@router.get("/night/{id}/print/{what}")
def printout(id: str, what: Literal["seating", "cards", "standings"], access: TheAccess) -> Response:
    voice = access.voice
    with access.documents.reading() as transaction:
        loaded = LoadedNight.read(transaction, Night.document(transaction, id))
        tables = loaded.current_game.tables if what == "cards" and loaded.night.games else []
        pads = {table.pad: pad_view.view(loaded.pad(table), voice) for table in tables}
    return _page(id, access, "print", what=what, pads=pads)


@router.get("/night/{id}/table/{pad}")
def seats_page(id: str, pad: str, access: TheAccess) -> Response:
    return _page(id, access, "seats", pad=pad)


def _page(id: str, access: DocumentAccess, script: str, **more: object) -> Response:
    night = access.documents.load(Night, id)
    rules, say = night.game_rules.house_rules, access.voice.say
    book = rules.rulebook(night.rulebook)
    data = {
        "night": id,
        "rules": list(map(say, [night.game_rules.title, book.title, *forms.heading(rules, night.options)])),
        **more,
    }
    template = "club/night_screen.html" if script == "screen" else "club/night.html"
    return page(access.request, access.visitor, template, data, title=night.title, entry=script)


@router.get("/night/{id}/table/{pad}/link")
def seats_link(id: str, pad: str, access: TheAccess) -> dict[str, str]:
    with access.documents.writing() as transaction:
        find_table(Night.of(document := Night.document(transaction, id)), pad)
        return {"link": f"{access.link(document)}/table/{pad}#{access.link_key(pad, transaction)}"}


@router.get("/night/{id}/table/{pad}/qr.svg")
def seats_code(id: str, pad: str, access: TheAccess) -> Response:
    return qr_code(seats_link(id, pad, access)["link"])


@router.get("/api/nights/{id}/tables/{pad}")
async def seats(id: str, pad: str, access: TheAccess, after: After = None) -> Response:
    """Say which seats of a table on screen have been taken."""

    def view(content: Pad, document: Document, transaction: Transaction) -> Json:
        game, table = find_table(night := Night.load(transaction, id), pad)
        browsers = table.screen.browsers if table.screen else []
        return {
            "game": game,
            "number": table.number,
            "rated": night.rated,
            "names": [player.name for player in content.players],
            "seats": [each and ("mine" if each in access.visitor.keys else "taken") for each in browsers],
            "table": table.screen.table if table.screen and table.screen.opened else None,
        }

    return await access.show(Pad, pad, view, after)


@router.post("/api/nights/{id}/tables/{pad}/seats")
async def take_seats(id: str, pad: str, body: Seats, access: TheAccess, store: TheStore) -> Response:
    """Take seats at a table on screen. Whoever holds the table's pad may."""
    await run_in_threadpool(_take_seats, id, pad, body, access, store)
    return await seats(id, pad, access)


def _take_seats(id: str, pad: str, body: Seats, access: DocumentAccess, store: TableStore) -> None:
    portrait = state_of(access.request).visitors.settings(access.visitor.key).get("portrait")
    with access.documents.writing() as transaction:
        find_for_update(transaction, pad, access.keys)
        loaded = LoadedNight.to_change(transaction, id)
        screen = screens.take_seats(loaded, pad, body.seats, access.visitor.key, portrait)
        loaded.save()
    screens.catch_up(access.documents, store, id)
    with suppress(NotFound):  # it has not opened yet
        screens.hand_over(store, screen, body.seats, access.visitor.key)
