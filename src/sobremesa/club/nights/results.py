"""What a night tells its club's season, and what it tells each of its pads."""

from dataclasses import dataclass

from sobremesa.club.nights.loaded import LoadedNight, find_table
from sobremesa.club.nights.night import Night
from sobremesa.club.nights.standings import standings
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction


@dataclass(frozen=True)
class Placed:
    name: str
    place: int
    points: float
    games: int
    wins: int


@dataclass(frozen=True)
class TableResult:
    pad: str
    sides: list[list[str]]
    places: list[int]
    """One for each side: from 1, and shared in a tie. So are the totals."""
    totals: list[int]
    rounds: int


@dataclass(frozen=True)
class NightResults:
    id: str
    title: str
    date: float
    game: str
    rulebook: str
    options: Json
    rated: bool
    finished: bool
    standings: list[Placed]
    """Of those who have played."""
    tables: list[TableResult]
    """Those that are over, game by game. Finishing the night ends the rest as they stand."""


def results(transaction: Transaction, document: Document) -> NightResults:
    loaded = LoadedNight.read(transaction, document)
    night = loaded.night
    placed = [
        Placed(night.people[line.who].name, line.place, float(line.points), len(line.played), line.wins)
        for line in standings(loaded)
        if line.played
    ]
    tables = [
        TableResult(
            pad,
            [night.names(side) for side in outcome.sides],
            [outcome.finishes[side[0]].place for side in outcome.sides],
            [outcome.finishes[side[0]].total for side in outcome.sides],
            outcome.rounds,
        )
        for pad, outcome in loaded.outcomes.items()
        if outcome.rounds and (outcome.over or night.finished)
    ]
    about = night.model_dump(include={"title", "date", "game", "rulebook", "rated", "finished"})
    options = night.settled(night.size)
    return NightResults(document.id, **about, options=options, standings=placed, tables=tables)


def whereabouts(transaction: Transaction, pad: Document) -> Json | None:
    """For the page of a pad that is part of a night. `screen` is where its players take their seats."""
    if not pad.parent:
        return None
    night = Night.of(Night.document(transaction, pad.parent))
    game, table = find_table(night, pad.id)
    return {
        "id": pad.parent,
        "title": night.title,
        "game": game,
        "table": table.number,
        "screen": f"/night/{pad.parent}/table/{pad.id}" if table.screen and not table.screen.over else None,
        "card": table.card is not None,
        "finished": night.finished,
    }
