"""Looking ahead, since partners who are all new in this game can still force a repeat in a later one."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from sobremesa.club.nights.needs import Needs
from sobremesa.club.nights.task import Task, both_ways

Pairs = list[tuple[int, int]]

MOST_TO_PLAN = 28
"""With more people than this, a night's games are too few to run out of new partners."""
EFFORT = 12_000
"""The most pairs that are drawn for one plan."""


def safer_partners(task: Task, chosen: Pairs) -> Pairs | None:
    """Return other partners for this game, if they leave more games without a repeat than `chosen` do."""
    games = [[who for who in game if who not in task.partners] for game in (task.people, *task.coming)]
    if not 0 < len(games[0]) <= MOST_TO_PLAN:
        return None
    free = {pair for pair in combinations(sorted(set().union(*games)), 2) if _may_pair(task, *pair)}
    free = set(both_ways(free)) - set(both_ways(task.pairs_at(task.earlier)))
    games, chance = games[: len(free) // len(games[0])], Random(task.seed)
    drawn = set(both_ways(pair for pair in chosen if pair[0] not in task.partners))
    reached = 1 + len(_longest_run(games[1:], free - drawn, chance)) if drawn <= free else 0
    if reached < len(games) and len(run := _longest_run(games, free, chance)) > reached:
        return run[0]
    return None


def _may_pair(task: Task, one: int, other: int) -> bool:
    """Whether their needs let two people sit opposite each other."""
    mine, theirs = (task.needs.get(who, Needs()) for who in (one, other))
    if other in (*mine.beside, *mine.apart) or one in (*theirs.beside, *theirs.apart):
        return False
    return None in (mine.table, theirs.table) or mine.table == theirs.table


def _longest_run(games: Sequence[Sequence[int]], free: set[tuple[int, int]], chance: Random) -> list[Pairs]:
    """Draw new partners for game after game, many times over, and return the draw that got furthest."""
    best: list[Pairs] = []
    options: dict[int, set[int]] = {who: set() for game in games for who in game}
    for one, other in free:
        options.setdefault(one, set()).add(other)
    effort = EFFORT
    while effort > 0 and len(best) < len(games):
        left = {who: set(others) for who, others in options.items()}
        run = []
        for game in games:
            effort -= 1 + len(game) // 2
            if (pairs := _draw(game, left, chance)) is None:
                break
            run.append(pairs)
        best = max(best, run, key=len)
    return best


def _draw(people: Sequence[int], left: dict[int, set[int]], chance: Random) -> Pairs | None:
    """Pair everybody, those with least choice first, and take the pairs out of `left`."""
    waiting, pairs = set(people), []
    while waiting:
        one = min(waiting, key=lambda who: len(left[who] & waiting))
        if not (others := sorted(left[one] & waiting)):
            return None
        pairs.append((one, other := chance.choice(others)))
        waiting -= {one, other}
        left[one].remove(other)
        left[other].remove(one)
    return pairs
