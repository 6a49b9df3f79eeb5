"""A club as a spreadsheet."""

from sobremesa.club import seasons
from sobremesa.club.club import Club, Nights
from sobremesa.club.sheets.writing import Rows, Worksheets
from sobremesa.words import Voice, _


def worksheets(club: Club, nights: Nights, voice: Voice) -> Worksheets:
    """A worksheet for each season, the latest first, then for each leaderboard, and for the roster."""
    club.add_players_of(nights)
    found: dict[str, Rows] = {}
    for number, (title, its) in reversed(list(enumerate(seasons.seasons(club, nights), 1))):
        table = seasons.season_table(club, its)
        found[voice.say(_("Season {number}", number=number))] = [
            [title],
            [*map(voice.say, [_("Place"), _("Name"), _("Points"), _("Games won"), _("Games"), _("Nights")])],
            *([row.place, row.name, row.points, row.wins, row.games, row.nights] for row in table),
        ]
    for board in seasons.leaderboards(club, nights, voice):
        found[board.title] = [
            [board.title],
            [*map(voice.say, [_("Place"), _("Name"), _("Rating"), _("Games")])],
            *([row.place, row.name, row.rating, row.games] for row in board.lines),
        ]
    title = voice.say(_("Roster"))
    found[title] = [[title], [voice.say(_("Name"))], *([member.name] for member in seasons.roster(club))]
    return found
