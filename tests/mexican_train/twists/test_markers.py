"""The free pass, and manual markers."""

from tests.mexican_train.positions import Position
from tests.mexican_train.tables import bare_double, manual


def test_a_free_pass_leaves_the_double_with_no_draw_and_no_marker():
    game = bare_double()
    assert game.legal(0) == "draw pass"
    assert (game.play("0:pass").markers, game.open_doubles, game.hand) == ([], ["0"], ["1-0"])
    assert game.legal(1) == "draw"


def test_a_draw_that_fails_still_puts_the_marker_on():
    assert bare_double().play("0:draw").markers == [0]


def test_own_stuck_still_applies_to_a_free_pass():
    game = Position("9-5 5-5 9-1 8-8", "9-2 2-1 7-7", free_pass=True, marker_on="own-stuck")
    assert game.play("0:9-1>0 1:9-2>1 0:9-5>M 1:2-1>1 0:5-5>M 0:pass").markers == [0]


def test_a_seat_may_move_its_marker_once_and_its_turn_goes_on():
    game = manual().play("0:open")
    assert (game.markers, game.waiting) == ([0], [0])
    assert game.play("0:9-5>0").waiting == [1]


def test_laying_never_takes_a_manual_marker_off_but_earns_the_right_to():
    game = manual().play("0:open 0:9-1>M 1:9-2>1")
    assert game.refusal("0:close").code == "marker-stays"
    assert (game.play("0:9-5>0").legal(0), game.markers) == ("close done", [0])
    assert game.refusal("0:5-4>0").code == "choose-first"
    assert (game.play("0:close").markers, game.waiting) == ([], [1])


def test_the_right_to_close_keeps_for_a_later_turn():
    game = manual().play("0:open 0:9-5>0 1:9-2>1 0:close")
    assert (game.markers, game.waiting) == ([], [0])


def test_a_failed_turn_cancels_the_right_to_close():
    game = Position("9-5 8-8", "9-2 2-1 7-7", markers="manual").play("0:open 0:9-5>0 1:9-2>1 0:draw 1:2-1>1")
    assert game.legal(0) == "draw"


def test_own_stuck_cancels_it_too_and_no_close_is_offered():
    game = Position("9-5 9-1 8-8", "9-2 2-1 7-7", markers="manual", marker_on="own-stuck")
    assert (game.play("0:open 0:9-5>0 1:9-2>1 0:9-1>M").waiting, game.markers) == ([1], [0])


def test_markers_are_not_moved_by_hand_at_other_tables():
    assert Position("9-5", "9-2").refusal("0:open").code == "no-manual-markers"
