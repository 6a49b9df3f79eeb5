import pytest

from sobremesa import BadInput, Match
from tests.mexican_train.positions import Position
from tests.support.matches import play_out


def options(seats, rulebook="standard", **given):
    return Match("mexican-train", seats, rulebook, given).options


@pytest.mark.parametrize(("top", "size", "most"), [(9, 55, 4), (12, 91, 8), (15, 136, 12), (18, 190, 18)])
def test_each_set_has_its_tiles_and_its_most_seats(top, size, most):
    view = Match("mexican-train", most, options={"set": top}).view()
    assert sum(view["hand_sizes"]) + view["boneyard_size"] + 1 == size
    with pytest.raises(BadInput, match="players"):
        options(most + 1, set=top)


def test_standard_hands_shrink_as_the_table_grows():
    assert [options(seats, set=9)["hand"] for seats in range(1, 5)] == [12, 12, 9, 7]
    hands = [options(seats, set=18)["hand"] for seats in range(1, 19)]
    assert hands == [15, 15, 15, 15, 12, 12, 10, 10, 9, 9, 8, 8, 8, 7, 7, 7, 6, 6]


def test_rulebooks_have_their_own_hands():
    assert [options(seats, "boxed")["hand"] for seats in (4, 5, 6, 7)] == [15, 11, 11, 8]
    assert [options(seats, "monkey")["hand"] for seats in (5, 6)] == [15, 12]


def test_the_club_set_grows_with_the_table():
    found = [options(seats, "club") for seats in (4, 6, 7)]
    assert [(each["set"], each["hand"], each["rounds"]) for each in found] == [
        (12, 15, 13),
        (15, 12, 13),
        (18, 11, 13),
    ]
    assert options(2, "club", set=9)["first_engine"] == 9


def test_a_rulebooks_hand_that_does_not_fit_gives_way_to_the_standard_one():
    assert options(4, "boxed", set=9)["hand"] == 7
    assert options(18, "club")["hand"] == 6


def test_the_set_must_hold_every_hand_and_an_engine():
    assert options(2, set=9, hand=27)["hand"] == 27
    with pytest.raises(BadInput, match="hand must be a number from 1 to 54"):
        options(1, set=9, hand=55)


def test_engines_count_down_and_wrap_round():
    match = Match("mexican-train", 2, options={"set": 9, "hand": 2, "first_engine": 1, "rounds": 3}, seed=1)
    for number, dealt in zip([1, 0, 9], play_out(match).record()["rounds"], strict=True):
        assert f"{number}-{number}" not in [*dealt["boneyard"], *dealt["hands"][0], *dealt["hands"][1]]


def test_a_game_goes_down_to_the_double_blank():
    assert [
        options(2)["rounds"],
        options(2, first_engine=6)["rounds"],
        options(2, "boxed-quick")["rounds"],
    ] == [13, 7, 1]


def test_the_blank_is_an_engine_like_any_other():
    assert options(2, first_engine=0)["rounds"] == 1
    assert Position("5-0 6-5", "7-7", first_engine=0).legal(0) == "5-0>0 5-0>M"


def test_the_first_seat_is_drawn_by_lot_and_then_moves_up():
    matches = [Match("mexican-train", 3, options={"hand": 1, "rounds": 3}, seed=seed) for seed in range(12)]
    orders = {tuple(each["first"] for each in play_out(match).record()["rounds"]) for match in matches}
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


def test_whoever_holds_the_engine_starts():
    game = Position("9-1", "9-9 2-1", engine="draw-for")
    assert (game.waiting, game.hand_sizes, game.view()["hunt"]) == ([1], [1, 1], [0, 0])


def test_the_hunt_draws_whole_laps_from_the_first_seat():
    game = Position("1-0", "2-0", "3-0", boneyard="4-0 5-0 6-0 9-9 7-0 8-0 8-1", first=1, engine="draw-for")
    assert (game.waiting, game.hand, game.boneyard_size) == ([1], ["8-0", "6-0", "1-0"], 1)


def test_a_lap_stops_short_when_the_boneyard_runs_out():
    game = Position("1-0", "2-0", "3-0", boneyard="4-0 9-9", engine="draw-for")
    assert (game.waiting, game.hand_sizes) == ([1], [2, 1, 1])


def test_the_highest_double_held_is_the_engine():
    game = Position("3-3 1-0", "5-5 2-0", engine="highest-held")
    assert (game.engine, game.waiting) == (5, [1])
    assert Position("1-0", "2-0", boneyard="4-0 0-0 12-12", engine="highest-held").engine == 0


def test_a_hand_that_the_hunt_empties_has_not_gone_out():
    game = Position("9-9", "2-1", engine="draw-for")
    assert (game.over, game.legal(0)) == (False, "draw")


def test_one_seat_is_a_solitaire():
    assert play_out(Match("mexican-train", 1, options={"rounds": 2}, seed=1)).winners == [0]
