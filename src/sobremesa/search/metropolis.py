"""A Metropolis sampler of deals, each as likely as it makes the moves that the other seats chose.

Each other seat is taken to be either skilled (it follows the network, loosely) or greedy, and its moves say
which. A game supplies the `Hooks`. Its policy record needs `moves`, and `ratings` with one for each.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sobremesa.core.moves import Seat
from sobremesa.search.compiled import Array, F, Fields, Record, jit_cached, jit_inline, randrange, small

Gain = Callable[[Record, int], int]
"""A compiled `gain(round, move)`: what a move gains at once, from 0 up. It is all that a greedy seat sees."""

MOST_SEATS = 4
STEPS_A_SAMPLE = 2
NOISE = 0.1
"""The part of anybody's moves that are taken to be made at random."""


def belief_type(fields: Fields) -> Array:
    """Make the dtype of the sampler's state, with a game's own fields for what the seat has seen."""
    return np.dtype(
        [
            *fields,
            ("viewer", "i8"),
            ("modelled", "i8"),  # a bit for each seat that is drawn as greedy or skilled
            ("temperature", "f8"),  # in points: how far a skilled seat strays from the network's choice
            ("prior", "f8", MOST_SEATS),  # the chance that each seat is greedy, before any of its moves
            ("if_greedy", "f8", MOST_SEATS),  # the chance that it is greedy and makes its moves
            ("if_skilled", "f8", MOST_SEATS),
            ("posterior", "f8", MOST_SEATS),  # the chance that it is greedy, if the sample is the true deal
            ("likelihood", "f8"),  # of the sample
        ],
        align=True,
    )


def new_belief(kind: Array, viewer: Seat, temperature: float, priors: Mapping[Seat, float]) -> Array:
    """Make an array of one belief. `priors` has the chance that each seat to be modelled is greedy."""
    beliefs: Array = np.zeros(1, kind)
    beliefs["viewer"], beliefs["temperature"] = viewer, temperature
    beliefs["modelled"] = sum(1 << seat for seat in priors)
    beliefs["prior"][0, list(priors)] = list(priors.values())
    return beliefs


def make_choose_greedily(gain: Gain) -> Callable[[Record, Record, int], int]:
    @jit_inline
    def choose_greedily(r: Record, policy: Record, choices: int) -> int:
        """Return the index of the listed move that gains most, at random among equals."""
        best = top = 0
        for index in range(choices):
            liking = gain(r, policy.moves[index]) << 8 | randrange(policy, 256)
            best, top = (index if liking > top else best), max(liking, top)
        return best

    return choose_greedily


def make_observe(gain: Gain) -> Callable[[Record, Record, Record, int, int, int], None]:
    @jit_inline
    def observe(r: Record, policy: Record, belief: Record, choices: int, made: int, base: int) -> None:
        """Update the belief with the choice of the seat in turn, among the moves rated in `policy`.

        `made` is the move's index, or -1 if it is not listed. Odds are taken against the move at `base`.
        """
        made_odds, all_odds, made_gain, most, equals = 0.0, 0.0, -1, -1, 0
        for index in range(choices):
            behind, gained = policy.ratings[index] - policy.ratings[base], gain(r, policy.moves[index])
            odds = 1.0 if index == base else np.exp(behind / belief.temperature)
            made_odds, made_gain = (odds, gained) if index == made else (made_odds, made_gain)
            all_odds += odds
            most, equals = max(most, gained), 1 if gained > most else equals + (gained == most)
        at_random = NOISE / choices if choices > 1 else NOISE * NOISE  # to miss the one good move is rarer
        belief.if_skilled[small(r.seat)] *= (1 - NOISE) * made_odds / all_odds + at_random
        belief.if_greedy[small(r.seat)] *= (1 - NOISE) * (made_gain == most) / equals + at_random

    return observe


@jit_inline
def _accepts(rng: Record, belief: Record, is_legal: bool) -> bool:
    """Apply Metropolis's rule to the deal that has just been replayed."""
    likelihood = 1.0 * is_legal
    for seat in range(MOST_SEATS):
        likelihood *= belief.if_greedy[seat] + belief.if_skilled[seat]
    if likelihood * (1 << 30) < belief.likelihood * (1 + randrange(rng, 1 << 30)):
        return False
    belief.likelihood = likelihood
    for seat in range(MOST_SEATS):
        belief.posterior[seat] = belief.if_greedy[seat] / (belief.if_greedy[seat] + belief.if_skilled[seat])
    return True


@jit_inline
def _greedy_seats(rng: Record, belief: Record) -> int:
    seats = 0
    for seat in range(MOST_SEATS):
        if belief.modelled >> seat & 1:
            seats |= (randrange(rng, 1 << 30) < belief.posterior[seat] * (1 << 30)) << seat
    return seats


@jit_inline
def _nothing(r: Record, policy: Record, belief: Record) -> None:
    pass


class Hooks(NamedTuple):
    """A game's compiled functions. A move is one element of the array that `Simulator` is given."""

    propose: Callable[[Record, Record, Record], None]
    """`propose(round, policy, belief)` changes the round's deal a little, at random."""
    replay: Callable[[Record, Record, Record], bool]
    """`replay(round, policy, belief)` plays the moves so far, `observe`s them, and says if all are legal."""
    list_move: Callable[[Record, int, Array], None]
    """`list_move(policy, index, move)` puts a move in the policy's list."""
    rate: Callable[[Record, Record, int], int]
    """`rate(round, policy, choices)` fills `policy.ratings` for the moves listed."""
    finish: Callable[[Record, Record, Array, int], None]
    """`finish(round, policy, move, greedy_seats)` makes the move and plays the round to its end."""
    score: Callable[[Record, int], int]
    """`score(round, seat)` gives a seat's result in a finished round."""
    shuffle: Callable[[Record, Record, Record], None] = _nothing
    """`shuffle(round, policy, belief)` deals anew, for each sample, what no move has depended on."""


class Kernel:
    """The sampler and its playouts, compiled with one game's hooks."""

    def __init__(self, hooks: Hooks, burn_in: int) -> None:
        """`burn_in` is the number of steps before the first sample, for the walk to forget where it began."""
        propose, replay, list_move, rate, finish, score, shuffle = hooks

        def compiled(function: F) -> F:
            function.__qualname__ = (
                f"{replay.__module__}.{function.__name__}"  # or games' symbols would clash
            )
            return jit_cached(function)

        @compiled
        def walk(rounds: Array, spare: Array, policies: Array, beliefs: Array, steps: int) -> None:
            policy, belief = policies[0], beliefs[0]
            for _step in range(steps):
                spare[0] = rounds[0]
                for seat in range(MOST_SEATS):
                    belief.if_greedy[seat], belief.if_skilled[seat] = (
                        belief.prior[seat],
                        1 - belief.prior[seat],
                    )
                propose(spare[0], policy, belief)
                if _accepts(policy, belief, replay(spare[0], policy, belief)):
                    rounds[0] = spare[0]

        @compiled
        def rate_moves(rounds: Array, policies: Array, moves: Array) -> None:
            policies[0].ratings[0] = 0
            if len(moves) > 1:
                for index in range(len(moves)):
                    list_move(policies[0], index, moves[index])
                rate(rounds[0], policies[0], len(moves))

        @compiled
        def play_out(rounds: Array, policies: Array, beliefs: Array, moves: Array, samples: int) -> Array:
            policy, spare, seats = policies[0], rounds.copy(), int(rounds[0].seats)
            scores = np.empty((len(moves), samples, seats))
            for sample in range(samples):
                walk(rounds, spare, policies, beliefs, STEPS_A_SAMPLE)
                shuffle(rounds[0], policy, beliefs[0])
                greedy, seed = _greedy_seats(policy, beliefs[0]), policy.seed
                for index in range(len(moves)):
                    spare[0], policy.seed = rounds[0], seed
                    finish(spare[0], policy, moves[index], greedy)
                    for seat in range(seats):
                        scores[index, sample, seat] = score(spare[0], seat)
            return scores

        self.burn_in, self.walk, self.rate_moves, self.play_out = burn_in, walk, rate_moves, play_out


class Simulator:
    """A position in a kernel. `rounds` has any deal that fits it, and `codes` stand for `moves`."""

    def __init__(
        self,
        kernel: Kernel,
        rounds: Array,
        policies: Array,
        beliefs: Array,
        moves: Sequence[str],
        codes: Array,
    ) -> None:
        self._kernel, self._records, self._codes = kernel, (rounds, policies, beliefs), codes
        self.moves = list(map(str, moves))
        self.sample: Record = rounds[0]
        """The round as it stands, with the latest sample of the deal."""
        kernel.walk(rounds, rounds.copy(), policies, beliefs, kernel.burn_in)
        kernel.rate_moves(rounds, policies, codes)
        self.ratings: Array = policies["ratings"][0, : len(codes)].astype(float)

    def play_out(self, which: Array, samples: int) -> Array:
        return self._kernel.play_out(*self._records, self._codes[which], samples)
