"""Setting a position of dominoes up in the kernel, so that its choices can be played out."""

from random import Random

import numpy as np

from sobremesa.games.dominoes.bots.kernel import belief, referee, state
from sobremesa.games.dominoes.bots.kernel.policy import NETWORK, finish, list_move, rate, weights_for
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.bots.sampling import places
from sobremesa.games.dominoes.rules.moves import moves_in
from sobremesa.search.compiled import Array
from sobremesa.search.metropolis import MOST_SEATS, Hooks, Kernel, Simulator, new_belief
from sobremesa.search.places import fill, no_deal_fits

KERNEL = Kernel(Hooks(belief.propose, belief.replay, list_move, rate, finish, referee.score), burn_in=100)
TEMPERATURE = 2.0
GREEDY_OPPONENT = 0.5
GREEDY_PARTNER = 0.1


def simulator(position: Position, seed: int) -> Simulator:
    view, rules, allowed = position.view, position.rules, places(position.view)
    if (order := fill(allowed, Random(seed))) is None:
        raise no_deal_fits()
    before = [total - scored for total, scored in zip(view["totals"], view["scored"], strict=True)]
    rounds = state.blank(rules, before, rules.forces_the_lead(view["round"]), view["leader"])
    rounds["deal"] = [bit.bit_length() - 1 for bit in order]
    policies = NETWORK.load_policy(weights_for(rules.teams, rules.fives), seed)
    codes = np.array(list(map(state.code_of, position.choices)), np.int32)
    return Simulator(KERNEL, rounds, policies, _belief(position, allowed), position.choices, codes)


def _belief(position: Position, allowed: list[int]) -> Array:
    priors = dict.fromkeys(range(MOST_SEATS), 0.0) | dict.fromkeys(position.opponents, GREEDY_OPPONENT)
    if position.partner is not None:
        priors[position.partner] = GREEDY_PARTNER
    beliefs, moves = new_belief(belief.BELIEF, position.seat, TEMPERATURE, priors), moves_in(position.view)
    found, open_ = beliefs[0], [place for place, tiles in enumerate(allowed) if tiles.bit_count() > 1]
    found["made"], found["open"] = len(moves), len(open_)
    found["moves"][: len(moves)] = [state.code_of(move) for _seat, move in moves]
    found["seats"][: len(moves)] = [seat for seat, _move in moves]
    found["allows"], found["places"][: len(open_)] = allowed, open_
    return beliefs
