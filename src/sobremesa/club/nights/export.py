"""A night as a spreadsheet."""

from sobremesa.club.nights.evening import Evening
from sobremesa.club.nights.standings import standings
from sobremesa.club.nights.view import rounded
from sobremesa.club.sheets.writing import Pages, Rows
from sobremesa.words import Voice, _


def pages(evening: Evening, voice: Voice) -> Pages:
    return {
        voice.say(_("Standings")): _standings(evening, voice),
        voice.say(_("Tables")): _tables(evening, voice),
    }


def _standings(evening: Evening, voice: Voice) -> Rows:
    night = evening.night
    games = range(len(night.games))
    heads = [_("Place"), _("Name"), _("Points"), _("Wins"), _("Lead"), _("Games played")]
    heads += [_("Game {number}", number=index + 1) for index in games]
    return [
        [voice.say(head) for head in heads],
        *(
            [
                line.place,
                night.people[line.who].name,
                rounded(line.points),
                line.wins,
                rounded(line.lead),
                len(line.played),
                *(rounded(line.points_in(index)) for index in games),
            ]
            for line in standings(evening)
        ),
    ]


def _tables(evening: Evening, voice: Voice) -> Rows:
    heads = [_("Game no."), _("Table"), _("Name"), _("Total"), _("Rounds"), _("Place"), _("Points")]
    rows: list[list[str | float | None]] = [[voice.say(head) for head in heads]]
    for number, game in enumerate(evening.night.games, 1):
        for table in game.tables:
            for who in table.people:
                finish = evening.outcomes[table.pad].finishes.get(who)
                scored = [finish.total, finish.rounds, finish.place, rounded(finish.points)] if finish else []
                rows.append([number, table.number, evening.night.people[who].name, *scored])
    return rows
