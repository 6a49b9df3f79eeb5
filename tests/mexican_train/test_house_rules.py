import pytest

import sobremesa
from sobremesa.api import GAMES
from sobremesa.core.errors import BadInput
from sobremesa.core.forms import rules_in_force
from sobremesa.words import Voice
from tests.mexican_train.positions import Position


def test_partners_sit_opposite():
    options = sobremesa.Match("mexican-train", players=6, options={"teams": True}).options
    assert GAMES["mexican-train"].sides(options, 6) == [[0, 3], [1, 4], [2, 5]]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"teams": True}),
        (5, {"teams": True}),
        (4, {"teams": True, "wild_blank": True}),
        (4, {"objective": "go-out", "out_bonus": 5}),
        (4, {"objective": "go-out", "open_penalty": 5}),
    ],
)
def test_house_rules_that_cannot_go_together_are_refused(players, options):
    with pytest.raises(BadInput):
        sobremesa.Match("mexican-train", players=players, options=options)


@pytest.mark.parametrize("markers", ["auto", "none"])
def test_you_may_lay_on_your_partners_train_and_on_no_other(markers):
    game = Position("9-5 1-0", "9-2", "9-3", "9-4", teams=True, markers=markers)
    assert game.legal(0) == "9-5>0 9-5>2 9-5>M"


def test_if_you_can_lay_only_on_your_partners_train_you_must():
    game = Position("9-5 3-1", "9-2 8-8", "9-3 7-7", "9-4 6-6", teams=True)
    assert game.play("0:9-5>0 1:9-2>1 2:9-3>2 3:9-4>3").legal(0) == "3-1>2"


def test_laying_on_your_partners_train_takes_neither_marker_off():
    game = Position("3-1 0-0", "9-2 8-8", "9-3 7-7", "9-4 6-6", teams=True, boneyard="8-7 8-6")
    assert game.play("0:draw 1:9-2>1 2:9-3>2 3:9-4>3 0:3-1>2").view(0)["markers"] == [0]


def test_a_round_is_not_blocked_while_a_partner_can_lay_on_a_private_train():
    hands = "9-5 1-0", "8-8", "5-4", "7-7"
    assert Position(*hands, markers="none", boneyard="").play("0:9-5>0").over
    assert not Position(*hands, markers="none", boneyard="", teams=True).play("0:9-5>0").over


def test_when_one_partner_goes_out_the_others_tiles_count_nothing():
    hands = "9-5", "2-1", "8-8", "4-3"
    assert Position(*hands, teams=True).play("0:9-5>0").scores() == [0, 10, 0, 10]
    assert Position(*hands, teams=True, out_bonus=10).play("0:9-5>0").scores() == [-10, 10, -10, 10]
    assert Position(*hands, teams=True, objective="go-out").play("0:9-5>0").scores() == [1, 0, 1, 0]


def test_engines_counted_upward_start_from_the_blank_and_come_round_again():
    match = sobremesa.Match(
        "mexican-train",
        players=2,
        seed=1,
        options={"engine_order": "up", "first_engine": 2, "rounds": 4, "hand": 1},
    )
    bot, engines = sobremesa.bot("greedy", seed=1), {}
    while not match.over:
        if not match.waiting:
            match.deal()
        view = match.view(match.waiting[0])
        engines[len(match.scores)] = view["engine"]
        match.play(view["seat"], bot.choose(view))
    assert list(engines.values()) == [0, 1, 2, 0]


def test_a_plain_double_owes_nothing_and_is_never_open():
    game = Position("9-5 5-5 5-4", "9-2 2-1 5-3", doubles="plain").play("0:9-5>0 1:9-2>1 0:5-5>0")
    assert game.legal(1) == "2-1>1"


def test_a_blank_half_can_count_5():
    assert Position("9-5", "7-0", blank_side=5).play("0:9-5>0").scores() == [0, 12]


def test_doubles_count_twice_but_for_the_blank_and_never_four_times():
    game = Position("9-5", "3-3", "0-0", "12-12", doubles_twice=True, top_double=True, double_blank=25)
    assert game.play("0:9-5>0").scores() == [0, 12, 25, 48]


def test_going_out_scores_minus_the_bonus():
    assert Position("9-5", "7-6", out_bonus=20).play("0:9-5>0").scores() == [-20, 13]


def test_a_round_below_0_counts_as_a_zero_in_a_tie():
    options = sobremesa.Match("mexican-train", players=2, options={"ties": "most-zeros"}).options
    rank = GAMES["mexican-train"].rank
    assert rank(options, [-5, -5, 30]) < rank(options, [0, 1, 19])


def test_an_open_train_costs_the_penalty_unless_you_go_out():
    game = Position("2-1", "3-1", "9-2 8-8", open_penalty=10, boneyard="", markers="auto")
    assert game.play("0:pass 1:pass 2:9-2>M 0:2-1>M").scores() == [0, 14, 16]


@pytest.mark.parametrize(
    ("options", "about", "said"),
    [
        ({"first_engine": 3, "rounds": 9}, "3-3", ["The first engine is the 3-3."]),
        ({"first_engine": 3, "engine_order": "up"}, "3-3", ["The engines go no higher than the 3-3."]),
        ({"first_engine": 3, "engine": "highest-held"}, "3-3", []),
        ({"top_double": True}, "twice", ["The set's highest double counts twice."]),
        (
            {"top_double": True, "doubles_twice": True},
            "twice",
            ["Every double but the double blank counts twice."],
        ),
    ],
)
def test_the_rules_page_says_only_what_holds_when_rules_meet(options, about, said):
    settled = sobremesa.Match("mexican-train", options=options).options
    page = rules_in_force(GAMES["mexican-train"].house_rules, settled, Voice("en"))
    assert [line for _heading, lines in page for line in lines if about in line] == said
