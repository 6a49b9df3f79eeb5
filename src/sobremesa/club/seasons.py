"""A club's seasons and leaderboards are worked out from its nights, so a correction shows at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import TypeVar

from sobremesa.club.caching import Cache
from sobremesa.club.club import Club, Member, Nights
from sobremesa.club.names import folded
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.summary import NightSummary, PersonSummary, summarise
from sobremesa.club.ratings.skill import Ranking, Rating, ladder, rate, title_of
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Transaction
from sobremesa.words import Voice


@dataclass(kw_only=True)
class Row:
    place: int | None = None
    name: str


@dataclass
class SeasonRow(Row):
    points: float
    wins: int
    games: int
    nights: int


@dataclass
class RatingRow(Row):
    rating: int
    games: int
    provisional: bool


@dataclass
class Leaderboard:
    ladder: str
    title: str
    lines: list[RatingRow]


R = TypeVar("R", bound=Row)

LINES_KEPT = 150_000
"""How many tables and people, over all nights, stay in memory. The largest night has 2,200."""

_summaries: Cache[NightSummary] = Cache(LINES_KEPT)
_ratings: Cache[dict[str, Rating]] = Cache(LINES_KEPT)


def nights_of(transaction: Transaction, club: str) -> list[NightSummary]:
    """The club's nights, the earliest first. Only a night that has changed is read again."""

    def read(id: str) -> NightSummary:
        return summarise(transaction, Night.document(transaction, id))

    stamps = transaction.stamps_of_children(club)
    nights = (_summaries.get(id, stamp, partial(read, id), _lines) for id, stamp in stamps.items())
    return sorted(nights, key=lambda night: (night.date, night.id))


def _lines(night: NightSummary) -> int:
    return 1 + len(night.tables) + len(night.standings)


def seasons(club: Club, nights: Nights) -> Iterator[tuple[str, Nights]]:
    """Each season's title and nights, the earliest first."""
    for season, ended in zip(club.seasons, [*(each.began for each in club.seasons[1:]), inf], strict=True):
        yield season.title, [night for night in nights if season.began <= night.date < ended]


def roster(club: Club) -> list[Member]:
    return sorted((member for member in club.members if member.active), key=lambda each: folded(each.name))


def _with_club_names(club: Club, nights: Nights) -> Iterator[tuple[NightSummary, dict[str, str]]]:
    """Each night, with the club's name for each of its players. Two who both played there stay two."""
    members = club.by_spelling
    for night in nights:
        names = {person.name: members[folded(person.name)].name for person in night.standings}
        twice = len(set(names.values())) < len(names)
        clash = {name for name in names.values() if twice and [*names.values()].count(name) > 1}
        yield night, {there: there if name in clash else name for there, name in names.items()}


def _by_name(rows: Iterable[R]) -> list[R]:
    return sorted(rows, key=lambda row: folded(row.name))


def _ranked(rows: Iterable[R], key: Callable[[R], tuple[float, ...]]) -> list[R]:
    """Sort the rows, the highest key first, and give each its place. Equals share one, and go by name."""
    rows = sorted(_by_name(rows), key=key, reverse=True)
    places: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(rows, 1):
        row.place = places.setdefault(key(row), place)
    return rows


def season_table(club: Club, nights: Nights) -> list[SeasonRow]:
    """Rank the people who played at these nights by their points, and then by games won."""
    attended: dict[str, list[PersonSummary]] = defaultdict(list)
    for night, names in _with_club_names(club, nights):
        for person in night.standings:
            attended[names[person.name]].append(person)
    rows = (
        SeasonRow(
            name=name,
            points=round(sum(each.points for each in own), 1),
            wins=sum(each.wins for each in own),
            games=sum(each.games for each in own),
            nights=len(own),
        )
        for name, own in attended.items()
    )
    return _ranked(rows, lambda row: (row.points, row.wins))


def _ratings_after(night: NightSummary, before: dict[str, Rating]) -> dict[str, Rating]:
    """The ratings after a night. They are worked out again only if its tables or `before` have changed."""

    def compute() -> dict[str, Rating]:
        history = rate((Ranking(table.sides, table.places) for table in night.tables), before=before)
        return {name: ratings[-1] for name, ratings in history.items()}

    return _ratings.get(night.id, (night.tables, before), compute, lambda after: _lines(night))


def leaderboards(club: Club, nights: Nights, voice: Voice) -> Iterator[Leaderboard]:
    """Each ladder's ratings from the rated nights. Provisional ones come last, and have no place."""
    ladders: dict[str, dict[str, Rating]] = defaultdict(dict)
    for night, names in _with_club_names(club, [night for night in nights if night.rated]):
        ratings = ladders[ladder(night.game, night.options)]
        before = {there: ratings[name] for there, name in names.items() if name in ratings}
        ratings.update({names[there]: after for there, after in _ratings_after(night, before).items()})
    for name, ratings in ladders.items():
        rows = [
            RatingRow(name=who, rating=now.number, games=now.matches, provisional=now.provisional)
            for who, now in ratings.items()
        ]
        settled = _ranked((row for row in rows if not row.provisional), lambda row: (row.rating,))
        provisional = sorted(_by_name(row for row in rows if row.provisional), key=lambda row: -row.rating)
        if rows:
            yield Leaderboard(name, title_of(name, voice), [*settled, *provisional])


def _night(night: NightSummary, names: dict[str, str]) -> Json:
    winners = [names[person.name] for person in night.standings if person.place == 1 and night.finished]
    about = {key: getattr(night, key) for key in ("id", "title", "date", "game", "rated", "finished")}
    return {**about, "players": len(night.standings), "winners": winners}


def view(club: Club, nights: Nights, voice: Voice) -> Json:
    club.add_players_of(nights)
    return {
        "title": club.title,
        "roster": [member.model_dump(include={"name", "also"}) for member in roster(club)],
        "seasons": [
            {
                "title": title,
                "nights": [_night(night, names) for night, names in _with_club_names(club, its)],
                "table": season_table(club, its),
            }
            for title, its in seasons(club, nights)
        ],
        "leaderboards": list(leaderboards(club, nights, voice)),
        "private": {
            "needs": [{"name": name, **vars(own)} for name, own in club.needs_by_member().items()],
            "pairs": [pair for pair in club.partners().items() if pair[0] < pair[1]],
        },
    }
