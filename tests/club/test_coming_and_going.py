"""Coming late to a night's game, leaving it and coming back, on a pad and on paper."""

import pytest

from sobremesa.club.nights.night import Night
from sobremesa.core.errors import Refusal
from tests.club.nights import Organiser

TOTALS = [22, 48, 61, 90]
LEAVER_LAST = {0: 0, 1: 12, 2: 8, 3: 4}


@pytest.fixture
def seated(documents):
    return lambda people=4, **rules: Organiser(documents, people, **rules).do("seat", how="standing")


def card(night, totals=TOTALS, **more):
    return night.do("totals", pad=night.game["tables"][0]["pad"], totals=totals, **more)


def refusal(night, *totals, **more):
    with pytest.raises(Refusal) as refused:
        card(night, *totals, **more)
    assert not night.game["tables"][0]["from_card"]
    return refused.value.code


def as_first_released(night):
    """Take the stays off the first table's card."""

    def edit(stored, document, transaction):
        stored.games[-1].tables[0].card.stays = None

    night.documents.change(Night, night.id, ["key"], None, edit)
    return night


def test_a_winner_who_leaves_a_finished_pad_keeps_her_points_under_a_card_too(seated):
    night = seated(rounds=2)
    night.score(0, [0, 5, 9, 20], [3, 0, 9, 20])
    night.enter(0, "leave", player=0)
    assert night.standings("points")[0] == 12
    assert card(night).standings("points")[0] == as_first_released(night).standings("points")[0] == 12


def test_leaving_on_the_pad_changes_no_card_that_is_typed_in(seated):
    night = card(seated(), rounds=4)
    night.enter(0, "leave", player=0)
    assert night.do("leave", person=0).standings("points")[0] == 12


def test_a_leaver_loses_only_once_a_round_is_played_without_her(seated):
    night = seated()
    night.score(0, [0, 5, 9, 20])
    assert night.do("leave", person=0).standings("points")[0] == 12
    night.score(0, [1, 1, 1])
    assert night.standings("points") == LEAVER_LAST


def test_whoever_leaves_an_opponent_alone_loses_even_from_the_lead(seated):
    night = seated(2)
    night.score(0, [0, 5], [0, 5])
    assert night.do("leave", person=0).standings("points") == {0: 0, 1: 12}
    assert card(night, [0, 10], rounds=2).standings("points") == {0: 0, 1: 12}
    assert card(night, [0, 10], rounds=2, stays=[{"left": 2}, {}]).standings("points") == {0: 0, 1: 12}


@pytest.mark.parametrize("rounds", [2, 4, 13])
def test_a_card_says_who_left_and_his_part_total_is_no_lead(seated, rounds):
    night = card(seated(), rounds=rounds, stays=[{"left": 1}, {}, {}, {}])
    assert night.standings("points") == LEAVER_LAST
    assert night.standings("lead")[0] <= 0 < night.standings("lead")[1]
    assert card(night, [22, 48, 61, 91], rounds=rounds).standings("points") == LEAVER_LAST
    assert card(night, rounds=rounds, stays=[{}] * 4).standings("points")[0] == 12


@pytest.mark.parametrize("rounds", [{}, {"rounds": 4}])
def test_a_leaver_is_remembered_until_the_card_comes(seated, rounds):
    night = seated(7).do("leave", person=0, after_round=1).do("move", person=4, table=1)
    assert night.game["tables"][0]["stays"][0] == {"start": None, "joined": 0, "left": 1}
    night.do("move", person=4, table=2)
    for result in (card(night, **rounds), as_first_released(night)):
        assert {who: result.standings("games")[who][0] for who in range(4)} == LEAVER_LAST
        assert result.standings("lead")[0] <= 0


def test_a_leaver_can_be_named_after_the_card_is_typed(seated):
    assert card(seated(), rounds=4).do("leave", person=0, after_round=1).standings("points") == LEAVER_LAST


def test_going_home_after_the_night_is_finished_costs_nothing(seated):
    night = seated(2, size=2)
    night.score(0, [0, 9])
    night.do("set", finished=True).do("leave", person=0)
    assert night.standings("points") == {0: 12, 1: 0}


def test_leaving_after_the_last_round_costs_nothing(seated):
    assert card(seated(rounds=1).do("leave", person=0, after_round=1)).standings("points")[0] == 12


def test_a_card_and_a_pad_agree_where_everybody_scores_evenly(seated):
    on_pad = seated(3, rounds=4)
    on_pad.score(0, [22, 12, 15])
    on_pad.do("leave", person=0).score(0, [12, 15])
    on_pad.do("add", name="Late", table=1).score(0, [12, 15, 5], [12, 15, 5])
    copied = seated(3, rounds=4).do("leave", person=0, after_round=1)
    copied.do("add", name="Late", table=1, after_round=2)
    assert not copied.game["tables"][0]["over"]
    copied.score(0, [22, 12, 15], [12, 15], [12, 15, 5], [12, 15, 5])
    stays = [{"left": 1}, {}, {}, {"joined": 2, "start": 30}]
    typed = card(seated(rounds=4), [22, 48, 60, 40], rounds=4, stays=stays)
    assert on_pad.pad(0).totals == copied.pad(0).totals == [22, 48, 60, 40]
    assert on_pad.read()["standings"] == copied.read()["standings"] == typed.read()["standings"]


def test_a_latecomers_start_waits_for_the_scores_before_it(seated):
    night = seated(3)
    night.score(0, [5])
    night.do("add", name="Late", table=1).score(0, [20, 40])
    assert night.pad(0).totals == [5, 20, 40, 40]
    night.enter(0, "undo")
    assert night.pad(0).totals == [5, 20, 0, 20]


def test_a_latecomer_on_paper_never_starts_on_nothing_unsaid(seated):
    night = seated(3).do("add", name="Late", table=1, after_round=2)
    assert refusal(night, rounds=4) == "bad-stays"
    with pytest.raises(Refusal, match="already started"):
        night.do("screen", pad=night.game["tables"][0]["pad"])


@pytest.mark.parametrize(
    "stay",
    [
        {"left": 4},
        {"joined": 4, "start": 9},
        {"joined": 2},
        {"joined": 2, "start": 23},
        {"joined": 2, "start": 9, "left": 1},
    ],
)
def test_a_stay_that_cannot_be_is_refused(seated, stay):
    assert refusal(seated(), rounds=4, stays=[stay, {}, {}, {}]) == "bad-stays"


def test_stays_are_one_for_each_total_and_not_for_pairs(seated):
    assert refusal(seated(), rounds=4, stays=[{"left": 1}]) == "bad-stays"
    pairs = seated(game="dominoes", teams=True).do("leave", person=0, after_round=1)
    assert refusal(pairs, [100, 40], rounds=4, stays=[{"left": 1}, {}]) == "in-pairs"
    assert card(pairs, [100, 40], rounds=4, stays=[{}, {}]).standings("points")[0] == 12


def test_whoever_is_back_plays_on_with_the_worst_score_of_each_round_missed(seated):
    night = seated(3, rounds=4)
    night.score(0, [0, 5, 9])
    night.do("leave", person=0).score(0, [7, 3], [1, 8])
    night.do("leave", person=0, back=True).score(0, [0, 20, 20])
    assert night.pad(0).column(0) == [0, 7, 8, 0]
    assert night.standings("points")[0] == 12


def test_whoever_is_back_for_the_next_game_still_left_this_one(seated):
    night = seated(rounds=4).do("leave", person=0, after_round=1)
    night.do("leave", person=0, back=True, after_game=True)
    assert card(night, rounds=4).standings("points") == LEAVER_LAST
    assert 0 in night.do("seat").seating[0]


def test_coming_back_changes_no_finished_game(seated):
    night = seated(rounds=2)
    night.score(0, [0, 5, 9, 20])
    night.do("leave", person=0).score(0, [9, 9, 9])
    assert night.do("leave", person=0, back=True).standings("points") == LEAVER_LAST


@pytest.mark.parametrize(("people", "size", "left"), [(4, 4, 0), (4, 4, 1), (2, 2, 0), (6, 2, 3)])
def test_whoever_is_back_before_the_scores_has_the_same_seat(seated, people, size, left):
    night = seated(people, size=size)
    before = night.seating
    night.do("leave", person=left).do("leave", person=left, back=True)
    assert (night.seating, night.game["out"]) == (before, [])
    for table, seats in enumerate(before):
        assert [player.name for player in night.pad(table).players] == [f"P{who}" for who in seats]


def test_whoever_is_back_after_the_table_began_is_a_latecomer_and_waits_if_it_is_full(seated):
    night = seated().do("leave", person=0)
    night.score(0, [5, 20, 40])
    assert night.do("leave", person=0, back=True).pad(0).totals == [5, 20, 40, 40]
    pairs = seated(5, game="dominoes", teams=True).do("leave", person=1).do("leave", person=1, back=True)
    assert pairs.seating == [[0, 4, 3, 2]]
