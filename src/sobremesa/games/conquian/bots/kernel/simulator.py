"""Setting a position of Conquián up in the kernel, so that its choices can be played out."""

from random import Random

import numpy as np

from sobremesa.core.moves import Move
from sobremesa.games.conquian.bots.kernel import belief, referee, state
from sobremesa.games.conquian.bots.kernel.policy import NETWORK, WEIGHTS, finish, list_move, rate
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.bots.sampling import sample_deal
from sobremesa.games.conquian.rules.cards import DECK
from sobremesa.games.conquian.rules.moves import GIVE, Force, moves_in
from sobremesa.search.compiled import Array
from sobremesa.search.metropolis import Hooks, Kernel, Simulator, new_belief

HOOKS = Hooks(belief.propose, belief.replay, list_move, rate, finish, referee.score, belief.shuffle_the_stock)
KERNEL = Kernel(HOOKS, burn_in=200)
TEMPERATURE = 3.0
GREEDY_OPPONENT = 0.2


def simulator(position: Position, seed: int) -> Simulator:
    seats, deal = len(position.tables), sample_deal(position, Random(seed))
    rounds = state.blank(position.rules, seats, position.view["first"])
    rounds["stock"][0, : len(deal.stock)] = list(map(DECK.index, deal.stock))
    rounds["sampled_hands"][0, :seats] = deal.hands
    rounds["sampled_gifts"][0, :seats] = [card.bit for card in deal.gifts]
    policies = NETWORK.load_policy(WEIGHTS, seed)
    codes = np.array(list(map(state.code_of, position.choices)), np.int64)
    found = Simulator(KERNEL, rounds, policies, _belief(position), position.choices, codes)
    decided = np.array([_decides(position, move) for move in position.choices])
    found.ratings = np.where(decided, found.ratings.max() + 100 * decided, found.ratings)
    return found


def _decides(position: Position, move: Move) -> int:
    """Return 1 for a move that wins at once, -1 for one that makes another seat win, and otherwise 0."""
    return -(isinstance(move, Force) and not position.view["hand_sizes"][move.on]) or move == position.win


def _belief(position: Position) -> Array:
    view, priors = position.view, dict.fromkeys(position.others, GREEDY_OPPONENT)
    beliefs = new_belief(belief.BELIEF, position.seat, TEMPERATURE, priors)
    found, moves = beliefs[0], [move for _seat, move in moves_in(view) if move is not GIVE]
    found["made"], found["live"] = len(moves), position.live
    found["turned"] = sum(offer["how"] == "turned" for offer in view["offers"])
    for index, move in enumerate(moves):
        found["moves"][index], found["fits"][index] = state.code_of(move)
    found["exchanged"] = bool(view["received"])
    found["unseen_gift"] = position.others[0] if view["received"] and position.others[1:] else -1
    return beliefs
