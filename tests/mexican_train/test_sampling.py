"""What a seat can work out about the tiles that it cannot see."""

import random
from collections import Counter

import pytest

from sobremesa import BadInput, Match
from sobremesa.core.tiles import SUITS, pile_of, tiles_in
from sobremesa.games.mexican_train.bots import twist_tips
from sobremesa.games.mexican_train.bots.kernel import dealing
from sobremesa.games.mexican_train.bots.kernel.simulator import Simulator
from sobremesa.games.mexican_train.bots.position import Position
from tests.mexican_train.clues import kernel_hands, the_clues_are_true
from tests.mexican_train.positions import stacked
from tests.support.matches import moments
from tests.support.sizes import sized


@sized("seeds", quick=30, full=120)
def test_every_clue_is_true_and_the_replayed_round_stands_as_the_real_one_does(seeds):
    for seed in range(seeds):
        for match in moments("mexican-train", seed, every=0.04):
            the_clues_are_true(match, random.Random(seed).choice([match.waiting[0], 0]))


def test_the_kernel_is_given_the_seats_own_moves():
    for seed in range(60):
        for match in moments("mexican-train", seed, every=0.03):
            view = match.view(match.waiting[0])
            if not twist_tips.tip(position := Position(view)):
                assert sorted(Simulator(position, 0).moves) == sorted(position.choices)


DREW = {"draws": "2-1", "moves": "0:9-4>0 1:draw"}
HANDS = "9-4 4-3 9-5", "8-7 6-6 5-0"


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
    [unseen] = Simulator(Position(stacked(*HANDS, **DREW).view(0)), 0)._unseen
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
