"""The moves that `legal` never lists: a take-back, a choice of board, and a shop-bought board's claim."""

import random
from contextlib import suppress

import pytest

from sobremesa import IllegalMove, Match
from sobremesa.api import GAMES
from sobremesa.core.verify import verify
from tests.loteria.tables import table
from tests.support.invariants import a_match_can_be_made_up_from_a_view, the_record_replays_to_the_same_state
from tests.support.turns import play, refusal


def board(cards, slot=0):
    return f"board:{slot}:{','.join(map(str, cards))}"


def test_a_take_back_removes_the_cards_marks_and_that_card_comes_next():
    match = play(table([2, 3, 4, 1], marking=[0, 1]), "back:1 back:4")
    assert (match.view(1)["marks"], match.legal(0)) == ([2, 3], ["next"])
    assert refusal(match, "mark:4", 1).code == "not-called"
    assert play(match, "next next").view()["called"] == [2, 3, 4, 1]
    assert match.legal(0) == ["mark:1", "mark:4", "next"]
    assert match.view()["taken_back"] == [{"card": 1, "step": 4}, {"card": 4, "step": 5}]


def test_only_the_caller_takes_back_and_only_the_latest_card():
    match = table([1, 2])
    assert refusal(match, "back:2", 1).code == "not-the-caller"
    assert refusal(match, "back:1").code == refusal(table(), "back:1").code == "not-the-latest"
    assert refusal(play(match, "back:2"), "back:2").code == "not-the-latest"


@pytest.mark.parametrize("claim", ["claim", "shop:1:1,2,3,4"])
def test_no_call_is_taken_back_once_somebody_has_claimed(claim):
    assert refusal(play(table([1, 2, 3, 4], [0]), claim), "back:4").code == "already-claimed"


def test_a_chosen_board_takes_the_place_of_a_dealt_one():
    match = play(table(boards=2), board(range(54, 38, -1), slot=1))
    assert (match.view(0)["boards"], match.view(0)["chosen"]) == (
        [[*range(1, 17)], [*range(54, 38, -1)]],
        [1],
    )
    assert match.record()["rounds"][0]["boards"][0][1] == [*range(21, 37)]


@pytest.mark.parametrize("moves", ["next", "next back:1"])
def test_a_board_is_chosen_before_any_card_is_seen(moves):
    assert refusal(play(table(), moves), board(range(30, 46))).code == "too-late"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (board(range(17, 1, -1)), "board-taken"),
        (board(range(45, 29, -1)), "board-taken"),
        (board(range(39, 55)), "card-left-out"),
        (board(range(20, 35)), "wrong-boards"),
        (board([20, *range(20, 35)]), "card-twice"),
        (board(range(40, 56)), "bad-move"),
        (board(range(20, 36), slot=1), "no-such-board"),
    ],
)
def test_a_chosen_board_is_16_cards_in_play_that_no_other_board_has(move, code):
    match = table(seats=3, without=[54])
    match.play(2, board(range(30, 46)))
    assert refusal(match, move).code == code


def test_a_shop_bought_board_wins_by_the_cards_that_make_its_pattern():
    match = table([25, 26, 38, 40, 41])
    assert str(refusal(match, "shop:1:25,26,38,1")) == "Not yet! That board still needs El Gallo."
    assert str(refusal(match, "shop:1:25,26,38")) == "The pattern takes 4 cards, not 3."
    assert refusal(match, "shop:1:25,26,38,40", 1).code == "not-the-caller"
    play(match, "shop:1:25,26,38,40 shop:2:25,26,38,40")
    assert {refusal(match, f"shop:1:25,26,38,{end}").code for end in ("40", "41:Bo")} == {"already-claimed"}
    play(match, "next")
    match.play(0, "shop:1:25,26,38,40:Doña Lupe")
    paper = match.view()["with_paper"]
    assert paper["players"] == [{"name": "Doña Lupe", "board": 0}, {"name": None, "board": 0}]
    assert paper["winners"] == [2, 3]


def test_wins_on_shop_bought_boards_add_up_only_by_name():
    match = Match("loteria", 1, options={"rounds": 3, "pattern": "own", "shape": [0, 1]}, seed=1)
    for name in (":Lupe", "", ":LUPE"):
        if not match.waiting:
            match.deal()
        first, second = play(match, "next next").view()["called"]
        play(match, f"shop:1:{first},{second}{name} next")
    assert match.view()["with_paper"]["totals"] == [0, 2, 1]


@pytest.mark.parametrize("seed", range(4))
def test_records_with_take_backs_and_chosen_boards_replay_and_verify(seed):
    chance = random.Random(seed)
    match = Match("loteria", 3, options={"boards": 2, "without": [*range(25, 55)]}, seed=seed)
    for _choice in range(3):
        match.play(chance.randrange(3), board(chance.sample(range(1, 25), 16), chance.randrange(2)))
    play(match, f"back:{play(match, 'next').view()['called'][0]}")
    while not match.over:
        listed = [(seat, move) for seat in range(3) for move in match.legal(seat)]
        assert not any(move.startswith(("back", "board")) for _seat, move in listed)
        if chance.random() < 0.1:
            a_match_can_be_made_up_from_a_view(match, chance)
            with suppress(IllegalMove, IndexError):
                match.play(0, f"back:{match.view()['called'][-1]}")
        else:
            match.play(*chance.choice(listed))
    the_record_replays_to_the_same_state(match)
    record = match.record()
    assert [each.problem for each in verify(record, GAMES)] == [None]
    record["rounds"][0]["deck"].reverse()
    assert verify(record, GAMES)[0].problem
