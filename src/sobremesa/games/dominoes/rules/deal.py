"""Dealing, and who leads."""

from contextlib import suppress

from sobremesa.core.deals import Deal, dealt
from sobremesa.core.errors import Refusal
from sobremesa.core.game import Played, Standing
from sobremesa.core.moves import Seat, split_move
from sobremesa.core.seals import Lots
from sobremesa.games.dominoes.rules import SET, Rules
from sobremesa.games.dominoes.rules.round import Round


def shuffle(standing: Standing[Deal], lots: Lots) -> Deal:
    tiles = lots.shuffled(SET)
    first = _next_leader(standing, standing.previous) if standing.previous else lots.below(standing.seats)
    return dealt(first, tiles, standing.seats, standing.options["hand"])


def _next_leader(standing: Standing[Deal], previous: Played[Deal]) -> Seat:
    last = _played_again(standing, previous)
    if standing.options["next_lead"] == "rotate" or not last.outcome or not last.outcome.winners:
        return (last.leader + 1) % standing.seats
    if last.outcome.how == "blocked":
        return min(last.outcome.winners, key=last.outcome.pips.__getitem__)
    return last.outcome.by


def _played_again(standing: Standing[Deal], previous: Played[Deal]) -> Round:
    """Replay the previous round, as far as today's rules allow its moves, to see how it ended."""
    rules = Rules(**{**standing.options, **previous.options})
    round_ = Round(rules, len(standing.scores) - 1, [0] * standing.seats, previous.deal)
    with suppress(Refusal):
        for _seat, move in map(split_move, previous.moves):
            round_.play(round_.seat, move)
    return round_
