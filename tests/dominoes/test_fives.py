import pytest

from tests.dominoes.tables import table
from tests.support.turns import legal, play, refusal


def fives(*hands, **rest):
    return table(*hands, rulebook="all-fives", drawing=False, **rest)


def sum_of(match):
    return sum(map(sum, match.view()["counted"].values()))


@pytest.mark.parametrize(
    ("laid", "sums"),
    [
        ("5-5 5-3>L 5-4>R 6-3>L 4-4>R", [10, 13, 7, 10, 14]),
        ("6-6 6-3>R", [12, 15]),
        ("4-2 4-3>L", [6, 5]),
        ("4-2 4-4>L", [6, 10]),
    ],
)
def test_the_table_of_sums(laid, sums):
    moves = laid.split()
    hands = [[move[:3] for move in moves[seat::2]] for seat in (0, 1)]
    spare = iter(["0-0", "1-0", "1-1", "2-0", "2-1", "6-1", "3-1"])
    hands = [" ".join([*hand, *(next(spare) for _tile in range(4 - len(hand)))]) for hand in hands]
    match = table(*hands, rulebook="all-fives")
    assert [sum_of(play(match, move)) for move in moves] == sums
    assert match.totals == [sum(total for total in sums[seat::2] if total % 5 == 0) for seat in (0, 1)]


def test_a_spinner_opens_once_it_has_a_tile_on_both_sides():
    match = fives("5-5 5-4 5-0", "5-3 5-1 1-1", moves="5-5 5-3>L")
    assert legal(match) == "0: 5-0>R 5-4>R"
    assert refusal(match, "5-4>U").code == "spinner-closed"
    assert legal(play(match, "5-4>R")) == "1: 5-1>D 5-1>U"


def test_the_first_double_is_the_spinner_wherever_it_is_laid():
    match = fives("4-2 2-2 4-1 0-0", "4-4 4-3 2-1 1-1", moves="4-2 4-4>L 2-2>R 2-1>R")
    assert (match.view()["spinner"], match.view()["ends"]) == ("4-4", {"L": 4, "R": 1})
    assert play(match, "4-1>L").view()["ends"] == {"L": 1, "R": 1, "U": 4, "D": 4}


def test_a_spinners_arm_counts_only_once_it_has_a_tile():
    match = fives("5-5 5-4 1-1 0-0", "5-3 5-1 5-2 2-2", moves="5-5 5-3>L 5-4>R")
    assert match.view()["counted"] == {"L": [3], "R": [4]}
    assert play(match, "5-1>U 1-1>U").view()["counted"] == {"L": [3], "R": [4], "U": [1, 1]}


def test_without_fives_a_double_is_no_spinner_and_nothing_scores():
    view = table("5-5 5-4 5-0", "5-3 5-1 3-1", moves="5-5 5-3>L 5-4>R").view()
    assert (view["ends"], view["totals"], view["counted"]) == ({"L": 3, "R": 4}, [0, 0], None)


def test_partners_both_show_a_score():
    assert fives("5-5 0-0", "5-1 1-1", "2-2 2-1", "3-3 3-1", moves="5-5").totals == [10, 0, 10, 0]


@pytest.mark.parametrize(("left", "award"), [("6-1", 5), ("6-2", 10), ("2-0", 0), ("2-1", 5)])
def test_the_award_is_rounded_to_the_nearest_five(left, award):
    assert fives("4-3", left, moves="4-3").scores == [[award, 0]]


def test_the_match_ends_in_mid_round_and_the_hands_are_not_counted():
    match = fives("5-5 0-0", "5-1 6-6", moves="5-5", target=10)
    assert (match.over, match.scores, match.winners) == (True, [[10, 0]], [0])
    assert fives("5-5", "6-6", moves="5-5", target=10).scores == [[10, 0]]
    assert fives("5-5", "6-6", moves="5-5", target=11).scores == [[20, 0]]
