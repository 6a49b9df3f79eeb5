"""The race to go out, the top double and the whistle."""

import pytest

from sobremesa.api import GAMES
from sobremesa.core.game import Standing
from tests.mexican_train.positions import Position, stacked

GAME = GAMES["mexican-train"]
NOBODY, ANA, LUIS = [0, 0], [1, 0], [0, 1]


def standing(*scores, **options):
    rules = GAME.house_rules
    return Standing(2, rules.settle(rules.rulebook(), 2, {"objective": "go-out", **options}), scores, None)


def test_the_top_double_counts_twice():
    assert Position("9-5", "12-12 11-11", boneyard="", top_double=True).play("0:9-5>0").scores() == [0, 70]


def test_going_out_scores_one_and_the_most_wins():
    match = stacked("9-5", "9-2", moves="0:9-5>0", objective="go-out")
    assert (match.scores, match.winners) == ([[1, 0]], [0])


def test_an_empty_hand_scores_when_the_round_blocks():
    game = Position("9-5 5-5", "9-2 8-8", boneyard="", objective="go-out", doubles="play-again")
    assert (game.play("0:9-5>0 1:9-2>1 0:5-5>0 0:pass").went_out, game.scores()) == (None, [1, 0])


def test_a_round_that_nobody_wins_is_dealt_again_and_counts_the_third_time():
    engines = [GAME.briefing(standing(ANA, *[NOBODY] * times)).engine for times in range(5)]
    assert engines == ["11-11", "11-11", "11-11", "10-10", "10-10"]


def test_a_race_that_nobody_scores_in_has_no_winner():
    assert not GAME.is_over(standing(NOBODY, NOBODY, rounds=1))
    over = standing(NOBODY, NOBODY, NOBODY, rounds=1)
    assert (GAME.is_over(over), GAME.winners(over)) == (True, [])


def test_the_first_to_so_many_wins_takes_the_match_whatever_the_rounds():
    assert not GAME.is_over(standing(ANA, LUIS, wins=2, rounds=1))
    assert GAME.is_over(standing(ANA, LUIS, LUIS, wins=2))
    assert GAME.is_over(standing(*[NOBODY] * 297, wins=2))


def test_a_deal_tried_again_has_the_engine_that_it_had():
    assert GAME.practice_options(standing(ANA, NOBODY, wins=3))["first_engine"] == 11


@pytest.mark.parametrize(
    ("train", "on", "blows"), [("M", True, True), ("0", True, False), ("M", False, False)]
)
def test_the_whistle_blows_for_going_out_on_the_mexican_train(train, on, blows):
    events = Position("9-5", "9-2", whistle=on).play(f"0:9-5>{train}").events
    assert [event["kind"] for event in events] == ["whistle"] * blows
