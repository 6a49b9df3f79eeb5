"""What the search of `master` and the coach aims at in dominoes: winning the match."""

import numpy as np

from sobremesa.games.dominoes.bots.kernel.simulator import simulator
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.search.compiled import Array
from sobremesa.search.elimination import SuccessiveElimination
from sobremesa.search.judging import match_utility
from sobremesa.search.player import SearchSpec

SWING = 3.0
"""How far the rest of a match can upset the totals: so many times the root of the points still needed."""
POINTS_A_ROUND = 20


def margin(position: Position, scores: Array) -> Array:
    more = scores[..., position.seat] - scores[..., position.opponents].mean(-1)
    return -more if position.rules.points_against else more


def utility(position: Position, scores: Array) -> Array:
    view, rivals = position.view, [position.next] if position.rules.teams else position.opponents
    sides = [position.seat, *rivals]
    needs = position.rules.target - np.array(view["totals"])
    chance, swing = (_chance_against, _swing_against) if position.rules.points_against else (_chance, _swing)
    after = chance((needs + view["scored"] - scores)[..., sides])
    return match_utility(margin(position, scores), chance(needs[sides]), after, swing(needs[sides]))


def _swing(needs: Array) -> Array:
    return SWING * np.sqrt(np.maximum(needs[..., 0] + needs[..., 1:].min(-1), 0) + POINTS_A_ROUND)


def _chance(needs: Array) -> Array:
    """Estimate the first side's chance of winning, given the points that each side still needs."""
    least = needs.min(-1, keepdims=True)
    odds = np.where(least > 0, np.exp((least - needs) / _swing(needs)[..., None]), needs == least)
    return odds[..., 0] / odds.sum(-1)


def _swing_against(room: Array) -> Array:
    """The sides that are nearest the target decide how long the match goes on."""
    return _swing(np.sort(room, -1))


def _chance_against(room: Array) -> Array:
    """Estimate the first side's chance of ending lowest, given how far each side is from the target."""
    most, goes_on = room.max(-1, keepdims=True), room.min(-1, keepdims=True) > 0
    odds = np.where(goes_on, np.exp((room - most) / _swing_against(room)[..., None]), room == most)
    return odds[..., 0] / odds.sum(-1)


ELIMINATION = SuccessiveElimination(prior_error=4.0, drop_at=2.2)
SEARCH = SearchSpec(simulator, margin, utility, negligible=1.5, elimination=ELIMINATION, playouts=6000)
