"""Each bot's share of the matches won, with its confidence interval."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from sobremesa.arena import Outcome
from sobremesa.core.validation import Json

Z = NormalDist().inv_cdf(0.975)


def standings(bots: Sequence[str], outcomes: Sequence[Outcome]) -> Json:
    return {"matches": len(outcomes), "bots": [_standing(*each, outcomes) for each in enumerate(bots)]}


def _standing(index: int, name: str, outcomes: Sequence[Outcome]) -> Json:
    by_deal = defaultdict(list)
    for outcome in outcomes:
        by_deal[outcome.deal].append(outcome.shares[index])
    moves = sum(outcome.moves[index] for outcome in outcomes)
    return {
        "name": name,
        "share": fmean(outcome.shares[index] for outcome in outcomes),
        "interval": list(interval(list(by_deal.values()))),
        "mean_total": fmean(outcome.totals[index] for outcome in outcomes),
        "ms_per_move": 1000 * sum(outcome.seconds[index] for outcome in outcomes) / max(moves, 1),
    }


def interval(deals: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Return the 95% range of a share, given the shares won on each deal.

    Matches on one deal are not independent, so the spread is taken between deals. It gives the number of
    independent matches that they are worth, for Wilson's interval, which stays honest near 0 and 1.
    """
    matches = sum(map(len, deals))
    share = sum(map(sum, deals)) / matches
    squares = sum((sum(deal) - share * len(deal)) ** 2 for deal in deals)
    effective: float = len(deals)
    if squares > 1e-12:
        effective = share * (1 - share) * matches**2 * (len(deals) - 1) / (len(deals) * squares)
    middle = (share + Z**2 / (2 * effective)) / (1 + Z**2 / effective)
    margin = Z * sqrt(share * (1 - share) / effective + Z**2 / (4 * effective**2)) / (1 + Z**2 / effective)
    return min(share, max(0.0, middle - margin)), max(share, min(1.0, middle + margin))
