"""A club's seasons and leaderboards are worked out from its nights, so a correction shows at once."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from math import inf

from sobremesa.club.club import Club, Nights
from sobremesa.club.names import folded
from sobremesa.club.nights.results import NightResults, Placed, results
from sobremesa.club.ratings.skill import Result, ladder, rate, title_of
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Transaction
from sobremesa.words import Voice

NIGHTS_IN_MEMORY = 2000

_known: OrderedDict[tuple[str, float], NightResults] = OrderedDict()
_lock = threading.Lock()


def nights_of(transaction: Transaction, club: str) -> list[NightResults]:
    """The earliest first. Only a night that has changed has its pads read again."""
    found = []
    for document in transaction.under(club):
        key = document.id, document.changed_at
        found.append(night := _known.get(key) or results(transaction, document))
        with _lock:
            _known[key] = night
            _known.move_to_end(key)
            if len(_known) > NIGHTS_IN_MEMORY:
                _known.popitem(last=False)
    return sorted(found, key=lambda night: night.date)


def _named(club: Club, nights: Nights) -> Iterator[tuple[NightResults, dict[str, str]]]:
    """Each night, with the club's name for each of its players. Two who met there stay two."""
    members = club.by_spelling
    for night in nights:
        names = {placed.name: members[folded(placed.name)].name for placed in night.standings}
        twice = len(set(names.values())) < len(names)
        clash = {name for name in names.values() if twice and [*names.values()].count(name) > 1}
        yield night, {there: there if name in clash else name for there, name in names.items()}


def _placed(lines: list[Json], *by: str) -> list[Json]:
    """The highest first. Equals share a place."""
    lines = sorted(lines, key=lambda line: ([-line[key] for key in by], folded(line["name"])))
    places: dict[tuple[float, ...], int] = {}
    return [
        {"place": places.setdefault(tuple(line[key] for key in by), place), **line}
        for place, line in enumerate(lines, 1)
    ]


def table(club: Club, nights: Nights) -> list[Json]:
    """The points of every night added up; then games won."""
    came: dict[str, list[Placed]] = defaultdict(list)
    for night, names in _named(club, nights):
        for placed in night.standings:
            came[names[placed.name]].append(placed)
    lines = [
        {
            "name": name,
            "points": round(sum(each.points for each in all_), 1),
            "wins": sum(each.wins for each in all_),
            "games": sum(each.games for each in all_),
            "nights": len(all_),
        }
        for name, all_ in came.items()
    ]
    return _placed(lines, "points", "wins")


def leaderboards(club: Club, nights: Nights, voice: Voice) -> list[Json]:
    """From the rated nights of every season. A rating that is still provisional has no place."""
    played: dict[str, list[Result[str]]] = defaultdict(list)
    for night, names in _named(club, [night for night in nights if night.rated]):
        played[ladder(night.game, night.options)] += [
            Result([[names[name] for name in side] for side in each.sides], each.places)
            for each in night.tables
        ]
    boards = []
    for name, matches in played.items():
        lines = [
            {"name": who, "rating": now.number, "games": now.matches, "provisional": now.provisional}
            for who, (*_earlier, now) in rate(matches).items()
        ]
        settled, unsure = ([line for line in lines if line["provisional"] is each] for each in (False, True))
        ranked = [
            *_placed(settled, "rating"),
            *({**line, "place": None} for line in _placed(unsure, "rating")),
        ]
        if ranked:
            boards.append({"ladder": name, "title": title_of(name, voice), "lines": ranked})
    return boards


def _night(night: NightResults) -> Json:
    winners = [placed.name for placed in night.standings if placed.place == 1 and night.finished]
    about = {key: getattr(night, key) for key in ("id", "title", "date", "game", "rated", "finished")}
    return {**about, "players": len(night.standings), "winners": winners}


def view(club: Club, nights: Nights, voice: Voice) -> Json:
    club.meet(nights)
    seasons = []
    for season, ended in zip(club.seasons, [*(each.began for each in club.seasons[1:]), inf], strict=True):
        its = [night for night in nights if season.began <= night.date < ended]
        seasons.append({"title": season.title, "nights": list(map(_night, its)), "table": table(club, its)})
    roster = sorted((member for member in club.members if member.active), key=lambda each: folded(each.name))
    return {
        "title": club.title,
        "roster": [member.model_dump(include={"name", "also"}) for member in roster],
        "seasons": seasons,
        "leaderboards": leaderboards(club, nights, voice),
    }
