"""A night as a spreadsheet."""

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.standings import standings
from sobremesa.club.nights.view import rounded
from sobremesa.club.sheets.writing import Rows, Worksheets
from sobremesa.words import Voice, _


def worksheets(loaded: LoadedNight, voice: Voice) -> Worksheets:
    return {
        voice.say(_("Standings")): _standings(loaded, voice),
        voice.say(_("Tables")): _tables(loaded, voice),
    }


def _standings(loaded: LoadedNight, voice: Voice) -> Rows:
    night = loaded.night
    games = range(len(night.games))
    heads = [_("Place"), _("Name"), _("Points"), _("Wins"), _("Lead"), _("Games played")]
    heads += [_("Game {number}", number=index + 1) for index in games]
    ranked = standings(loaded)
    partners = {each.who: night.names([each.partner]) for each in ranked if each.partner is not None}
    heads += [_("Partner")] if partners else []
    return [
        [voice.say(head) for head in heads],
        *(
            [
                person.place,
                night.people[person.who].name,
                rounded(person.points),
                person.wins,
                rounded(person.lead),
                len(person.played),
                *(rounded(person.points_in(index)) for index in games),
                *partners.get(person.who, []),
            ]
            for person in ranked
        ),
    ]


def _tables(loaded: LoadedNight, voice: Voice) -> Rows:
    heads = [_("Game no."), _("Table"), _("Name"), _("Total"), _("Rounds"), _("Place"), _("Points")]
    rows: list[list[str | float | None]] = [[voice.say(head) for head in heads]]
    for number, game in enumerate(loaded.night.games, 1):
        for table in game.tables:
            for who in table.people:
                own = loaded.results[table.pad].by_person.get(who)
                scored = [own.total, own.rounds, own.place, rounded(own.points)] if own else []
                rows.append([number, table.number, loaded.night.people[who].name, *scored])
    return rows
