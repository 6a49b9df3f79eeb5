"""What the search of `master` and the coach aims at in Conquián: winning the match."""

from functools import cache

import numpy as np

from sobremesa.games.conquian.bots.kernel.simulator import simulator
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.rules import Rules
from sobremesa.search.compiled import Array
from sobremesa.search.elimination import SuccessiveElimination
from sobremesa.search.player import SearchSpec

TABLAS = 0.1
"""About how often a later round ends in a tablas."""
FURTHEST = 12
"""The most points that a seat is taken to need. A longer match is shortened, with the seats' leads kept."""


def margin(position: Position, wins: Array) -> Array:
    """A win counts 100, and a tablas an equal share of that."""
    values = np.array([100.0 * (seat == position.seat) for seat in range(len(position.tables))])
    return _value_of(np.append(values, values.mean()), wins)


def utility(position: Position, wins: Array) -> Array:
    return _value_of(utilities(position), wins)


def _value_of(values: Array, wins: Array) -> Array:
    """Value each playout. `values` has one for a win by each seat, and then one for a tablas."""
    return wins @ values[:-1] + (1 - wins.sum(-1)) * values[-1]


def utilities(position: Position) -> Array:
    """Rate each end of the round by the chance of the match, from 0 for the worst to 100 for the best."""
    rules, stake = position.rules, position.view["stake"]
    needs = [rules.target - total for total in position.view["totals"]]
    spare = max(min(needs) - FURTHEST // 2, 0)
    capped = tuple(min(need - spare, FURTHEST) for need in needs)
    chances = _after_each_end(rules, capped, stake)[:, position.seat]
    return 100 * (chances - chances.min()) / np.ptp(chances)


def _after_each_end(rules: Rules, needs: tuple[int, ...], stake: int) -> Array:
    return np.array([*_after_each_win(rules, needs, stake), _chances(rules, needs, rules.raised(stake))])


def _after_each_win(rules: Rules, needs: tuple[int, ...], stake: int) -> list[Array]:
    return [
        _chances(rules, (*needs[:seat], need - stake, *needs[seat + 1 :]), 1)
        for seat, need in enumerate(needs)
    ]


@cache
def _chances(rules: Rules, needs: tuple[int, ...], stake: int) -> Array:
    """Work out each seat's chance of winning the match, between equal players."""
    if min(needs) <= 0:
        return np.array([need <= 0 for need in needs], float)
    won = np.mean(_after_each_win(rules, needs, stake), 0)
    if rules.raised(stake) == stake or stake >= max(needs):
        return won
    return (1 - TABLAS) * won + TABLAS * _chances(rules, needs, rules.raised(stake))


ELIMINATION = SuccessiveElimination(prior_error=3.0, drop_at=2.5)
SEARCH = SearchSpec(simulator, margin, utility, negligible=2.0, elimination=ELIMINATION, playouts=5000)
