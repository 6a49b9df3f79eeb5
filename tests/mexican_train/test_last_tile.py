from tests.mexican_train.positions import Position
from tests.mexican_train.tables import down_to_one


def test_nobody_calls_unless_the_rules_say_so():
    assert down_to_one(last_tile=0).legal(0) == ""


def test_calls_and_catches_come_out_of_turn():
    game = down_to_one()
    assert (game.legal(0), game.legal(2), game.waiting) == ("call", "catch:0", [1])


def test_a_call_makes_you_safe():
    assert down_to_one().play("0:call").legal(2) == ""


def test_a_caught_seat_draws_the_penalty_or_what_is_left():
    assert down_to_one().play("2:catch:0").hand_sizes[0] == 3
    assert down_to_one(last_tile=1).play("2:catch:0").hand_sizes[0] == 2
    assert down_to_one(boneyard="12-11").play("2:catch:0").hand_sizes[0] == 2


def test_nobody_is_caught_once_the_boneyard_is_empty():
    assert down_to_one(boneyard="").legal(2) == ""


def test_a_penalty_is_not_the_turns_draw():
    assert Position("4-3", "2-1 1-0", last_tile=1).play("1:catch:0").legal(0) == "draw"


def test_a_call_is_forgotten_when_the_hand_changes_size():
    game = Position("4-3", "2-1 1-0", last_tile=1, boneyard="9-1 12-11").play("0:call 0:draw 0:9-1>M")
    assert game.legal(0) == "call"


def test_you_can_be_caught_until_you_go_out():
    assert "catch:0" in down_to_one().play("1:9-2>1 2:9-3>2").legal(1)


def test_next_turn_lets_the_catch_lapse_but_not_the_call():
    game = down_to_one(catch_window="next-turn")
    assert game.legal(2) == "catch:0"
    assert (game.play("1:9-2>1").legal(1), game.legal(0)) == ("", "call")
