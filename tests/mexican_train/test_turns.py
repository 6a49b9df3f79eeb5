from tests.mexican_train.positions import Position


def test_a_tile_goes_on_your_own_train_or_the_mexican_train():
    assert Position("9-5 4-3", "9-1").legal(0) == "9-5>0 9-5>M"


def test_play_goes_up_the_seats():
    game = Position("9-5 4-3", "9-1 1-0", "9-2 2-0", first=1)
    assert [game.play(move).waiting for move in ("1:9-1>1", "2:9-2>2", "0:9-5>0")] == [[2], [0], [1]]


def test_a_blank_end_takes_a_blank():
    game = Position("9-0 3-0 5-4", "2-1").play("0:9-0>0 1:draw")
    assert (game.ends["0"], game.legal(0)) == (0, "3-0>0")


def test_if_you_can_lay_you_must():
    game = Position("9-5 4-3", "9-1")
    assert [game.refusal(move).code for move in ("0:draw", "0:pass", "0:done")] == [
        "must-lay",
        "must-lay",
        "tile-owed",
    ]


def test_a_drawn_tile_that_fits_must_be_laid():
    assert Position("4-3", "9-1", boneyard="9-2 1-1").play("0:draw").legal(0) == "9-2>0 9-2>M"


def test_a_draw_that_does_not_fit_ends_the_turn_and_puts_your_marker_on():
    game = Position("4-3", "9-1").play("0:draw")
    assert (game.waiting, game.markers, game.hand) == ([1], [0], ["12-11", "4-3"])


def test_with_nothing_to_lay_or_draw_you_pass():
    game = Position("4-3", "9-1 2-2", boneyard="")
    assert game.legal(0) == "pass"
    assert game.play("0:pass").markers == [0]


def test_an_empty_train_can_be_open():
    assert Position("4-3", "9-1 2-2").play("0:draw").legal(1) == "9-1>0 9-1>1 9-1>M"


def test_laying_on_your_own_train_takes_your_marker_off():
    game = Position("4-3", "9-4 2-2").play("0:draw 1:9-4>0")
    assert game.markers == [0]
    assert game.play("0:4-3>0").markers == []


def test_laying_elsewhere_leaves_your_marker_on():
    assert Position("4-3", "9-4 2-2").play("0:draw 1:9-4>M 0:4-3>M").markers == [0]


def test_any_play_takes_your_marker_off():
    assert Position("4-3", "9-4 2-2", marker_off="any-play").play("0:draw 1:9-4>M 0:4-3>M").markers == []


def test_without_markers_no_train_opens():
    game = Position("4-3", "9-1 2-2", markers="none").play("0:draw")
    assert (game.markers, game.legal(1)) == ([], "9-1>1 9-1>M")


def test_own_stuck_opens_your_train_when_nothing_fits_it():
    assert Position("9-5 4-3", "2-1", marker_on="own-stuck").play("0:9-5>M").markers == [0]
    assert Position("9-5 9-3", "2-1", marker_on="own-stuck").play("0:9-5>M").markers == []
    assert Position("9-5 4-3", "2-1", marker_on="own-stuck").play("0:9-5>0").markers == []


def test_own_stuck_spares_a_turn_spent_covering():
    game = Position("9-5 5-5 1-0", "9-2 5-3 7-6", marker_on="own-stuck")
    assert game.play("0:9-5>0 1:9-2>1 0:5-5>0 0:draw 1:5-3>0").markers == [0]


def test_own_first_makes_you_start_your_train_if_you_can():
    assert Position("9-5 4-3", "2-1", own_first=True).legal(0) == "9-5>0"
    assert Position("9-5 4-3", "5-1 2-2", own_first=True).play("0:9-5>0 1:draw 0:draw").legal(1) == "5-1>0"


def test_the_mexican_train_may_wait_for_your_second_turn():
    game = Position("9-5 9-4", "9-1 2-2", mexican_start="second-turn")
    assert game.play("0:9-5>0").legal(1) == "9-1>1"
    assert game.play("1:9-1>1").legal(0) == "9-4>M"


def test_the_mexican_train_may_wait_for_your_own():
    game = Position("9-5 9-4", "2-1", mexican_start="after-own")
    assert game.legal(0) == "9-4>0 9-5>0"
    assert game.play("0:9-5>0 1:draw").legal(0) == "9-4>1 9-4>M"


def test_the_mexican_train_may_wait_for_everybodys():
    game = Position("9-5 9-4 9-3", "2-1", mexican_start="after-all").play("0:9-5>0 1:draw")
    assert game.legal(0) == "9-3>1 9-4>1"
    assert game.play("0:9-4>1 1:draw").legal(0) == "9-3>M"


def test_a_chain_goes_on_until_you_say_done():
    game = Position("9-5 5-4 4-3 9-1", "2-1", opening="chain").play("0:9-5>0")
    assert game.legal(0) == "5-4>0 done"
    assert (game.play("0:done").waiting, game.markers) == ([1], [])


def test_a_chain_ends_by_itself_when_nothing_fits():
    assert Position("9-5 5-4 1-0", "2-1", opening="chain").play("0:9-5>0 0:5-4>0").waiting == [1]


def test_a_chain_comes_once_a_round():
    game = Position("9-5 5-4 4-3 1-0", "2-1", opening="chain")
    assert game.play("0:9-5>0 0:done 1:draw 0:5-4>0").waiting == [1]


def test_a_chain_waits_until_you_first_lay_on_your_own_train():
    game = Position("9-1 9-5 5-4 3-3", "2-2", opening="chain")
    assert game.play("0:9-1>M 1:draw 0:9-5>0").legal(0) == "5-4>0 done"


def test_a_double_in_a_chain_owes_a_tile():
    game = Position("9-5 5-5 5-4 4-3", "2-1", opening="chain").play("0:9-5>0 0:5-5>0")
    assert game.legal(0) == "5-4>0"
    assert game.play("0:5-4>0").legal(0) == "4-3>0 done"


def test_laying_elsewhere_ends_a_chain():
    game = Position("9-5 5-5 5-4 9-1", "2-1", opening="chain", doubles="play-again")
    assert game.play("0:9-5>0 0:5-5>0 0:9-1>M").waiting == [1]
