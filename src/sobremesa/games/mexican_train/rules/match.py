"""A match from round to round: which rounds count, when it ends, and which referee plays the next."""

from sobremesa.core.deals import Deal
from sobremesa.core.game import Standing
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.twists import Twisted, go_out


def counted(standing: Standing[Deal]) -> int:
    """The number of finished rounds that count toward the match. The next engine follows from it."""
    return go_out.counted(standing.scores) if Rules(**standing.options).racing else len(standing.scores)


def rounds_in_all(standing: Standing[Deal]) -> int | None:
    rules = Rules(**standing.options)
    if rules.racing and rules.wins:
        return None
    return rules.rounds + len(standing.scores) - counted(standing)


def is_over(standing: Standing[Deal]) -> bool:
    rounds = rounds_in_all(standing)
    return go_out.is_won(standing) if rounds is None else len(standing.scores) >= rounds


def referee(rules: Rules, number: int, deal: Deal, totals: list[int]) -> Round:
    """Start a round. A table without twists gets the plain referee, which is quicker."""
    return Twisted(rules, number, deal, totals) if rules.has_twists else Round(rules, number, deal)
