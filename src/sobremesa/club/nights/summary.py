"""The summary of a night, from which its club works out seasons and ratings. Names are as written there."""

from dataclasses import dataclass

from sobremesa.club.names import folded
from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.standings import standings
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction


@dataclass(frozen=True, slots=True)
class PersonSummary:
    name: str
    place: int
    points: float
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class TableSummary:
    pad: str
    sides: list[list[str]]
    places: list[int]
    """Each side's place, from 1 and shared in a tie."""
    totals: list[int]
    rounds: int


@dataclass(frozen=True)
class NightSummary:
    id: str
    title: str
    date: float
    game: str
    rulebook: str
    options: Json
    rated: bool
    finished: bool
    standings: list[PersonSummary]
    """The people who have played, the best first."""
    tables: list[TableSummary]
    """The tables that are over, game by game. Finishing the night ends the rest as they stand."""
    began: float
    zone: str | None
    came: list[str]
    """Everybody but those who left without ever having a seat. It is empty until a game is seated."""


def written_names(night: Night) -> list[str]:
    """Each person's name before the club corrected it, unless somebody else at the night now has that."""
    taken = {folded(person.name) for person in night.people if not person.written}
    names = []
    for person in night.people:
        names.append(
            person.written if person.written and folded(person.written) not in taken else person.name
        )
        taken.add(folded(names[-1]))
    return names


def summarise(transaction: Transaction, document: Document) -> NightSummary:
    loaded = LoadedNight.read(transaction, document)
    night, names = loaded.night, written_names(loaded.night)
    people = [
        PersonSummary(names[each.who], each.place, float(each.points), len(each.played), each.wins)
        for each in standings(loaded)
        if each.played
    ]
    tables = [
        TableSummary(
            pad,
            [[names[who] for who in side] for side in result.sides],
            [result.by_person[side[0]].place for side in result.sides],
            [result.by_person[side[0]].total for side in result.sides],
            result.rounds,
        )
        for pad, result in loaded.results.items()
        if result.rounds and (result.over or night.finished)
    ]
    about = night.model_dump(include={"title", "date", "game", "rulebook", "rated", "finished", "zone"})
    options = night.options_for(night.size)
    seated = {who for table in night.tables for who in table.people}
    came = [names[who] for who in sorted(seated.union(night.present))] if night.games else []
    about |= {"began": night.began or night.date, "came": came}
    return NightSummary(document.id, **about, options=options, standings=people, tables=tables)
