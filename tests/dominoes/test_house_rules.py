"""Points against you, the bonuses, and the other ways to settle a block."""

import pytest

from sobremesa import BadInput, Match
from sobremesa.api import GAMES
from sobremesa.core import forms
from sobremesa.core.game import Objective
from sobremesa.words import Voice
from tests.dominoes.tables import table

GAME = GAMES["dominoes"]
TIED = "6-6 3-1", "1-0 2-1", "5-5 5-4"


def test_with_points_against_every_side_but_the_winner_scores_its_own_pips():
    hands = "6-5", "2-1", "4-4", "3-1"
    assert table(*hands, moves="6-5", award="own").scores == [[0, 3, 8, 4]]
    assert table(*hands, moves="6-5", award="own", teams=True).scores == [[0, 7, 0, 7]]


def test_with_points_against_the_winner_of_a_block_scores_nothing():
    assert table("6-5 4-4", "1-0 2-1", "3-3 4-3", moves="6-5", award="own").scores == [[8, 0, 13]]


def test_with_points_against_everybody_scores_in_a_tied_block():
    assert table(*TIED, moves="6-6", award="own").scores == [[4, 4, 19]]


def test_with_points_against_reaching_the_target_ends_the_match_and_the_lowest_wins():
    matches = [table("6-5", "2-1", "4-4", moves="6-5", award="own", target=target) for target in (8, 9)]
    assert [match.winners for match in matches] == [[0], []]
    assert GAME.objective(matches[0].options) == Objective("against", lowest_wins=True, target=8)


@pytest.mark.parametrize("other", [{"fives": True}, {"capicua": 25}, {"pass_bonus": 30}])
def test_points_against_go_with_no_fives_and_no_bonus(other):
    with pytest.raises(BadInput, match=next(iter(other))):
        Match("dominoes", 2, options={"award": "own", **other})


def test_going_out_on_both_ends_is_a_capicua():
    match = table("6-5 6-4", "5-4 2-1", moves="6-5 5-4>R 6-4>L", capicua=30)
    assert (match.scores, match.view()["outcome"]["capicua"]) == ([[3 + 30, 0]], 30)


@pytest.mark.parametrize(
    ("ana", "luis", "moves"),
    [
        ("6-5 6-3", "5-4 2-1", "6-5 5-4>R 6-3>L"),
        ("6-5 6-6 4-3", "5-4 6-3 2-1", "6-5 5-4>R 4-3>R 6-3>R 6-6>L"),
        ("6-6 6-3", "2-0 1-0", "6-6 pass 6-3>L"),
    ],
)
def test_one_number_or_a_double_makes_no_capicua(ana, luis, moves):
    assert table(ana, luis, moves=moves, capicua=30).scores == [[3, 0]]


def test_a_spinners_empty_arm_counts_for_a_capicua_and_the_bonus_is_not_rounded():
    match = table("6-6 6-3 6-2", "6-1 2-1 4-4", moves="6-6 6-1>L 6-3>R 2-1>L 6-2>U", fives=True, capicua=25)
    assert match.view()["outcome"]["award"] == 10 + 25


def test_there_is_no_capicua_if_the_tile_has_already_won_the_match():
    hands, moves = ("6-5 6-3 5-3", "2-0 1-0 0-0"), "6-5 pass 6-3>L pass 5-3>L"
    scores = [
        table(*hands, moves=moves, capicua=50, pass_bonus=25, target=target).scores for target in (50, 51)
    ]
    assert scores == [[[50, 0]], [[50 + 3 + 50, 0]]]


def test_laying_again_after_everybody_has_passed_is_a_pase_corrido():
    hands = "6-6 6-5 5-5", "2-1 1-0 0-0", "3-3 3-2 3-1", "4-4 4-3 4-2"
    match = table(*hands, moves="6-6 pass pass pass 6-5>L", teams=True, pass_bonus=25)
    assert match.totals == [25, 0, 25, 0]
    assert match.view()["events"][-1] == {
        "move": 4,
        "seat": 0,
        "kind": "scored",
        "points": 25,
        "pass_bonus": 25,
    }


def test_there_is_no_pase_corrido_if_anybody_else_has_laid():
    match = table("6-6 6-5 5-5", "2-1 1-0 0-0", "6-3 3-2 3-1", moves="6-6 pass 6-3>L 6-5>R", pass_bonus=25)
    assert match.totals == [0, 0, 0]


def test_draws_before_the_pass_do_not_stop_a_pase_corrido():
    ana = "6-6 6-5 6-4 6-3 6-2 6-1 6-0 5-5 5-4 5-3 5-2 5-1 5-0"
    luis = "4-4 4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 2-0 1-1"
    assert table(ana, luis, moves="6-6 draw draw pass 6-5>L", drawing=True, pass_bonus=30).totals == [30, 0]


def test_the_lightest_hand_may_win_a_block_for_its_side():
    hands = "6-6 0-0", "2-0 2-1", "5-5 5-4", "3-0 3-1"
    assert table(*hands, moves="6-6", teams=True, award="others", block="hands").scores == [[12, 0, 12, 0]]


def test_partners_with_equally_light_hands_do_not_tie():
    hands = "6-6 2-1", "2-0 2-2", "3-0 0-0", "4-0 3-1"
    assert table(*hands, moves="6-6", teams=True, block="hands").view()["outcome"]["winners"] == [0, 2]


def test_a_tied_block_may_go_to_the_side_that_led():
    match = table(*TIED, moves="6-6", block_tie="leader")
    assert (match.scores, match.view()["outcome"]["tie_broken"]) == ([[19, 0, 0]], True)


def test_a_leader_who_is_not_in_the_tie_does_not_win_it():
    match = table("6-6 5-5", "1-0 2-1", "4-0 0-0", moves="6-6", block_tie="leader")
    assert match.view()["outcome"]["winners"] == []


def test_the_rules_page_says_what_is_in_force():
    def page(**options):
        rules = forms.rules_in_force(
            GAME.house_rules, Match("dominoes", 4, "parejas", options).options, Voice()
        )
        return " ".join(said for _heading, sentences in rules for said in sentences)

    usual = ["first to reach 100 points wins", "score points for", "side with the fewest", "tie, nobody wins"]
    other = [
        "lowest total wins",
        "count against you",
        "player with the fewest",
        "side that started the round",
    ]
    plain, changed = page(), page(award="own", block="hands", block_tie="leader")
    assert [said for said in usual + other if said in plain] == usual
    assert [said for said in usual + other if said in changed] == other
