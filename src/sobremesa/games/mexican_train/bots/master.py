"""How `master` chooses: it plays its moves out on samples of the hidden tiles, and plays to win the match."""

from functools import partial

import numpy as np

from sobremesa.games.mexican_train.bots.kernel import policy, state
from sobremesa.games.mexican_train.bots.kernel.playouts import play_rounds
from sobremesa.games.mexican_train.bots.kernel.trial import Trial
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.view import View
from sobremesa.search.compiled import Array
from sobremesa.search.elimination import SuccessiveElimination
from sobremesa.search.judging import Aim, Judge, toward_the_match

PLAYOUTS = 2500
ELIMINATION = SuccessiveElimination(doubt=5.0, hopeless=1.9)
LITTLE = 2
SWING = 25
"""In points: how far a round can upset the totals, for the chance of winning the match."""
LAST_SWING = 2
ROUNDS_A_WIN = 2
"""In a match to so many wins: about how many rounds each that the leader lacks will take."""


def best_move(view: View, seed: int, playouts: int) -> str:
    found = judge(view, seed, playouts)
    return found.best(found.moves)


def judge(view: View, seed: int, playouts: int) -> Judge:
    return Judge(
        Trial(view, seed), Aim(partial(margin, view), partial(worth, view), LITTLE), ELIMINATION, playouts
    )


def usual_score(view: View, rounds: int) -> float:
    """Of any seat, on any deal at this table."""
    rules, seats = Rules(**view["options"]), len(view["totals"])
    points, _last = play_rounds(
        state.blank(rules, seats), policy.new_mind(0, rules.racing), view["engine"], rounds, True
    )
    return points / (rounds * seats)


def _as_points(view: View, scores: Array) -> Array:
    """In a race a win counts as points off: so many that a margin of 1 is a chance in 100 of going out."""
    seats = scores.shape[-1]
    return scores * -100 * max(seats - 1, 1) / seats if _is_a_race(view) else scores


def margin(view: View, scores: Array) -> Array:
    """By how many points the seat does better than the others do on average."""
    points = _as_points(view, scores)
    own, others = points[..., view["seat"]], points.shape[-1] - 1
    return (points.sum(-1) - own) / max(others, 1) - own


def worth(view: View, scores: Array) -> Array:
    """The chance of winning the match after these scores, scaled so that early on it reads as points."""
    if scores.shape[-1] == 1:
        return margin(view, scores)
    totals, to_come = _as_points(view, np.array(view["totals"])), _rounds_to_come(view)
    swing = SWING * np.sqrt(to_come + 1)
    now = _chance(totals, view["seat"], swing)
    then = _chance(totals + _as_points(view, scores), view["seat"], max(SWING * np.sqrt(to_come), LAST_SWING))
    return toward_the_match(margin(view, scores), now, then, swing)


def _rounds_to_come(view: View) -> int:
    options = view["options"]
    if _is_a_race(view) and options["wins"]:
        return int(ROUNDS_A_WIN * (options["wins"] - max(view["totals"])) - 1)
    return int(options["rounds"] - view["counted" if _is_a_race(view) else "round"] - 1)


def _is_a_race(view: View) -> bool:
    return bool(view["options"].get("objective") == "go-out")


def _chance(totals: Array, seat: int, swing: float) -> Array:
    odds = np.exp((totals.min(-1, keepdims=True) - totals) / swing)
    return odds[..., seat] / odds.sum(-1)
