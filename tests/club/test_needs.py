import pytest

from sobremesa.core.errors import Refusal
from tests.club.nights import Organiser

PAIRS = {"game": "dominoes", "teams": True}


def unmet(night):
    return [tuple(each.values()) for each in night.read()["private"]["unmet"]]


def sides(night):
    return [sorted(side) for table in night.game["tables"] for side in table["sides"]]


def in_fixed_pairs(documents, people, **rules):
    night = Organiser(documents, people, **(rules or PAIRS))
    for who in range(0, people - 1, 2):
        night.do("pair", person=who, other=who + 1)
    return night


def test_needs_hold_under_every_kind_of_seating_and_the_final_comes_to_a_finalists_table(documents):
    night = (
        Organiser(documents, 12).do("needs", person=0, table=3).do("needs", person=5, beside=[11], apart=[6])
    )
    for how in "mix", "standing", "swiss", "final":
        tables = night.do("seat", how=how).play().seating
        theirs = next(table for table in tables if 5 in table)
        assert 0 in tables[2]
        assert how == "final" or (abs(theirs.index(5) - theirs.index(11)) == 1 and 6 not in theirs)
    assert [table["top"] for table in night.game["tables"]] == [False, False, True]


def test_needs_that_are_not_met_are_named(documents):
    night = (
        Organiser(documents, 8).do("needs", person=0, table=9, apart=[7]).do("needs", person=1, beside=[2])
    )
    assert unmet(night.do("seat", how="standing")) == [(0, "table", None)]
    assert unmet(night.do("swap", person=2, other=7))[1:] == [(0, "apart", 7), (1, "beside", 2)]
    night.do("swap", person=2, other=7).play().do("leave", person=2, after_game=True)
    assert unmet(night)[1:] == unmet(night.do("seat", how="standing"))[1:] == [(1, "beside", 2)]


def test_a_latecomer_does_not_come_between_a_person_and_their_helper(documents):
    night = Organiser(documents, 4).do("needs", person=0, beside=[3]).do("seat", how="standing")
    night.score(0, [1, 2, 3, 4])
    assert unmet(night.do("add", name="Late", table=1)) == []


def test_fixed_pairs_play_sit_out_and_are_ranked_together(documents):
    night, out = in_fixed_pairs(documents, 10), []
    for how in "standing", "swiss", "mix":
        out += night.do("seat", how=how).play().game["out"]
        assert all(one + 1 == other and one % 2 == 0 for one, other in sides(night))
    assert len(set(out)) == len(out) == 6
    assert night.standings("partner") == {who: who ^ 1 for who in range(10)}
    assert list(night.standings("place").values()) == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert {tuple(side) for side in sides(night.do("seat", how="final"))} < {
        (n, n + 1) for n in range(0, 10, 2)
    }


def test_half_a_pair_plays_with_whoever_is_free_until_the_other_is_back(documents):
    night = in_fixed_pairs(documents, 5).do("leave", person=1).do("seat", how="standing").play()
    assert (sorted(sides(night)), unmet(night)) == ([[0, 4], [2, 3]], [])
    night.do("leave", person=1, back=True).do("seat", how="standing").play()
    assert (sorted(sides(night)), night.game["out"]) == ([[0, 1], [2, 3]], [4])
    assert night.standings("partner") == {0: None, 1: None, 2: 3, 3: 2, 4: None}


def test_latecomers_open_a_table_in_mid_game(documents):
    night = Organiser(documents, 5, **PAIRS).do("seat", how="standing").do("last-round")
    night.score(0, [30])
    with pytest.raises(Refusal, match="at least 4"):
        night.do("add", name="A").do("open")
    with pytest.raises(Refusal, match="P0 already has a seat"):
        night.do("add", name="B").do("add", name="C").do("open", people=[0, 5, 6, 7])
    night.do("pair", person=5, other=6).do("open")
    assert (sorted(sides(night)[2:]), night.game["out"]) == ([[4, 7], [5, 6]], [])
    assert (night.game["tables"][1]["number"], night.pad(1).stop_after) == (2, 1)


def test_train_partners_play_at_even_tables_with_totals_below_zero(documents):
    night = Organiser(documents, 10, teams=True, out_bonus=25).do("seat", how="standing")
    assert (night.read()["sizes"], night.seating) == ([4, 6, 8], [[0, 1, 2, 5, 4, 3], [6, 7, 9, 8]])
    with pytest.raises(Refusal, match="Every seat"):
        night.do("add", name="Late", table=2)
    night.do("leave", person=1)
    assert (sides(night)[:2], night.game["out"]) == ([[0, 5], [2, 3]], [4])
    night.do("leave", person=1, back=True).play(lambda who: 20 * who - 25)
    assert [night.standings("points")[who] for who in range(6)] == [12, 6, 0, 0, 6, 12]
    assert night.summary.tables[0].totals == [-25, -5, 15]
    assert sorted(night.do("seat", how="final").seating[0]) == [0, 5, 6, 9]


def test_a_latecomers_total_may_fall_below_their_start_with_a_bonus(documents):
    night = Organiser(documents, 3, out_bonus=25).do("seat", how="standing")
    stays = [{}, {}, {"joined": 1, "start": 30}]
    night.do("totals", pad=night.game["tables"][0]["pad"], totals=[40, 50, 5], rounds=2, stays=stays)
    assert night.standings("place") == {2: 1, 0: 2, 1: 3}
    assert night.read()["goes_below_zero"]


def test_without_a_bonus_no_total_falls_below_its_start(documents):
    night = Organiser(documents, 3).do("seat", how="standing")
    assert not night.read()["goes_below_zero"]
    stays = [{}, {}, {"joined": 1, "start": 1}]
    with pytest.raises(Refusal, match="must include their starting score"):
        night.do("totals", pad=night.game["tables"][0]["pad"], totals=[2, 1, 0], rounds=3, stays=stays)


def test_with_points_against_the_lowest_total_wins_the_table(documents):
    night = Organiser(documents, 4, **PAIRS, award="own", target=100).do("seat", how="standing")
    night.enter(0, "score", player=0, round=0, score=104)
    night.enter(0, "score", player=1, round=0, score=0)
    assert night.game["tables"][0]["over"]
    assert night.standings("lead") == {1: 104, 2: 104, 0: -104, 3: -104}
    assert night.standings("points") == {1: 12, 2: 12, 0: 0, 3: 0}
