"""How `master` chooses: it plays its moves out on samples of the hidden cards, and plays to win the match."""

from functools import cache, partial

import numpy as np

from sobremesa.games.conquian.bots.kernel.trial import Trial
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.rules import Rules
from sobremesa.search.compiled import Array
from sobremesa.search.elimination import SuccessiveElimination
from sobremesa.search.judging import Aim, Judge

PLAYOUTS = 5000
ELIMINATION = SuccessiveElimination(doubt=3.0, hopeless=2.5)
LITTLE = 2.0
TABLAS = 0.1
"""About how often a later round will be one."""
FURTHEST = 12
"""A seat that needs more points is taken to need so many, and its rivals to be as far ahead as they are."""


def best_move(position: Position, seed: int, playouts: int) -> str:
    found = judge(position, seed, playouts)
    return found.best(found.moves)


def judge(position: Position, seed: int, playouts: int) -> Judge:
    even = np.array([100.0 * (seat == position.seat) for seat in range(len(position.tables))])
    aim = Aim(partial(_come_to, np.append(even, even.mean())), partial(_come_to, worths(position)), LITTLE)
    return Judge(Trial(position, seed), aim, ELIMINATION, playouts)


def _come_to(values: Array, wins: Array) -> Array:
    """`values` has one for a win by each seat, and then one for a tablas."""
    return wins @ values[:-1] + (1 - wins.sum(-1)) * values[-1]


def worths(position: Position) -> Array:
    """The chance of the match after each end of the round, from 0 for the worst to 100 for the best."""
    rules, stake = position.rules, position.view["stake"]
    needs = [rules.target - total for total in position.view["totals"]]
    spare = max(min(needs) - FURTHEST // 2, 0)
    chances = _after_each_end(rules, tuple(min(need - spare, FURTHEST) for need in needs), stake)[
        :, position.seat
    ]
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
    """Of winning the match, between equals."""
    if min(needs) <= 0:
        return np.array([need <= 0 for need in needs], float)
    won = np.mean(_after_each_win(rules, needs, stake), 0)
    if rules.raised(stake) == stake or stake >= max(needs):
        return won
    return (1 - TABLAS) * won + TABLAS * _chances(rules, needs, rules.raised(stake))
