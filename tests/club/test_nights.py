from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from sobremesa.core.errors import Refusal
from tests.club.nights import Organiser

PAIRS = {"game": "dominoes", "teams": True}


def in_order(documents, people, **rules):
    return Organiser(documents, people, **rules).do("seat", how="standing")


def refusal(night, do, **more):
    before = night.read()
    with pytest.raises(Refusal) as refused:
        night.do(do, **more)
    assert night.read() == before
    return refused.value.code


def test_tables_of_any_size_give_the_same_points_on_average(documents):
    night = in_order(documents, 7).play()
    assert night.standings("points") == {0: 12, 1: 8, 2: 4, 3: 0, 4: 12, 5: 6, 6: 0}


def test_a_tie_at_a_table_shares_its_points(documents):
    night = in_order(documents, 4).play(lambda who: [10, 10, 30, 40][who])
    assert night.standings("points") == {0: 10, 1: 10, 2: 4, 3: 0}
    assert night.standings("place") == {0: 1, 1: 1, 2: 3, 3: 4}


def test_the_lead_is_by_the_round_so_a_longer_game_gains_nothing(documents):
    night = in_order(documents, 4, size=2)
    night.score(0, [0, 10], [0, 10], [0, 10])
    night.score(1, [0, 15])
    assert list(night.standings("lead").items()) == [(2, 15), (0, 10), (1, -10), (3, -15)]


def test_wins_break_a_tie_before_the_lead(documents):
    night = in_order(documents, 3).play(lambda who: [10, 11, 200][who])
    night.do("seat").play(lambda who: [200, 11, 10][who])
    assert set(night.standings("points").values()) == {12}
    assert night.standings("place") == {0: 1, 2: 1, 1: 3}


def test_a_round_counts_only_once_all_its_scores_are_in(documents):
    night = in_order(documents, 2)
    night.score(0, [5, 9], [50])
    assert night.standings("points") == {0: 12, 1: 0}
    assert night.summary.tables == []
    assert [table.totals for table in night.do("set", finished=True).summary.tables] == [[5, 9]]


def test_every_table_has_the_nights_set_and_rounds_and_its_own_size_of_hand(documents):
    night = Organiser(documents, 9, size=5, rounds=3).do("seat")
    options = [night.pad(table).options for table in (0, 1)]
    assert [(each["set"], each["rounds"], each["hand"]) for each in options] == [(12, 3, 12), (12, 3, 15)]
    assert refusal(night, "set", size=9) == "bad-seats"


def test_by_standing_the_leaders_meet(documents):
    night = in_order(documents, 6, size=3).play(lambda who: who**3).do("seat", how="standing")
    assert night.seating == [[3, 0, 4], [1, 2, 5]]


def test_the_final_decides_the_top_places_whatever_the_points(documents):
    night = in_order(documents, 12).play(lambda who: who * who).do("seat", how="final")
    assert night.seating[0] == [8, 4, 0, 9]  # the winners, and the best of the rest
    night.play(lambda who: {9: 1, 0: 2, 4: 3, 8: 4}.get(who, who))
    assert list(night.standings("place").items())[:4] == [(9, 1), (0, 2), (4, 3), (8, 4)]
    assert max(night.standings("points").values()) > night.standings("points")[8]
    assert refusal(night, "seat") == "no-such-seating"


def test_winners_whom_one_table_cannot_hold_play_semifinals(documents):
    night = in_order(documents, 24, set=9).play().do("seat", how="final")
    top = [table["people"] for table in night.game["tables"] if table["top"]]
    assert [len(table) for table in top] == [4, 4]
    assert set(range(0, 24, 4)) < {*top[0], *top[1]}
    assert refusal(night, "seat", how="mix") == "no-such-seating"
    night.play().do("seat", how="final").play()
    assert set(map(min, top)) < set(night.seating[0])
    assert set(list(night.standings("place"))[:8]) == {*top[0], *top[1]}


def test_pairs_take_turns_to_sit_out_for_their_average_and_change_partners(documents):
    night, out, partners = Organiser(documents, 10, **PAIRS), Counter(), Counter()
    for _game in range(5):
        out.update(night.do("seat").play().game["out"])
        partners.update(frozenset(side) for table in night.game["tables"] for side in table["sides"])
    assert out == dict.fromkeys(range(10), 1)
    assert max(partners.values()) == 1
    assert night.standings("points") == {who: 15 * wins for who, wins in night.standings("wins").items()}


def test_a_latecomer_gets_nothing_for_a_missed_game_and_joins_on_the_worst_total(documents):
    night = in_order(documents, 3).play().do("seat", how="standing")
    night.score(0, [5, 20, 40])
    night.do("add", name="Late", table=1).score(0, [5, 5, 5, 0])
    assert night.pad(0).totals == [10, 25, 45, 40]
    assert night.standings("games")[3] == [None, 4]


def test_a_leaver_is_placed_last_keeps_their_points_and_is_not_seated_again(documents):
    night = in_order(documents, 3).play().do("seat", how="standing")
    night.score(0, [0, 20, 40])
    night.do("leave", person=0).score(0, [5, 5])
    assert night.standings("games")[0] == [12, 0]
    assert sorted(night.do("seat").seating[0]) == [1, 2]


def test_a_leaver_whose_card_is_still_to_be_typed_keeps_that_game(documents):
    night = in_order(documents, 4).do("leave", person=0, after_game=True).play()
    assert night.standings("points")[0] == 12


def test_whoever_sits_out_takes_the_seat_of_a_partner_who_never_came(documents):
    night = in_order(documents, 5, **PAIRS).do("leave", person=1)
    assert (night.seating, night.game["out"]) == ([[0, 4, 3, 2]], [])
    assert 1 not in night.standings("place")


def test_seats_change_until_a_table_has_scores_and_its_pad_stays_the_same(documents):
    night = in_order(documents, 7)
    pads = [table["pad"] for table in night.game["tables"]]
    night.do("swap", person=0, other=6).do("move", person=1, table=2).do("rename", person=1, name="Uno")
    assert [player.name for player in night.pad(1).players] == ["P4", "P5", "P0", "Uno"]
    assert [table["pad"] for table in night.game["tables"]] == pads
    night.score(1, [7])
    assert refusal(night, "swap", person=0, other=6) == refusal(night, "unseat") == "table-begun"
    assert refusal(night, "rename", person=2, name="úno") == "name-twice"


def test_at_the_last_round_each_table_finishes_the_one_that_it_is_in(documents):
    night = in_order(documents, 6, size=2)
    night.score(0, [1, 2], [3, 4])
    night.score(1, [1, 2], [3])
    night.do("last-round")
    assert [night.pad(table).stop_after for table in range(3)] == [3, 2, 1]
    night.score(1, [4])
    assert [table["over"] for table in night.do("last-round").game["tables"]] == [False, True, False]
    assert not night.do("last-round", on=False).pad(1).over


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{"size": 3, "rounds": 2}, PAIRS])
def test_whatever_is_done_the_seating_and_the_pads_agree(documents, rules):
    night, chance, made = Organiser(documents, 9, **rules).do("seat", how="standing"), Random(5), 0
    for step in range(40):
        view = night.read()
        who, other = (chance.randrange(len(view["people"])) for _each in range(2))
        table = chance.choice([None, 1, 2, 3])
        do, more = chance.choice([
            ("seat", {"how": "standing"}), ("add", {"name": f"L{step}", "table": table}),
            ("move", {"person": who, "table": table}), ("swap", {"person": who, "other": other}),
            ("leave", {"person": who}), ("leave", {"person": who, "back": True}),
            ("last-round", {"on": step % 2 == 0}), ("score", {}), ("score", {}),
        ])  # fmt: skip
        with suppress(Refusal):
            if do != "score":
                night.do(do, **more)
            elif night.seating:
                night.score(who % len(night.seating), chance.choices(range(3), k=8))
            made += 1
        placed = [*night.game["out"], *(who for people in night.seating for who in people)]
        assert len(placed) == len(set(placed))
        for index, people in enumerate(night.seating):
            names = [night.read()["people"][who]["name"] for who in people]
            assert [player.name for player in night.pad(index).players] == names
    assert made > 20
