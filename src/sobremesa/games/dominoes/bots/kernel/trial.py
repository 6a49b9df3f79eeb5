"""One seat's choice, set up in the kernel so that its moves can be tried."""

from random import Random

import numpy as np

from sobremesa.games.dominoes.bots.kernel import belief, policy, referee, state
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.bots.sampling import places
from sobremesa.games.dominoes.rules.moves import moves_in
from sobremesa.search.compiled import Array, jit_cached
from sobremesa.search.places import fill, no_deal_fits

WARMING = 100
"""Stretches before the first sample, for the walk to forget where it began."""
DOUBT = 2.0
WHIM = 0.1
PLAIN_OPPONENT = 0.5
PLAIN_PARTNER = 0.1


class Trial:
    """For a view whose seat is waited for."""

    def __init__(self, position: Position, seed: int) -> None:
        view, rules = position.view, position.rules
        before = [total - scored for total, scored in zip(view["totals"], view["scored"], strict=True)]
        self._round = state.blank(rules, before, rules.forces_the_lead(view["round"]), view["leader"])
        allowed = places(view)
        if (order := fill(allowed, Random(seed))) is None:
            raise no_deal_fits()
        self._round["deal"] = [bit.bit_length() - 1 for bit in order]
        self._belief = _belief(position, allowed)
        self._mind = policy.new_mind(policy.trained(rules.teams, rules.fives), seed)
        self.moves = position.choices
        self._moves = np.array(list(map(state.number_of, self.moves)), np.int32)
        self.ratings: Array = _first_thoughts(self._round, self._mind, self._belief, self._moves)
        """The network's, in points."""

    def play_out(self, which: Array, samples: int) -> Array:
        """Scores by move, sample and seat, for the moves at these places. Each call takes new samples."""
        return _play_out(self._round, self._mind, self._belief, self._moves[which], samples)


def _belief(position: Position, allowed: list[int]) -> Array:
    beliefs, moves = np.zeros(1, belief.BELIEF), moves_in(position.view)
    found, open_ = beliefs[0], [place for place, tiles in enumerate(allowed) if tiles.bit_count() > 1]
    found["viewer"], found["made"], found["open"] = position.seat, len(moves), len(open_)
    found["moves"][: len(moves)] = [state.number_of(move) for _seat, move in moves]
    found["seats"][: len(moves)] = [seat for seat, _move in moves]
    found["allows"], found["places"][: len(open_)] = allowed, open_
    found["doubt"], found["whim"] = DOUBT, WHIM
    found["plain"][position.opponents] = PLAIN_OPPONENT
    if position.partner is not None:
        found["plain"][position.partner] = PLAIN_PARTNER
    return beliefs


@jit_cached
def _walk(rounds: Array, spare: Array, minds: Array, beliefs: Array, stretches: int) -> None:
    for _stretch in range(stretches):
        spare[0] = rounds[0]
        if belief.propose(spare[0], minds[0], beliefs[0]):
            rounds[0] = spare[0]


@jit_cached
def _first_thoughts(rounds: Array, minds: Array, beliefs: Array, moves: Array) -> Array:
    _walk(rounds, rounds.copy(), minds, beliefs, WARMING)
    mind, ratings = minds[0], np.zeros(len(moves))
    if len(moves) > 1:
        for index in range(len(moves)):
            mind.moves[index] = moves[index]
        policy.rate(rounds[0], mind, len(moves))
        for index in range(len(moves)):
            ratings[index] = mind.ratings[index]
    return ratings


@jit_cached
def _play_out(rounds: Array, minds: Array, beliefs: Array, moves: Array, samples: int) -> Array:
    mind, spare, seats = minds[0], rounds.copy(), int(rounds[0].seats)
    scores = np.empty((len(moves), samples, seats))
    for sample in range(samples):
        _walk(rounds, spare, minds, beliefs, belief.STRETCHES)
        plain, seed = belief.plain_seats(mind, beliefs[0]), mind.seed
        for index in range(len(moves)):
            spare[0], mind.seed = rounds[0], seed
            referee.play(spare[0], moves[index])
            policy.finish(spare[0], mind, plain)
            for seat in range(seats):
                scores[index, sample, seat] = spare[0].score[seat]
    return scores


def warm_up() -> None:
    """With no moves and no samples, on a round of one tile each."""
    rounds, beliefs = np.zeros(1, state.ROUND), np.zeros(1, belief.BELIEF)
    rounds["seats"], rounds["size"] = 2, 1
    given = rounds, policy.new_mind(np.zeros(0), 0), beliefs, np.zeros(0, np.int32)
    _first_thoughts(*given)
    _play_out(*given, 0)
