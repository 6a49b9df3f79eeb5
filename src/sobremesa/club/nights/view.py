"""What a night's pages show, in every language. Only its organisers get the `private` part."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from sobremesa.club.caching import Cache
from sobremesa.club.nights.loaded import TABLES_KEPT, LoadedNight, find_table
from sobremesa.club.nights.need_changes import unmet
from sobremesa.club.nights.night import Night, NightTable, Seating
from sobremesa.club.nights.results import POINTS_FOR_FIRST
from sobremesa.club.nights.seating import seating_methods
from sobremesa.club.nights.standings import PersonStanding, standings
from sobremesa.club.pad import night_of
from sobremesa.core.validation import Json
from sobremesa.storage.documents import Document, Transaction

_tables: Cache[Json] = Cache(TABLES_KEPT)


@dataclass(frozen=True)
class PadInNight:
    """Where a pad is in its night. The `id`, the `title` and being `finished` are the night's."""

    id: str
    title: str
    game: int
    table: int
    screen: str | None
    """The page where the players take their seats, while the table plays on screen."""
    card: bool
    """Whether totals from a paper card count in place of the pad."""
    finished: bool


def pad_in_night(transaction: Transaction, pad: Document) -> PadInNight | None:
    """Say where a pad is in its night, or return None if it is not part of one."""
    if not pad.parent or not night_of(pad):
        return None
    night = Night.load(transaction, pad.parent)
    game, table = find_table(night, pad.id)
    screen = f"/night/{pad.parent}/table/{pad.id}" if table.screen and not table.screen.over else None
    return PadInNight(pad.parent, night.title, game, table.number, screen, bool(table.card), night.finished)


def view(transaction: Transaction, document: Document) -> Json:
    loaded = LoadedNight.read(transaction, document)
    night = loaded.night
    return {
        **night.model_dump(exclude={"games", "seed", "people", "zone", "began"}),
        "people": [{"name": each.name, "left": each.left, "partner": each.partner} for each in night.people],
        "objective": night.game_rules.objective(night.options)._asdict(),
        "sizes": list(night.sizes),
        "in_pairs": night.in_pairs,
        "goes_below_zero": night.goes_below_zero,
        "for_first": POINTS_FOR_FIRST,
        "ways": seating_methods(night),
        "games": [_game(loaded, game) for game in night.games],
        "standings": [_standing(person, len(night.games)) for person in standings(loaded)],
        "private": {"needs": _needs(night), "unmet": [each._asdict() for each in unmet(night)]},
    }


def _needs(night: Night) -> list[Json]:
    """Each person's needs. A helper who is `absent` from the night can be replaced by naming another."""
    return [
        {
            **vars(own := person.needs),
            "absent": [] if person.tonight and own.beside else person.absent_helpers,
        }
        for person in night.people
    ]


def _game(loaded: LoadedNight, game: Seating) -> Json:
    tables = [
        _tables.get(table.pad, loaded.sources[table.pad], partial(_table, loaded, table))
        for table in game.tables
    ]
    return {**game.model_dump(exclude={"tables", "vacated"}), "tables": tables}


def _table(loaded: LoadedNight, table: NightTable) -> Json:
    result = loaded.results[table.pad]
    by_side = [result.by_person[side[0]] for side in result.sides if result.rounds]
    screen = table.screen and {
        "table": table.screen.table if table.screen.opened else None,
        "taken": [browser is not None for browser in table.screen.browsers],
    }
    return {
        **table.model_dump(include={"number", "pad", "people", "top"}),
        "sides": result.sides,
        "totals": [each.total for each in by_side],
        "places": [each.place for each in by_side],
        "stays": [stay.model_dump() for stay in result.stays],
        "rounds": result.rounds,
        "begun": bool(result.rounds) or loaded.has_begun(table),
        "over": result.over,
        "from_card": table.card is not None,
        "screen": screen,
    }


def _standing(person: PersonStanding, games: int) -> Json:
    return {
        "person": person.who,
        "partner": person.partner,
        "place": person.place,
        "points": rounded(person.points),
        "played": len(person.played),
        "wins": person.wins,
        "lead": rounded(person.lead),
        "games": [rounded(person.points_in(index)) for index in range(games)],
        "excused": person.excused,
        "reached": person.reached + 1 if person.reached else None,
    }


def rounded(number: Fraction | None) -> float | None:
    """Round to two decimal places. A whole number stays an integer."""
    if number is None:
        return None
    return int(number) if number.denominator == 1 else round(float(number), 2)
