"""How bots and the coach play the twists."""

import pytest

from sobremesa.api import GAMES
from sobremesa.words import Voice
from tests.mexican_train.tables import HANDS, bare_double, blank_laid, choices, manual
from tests.support.positions import Position, stacked

COACH = GAMES["mexican-train"].coach


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (bare_double(), "pass", "The pass is free"),
        (manual().play("0:open 0:9-5>0 1:9-2>1"), "close", "Take your marker off"),
        (blank_laid(*HANDS[:2]), "wild:skip-leader", "Luis loses a turn"),
        (blank_laid(HANDS[0], "9-2 7-7", HANDS[2]), "wild:reverse", "Luis is nearly out"),
        (
            blank_laid("9-0 0-0 12-12", HANDS[1], boneyard="12-11", top_double=True, totals=[0, 9]),
            "wild:swap-penalty",
            "somebody else would pay",
        ),
        (blank_laid(HANDS[0]), "wild:peek", "next tile"),
        (
            blank_laid("9-0 0-0 8-8", boneyard="2-1 12-0").play("0:wild:draw-two"),
            "keep:12-0",
            "covers your double",
        ),
    ],
)
def test_bots_and_the_coach_agree_on_a_twists_choice_and_the_coach_says_why(game, move, why):
    assert choices("steady", game) == choices("master", game) == {move}
    hint = COACH.hint(game.view(0), 1)
    assert hint.move == move
    assert why in " ".join(map(Voice("en", ["Ana", "Luis", "Rosa"]).say, hint.said))


def test_no_bot_opens_its_train_for_nothing():
    assert "open" not in {move for bot in ("random", "easy", "steady") for move in choices(bot, manual())}


@pytest.mark.parametrize("bot", ["steady", "master"])
def test_in_a_race_two_light_tiles_beat_a_heavy_one(bot):
    hands = "9-8 8-7 9-1 1-0 2-0", "6-6 5-5 4-4 3-3 6-5"
    race = stacked(*hands, objective="go-out", own_first=True, mexican_start="after-all")
    assert choices(bot, race) == {"9-1>0"}


def test_steady_does_not_count_on_a_run_beyond_a_foot():
    hands = "9-5 5-5 5-4 4-3 3-2 2-1", "9-8 8-7 7-7 7-6 6-6"
    laid = "0:9-5>0 1:9-8>1"
    assert choices("steady", Position(*hands).play(laid)) == {"5-5>0"}
    assert choices("steady", Position(*hands, chicken_foot="own").play(laid)) == {"5-4>0"}
