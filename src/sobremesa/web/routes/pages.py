"""The HTML pages of the home screen and of tables."""

from fastapi import APIRouter, Request, Response

from sobremesa.api import GAMES
from sobremesa.club.families.family import Family, former_keys
from sobremesa.club.families.now import families_now
from sobremesa.club.nights.scorekeeper import is_at_a_night, night_for
from sobremesa.club.pad_view import unfinished_pads
from sobremesa.core import forms
from sobremesa.core.validation import Json
from sobremesa.search.game import AnyGame
from sobremesa.storage.logs import Listing
from sobremesa.tables.chat import PHRASES
from sobremesa.tables.daily import forbid_watching
from sobremesa.tables.errors import NotFound, not_your_seat
from sobremesa.tables.table import Table, unnamed
from sobremesa.web.game_info import game_info
from sobremesa.web.owner import note_invited
from sobremesa.web.qr import qr_code
from sobremesa.web.rendering import page, terms_of
from sobremesa.web.state import TheStore, origin_of, state_of
from sobremesa.web.visitor import TheVisitor, check_may_watch, language_and_deck_of, language_of, with_members
from sobremesa.words import Voice, _

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    voice = Voice(language_of(request))
    documents, keys = state_of(request).documents, with_members(request, visitor.keys)
    families = families_now(documents, store, visitor.keys)
    with documents.reading() as transaction:
        former = transaction.ids_held_by(former_keys(visitor.keys), Family.kind)
    shown = {game["table"] for family in families for game in family["games"]}
    lines = [_list_entry(listing, voice) for listing in store.logs.held_by(keys, in_play=True)]
    games = [game_info(game, voice) for game in GAMES.values()]
    unfinished = [line for line in lines if not (line["over"] or line["guided"] or line["table"] in shown)]
    pads = unfinished_pads(documents, visitor.keys)
    return page(
        request,
        visitor,
        "home.html",
        {"games": games, "families": families, "former_families": former},
        games=games,
        unfinished=unfinished,
        new=not families and not store.logs.holds_any(keys),
        pads=pads,
    )


@router.get("/matches")
def matches(request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    voice = Voice(language_of(request))
    lines = [
        _list_entry(listing, voice) for listing in store.logs.held_by(with_members(request, visitor.keys))
    ]
    return page(request, visitor, "matches.html", lines=lines)


@router.get("/new/{game}")
def setup_form(game: str, request: Request, visitor: TheVisitor) -> Response:
    shown = game_info(_game(game), Voice(language_of(request)))
    return page(request, visitor, "setup.html", {"game": shown}, game=shown)


@router.get("/about/{game}")
def about(game: str, request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, f"about/{_game(game).name}.html", game=_game(game))


@router.get("/t/{table}")
@router.get("/t/{table}/screen")
def table_page(table: str, request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    """A table's page. At /screen it is a spectator even in a browser that has a seat, so it shows no hand."""
    voice, screen = Voice(language_of(request)), request.url.path.endswith("/screen")
    with store.locked(table) as found:
        game, mine = found.game, [] if screen else found.seats_of(with_members(request, visitor.keys))
        series, family = found.series, found.setup.family
        if not mine:
            forbid_watching(found)
    if mine and game.coach:
        store.search.load(game)  # so that it is ready for the first hint
    documents = state_of(request).documents
    at_a_night = bool(mine) and is_at_a_night(documents, table)
    data = {
        "table": table,
        "series": series,
        "family": family,
        "game": game_info(game, voice),
        "mine": mine,
        "screen": screen,
        "at_a_night": at_a_night,
        "night": night_for(documents, table, visitor.keys) if at_a_night else None,
        "phrases": {name: voice.say(phrase) for name, phrase in PHRASES.items()},
    }
    response = page(request, visitor, "table.html", data, game=game, mode="screen" * screen)
    note_invited(request, response)
    return response


@router.get("/t/{table}/qr.svg")
def invitation(table: str, request: Request, store: TheStore) -> Response:
    with store.locked(table) as found:
        forbid_watching(found)
        link = f"{origin_of(request)}/t/{table}"
    return qr_code(link)


@router.get("/join")
def join(request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, "join.html")


@router.get("/t/{table}/rules")
def rules(table: str, request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    reader = language_and_deck_of(request)
    with store.locked(table) as found:
        check_may_watch(request, found)
        game, book, face_up = found.game, found.match.rulebook, found.setup.face_up
        options = found.match.public_view(False)["options"]  # with the latest round's own
        sections = forms.rules_in_force(game.house_rules, options, found.voice(*reader))
    return page(
        request, visitor, "rules.html", table=table, game=game, book=book, sections=sections, face_up=face_up
    )


@router.get("/t/{table}/replay")
def replay_table(table: str, request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    with store.locked(table) as found:
        check_may_watch(request, found)
        mine = found.seats_of(with_members(request, visitor.keys))
        players = _players(found, language_of(request), mine)
        calls = None if found.setup.host_plays else found.host
        onlookers = [seat for seat, chair in enumerate(found.chairs) if calls and chair.person == calls]
    me = mine[0] if len(mine) == 1 else None
    data = {"table": table, "players": players, "me": me, "onlookers": onlookers}
    return page(request, visitor, "replay.html", data)


@router.get("/t/{table}/review")
def review(table: str, request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    language = language_of(request)
    with store.locked(table) as found:
        if not (mine := found.seats_of(with_members(request, visitor.keys))):
            raise not_your_seat()
        if not found.game.coach:
            raise _nothing_here()
        game = found.game
        data = {
            "table": table,
            "game": game.name,
            "mine": mine,
            "players": _players(found, language, mine),
            "terms": terms_of(found.match.rulebook, language),
            "objective": game.objective(found.match.options)._asdict(),
            "rounds": len(found.match.scores),
            "daily": found.setup.daily,
        }
    return page(request, visitor, "review.html", data, game=game)


@router.get("/replay")
def replay_file(request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, "replay.html")


@router.get("/restore")
def restore(request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, "restore.html")


def _players(table: Table, language: str, mine: list[int]) -> list[Json]:
    """Return the players as the table's page shows them, where a reader with no name is "You"."""
    voice = table.voice(language)
    names = [
        voice.say(_("You")) if mine == [seat] and not table.chairs[seat].name else name
        for seat, name in enumerate(voice.names)
    ]
    return [
        {"name": name, "colour": colour, "portrait": chair.portrait, "bot_from": chair.bot_from}
        for name, colour, chair in zip(names, voice.colours, table.chairs, strict=True)
    ]


def _game(name: str) -> AnyGame:
    if name not in GAMES:
        raise _nothing_here()
    return GAMES[name]


def _nothing_here() -> NotFound:
    return NotFound("not-found", _("There is nothing at this address."))


def _list_entry(listing: Listing, voice: Voice) -> Json:
    """Return one of the visitor's games as a list of games shows it."""
    summary, game = listing.summary, GAMES[listing.summary["game"]]
    names = [name or voice.say(unnamed(seat)) for seat, name in enumerate(summary["names"])]
    for seat in summary.get("replaced", []):
        names[seat] = voice.say(_("{name} (computer)", name=names[seat]))
    ranked = summary.get("with_paper") or {"players": [], "winners": summary["winners"]}
    everybody = names + [
        each["name"]
        or voice.say(
            _("Paper board {number}", number=each["board"]) if each["board"] else _("Store-bought board")
        )
        for each in ranked["players"]
    ]
    me = listing.seats[0] if len(set(listing.seats)) == 1 else None
    return {
        "rated": False,
        **summary,
        "table": listing.table,
        "changed_at": listing.changed_at,
        "title": voice.say(game.title),
        "rulebook": voice.say(game.house_rules.rulebook(summary["rulebook"]).title),
        "others": [name for seat, name in enumerate(names) if seat not in (me, *summary.get("empty", []))],
        "winners": [everybody[seat] for seat in ranked["winners"]],
        "won": me in ranked["winners"],
        "my_turn": me in summary["waiting"],
    }
