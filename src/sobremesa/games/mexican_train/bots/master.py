"""What the search of `master` and the coach aims at in Mexican Train: winning the match."""

import numpy as np

from sobremesa.games.mexican_train.bots.kernel.simulator import Simulator
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.search.compiled import Array
from sobremesa.search.elimination import SuccessiveElimination
from sobremesa.search.judging import match_utility
from sobremesa.search.player import SearchSpec

SWING = 25
"""The points by which one round can upset the totals, for the chance of winning the match."""
PAIRS_SWING = 40
LEAST_SWING = 2
ROUNDS_A_WIN = 2
"""In a match to so many wins, each win that the leader lacks takes about this many rounds."""


def _as_points(position: Position, scores: Array) -> Array:
    """Give each side's points. A race's wins are points off, so that a margin of 1 is a chance in 100."""
    sides = scores.shape[-1] // (1 + position.rules.teams)
    scores = scores[..., :sides]
    return scores * -100 * max(sides - 1, 1) / sides if position.rules.racing else scores


def _side(position: Position) -> int:
    return min(position.seat, position.partner)


def margin(position: Position, scores: Array) -> Array:
    points = _as_points(position, scores)
    own, others = points[..., _side(position)], points.shape[-1] - 1
    return (points.sum(-1) - own) / max(others, 1) - own


def utility(position: Position, scores: Array) -> Array:
    if scores.shape[-1] == 1:
        return margin(position, scores)
    totals, to_come = _as_points(position, np.array(position.view["totals"])), _rounds_to_come(position)
    a_round = PAIRS_SWING if position.rules.teams and not position.rules.racing else SWING
    swing = a_round * np.sqrt(to_come + 1)
    before = _chance(totals, _side(position), swing)
    swing_after = max(a_round * np.sqrt(to_come), LEAST_SWING)
    after = _chance(totals + _as_points(position, scores), _side(position), swing_after)
    return match_utility(margin(position, scores), before, after, swing)


def _rounds_to_come(position: Position) -> int:
    view, rules = position.view, position.rules
    if rules.racing and rules.wins:
        return ROUNDS_A_WIN * (rules.wins - max(view["totals"])) - 1
    return rules.rounds - view["counted" if rules.racing else "round"] - 1


def _chance(totals: Array, side: int, swing: float) -> Array:
    odds = np.exp((totals.min(-1, keepdims=True) - totals) / swing)
    return odds[..., side] / odds.sum(-1)


ELIMINATION = SuccessiveElimination(prior_error=5.0, drop_at=1.9)
SEARCH = SearchSpec(Simulator, margin, utility, negligible=2, elimination=ELIMINATION, playouts=2500)
