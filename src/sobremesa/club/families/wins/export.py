"""A family's results as a spreadsheet."""

from datetime import datetime, tzinfo

from sobremesa.api import GAMES
from sobremesa.club.families.family import Family
from sobremesa.club.families.wins import view
from sobremesa.club.families.wins.result import Result
from sobremesa.club.families.wins.totals import MOST_GAMES, Totals
from sobremesa.club.sheets.writing import Rows, Worksheets
from sobremesa.storage.documents import Transaction
from sobremesa.storage.family_games import FamilyGames
from sobremesa.words import Voice, _


def worksheets(transaction: Transaction, id: str, zone: tzinfo, voice: Voice) -> Worksheets:
    family, totals = Family.load(transaction, id), Totals.load(transaction, id)
    results = [
        Result.model_validate(body) for body, _there in FamilyGames(transaction, id).latest(MOST_GAMES)
    ]
    return {
        voice.say(_("Standings")): _standings(family, totals, voice),
        voice.say(_("Head to head")): _head_to_head(family, totals, voice),
        voice.say(_("Records")): _records(family, totals, zone, voice),
        voice.say(_("Games")): _games(family, [each for each in results if each.counts], zone, voice),
    }


def _standings(family: Family, totals: Totals, voice: Voice) -> Rows:
    titles = _("Game played"), _("Year"), _("Place"), _("Name"), _("Games won"), _("Games")
    always = voice.say(_("All time"))
    rows: Rows = [
        [
            voice.say(GAMES[name].title),
            year or always,
            line["place"],
            line["name"],
            line["won"],
            line["played"],
        ]
        for name, game in totals.games.items()
        for year, counts in [(0, game.all_time), *sorted(game.years.items(), reverse=True)]
        for line in view.lines(family, counts, voice)
    ]
    return [list(map(voice.say, titles)), *rows]


def _head_to_head(family: Family, totals: Totals, voice: Voice) -> Rows:
    titles = _("Game played"), _("Name"), _("Finished ahead of"), _("Games")
    rows: Rows = [
        [
            voice.say(GAMES[name].title),
            view.name_of(family, one, voice),
            view.name_of(family, other, voice),
            times,
        ]
        for name, game in totals.games.items()
        for one, others in sorted(game.ahead.items())
        for other, times in sorted(others.items())
        if times
    ]
    return [list(map(voice.say, titles)), *rows]


def _records(family: Family, totals: Totals, zone: tzinfo, voice: Voice) -> Rows:
    titles = (
        _("Game played"),
        _("Record"),
        _("Rules"),
        _("Name"),
        _("Score"),
        _("Date ({zone})", zone=str(zone)),
    )
    rows = [
        [
            voice.say(GAMES[name].title),
            each["title"],
            each["of"],
            ", ".join(each["names"]),
            each["value"],
            _date(each["at"], zone),
        ]
        for name in totals.games
        for each in view.records(family, totals, name, voice, None)
    ]
    return [list(map(voice.say, titles)), *rows]


def _games(family: Family, results: list[Result], zone: tzinfo, voice: Voice) -> Rows:
    """A row for each game, with a column for each member's total."""
    members = sorted({number for result in results for number in result.members})
    titles = (
        _("Date ({zone})", zone=str(zone)),
        _("Year"),
        _("Game played"),
        _("Rulebook"),
        _("Rounds"),
        _("Winners"),
    )
    rows: Rows = [
        [
            _date(result.at, zone),
            result.year,
            voice.say(result.game_rules.title),
            voice.say(result.game_rules.house_rules.rulebook(result.rulebook).title),
            result.rounds,
            ", ".join(view.player_name(family, place, voice) for place in result.places if place.won),
            *map({number: place.total for number, place in result.members.items()}.get, members),
        ]
        for result in results
    ]
    return [[*map(voice.say, titles), *(view.name_of(family, number, voice) for number in members)], *rows]


def _date(at: float, zone: tzinfo) -> datetime:
    return datetime.fromtimestamp(int(at), zone).replace(tzinfo=None)  # a spreadsheet has no zones
