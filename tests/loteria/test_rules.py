import json
import re

import pytest

import sobremesa
from sobremesa import BadInput, Match
from sobremesa.arena import Contest
from sobremesa.cli import run
from sobremesa.games.loteria.rules.cards import DECK
from tests.loteria.tables import record, table
from tests.support.turns import play, refusal

ROW, COLUMN, DIAGONAL = [5, 6, 7, 8], [2, 6, 10, 14], [4, 7, 10, 13]
CORNERS, CENTRE, ALL = [1, 4, 13, 16], [6, 7, 10, 11], list(range(1, 17))


def test_every_card_has_its_own_name_an_english_one_and_a_verse():
    assert [len({card[key] for card in DECK if card[key]}) for key in ("name", "english", "verse")] == [
        54
    ] * 3
    assert [DECK[number - 1]["name"] for number in (1, 25, 26, 38, 54)] == [
        *("El Gallo", "La Piñata", "El Ajolote", "El Colibrí", "La Rana")
    ]


def test_seat_0_is_always_waited_for_and_alone_calls():
    match = table([3], marking=[0, 1])
    assert (match.waiting, match.legal(0), match.legal(1)) == ([0], ["next"], [])
    assert refusal(match, "next", 1).code == "not-the-caller"


def test_a_card_can_be_marked_however_long_ago_it_was_called():
    match = table([3, 40, 41, 17])
    assert match.legal(1) == ["mark:17", "mark:3"]
    match.play(1, "mark:3")
    assert match.view(1)["marks"] == [3]
    codes = [refusal(match, f"mark:{card}", 1).code for card in (3, 4, 40, 55)]
    assert codes == ["already-marked", "not-called", "not-on-board", "bad-move"]


@pytest.mark.parametrize(
    ("pattern", "winning"),
    [
        ("line", [ROW, COLUMN, DIAGONAL, ALL]),
        ("corners", [CORNERS, ALL]),
        ("centre", [CENTRE, ALL]),
        ("any", [ROW, COLUMN, DIAGONAL, CORNERS, CENTRE, ALL]),
        ("full", [ALL]),
    ],
)
def test_a_claim_needs_the_pattern(pattern, winning):
    tried = [ROW, COLUMN, DIAGONAL, CORNERS, CENTRE, [3, 4, 5, 6], [1, 2, 5, 6], ALL]
    assert [cards for cards in tried if "claim" in table(cards, [0], pattern=pattern).legal(0)] == winning


def needed(cards, **options):
    """Which of some cards that win cannot be done without."""
    assert "claim" in table(cards, [0], **options).legal(0)
    return [one for one in cards if "claim" not in table(set(cards) - {one}, [0], **options).legal(0)]


def test_an_x_is_both_diagonals():
    assert needed(ALL, pattern="x") == [1, 4, 6, 7, 10, 11, 13, 16]


def test_the_frame_is_the_outer_twelve():
    assert needed(ALL, pattern="frame") == [1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15, 16]


def test_own_wants_the_places_in_shape_and_other_patterns_ignore_them():
    assert needed(ALL, pattern="own", shape=[14, 0, 7]) == [1, 8, 15]
    assert needed(ALL, pattern="corners", shape=[7]) == CORNERS


@pytest.mark.parametrize("shape", [[], [3], [3, 3], [1, 2, 2], [0, 16], [-1, 0], [0, True], [0, [1]], "01"])
def test_own_needs_two_or_more_different_places(shape):
    with pytest.raises(BadInput, match="shape"):
        Match("loteria", options={"pattern": "own", "shape": shape})


def test_a_round_may_have_a_shape_of_its_own():
    written = record([1, 2], pattern="own", shape=[4, 5])
    written["rounds"][0].update(options={"shape": [0, 1]}, moves=["0:next"] * 2)
    assert "claim" in play(Match.from_record(written), "mark:1 mark:2").legal(0)


def test_the_pattern_must_be_on_one_board():
    assert "claim" not in table([1, 2, 23, 24], [0], boards=2).legal(0)
    assert "claim" in table([21, 22, 23, 24], [0], boards=2).legal(0)


def test_a_claim_too_soon_costs_nothing_and_is_told_what_is_missing():
    match = table([1, 2, 3], [0])
    assert str(refusal(match, "claim")) == "Not yet! You still need El Catrín."
    assert str(refusal(play(match, "next"), "claim")) == "Almost! First put a bean on El Catrín."
    assert play(match, "mark:4 claim next").scores == [[1, 0]]


def test_claims_on_the_same_card_share_the_win():
    match = table([2, 3, 4, 1, 5], marking=[0, 1, 2], seats=3)
    for seat in (1, 0):
        match.play(seat, "claim")
    assert refusal(match, "claim").code == "already-claimed"
    assert match.view()["claims"][0] == {
        "seat": 1,
        "paper": None,
        "board": [*range(2, 18)],
        "shape": [0, 1, 2, 3],
    }
    assert (play(match, "next").winners, len(match.view()["called"])) == ([0, 1], 5)


def test_a_pattern_that_nobody_claims_wins_nothing():
    match = table(range(1, 55), marking=[0, 1])
    assert not match.over
    assert (play(match, "next").over, match.scores, match.winners) == (True, [[0, 0]], [])


def test_the_highest_total_after_the_rounds_wins():
    written, won = (
        record(ROW, rounds=2),
        ["0:next"] * 4 + [f"0:mark:{card}" for card in ROW] + ["0:claim", "0:next"],
    )
    written["rounds"][0]["moves"] = won
    match = Match.from_record(written)
    assert not match.over
    match.deal()
    assert play(match, "next " * 55).winners == [0]


def test_a_round_may_have_a_pattern_of_its_own():
    written = record(CORNERS, pattern="line")
    written["rounds"][0].update(options={"pattern": "corners"}, moves=["0:next"] * 4)
    assert "claim" in play(Match.from_record(written), "mark:1 mark:4 mark:13 mark:16").legal(0)


def test_cards_that_are_left_out_are_in_no_deck_and_on_no_board():
    match = Match("loteria", 60, options={"without": [*range(30, 0, -1)], "boards": 4})
    [dealt] = match.record()["rounds"]
    boards = {frozenset(board) for own in dealt["boards"] for board in own}
    assert sorted(dealt["deck"]) == sorted(set().union(*boards)) == [*range(31, 55)]
    assert len(boards) == 240


@pytest.mark.parametrize("without", [[*range(1, 32)], [0], [55], ["3"], [True], 3, "1,2", None])
def test_24_real_cards_must_remain(without):
    with pytest.raises(BadInput, match="without"):
        Match("loteria", options={"without": without})


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda deal: deal["deck"].pop(), "card-missing"),
        (lambda deal: deal["deck"].append(1), "card-twice"),
        (lambda deal: deal["deck"].append([]), "not-a-card"),
        (lambda deal: deal["boards"].pop(), "wrong-boards"),
        (lambda deal: deal["boards"][0][0].pop(), "wrong-boards"),
        (lambda deal: deal["boards"][0].__setitem__(0, deal["boards"][1][0][::-1]), "wrong-boards"),
    ],
)
def test_a_deal_is_the_whole_deck_and_boards_that_all_differ(change, code):
    change((written := record())["rounds"][0])
    with pytest.raises(BadInput) as caught:
        Match.from_record(written)
    assert caught.value.code == code


def test_a_deal_for_one_more_seat_only_adds_boards():
    few, more = (
        Match("loteria", seats, options={"boards": 2}, seed=3).record()["rounds"][0] for seats in (5, 6)
    )
    assert {**more, "boards": more["boards"][:5]} == few


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "steady", "master"])
def test_every_bot_marks_and_claims_before_it_calls(name):
    match, bot = table(ROW), sobremesa.bot(name)
    while not match.over:
        match.play(0, bot.choose(match.view(0)))
    assert match.view()["moves"][4:] == [*(f"0:mark:{card}" for card in ROW), "0:claim", "0:next"]


def test_a_face_up_view_gives_everybodys_boards_back():
    match = table(ROW, marking=[0, 1])
    guess = Match.from_view(match._match.view(1, face_up=True))
    assert guess.view(0) == match.view(0)


def test_in_the_arena_every_seat_is_attentive():
    outcomes = list(Contest("loteria", ["easy", "master", "random"], None, {}, seed=1).run(12))
    assert [sum(each.shares[bot] for each in outcomes) for bot in range(3)] == pytest.approx([4] * 3)


def test_the_commands_verify_and_suggest(tmp_path, capsys):
    path = tmp_path / "games.jsonl"
    rules = ["--option", "without=[2,14]", "--option", "rounds=2", "--matches", "2"]
    assert run(["arena", "loteria", "--bot", "easy", "--bot", "easy", *rules, "--records", str(path)]) == 0
    assert run(["verify", str(path)]) == 0
    path.write_text(json.dumps(table([1]).record()), "utf-8")
    capsys.readouterr()
    assert run(["suggest", str(path)]) == 0
    assert re.match("Ana: mark:1. Put a bean on El Gallo", capsys.readouterr().out)
