"""The clues that a seat gathers: the hands sampled from them, and a check against the real round."""

import copy

import numpy as np

from sobremesa.core.tiles import HIGHEST, pile_of, whole_set
from sobremesa.games.mexican_train.bots.kernel.simulator import Simulator, known
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.bots.sampling import replay_of


def kernel_hands(view, seat, count):
    simulator = Simulator(Position(view), 0)
    [unseen] = simulator._unseen
    for _sample in range(count):
        simulator.play_out(np.array([0]), 1)
        places = unseen["tile"][: unseen["places"]][unseen["seat"][: unseen["places"]] == seat]
        yield [whole_set(HIGHEST)[tile] for tile in places]


def received(match, replay):
    """Return each seat's tiles in the order that they really came."""
    played, seats = match._match.rounds[-1], len(match.players)
    hands, boneyard = list(map(list, played.deal.hands)), iter(played.deal.boneyard)
    hunted = sum(match.view()["hunt"] or [])
    for seat in ((played.deal.first + step) % seats for step in range(hunted)):
        hands[seat].append(next(boneyard))
    boneyard = list(boneyard)
    if replay.kept is not None:
        boneyard.remove(returned := match._match.in_play.returned)
        boneyard.append(returned)
    for seat, tile in zip(replay.draws, boneyard, strict=False):
        hands[seat].append(tile)
    return hands


def the_clues_are_true(match, seat):
    replay, real = replay_of(match.view(seat)), match._match.in_play
    hands = received(match, replay)
    for clue in replay.clues:
        assert bool(pile_of(hands[clue.seat][: clue.received]) & clue.tiles) == clue.is_one, clue
    replay.hands, replay.boneyard = real.hands, real.boneyard
    both = copy.copy(replay)  # the real round, with what only a replayed one has
    vars(both).update(vars(real), rules=replay.rules)
    assert known(replay).tobytes() == known(both).tobytes()
