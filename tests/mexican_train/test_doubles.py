from tests.mexican_train.positions import Position
from tests.mexican_train.tables import FIVES, double_left_open


def test_a_double_owes_a_tile_on_that_double():
    game = Position("9-5 5-5 5-4 9-1", "9-2 7-6").play("0:9-5>0 1:9-2>1 0:5-5>0")
    assert game.legal(0) == "5-4>0"
    assert game.play("0:5-4>0").waiting == [1]


def test_the_next_seat_must_cover_an_open_double_even_on_a_private_train():
    assert double_left_open("5-3 2-1", markers="none").legal(1) == "5-3>0"


def test_covering_is_the_whole_turn():
    game = double_left_open("5-3 3-2").play("1:5-3>0")
    assert (game.waiting, game.open_doubles) == ([0], [])


def test_a_seat_that_cannot_cover_draws_and_its_marker_goes_on():
    game = double_left_open("2-1")
    assert game.legal(1) == "draw"
    assert game.play("1:draw").markers == [0, 1]


def test_you_can_draw_when_a_double_is_open_and_your_own_train_is_empty():
    game = Position("9-5 5-5 1-0", "9-2 2-1", opening="chain", own_first=True).play("0:9-5>0 0:5-5>0 0:draw")
    assert (game.trains["1"], game.legal(1)) == ([], "draw")


def test_a_cover_sets_aside_own_first_and_the_wait_for_the_mexican_train():
    game = Position(
        "9-1 9-5 5-5 2-0", "5-3", boneyard="12-11 12-10 11-10 9-4", mexican_start="after-own", own_first=True
    )
    game.play("0:9-1>0 1:draw 0:9-5>M 1:draw 0:5-5>M 0:draw")
    assert (game.trains["1"], game.legal(1)) == ([], "5-3>M")


def test_covering_on_your_own_train_takes_your_marker_off():
    game = double_left_open("2-1", boneyard="12-11 12-10 5-4 11-10").play("1:draw 0:draw")
    assert game.markers == [0, 1]
    assert game.play("0:5-4>0").markers == [1]


def test_covering_an_earlier_double_does_not_use_up_your_chain():
    game = Position(
        "9-5 5-5 1-0", "4-3 3-2", opening="chain", boneyard="12-11 12-10 11-10 5-4 11-11", first=1
    )
    assert game.play("1:draw 0:9-5>1 1:draw 0:5-5>1 0:draw 1:draw 1:5-4>1").waiting == [0]
    assert game.play("0:draw 1:4-3>1").legal(1) == "3-2>1 done"


def test_a_dead_double_is_an_ordinary_tile():
    game = Position("9-5 5-5 1-0", "9-2 2-1", laid=FIVES).play("0:9-5>0 1:9-2>1 0:5-5>0")
    assert (game.waiting, game.legal(1)) == ([1], "2-1>1")


def test_a_double_is_not_dead_while_one_tile_of_its_number_is_left():
    game = Position("9-5 5-5 1-0", "9-2 2-1", laid=FIVES.removeprefix("5-0")).play("0:9-5>0 1:9-2>1 0:5-5>0")
    assert game.legal(0) == "draw"


def test_the_engine_counts_toward_a_dead_number():
    yard = Position("9-1", "2-1", boneyard="").round.yard
    assert not yard.is_dead(9)
    assert Position("9-1 3-3", "2-1", boneyard="").play("0:9-1>0").round.yard.is_dead(9)


def test_anywhere_the_extra_tile_may_go_on_any_train_of_yours():
    game = Position("9-5 5-5 5-4 9-1", "9-2 5-3 2-0", doubles="anywhere").play("0:9-5>0 1:9-2>1 0:5-5>0")
    assert game.legal(0) == "5-4>0 9-1>M"
    assert game.play("0:9-1>M").legal(1) == "5-3>0"


def test_anywhere_open_doubles_are_covered_oldest_first():
    game = Position("9-5 9-3 5-5 3-3 9-1 3-0 5-0", "8-7", doubles="anywhere").play(
        "0:9-5>0 1:draw 0:9-3>M 1:draw"
    )
    game.play("0:3-3>M 0:5-5>0 0:9-1>1")
    assert game.view()["open_doubles"] == ["M", "0"]
    assert game.play("1:draw").legal(0) == "3-0>M"


def test_anywhere_a_dead_double_owes_a_tile_but_is_never_open():
    game = Position("9-5 5-5 9-1 7-0", "9-2 2-0", doubles="anywhere", laid=FIVES).play(
        "0:9-5>0 1:9-2>1 0:5-5>0"
    )
    assert game.play("0:9-1>M").legal(1) == "2-0>1"


def test_play_again_leaves_no_double_open():
    game = Position("9-5 5-5 9-1 7-0", "9-2 5-3 2-0", doubles="play-again")
    assert game.play("0:9-5>0 1:9-2>1 0:5-5>0 0:9-1>M").legal(1) == "2-0>1"


def test_per_turn_allows_one_draw():
    game = Position("9-5 1-0", "9-2 7-6", boneyard="5-5 5-4").play("0:9-5>0 1:9-2>1 0:draw 0:5-5>0")
    assert game.legal(0) == "pass"


def test_per_tile_allows_a_second_draw_after_a_drawn_double():
    game = Position("9-5 1-0", "9-2 7-6", boneyard="5-5 5-4", draws="per-tile")
    assert game.play("0:9-5>0 1:9-2>1 0:draw 0:5-5>0").legal(0) == "draw"
