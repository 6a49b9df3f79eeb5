"""A club night's pages, and what only they ask for."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, StrictInt

from sobremesa.api import GAMES
from sobremesa.club import pad_view
from sobremesa.club.desk import no_such_paper, take
from sobremesa.club.nights import screens
from sobremesa.club.nights.evening import Evening, find_table
from sobremesa.club.nights.night import MOST_PEOPLE, Night
from sobremesa.club.pad import MOST_PLAYERS, Pad
from sobremesa.core import forms
from sobremesa.core.shapes import Json
from sobremesa.storage.papers import Drawer, Paper
from sobremesa.tables.errors import NotFound
from sobremesa.web.codes import qr_code
from sobremesa.web.described import described
from sobremesa.web.papers import After, Clerk, TheClerk
from sobremesa.web.rendering import page
from sobremesa.web.visitor import TheHall

router = APIRouter(include_in_schema=False)


class Seats(BaseModel):
    seats: Annotated[list[StrictInt], Field(max_length=MOST_PLAYERS)]


@router.get("/nights")
def nights(clerk: TheClerk, club: str | None = None) -> Response:
    if club is not None and clerk.find(club).kind != "club":
        raise no_such_paper()
    with clerk.desk.reading() as drawer:
        mine = [(each.id, Night.of(each)) for each in drawer.held_by(clerk.keys) if each.kind == Night.kind]
    games = [described(game, clerk.voice) for game in GAMES.values() if not game.caller]
    data = {"games": games, "most": MOST_PEOPLE, "club": club}
    return page(clerk.request, clerk.visitor, "club/nights.html", data, nights=mine, club=club)


@router.get("/night/{id}")
def night_page(id: str, clerk: TheClerk) -> Response:
    return _page(id, clerk, "page")


@router.get("/night/{id}/screen")
def big_screen(id: str, clerk: TheClerk) -> Response:
    return _page(id, clerk, "screen")


@router.get("/night/{id}/print/{what}")
def printout(id: str, what: Literal["seating", "cards", "standings"], clerk: TheClerk) -> Response:
    with clerk.desk.reading() as drawer:
        evening = Evening.read(drawer, Night.paper(drawer, id))
    tables = evening.game.tables if what == "cards" and evening.night.games else []
    pads = {table.pad: pad_view.view(evening.pad(table), clerk.voice) for table in tables}
    return _page(id, clerk, "print", what=what, pads=pads)


@router.get("/night/{id}/table/{pad}")
def seats_page(id: str, pad: str, clerk: TheClerk) -> Response:
    return _page(id, clerk, "seats", pad=pad)


def _page(id: str, clerk: Clerk, script: str, **more: object) -> Response:
    with clerk.desk.reading() as drawer:
        night = Night.of(Night.paper(drawer, id))
    rules, say = night.rules.house_rules, clerk.voice.say
    book = rules.rulebook(night.rulebook)
    asked = forms.form(rules, book, night.size, night.options, clerk.voice)["questions"]
    sets = [each["answers"] for each in asked if each["name"] == "set"]
    chosen = [each["answer"] for answers in sets for each in answers if each["value"] == night.options["set"]]
    data = {
        "night": id,
        "rules": [say(night.rules.title), say(book.title), *chosen],
        "reach": clerk.request.app.state.address.reach,
        **more,
    }
    template = "club/night_screen.html" if script == "screen" else "club/night.html"
    return page(clerk.request, clerk.visitor, template, data, title=night.title, entry=script)


@router.get("/night/{id}/table/{pad}/link")
def seats_link(id: str, pad: str, clerk: TheClerk) -> dict[str, str]:
    with clerk.desk.writing() as drawer:
        find_table(Night.of(paper := Night.paper(drawer, id)), pad)
        return {"link": f"{clerk.link(paper)}/table/{pad}#{clerk.key_to(pad, drawer)}"}


@router.get("/night/{id}/table/{pad}/qr.svg")
def seats_code(id: str, pad: str, clerk: TheClerk) -> Response:
    return qr_code(seats_link(id, pad, clerk)["link"])


@router.get("/api/nights/{id}/tables/{pad}")
def seats(id: str, pad: str, clerk: TheClerk, after: After = None) -> Response:
    """Which seats of a table on screen have been taken."""

    def view(content: Pad, paper: Paper, drawer: Drawer) -> Json:
        game, table = find_table(night := Night.of(Night.paper(drawer, id)), pad)
        browsers = table.screen.browsers if table.screen else []
        return {
            "game": game,
            "number": table.number,
            "rated": night.rated,
            "names": [player.name for player in content.players],
            "seats": [each and ("mine" if each in clerk.visitor.keys else "taken") for each in browsers],
            "table": table.screen.table if table.screen and table.screen.opened else None,
        }

    return clerk.show(Pad, pad, view, after)


@router.post("/api/nights/{id}/tables/{pad}/seats")
def take_seats(id: str, pad: str, body: Seats, clerk: TheClerk, hall: TheHall) -> Response:
    """Whoever holds the table's pad may."""
    with clerk.desk.writing() as drawer:
        take(drawer, pad, clerk.keys)
        evening = Evening(Night.of(paper := Night.paper(drawer, id)), paper, drawer)
        screen = screens.take_seats(evening, pad, body.seats, clerk.visitor.key)
        evening.night.write_on(drawer, paper)
    screens.catch_up(clerk.desk, hall, id)
    with suppress(NotFound):  # it has not opened yet
        screens.hand_over(hall, screen, body.seats, clerk.visitor.key)
    return seats(id, pad, clerk)
