"""What a night's pages show. It is the same for everybody and in every language."""

from fractions import Fraction
from functools import lru_cache

from sobremesa.club.nights.evening import Evening
from sobremesa.club.nights.night import NightTable, Seating
from sobremesa.club.nights.outcome import FOR_FIRST
from sobremesa.club.nights.seating import ways
from sobremesa.club.nights.standings import Line, standings
from sobremesa.core.shapes import Json
from sobremesa.storage.papers import Drawer, Paper


def view(drawer: Drawer, paper: Paper) -> Json:
    """Worked out once a version, since a hall full of phones may be following."""
    slot = _latest(paper.id, paper.version, paper.changed_at)
    if not slot:
        slot.append(_night(Evening.read(drawer, paper)))
    return slot[0]


@lru_cache(maxsize=16)
def _latest(id: str, version: int, changed_at: float) -> list[Json]:
    return []


def _night(evening: Evening) -> Json:
    night = evening.night
    return {
        **night.model_dump(exclude={"games", "seed"}),
        "sizes": list(night.sizes),
        "in_pairs": night.in_pairs,
        "for_first": FOR_FIRST,
        "ways": ways(night),
        "games": [_game(evening, game) for game in night.games],
        "standings": [_line(line, len(night.games)) for line in standings(evening)],
    }


def _game(evening: Evening, game: Seating) -> Json:
    tables = [_table(evening, table) for table in game.tables]
    return {**game.model_dump(exclude={"tables"}), "tables": tables}


def _table(evening: Evening, table: NightTable) -> Json:
    outcome = evening.outcomes[table.pad]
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
        "begun": bool(outcome.rounds) or evening.has_begun(table),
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
