from dataclasses import asdict

from sobremesa.api import GAMES
from sobremesa.core.game import Standing
from tests.mexican_train.positions import Position
from tests.mexican_train.tables import FIVES


def test_laying_your_last_tile_ends_the_round():
    game = Position("9-5", "9-2 7-6").play("0:9-5>0")
    assert (game.over, game.went_out, game.scores()) == (True, 0, [0, 24])


def test_you_cannot_go_out_on_a_double_that_owes_a_tile():
    game = Position("9-5 5-5", "9-2 7-6", boneyard="5-4").play("0:9-5>0 1:9-2>1 0:5-5>0")
    assert game.legal(0) == "draw"
    assert game.play("0:draw 0:5-4>0").went_out == 0


def test_you_can_go_out_on_a_dead_double():
    assert Position("9-5 5-5", "9-2 7-6", laid=FIVES).play("0:9-5>0 1:9-2>1 0:5-5>0").went_out == 0


def test_out_on_double_lets_you():
    assert Position("9-5 5-5", "9-2 7-6", out_on_double=True).play("0:9-5>0 1:9-2>1 0:5-5>0").went_out == 0


def test_a_round_is_blocked_when_nobody_could_ever_lay():
    game = Position("9-5 1-0", "7-6", boneyard="").play("0:9-5>0")
    assert (game.over, game.went_out, game.scores()) == (True, None, [1, 13])


def test_a_round_is_not_blocked_while_there_is_a_tile_to_draw():
    assert not Position("9-5 1-0", "7-6").play("0:9-5>0").over


def test_a_round_is_not_called_blocked_when_a_seat_has_just_gone_out():
    assert Position("9-5", "7-6", boneyard="").play("0:9-5>0").went_out == 0


def test_a_round_is_not_blocked_while_a_pass_would_open_a_train():
    game = Position("9-5 1-0", "5-4 7-6", boneyard="").play("0:9-5>0 1:pass 0:pass")
    assert game.legal(1) == "5-4>0"


def test_without_markers_a_round_is_blocked_as_the_table_stands():
    assert Position("9-5 1-0", "5-4 7-6", boneyard="", markers="none").play("0:9-5>0").over


def test_a_mexican_train_that_can_never_be_used_does_not_keep_a_round_going():
    game = Position("9-5 9-1", "7-6", boneyard="", markers="none", mexican_start="after-all")
    assert game.play("0:9-5>0").over


def test_blanks_count_by_the_house_rule():
    assert Position("0-0", "6-0", "6-5").scores() == [0, 6, 11]
    assert Position("0-0", "6-0", "6-5", blank_side=25).scores() == [0, 31, 11]
    assert Position("0-0", "6-0", "6-5", double_blank=50).scores() == [50, 6, 11]


def winners(rules, scores):
    return GAMES["mexican-train"].winners(Standing(len(scores[0]), asdict(rules), scores, None))


def test_the_lowest_total_wins_and_a_tie_is_shared():
    assert winners(Position("1-0").rules, [[0, 5, 9], [10, 5, 2]]) == [0, 1]


def test_most_zeros_breaks_a_tie_and_then_the_lowest_round():
    rules = Position("1-0", ties="most-zeros").rules
    assert winners(rules, [[0, 5, 0], [10, 5, 11]]) == [0]
    assert winners(rules, [[0, 0], [4, 7], [6, 3]]) == [1]
    assert winners(rules, [[0, 4], [4, 0]]) == [0, 1]
