"""A player's own page, with its export and its deletion, and the leaderboard if the operator wants one."""

from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response

from sobremesa.api import GAMES
from sobremesa.club.families.browsers import sole_member_keys
from sobremesa.club.families.family import Family
from sobremesa.club.families.leaving import forget_device
from sobremesa.club.ratings.bots import fixed_ratings
from sobremesa.club.ratings.career import Career, Played, Rounds, Shown, career, count_rounds
from sobremesa.club.ratings.players import PlayerStore
from sobremesa.club.ratings.skill import title_of
from sobremesa.club.sheets.writing import Rows
from sobremesa.tables.errors import NotFound
from sobremesa.tables.runtime.outcome import match_id
from sobremesa.tables.runtime.store import TableStore
from sobremesa.tables.table import unnamed
from sobremesa.web.documents import TheAccess
from sobremesa.web.rendering import page
from sobremesa.web.routes.sheets import download
from sobremesa.web.settings import Settings
from sobremesa.web.state import TheStore, limit_rate, state_of
from sobremesa.web.visitor import TheCredentials, TheVisitor, Visitor, language_of, settings_of
from sobremesa.words import Voice, _

router = APIRouter(tags=["players"])

MOST_LISTED = 50
MOST_LEADERS = 100
BOTS = {"easy": _("Easy"), "steady": _("Steady"), "master": _("Master")}


class Player(Career):
    rounds: list[Rounds]
    name: str | None
    settings: Settings


def _player(request: Request, store: TableStore, visitor: Visitor) -> Player:
    players, settings = PlayerStore(store), settings_of(request)
    keys = visitor.keys | sole_member_keys(state_of(request).documents, visitor.keys)
    # The finished are read first, so that a match that ends meanwhile is not counted twice.
    finished = players.matches_of(keys)
    return Player(
        **dict(career(finished, keys, visitor.key)),
        rounds=count_rounds(finished + players.unfinished_of(keys), keys),
        name=settings.name,
        settings=settings,
    )


@router.get("/api/me/player")
def export(request: Request, store: TheStore, visitor: TheVisitor) -> Player:
    """Get this browser's name, settings, finished matches, counts of rounds, and ratings."""
    return _player(request, store, visitor)


@router.get("/api/me/player.csv", response_class=Response)
def export_a_sheet(request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    """Export this browser's finished matches, one a row."""
    voice = Voice(language_of(request))
    title = voice.say(_("My games"))
    return download(title, {title: _rows(_player(request, store, visitor).matches, voice)}, "csv")


@router.delete("/api/me/player", status_code=204)
def delete(store: TheStore, visitor: TheVisitor, access: TheAccess) -> None:
    """Delete this browser's name, settings, results, ratings and tables, and give up its seats at others'.

    In each family, its member leaves and her name is deleted. A device that several share is only signed out.
    A member's token names her in place of the cookie.
    """
    is_a_members = access.documents.held(Family, access.keys)
    forget_device(access.documents, store, access.keys if is_a_members else visitor.keys)
    PlayerStore(store).delete(visitor.keys)


@router.get("/api/tables/{table}/rating")
def rating(table: str, store: TheStore, credentials: TheCredentials) -> Shown | None:
    """Get the client's rating after this match, or null if the match is not over or was not rated."""
    with store.locked(table) as found:
        seat, id = found.seat_of(credentials), match_id(found)
        keys = {found.dealt_to[seat].browser or ""} if seat < len(found.dealt_to) else set()
    played = career(PlayerStore(store).matches_of(keys), keys).matches
    return next((each.rating for each in played if each.id == id), None)


@router.get("/player", include_in_schema=False)
def player_page(request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    voice, own = Voice(language_of(request)), _player(request, store, visitor)
    charts = {
        each.ladder: {
            "ratings": [rating.model_dump(include={"number", "provisional"}) for rating in each.ratings],
            "bots": {voice.say(BOTS[bot]): fixed.number for bot, fixed in fixed_ratings(each.ladder).items()},
        }
        for each in own.ladders
        if each.ratings
    }
    leaderboard = state_of(request).address.leaderboard
    return page(
        request,
        visitor,
        "club/player.html",
        {"charts": charts, "leaderboard": leaderboard},
        games={each.ladder: each.game for each in own.ladders}
        | {each.ladder: each.game for each in own.rounds},
        standings={each.ladder: each for each in own.ladders},
        rounds={each.ladder: each for each in own.rounds},
        latest=own.matches[::-1][:MOST_LISTED],
        more=len(own.matches) > MOST_LISTED,
        leaderboard=leaderboard,
        is_rated=lambda game: GAMES[game].can_be_rated,
        counts_wins=lambda played: GAMES[played.game].objective(played.options).counts_wins,
        title_of=lambda ladder: title_of(ladder, voice),
        others_of=lambda played: _others(played, voice),
        partner_of=lambda played: _partner(played, voice),
    )


@router.get("/leaderboard", include_in_schema=False)
def leaderboard_page(request: Request, store: TheStore, visitor: TheVisitor) -> Response:
    if not state_of(request).address.leaderboard:
        raise NotFound("not-found", _("There is nothing at this address."))
    limit_rate(request, "replays")
    voice = Voice(language_of(request))
    boards = {
        title_of(name, voice): rows[:MOST_LEADERS]
        for name, rows in sorted(PlayerStore(store).leaders().items())
    }
    return page(request, visitor, "club/leaderboard.html", boards=boards, me=visitor.key)


def _others(played: Played, voice: Voice) -> list[str]:
    return [each.name or voice.say(unnamed(each.seat)) for each in played.others]


def _partner(played: Played, voice: Voice) -> str | None:
    names = zip(played.others, _others(played, voice), strict=True)
    return next((name for each, name in names if each.partner), None)


def _rows(matches: list[Played], voice: Voice) -> Rows:
    titles = (
        _("Date (UTC)"), _("Game played"), _("Rulebook"), _("Played with"), _("Rounds"), _("Place"),
        _("Score"), _("Won"), _("Gave up"), _("Rating"), _("Provisional"),
    )  # fmt: skip
    no_yes = voice.say(_("No")), voice.say(_("Yes"))
    rows = [
        [
            f"{datetime.fromtimestamp(each.at, UTC):%Y-%m-%d %H:%M}",
            title_of(each.ladder, voice),
            voice.say(GAMES[each.game].house_rules.rulebook(each.rulebook).title),
            ", ".join(_others(each, voice)),
            each.rounds,
            each.place,
            each.score,
            no_yes[each.won],
            no_yes[each.gave_up],
            each.rating.number if each.rating else None,
            no_yes[each.rating.provisional] if each.rating else None,
        ]
        for each in matches
    ]
    return [list(map(voice.say, titles)), *rows]
