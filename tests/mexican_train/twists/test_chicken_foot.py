import pytest

from sobremesa import BadInput, Match
from tests.mexican_train.positions import Position


def foot(where="own", **more):
    hands = "9-5 5-5 5-4 5-0 4-3", "9-2 5-3 5-1 3-3"
    return Position(*hands, chicken_foot=where, **more).play("0:9-5>0 1:9-2>1 0:5-5>0")


def test_a_foot_takes_three_covers_and_the_train_goes_on_from_the_last():
    game = foot().play("0:5-4>0")
    assert (game.legal(1), game.feet) == ("5-1>0 5-3>0", [{"train": "0", "at": 1, "toes": 3, "wanted": 2}])
    assert game.play("1:5-3>0").legal(0) == "5-0>0"
    assert (game.play("0:5-0>0").ends["0"], game.open_doubles, game.waiting) == (0, [], [1])


def test_a_refusal_names_the_foots_double_and_not_its_last_toe():
    assert "5-5" in str(foot().play("0:5-4>0").refusal("1:3-3>1"))


@pytest.mark.parametrize(
    ("where", "feet"), [("off", ""), ("own", "0"), ("personal", "0 1"), ("all", "0 1 M")]
)
def test_which_trains_grow_feet(where, feet):
    for train in "01M":
        game = Position("9-1 9-5 5-5 5-4", "2-1", chicken_foot=where).play("0:9-1>0 1:draw")
        game.round.yard.trains[train].end = 5
        assert bool(game.play(f"0:5-5>{train}").view().get("feet")) == (train in feet)


def test_a_foot_takes_only_as_many_as_its_number_has_left():
    game = foot(laid="5-0 5-1 5-2 6-5 7-5 8-5 10-5 11-5 12-5")
    assert game.play("0:5-4>0 1:5-3>0").open_doubles == []


def test_the_first_toe_ends_a_chain():
    game = Position("9-5 5-5 5-4 5-0 4-3", "2-1", chicken_foot="own", opening="chain")
    assert game.play("0:9-5>0 0:5-5>0 0:5-4>0").waiting == [1]


@pytest.mark.parametrize("twist", [{"chicken_foot": "all"}, {"free_pass": True}])
def test_a_foot_and_a_free_pass_need_doubles_to_be_covered(twist):
    with pytest.raises(BadInput, match='needs doubles to be "cover"'):
        Match("mexican-train", rulebook="monkey", options=twist)
