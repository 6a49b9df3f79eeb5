"""How `master` chooses: it plays its moves out on samples of the hidden tiles, and plays to win the match."""

from functools import partial

import numpy as np

from sobremesa.games.dominoes.bots.kernel.trial import Trial
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.search.compiled import Array
from sobremesa.search.elimination import SuccessiveElimination
from sobremesa.search.judging import Aim, Judge, toward_the_match

PLAYOUTS = 6000
ELIMINATION = SuccessiveElimination(doubt=4.0, hopeless=2.2)
LITTLE = 1.5
SWING = 3.0
"""How far the rest of a match can upset the totals: so many times the root of the points still needed."""
A_ROUND = 20


def best_move(position: Position, seed: int, playouts: int) -> str:
    return judge(position, seed, playouts).best(position.choices)


def judge(position: Position, seed: int, playouts: int) -> Judge:
    aim = Aim(partial(margin, position), partial(worth, position), LITTLE)
    return Judge(Trial(position, seed), aim, ELIMINATION, playouts)


def margin(position: Position, scores: Array) -> Array:
    """By how many points the seat does better than its opponents do on average."""
    return scores[..., position.seat] - scores[..., position.opponents].mean(-1)


def worth(position: Position, scores: Array) -> Array:
    """The chance of winning the match after these scores, scaled so that early on it reads as points."""
    view, rivals = position.view, [position.next] if position.rules.teams else position.opponents
    sides = [position.seat, *rivals]
    needs = position.rules.target - np.array(view["totals"])
    now, swing = _chance(needs[sides]), _swing(needs[sides])
    then = _chance((needs + view["scored"] - scores)[..., sides])
    return toward_the_match(margin(position, scores), now, then, swing)


def _swing(needs: Array) -> Array:
    return SWING * np.sqrt(np.maximum(needs[..., 0] + needs[..., 1:].min(-1), 0) + A_ROUND)


def _chance(needs: Array) -> Array:
    """For the first of some sides, given the points that each still needs."""
    least = needs.min(-1, keepdims=True)
    odds = np.where(least > 0, np.exp((least - needs) / _swing(needs)[..., None]), needs == least)
    return odds[..., 0] / odds.sum(-1)
