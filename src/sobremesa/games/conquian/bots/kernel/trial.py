"""One seat's choice, set up in the kernel so that its moves can be tried."""

from random import Random

import numpy as np

from sobremesa.core.moves import Move
from sobremesa.games.conquian.bots.kernel import belief, policy, referee, state
from sobremesa.games.conquian.bots.position import Position
from sobremesa.games.conquian.bots.sampling import guess
from sobremesa.games.conquian.rules.cards import DECK
from sobremesa.games.conquian.rules.moves import GIVE, Force, moves_in
from sobremesa.search.compiled import Array, jit_cached

WARMING = 200
"""Steps before the first sample, for the walk to forget where it began."""
STEPS = 2
"""Between one sample and the next."""
DOUBT = 3.0
WHIM = 0.1
PLAIN = 0.2


class Trial:
    """For a view whose seat is waited for."""

    def __init__(self, position: Position, seed: int) -> None:
        view, seats, first_guess = position.view, len(position.tables), guess(position, Random(seed))
        self._round = state.blank(position.rules, seats, view["first"])
        self._round["stock"][0, : len(first_guess.stock)] = list(map(DECK.index, first_guess.stock))
        self._belief = _belief(position)
        self._belief["hands"][0, :seats] = first_guess.hands
        self._belief["gifts"][0, :seats] = [card.bit for card in first_guess.gifts]
        self._mind = policy.new_mind(policy.trained(), seed)
        self.moves = list(map(str, position.choices))
        self._moves = np.array(list(map(state.numbers_of, self.moves)), np.int64)
        self.ratings: Array = _first_thoughts(self._round, self._mind, self._belief, self._moves, WARMING)
        """The network's, in hundredths of a win."""
        decided = np.array([_decides(position, move) for move in position.choices])
        self.ratings = np.where(decided, self.ratings.max() + 100 * decided, self.ratings)

    def play_out(self, which: Array, samples: int) -> Array:
        """Wins by move, sample and seat, for the moves at these places. Each call takes new samples."""
        return _play_out(self._round, self._mind, self._belief, self._moves[which], samples)


def _decides(position: Position, move: Move) -> int:
    """1 for a move that wins at once, and -1 for one that makes another seat win."""
    return -(isinstance(move, Force) and not position.view["hand_sizes"][move.on]) or move == position.win


def _belief(position: Position) -> Array:
    beliefs, view = np.zeros(1, belief.BELIEF), position.view
    found, moves = beliefs[0], [move for _seat, move in moves_in(view) if move is not GIVE]
    found["viewer"], found["made"], found["live"] = position.seat, len(moves), position.live
    found["turned"] = sum(offer["how"] == "turned" for offer in view["offers"])
    for index, move in enumerate(moves):
        found["moves"][index], found["fits"][index] = state.numbers_of(move)
    found["exchanged"] = bool(view["received"])
    found["unseen_gift"] = position.others[0] if view["received"] and position.others[1:] else -1
    found["doubt"], found["whim"], found["plain"] = DOUBT, WHIM, PLAIN
    return beliefs


@jit_cached
def _walk(rounds: Array, spare: Array, minds: Array, beliefs: Array, steps: int) -> None:
    for _step in range(steps):
        spare[0] = rounds[0]
        if belief.step(spare[0], minds[0], beliefs[0]):
            rounds[0] = spare[0]


@jit_cached
def _first_thoughts(rounds: Array, minds: Array, beliefs: Array, moves: Array, steps: int) -> Array:
    mind, ratings = minds[0], np.zeros(len(moves))
    _walk(rounds, rounds.copy(), minds, beliefs, steps)
    if len(moves) > 1:
        for index in range(len(moves)):
            mind.moves[index], mind.fits[index] = moves[index, 0], moves[index, 1]
        policy.rate(rounds[0], mind, len(moves))
        for index in range(len(moves)):
            ratings[index] = mind.ratings[index]
    return ratings


@jit_cached
def _play_out(rounds: Array, minds: Array, beliefs: Array, moves: Array, samples: int) -> Array:
    mind, spare, seats = minds[0], rounds.copy(), int(rounds[0].seats)
    wins = np.empty((len(moves), samples, seats))
    for sample in range(samples):
        _walk(rounds, spare, minds, beliefs, STEPS)
        belief.shuffle_the_stock(rounds[0], mind, beliefs[0])
        plain, seed = belief.plain_seats(rounds[0], mind, beliefs[0]), mind.seed
        for index in range(len(moves)):
            spare[0], mind.seed = rounds[0], seed
            referee.play(spare[0], moves[index, 0], moves[index, 1])
            policy.finish(spare[0], mind, plain)
            for seat in range(seats):
                wins[index, sample, seat] = spare[0].winner == seat
    return wins


def warm_up() -> None:
    """With no moves and no samples."""
    rounds, beliefs = np.zeros(1, state.ROUND), np.zeros(1, belief.BELIEF)
    given = rounds, policy.new_mind(np.zeros(0), 0), beliefs, np.zeros((0, 2), np.int64)
    _first_thoughts(*given, 0)
    _play_out(*given, 0)
