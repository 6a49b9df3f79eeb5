import pytest

from sobremesa.words import Voice
from tests.mexican_train.positions import Position
from tests.mexican_train.tables import double_left_open, down_to_one


def start(**options):
    return Position("9-5 5-4 9-1 4-3", "9-2 7-6", **options)


@pytest.mark.parametrize(
    ("game", "move", "code", "why"),
    [
        (
            double_left_open("2-1"),
            "1:2-1>1",
            "cover-first",
            "The 5-5 on the red train must be covered first.",
        ),
        (start(), "1:9-2>1", "not-your-turn", "It's seat 0's turn."),
        (start(), "0:9-2>0", "not-in-hand", "You don't have the 9-2."),
        (start(), "0:9-5>1", "private-train", "You can't play on the blue train, because it's private."),
        (start(), "0:4-3>0", "no-match", "The 4-3 doesn't fit your train, which needs the number 9."),
        (start(first_engine=0), "0:4-3>M", "no-match", "the Mexican train, which needs a blank."),
        (start(), "0:9-5>7", "no-such-train", "There is no train 7"),
        (start(), "0:hello", "bad-move", '"hello" isn\'t a move.'),
        (start(), "0:call", "no-calls", "Nobody has to call"),
        (start(own_first=True), "0:9-5>M", "own-first", "You can start your own train"),
        (start(mexican_start="second-turn"), "0:9-5>M", "mexican-not-yet", "on your first turn"),
        (start(opening="chain").play("0:9-5>0"), "0:9-1>M", "chain-only", "only add to your own train"),
        (start(opening="chain").play("0:9-5>0"), "0:draw", "nothing-owed", "say you're done"),
        (start(first_engine=0), "0:pass", "must-draw", "You have to draw"),
        (start(first_engine=0, boneyard=""), "0:draw", "boneyard-empty", "The boneyard is empty"),
        (down_to_one(), "1:call", "not-last-tile", "when you have one tile left"),
        (down_to_one(), "0:catch:0", "cannot-catch", "another player"),
        (down_to_one().play("0:call"), "1:catch:0", "already-called", "seat 0 already called"),
        (down_to_one(catch_window="next-turn").play("1:9-2>1"), "1:catch:0", "too-late", "already played"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(game, move, code, why):
    before = game.view()
    refusal = game.refusal(move)
    assert refusal.code == code
    assert why in str(refusal)
    assert game.view() == before


def test_at_a_table_a_train_is_named_for_its_owner_and_chosen_colour():
    phrase = double_left_open("2-1").refusal("1:2-1>1").phrase
    assert "on Rosa's pink train" in Voice("en", ["Rosa", "Luis"], ["pink", "red"]).say(phrase)


def test_a_move_may_be_typed_loosely():
    assert start().play("0:5-9>m").moves == ["0:9-5>M"]


def test_a_tile_with_nowhere_to_go_says_why():
    game = start().play("0:9-5>0 1:9-2>1")
    assert game.why_not(0, "5-4") is None
    assert str(game.why_not(0, "4-3")) == "The 4-3 doesn't fit. You need one of these numbers: 5, 9."
    assert "it's private" in str(Position("9-5 2-1", "9-2 7-6").play("0:9-5>0 1:9-2>1").why_not(0, "2-1"))
    assert "must be covered" in str(double_left_open("2-1").why_not(1, "2-1"))
