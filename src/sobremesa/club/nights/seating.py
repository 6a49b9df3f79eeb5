"""Who sits where in the next game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil
from random import Random

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.mixing import mix
from sobremesa.club.nights.night import MOST_GAMES, How, Night, Who
from sobremesa.club.nights.standings import standings
from sobremesa.tables.errors import Conflict
from sobremesa.words import Phrase, _


@dataclass(frozen=True)
class Plan:
    tables: list[list[Who]]
    top: int = 0
    """How many of the first tables are the final, or lead to it."""


def table_sizes(people: int, size: int, allowed: range) -> list[int]:
    """The fewest tables of up to `size`, as even as can be. If the rules forbid that, one table fewer."""
    count = ceil(people / size)
    if count and people // count < allowed[0]:
        count -= 1
    seated = min(people, count * allowed[-1])
    return [seated // count + (index < seated % count) for index in range(count)]


def ways(night: Night) -> list[How]:
    """How the next game may be seated."""
    if night.finished or len(night.games) >= MOST_GAMES or (night.games and night.games[-1].is_final):
        return []
    if not night.games:
        return ["mix", "standing"]
    return ["final"] if night.games[-1].top else ["mix", "standing", "final"]


def plan(loaded: LoadedNight, how: How) -> Plan:
    night = loaded.night
    if how not in ways(night):
        raise Conflict("no-such-seating", _refusal(night))
    if len(night.present) < (fewest := night.sizes[0]):
        raise Conflict("too-few", _("A table needs at least {fewest} people.", fewest=fewest))
    if how == "mix":
        planned = Plan(_mixed(night))
    else:
        order = [line.who for line in standings(loaded) if not night.people[line.who].left]
        planned = Plan(_in_order(night, order)) if how == "standing" else _toward_a_final(loaded, order)
    if night.in_pairs:
        return Plan(_partnered(night, planned.tables), planned.top)
    return planned


def _refusal(night: Night) -> Phrase:
    if night.finished:
        return _("The night is finished.")
    if len(night.games) >= MOST_GAMES:
        return _("A club night has up to {most} games.", most=MOST_GAMES)
    if not night.games:
        return _("No game has been seated yet.")
    if night.games[-1].is_final:
        return _("The final is the last game.")
    return _("The winners are on their way to a final, so that comes next.")


def _seated(night: Night, people: Sequence[Who]) -> tuple[list[Who], list[int]]:
    """Nobody sits out twice before all have once. Among equals, it falls on the last in `people`."""
    sizes = table_sizes(len(people), night.size, night.sizes)
    rested = Counter(who for game in night.games for who in game.out)
    playing = set(sorted(people, key=lambda who: -rested[who])[: sum(sizes)])
    return [who for who in people if who in playing], sizes


def _mixed(night: Night) -> list[list[Who]]:
    seed = night.seed + len(night.games)
    people, sizes = _seated(night, Random(seed).sample(night.present, len(night.present)))
    earlier = tuple(tuple(table.people) for game in night.games for table in game.tables)
    return [list(table) for table in mix(tuple(people), tuple(sizes), earlier, seed)]


def _in_order(night: Night, order: Sequence[Who]) -> list[list[Who]]:
    people, sizes = _seated(night, order)
    queue = iter(people)
    return [list(islice(queue, size)) for size in sizes]


def _toward_a_final(loaded: LoadedNight, order: Sequence[Who]) -> Plan:
    """Every winner goes on: to one table if the rules seat them all, and to semifinals if not."""
    night, game = loaded.night, loaded.game
    won = {who for table in game.top or game.tables for who in loaded.outcomes[table.pad].winners}
    if not won:
        raise Conflict("no-winners", _("Nobody has won a table yet. Enter the scores first."))
    winners = sum(who in won for who in order)
    if winners <= night.sizes[-1]:
        sizes = [min(max(winners, night.size), len(order))]
    else:
        sizes = table_sizes(min(ceil(winners / night.size) * night.size, len(order)), night.size, night.sizes)
    chosen = set(sorted(order, key=lambda who: who not in won)[: sum(sizes)])
    seeds = [who for who in order if who in chosen]
    top: list[list[Who]] = [[] for _size in sizes]
    for index, who in enumerate(seeds):  # back and forth, so that the tables are equally strong
        lap, step = divmod(index, len(top))
        top[-1 - step if lap % 2 else step].append(who)
    return Plan([*top, *_in_order(night, [who for who in order if who not in chosen])], len(top))


def _partnered(night: Night, tables: Sequence[Sequence[Who]]) -> list[list[Who]]:
    """New partners if possible, and otherwise the first with the last. Partners sit opposite."""
    sides = night.sides(night.size)

    def pairs(table: Sequence[Who]) -> list[frozenset[Who]]:
        return [frozenset(table[seat] for seat in side) for side in sides]

    before = Counter(pair for game in night.games for table in game.tables for pair in pairs(table.people))
    return [
        min(
            [a, b, d, c], [a, b, c, d], [a, c, b, d], key=lambda way: sum(before[pair] for pair in pairs(way))
        )
        for a, b, c, d in tables
    ]
