"""The pages."""

from typing import Any

from fastapi import APIRouter, Request, Response

from sobremesa.api import GAMES
from sobremesa.core import forms
from sobremesa.core.game import Game
from sobremesa.core.shapes import Json
from sobremesa.storage.logs import Listing
from sobremesa.tables.errors import NotFound
from sobremesa.tables.table import unnamed
from sobremesa.web.rendering import page, terms_of
from sobremesa.web.visitor import TheHall, TheVisitor, language_of
from sobremesa.words import Voice, _

router = APIRouter(include_in_schema=False)

STRENGTHS = {"easy": _("Easy"), "steady": _("Steady")}


@router.get("/")
def home(request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    voice = Voice(language_of(request))
    lines = [_line(listing, voice) for listing in hall.logs.held_by(visitor.keys)]
    games = [_described(game, voice) for game in GAMES.values()]
    unfinished = [line for line in lines if not line["over"] and not line["guided"]]
    return page(
        request, visitor, "home.html", {"games": games}, games=games, unfinished=unfinished, new=not lines
    )


@router.get("/matches")
def matches(request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    voice = Voice(language_of(request))
    lines = [_line(listing, voice) for listing in hall.logs.held_by(visitor.keys)]
    return page(request, visitor, "matches.html", lines=lines)


@router.get("/new/{game}")
def setup(game: str, request: Request, visitor: TheVisitor) -> Response:
    described = _described(_game(game), Voice(language_of(request)))
    return page(request, visitor, "setup.html", {"game": described}, game=described)


@router.get("/about/{game}")
def about(game: str, request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, f"about/{_game(game).name}.html", game=_game(game))


@router.get("/t/{table}")
def table_page(table: str, request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    language = language_of(request)
    with hall.look(table) as found:
        terms = terms_of(found.match.rulebook, language)
        data = {"table": table, "game": found.game.name, "mine": found.seats_of(visitor.keys), "terms": terms}
    return page(request, visitor, "table.html", data, game=found.game, games=[found.game.name])


@router.get("/t/{table}/rules")
def rules(table: str, request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    language = language_of(request)
    with hall.look(table) as found:
        game, book, face_up = found.game, found.match.rulebook, found.setup["face_up"]
        sections = forms.rules_in_force(game.house_rules, found.match.options, found.voice(language))
    return page(
        request, visitor, "rules.html", table=table, game=game, book=book, sections=sections, face_up=face_up
    )


@router.get("/t/{table}/replay")
def replay_table(table: str, request: Request, hall: TheHall, visitor: TheVisitor) -> Response:
    with hall.look(table) as found:
        names = found.voice(language_of(request)).names
        data = {"table": table, "names": names, "colours": [chair.colour for chair in found.chairs]}
    return page(request, visitor, "replay.html", data, games=GAMES)


@router.get("/replay")
def replay_file(request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, "replay.html", games=GAMES)


@router.get("/restore")
def restore(request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, "restore.html")


def _game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise NotFound("not-found", _("There is nothing at this address."))
    return GAMES[name]


def _described(game: Game[Any], voice: Voice) -> Json:
    rules = game.house_rules
    rulebooks = [
        {
            "name": book.name,
            "title": voice.say(book.title),
            "about": voice.say(book.about),
            "face_up": book.face_up,
            "switches": [
                {"label": voice.say(switch.label), "option": switch.option, "value": switch.value}
                for switch in book.switches
            ],
        }
        for book in rules.rulebooks
    ]
    return {
        "name": game.name,
        "title": voice.say(game.title),
        "seats": [rules.seats[0], rules.seats[-1]],
        "rulebooks": rulebooks,
        "strengths": {name: voice.say(label) for name, label in STRENGTHS.items()},
    }


def _line(listing: Listing, voice: Voice) -> Json:
    """One of the visitor's games, for a list."""
    summary, game = listing.summary, GAMES[listing.summary["game"]]
    names = [name or voice.say(unnamed(seat)) for seat, name in enumerate(summary["names"])]
    me = listing.seats[0] if len(set(listing.seats)) == 1 else None
    return {
        **summary,
        "table": listing.table,
        "changed_at": listing.changed_at,
        "title": voice.say(game.title),
        "rulebook": voice.say(game.house_rules.rulebook(summary["rulebook"]).title),
        "others": [name for seat, name in enumerate(names) if seat != me],
        "winners": [names[seat] for seat in summary["winners"]],
        "won": me in summary["winners"],
        "my_turn": me in summary["waiting"],
    }
