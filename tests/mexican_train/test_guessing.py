"""What a seat can work out about the tiles that it cannot see."""

import copy
import random
from collections import Counter

import numpy as np
import pytest

from sobremesa import BadInput, Match
from sobremesa.core.tiles import HIGHEST, SUITS, pile_of, tiles_in, whole_set
from sobremesa.games.mexican_train.bots import twist_tips
from sobremesa.games.mexican_train.bots.kernel import dealing
from sobremesa.games.mexican_train.bots.kernel.trial import Trial, known
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.bots.sampling import replay_of
from tests.support.positions import moments, stacked


def received(match, replay):
    """Each seat's tiles in the order that they really came."""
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


def test_every_clue_is_true_and_the_retold_round_stands_as_the_real_one_does():
    for seed in range(120):
        for match in moments("mexican-train", seed, every=0.04):
            the_clues_are_true(match, random.Random(seed).choice([match.waiting[0], 0]))


def the_clues_are_true(match, seat):
    replay, real = replay_of(match.view(seat)), match._match.in_play
    hands = received(match, replay)
    for clue in replay.clues:
        assert bool(pile_of(hands[clue.seat][: clue.received]) & clue.tiles) == clue.is_one, clue
    replay.hands, replay.boneyard = real.hands, real.boneyard
    both = copy.copy(replay)  # the real round, with what only a retold one has
    vars(both).update(vars(real), rules=replay.rules)
    assert known(replay).tobytes() == known(both).tobytes()


def test_the_kernel_is_given_the_seats_own_moves():
    for seed in range(60):
        for match in moments("mexican-train", seed, every=0.03):
            view = match.view(match.waiting[0])
            if not twist_tips.tip(position := Position(view)):
                assert sorted(Trial(view, 0).moves) == sorted(position.choices)


DREW = {"draws": "2-1", "moves": "0:9-4>0 1:draw"}
HANDS = "9-4 4-3 9-5", "8-7 6-6 5-0"


def kernel_hands(view, seat, count):
    trial = Trial(view, 0)
    [unseen] = trial._unseen
    for _sample in range(count):
        trial.play_out(np.array([0]), 1)
        places = unseen["tile"][: unseen["places"]][unseen["seat"][: unseen["places"]] == seat]
        yield [whole_set(HIGHEST)[tile] for tile in places]


def python_hands(view, seat, count):
    for seed in range(count):
        yield tiles_in(Match.from_view(view, seed)._match.in_play.hands[seat])


@pytest.mark.parametrize("sampled", [kernel_hands, python_hands])
def test_a_seat_that_drew_held_none_of_the_numbers_open_to_it_and_any_other_tile_as_often_as_another(sampled):
    view = stacked(*HANDS, **DREW).view(0)
    counts = Counter(tile for hand in sampled(view, 1, 440) for tile in hand)
    assert not pile_of(counts) & SUITS[9]
    assert len(counts) == 44  # the tiles with no 9, less the viewer's 4-3
    assert sum((count - 40) ** 2 / 40 for count in counts.values()) < 80  # chi-squared, at one in 2,000


def test_the_boneyard_is_a_place_too():
    [unseen] = Trial(stacked(*HANDS, **DREW).view(0), 0)._unseen
    assert Counter(unseen["seat"][: unseen["places"]].tolist()) == {1: 4, dealing.BONEYARD: 47}


@pytest.mark.parametrize(
    "change",
    [
        {"seat": None},
        {"waiting": []},
        {"hand": ["9-5", "9-5"]},
        {"hand": 3},
        {"moves": ["0:9-4>0", "1:dance"]},
        {"boneyard_size": 3},
        {"game": "chess"},
        {"options": {}},
    ],
)
def test_a_view_that_no_deal_leads_to_is_refused(change):
    with pytest.raises(BadInput):
        Match.from_view({**stacked(*HANDS, **DREW).view(0), **change})


def test_hands_that_are_face_up_stay_as_they_are():
    view = stacked(*HANDS, **DREW)._match.view(0, face_up=True)
    assert Match.from_view(view, 1).view(1)["hand"] == view["hands"][1]
