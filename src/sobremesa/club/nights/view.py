"""What a night's pages show. It is the same for everybody and in every language."""

from fractions import Fraction
from functools import lru_cache

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import NightTable, Seating
from sobremesa.club.nights.outcome import FOR_FIRST
from sobremesa.club.nights.seating import ways
from sobremesa.club.nights.standings import Line, standings
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction


def view(transaction: Transaction, document: Document) -> Json:
    """Worked out once a version, since a hall full of phones may be following."""
    slot = _latest(document.id, document.version, document.changed_at)
    if not slot:
        slot.append(_night(LoadedNight.read(transaction, document)))
    return slot[0]


@lru_cache(maxsize=16)
def _latest(id: str, version: int, changed_at: float) -> list[Json]:
    return []


def _night(loaded: LoadedNight) -> Json:
    night = loaded.night
    return {
        **night.model_dump(exclude={"games", "seed"}),
        "objective": night.rules.objective(night.options)._asdict(),
        "sizes": list(night.sizes),
        "in_pairs": night.in_pairs,
        "for_first": FOR_FIRST,
        "ways": ways(night),
        "games": [_game(loaded, game) for game in night.games],
        "standings": [_line(line, len(night.games)) for line in standings(loaded)],
    }


def _game(loaded: LoadedNight, game: Seating) -> Json:
    tables = [_table(loaded, table) for table in game.tables]
    return {**game.model_dump(exclude={"tables"}), "tables": tables}


def _table(loaded: LoadedNight, table: NightTable) -> Json:
    outcome = loaded.outcomes[table.pad]
    finishes = [outcome.finishes[side[0]] for side in outcome.sides if outcome.rounds]
    screen = table.screen and {
        "table": table.screen.table if table.screen.opened else None,
        "taken": [browser is not None for browser in table.screen.browsers],
    }
    return {
        **table.model_dump(include={"number", "pad", "people", "top"}),
        "sides": outcome.sides,
        "totals": [finish.total for finish in finishes],
        "places": [finish.place for finish in finishes],
        "rounds": outcome.rounds,
        "begun": bool(outcome.rounds) or loaded.has_begun(table),
        "over": outcome.over,
        "from_card": table.card is not None,
        "screen": screen,
    }


def _line(line: Line, games: int) -> Json:
    return {
        "person": line.who,
        "place": line.place,
        "points": rounded(line.points),
        "played": len(line.played),
        "wins": line.wins,
        "lead": rounded(line.lead),
        "games": [rounded(line.points_in(index)) for index in range(games)],
        "excused": line.excused,
        "reached": line.reached + 1 if line.reached else None,
    }


def rounded(number: Fraction | None) -> float | None:
    if number is None:
        return None
    return int(number) if number.denominator == 1 else round(float(number), 2)
