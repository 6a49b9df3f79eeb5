import numpy as np

import sobremesa
from sobremesa.games.mexican_train.bots import master
from sobremesa.games.mexican_train.bots.position import Position
from tests.mexican_train.positions import stacked


def choices(match, seeds=5):
    view = match.view(match.waiting[0])
    return {sobremesa.bot("master", seed).choose(view) for seed in range(seeds)}


def test_master_goes_out_by_a_double_and_its_cover():
    match = stacked("9-4 4-4 4-1", "9-8 8-7 7-0", moves="0:9-4>0 1:9-8>1")
    assert choices(match) == {"4-4>0"}


def test_master_sheds_its_heaviest_tile_when_somebody_is_about_to_go_out():
    match = stacked("9-1 9-8 1-0", "9-7 7-7 7-6", moves="0:9-1>0 1:9-7>1", double_blank=0)
    assert choices(match) == {"9-8>M"}


def test_a_seed_repeats_whatever_the_other_hands_are():
    hand = "9-1 9-8 9-3 8-2 3-2 1-0"
    one, other = stacked(hand, "9-7 7-7 7-6 5-5 4-0 6-1"), stacked(hand, "2-2 3-3 4-4 5-4 6-4 0-0")
    for seed in range(5):
        assert len({sobremesa.bot("master", seed).choose(match.view(0)) for match in (one, other)}) == 1


def utility_of(outcomes, totals, rounds_to_come):
    match = sobremesa.Match("mexican-train", len(totals), options={"rounds": rounds_to_come + 1})
    return master.utility(Position({**match.view(0), "totals": totals}), np.array(outcomes)).mean()


def test_in_the_last_round_master_takes_the_risk_that_can_win_the_match():
    safe, risky = [[0, 10], [0, 10]], [[0, 40], [60, 0]]
    assert utility_of(safe, [30, 0], 12) > utility_of(risky, [30, 0], 12)
    assert utility_of(safe, [30, 0], 0) < utility_of(risky, [30, 0], 0)


def test_in_the_last_round_only_the_seat_that_could_win_matters():
    hurts_the_rival, hurts_the_straggler = [[0, 20, 0]], [[0, 0, 40]]
    assert utility_of(hurts_the_rival, [10, 0, 200], 0) > utility_of(hurts_the_straggler, [10, 0, 200], 0)
