"""What the next game's seating must do: who plays, who sits out, and who is in a final."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from random import Random
from typing import Literal

from sobremesa.club.nights.loaded import LoadedNight
from sobremesa.club.nights.night import MOST_GAMES, Night, PersonId, SeatingMethod
from sobremesa.club.nights.partners import MOST_TO_PLAN
from sobremesa.club.nights.search import solve
from sobremesa.club.nights.standings import standings
from sobremesa.club.nights.task import Solved, Tables, Task, Tier, bonds, groups
from sobremesa.tables.errors import Conflict
from sobremesa.words import Phrase, _


def table_sizes(people: int, size: int, allowed: range) -> list[int]:
    """The sizes of the fewest tables of up to `size`, as even as can be, or one fewer if too small."""
    step = allowed.step  # 2 where people play in pairs
    count = ceil(people // step / (size // step))
    if count and people // count < allowed[0]:
        count -= 1
    seated = min(people, count * allowed[-1]) // step
    return [step * (seated // count + (index < seated % count)) for index in range(count)]


def seating_methods(night: Night) -> list[SeatingMethod]:
    """The methods by which the next game may be seated. Wherever `standing` may be used, so may `swiss`."""
    if night.finished or len(night.games) >= MOST_GAMES or (night.games and night.games[-1].is_final):
        return []
    if not night.games:
        return ["mix", "standing"]
    return ["final"] if night.games[-1].top else ["mix", "standing", "final"]


def plan(loaded: LoadedNight, how: SeatingMethod) -> Solved:
    """Seat the next game. This is slow, so it is tried before the transaction, as `LoadedNight.prepared`."""
    night = loaded.night
    if ("standing" if how == "swiss" else how) not in seating_methods(night):
        raise Conflict("no-such-seating", _refusal(night))
    require_enough(night, night.present)
    if how == "mix":
        task = _task(night, "mix", [_seated(night, _by_lot(night, len(night.games)))])
    else:
        order = [person.who for person in standings(loaded) if not night.people[person.who].left]
        tiers = _toward_a_final(loaded, order) if how == "final" else [_seated(night, order)]
        task = _task(night, "swiss" if how == "swiss" and night.games else "standing", tiers)
    if night.in_pairs and task.how != "standing":
        task = replace(task, coming=_coming(night, task.people))
    return loaded.prepared if loaded.prepared and loaded.prepared.task == task else Solved(task, solve(task))


def more_tables(night: Night, people: Sequence[PersonId], first: int) -> Tables:
    """Seat people who have no table in the game in play at new ones, numbered from `first`."""
    require_enough(night, people)
    return solve(replace(_task(night, "mix", [_seated(night, people)]), first=first))


def require_enough(night: Night, people: Sequence[PersonId]) -> None:
    if len(people) < (fewest := night.sizes[0]):
        raise Conflict("too-few", _("A table needs at least {fewest} people.", fewest=fewest))


def _refusal(night: Night) -> Phrase:
    if night.finished:
        return _("The night is finished.")
    if len(night.games) >= MOST_GAMES:
        return _("A club night can have up to {most} games.", most=MOST_GAMES)
    if not night.games:
        return _("Nobody has been seated yet.")
    if night.games[-1].is_final:
        return _("The final is the last game.")
    return _("The winners are headed to a final, so that comes next.")


def _task(night: Night, how: Literal["mix", "standing", "swiss"], tiers: Sequence[Tier]) -> Task:
    seated = {who for tier in tiers for who in tier.people}
    return Task(
        how,
        tuple(tiers),
        earlier=tuple(tuple(table.people) for table in night.tables),
        seed=night.seed + len(night.games),
        needs={who: own for who, own in night.needs.items() if who in seated},
        sides={size: night.sides(size) for size in night.sizes} if night.in_pairs else {},
        partners={one: other for one, other in night.partners.items() if {one, other} <= seated},
    )


def _by_lot(night: Night, game: int) -> list[PersonId]:
    return Random(night.seed + game).sample(night.present, len(night.present))


def _seated(night: Night, people: Sequence[PersonId], also_out: Sequence[PersonId] = ()) -> Tier:
    """Return the people who get a seat, and the tables' sizes.

    Nobody sits out twice before all have once. Among equals, the last in `people` sits out. A fixed pair
    sits out together, and so do a person and their helper, where the numbers allow it.
    """
    sizes, out = table_sizes(len(people), night.size, night.sizes), None
    sat_out = Counter([*also_out, *(who for game in night.games for who in game.out)])
    if spare := len(people) - sum(sizes):
        for links in bonds(night.partners, night.needs), night.partners.items():
            due = sorted(groups(people, links), key=lambda group: -max(sat_out[who] for who in group))[::-1]
            out = out or _first(spare, due)
    return Tier(tuple(who for who in people if who not in (out or ())), tuple(sizes))


def _first(count: int, among: Sequence[list[PersonId]]) -> list[PersonId] | None:
    """The people of the earliest groups that come to exactly `count`, if any do."""
    totals = [{0}]  # what the last so many groups can come to
    for group in reversed(among):
        totals.append(totals[-1] | {total + len(group) for total in totals[-1]})
    chosen: list[PersonId] = []
    for group, rest in zip(among, reversed(totals[:-1]), strict=True):
        if count - len(chosen) - len(group) in rest:
            chosen += group
    return chosen if len(chosen) == count else None


def _coming(night: Night, playing: Sequence[PersonId]) -> tuple[tuple[PersonId, ...], ...]:
    """Who will have a seat in each later game, where so few change partners that it needs planning."""
    games = [tuple(playing)]
    if len(playing) - len(night.partners) <= MOST_TO_PLAN:
        present, out = set(night.present), list[PersonId]()
        for game in range(len(night.games) + 1, MOST_GAMES):
            out += present - set(games[-1])
            games.append(_seated(night, _by_lot(night, game), out).people)
    return tuple(games[1:])


def _toward_a_final(loaded: LoadedNight, order: Sequence[PersonId]) -> list[Tier]:
    """Seat every winner at one table if the rules seat them all, and at semifinals if not."""
    night, game = loaded.night, loaded.current_game
    won = {who for table in game.top or game.tables for who in loaded.results[table.pad].winners}
    if not won:
        raise Conflict("no-winners", _("Nobody has won a table yet. Enter the scores first."))
    units = groups(order, night.partners.items())
    winners, allowed = sum(len(unit) for unit in units if won.intersection(unit)), night.sizes
    if winners <= allowed[-1]:
        seats = next(size for size in allowed if size >= max(winners, night.size))
        sizes = [min(seats, len(order) - len(order) % allowed.step)]
    else:
        sizes = table_sizes(min(ceil(winners / night.size) * night.size, len(order)), night.size, allowed)
    chosen = _first(sum(sizes), sorted(units, key=won.isdisjoint)) or []
    top: list[list[PersonId]] = [[] for _size in sizes]
    for index, unit in enumerate(unit for unit in units if unit[0] in chosen):
        lap, step = divmod(index, len(top))  # back and forth, so that the tables are equally strong
        top[-1 - step if lap % 2 else step] += unit
    if sorted(map(len, top)) == sorted(sizes):
        sizes = [len(table) for table in top]
    finalists = Tier(tuple(who for table in top for who in table), tuple(sizes))
    return [finalists, _seated(night, [who for who in order if who not in chosen])]
