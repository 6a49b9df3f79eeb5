"""A family's results with partners, scores below 0 and points against."""

import pytest

from sobremesa.club.families.wins.records import feats_of
from sobremesa.club.families.wins.result import Place, Result
from tests.club.pads import pad_of
from tests.families.families import Garcias
from tests.families.wins import counts, enter, new_pad, records, standings

FIRST_SCORING = {
    "mexican-train": {"set", "blank_side", "double_blank", "ties", "top_double", "objective", "engine"},
    "dominoes": {"teams", "fives", "forced_lead", "next_lead", "award"},
}


@pytest.mark.parametrize(
    ("game", "rule"), [("mexican-train", {"out_bonus": 5}), ("dominoes", {"capicua": 25})]
)
def test_a_game_stored_before_a_rule_existed_compares_with_games_without_it(game, rule):
    def keys(options):
        places = [
            Place(seat=at, side=at, member=at, place=at + 1, total=9 - at, won=not at, scores=[9 - at])
            for at in range(2)
        ]
        rest = {"id": "", "source": "", "at": 0, "year": 0, "rulebook": book, "rounds": 1, "places": places}
        return {feat.record for feat in feats_of(Result(game=game, options=options, **rest))}

    pad = pad_of(game=game)
    now, book = pad.options, pad.rulebook
    older = {name: now[name] for name in now if name in FIRST_SCORING[game] | {"target", "wins"}}
    assert len(keys(now)) == 2
    assert keys(now) == keys(older)
    assert not keys(now) & keys(now | rule)


def test_partners_win_together_and_a_lowest_game_may_be_below_0(quick):
    family = Garcias(quick)
    rules = {"rounds": 1, "teams": True, "out_bonus": 10}
    new_pad(family, [-10, 31, -10, 31], players=["Ana", "Beto", "Chelo", "Guest"], options=rules)
    plain = new_pad(family, [0, 9])
    assert [counts(family)[name] for name in ("Ana", "Beto", "Chelo")] == [(2, 2), (2, 0), (1, 1)]
    assert standings(family)["ahead"] == {"0": {"1": 2}, "2": {"1": 1}}
    lowest = {value: (of, names) for kind, of, value, names in records(family) if kind == "lowest-game"}
    assert (lowest[-10][1], lowest[0][1]) == (["Ana", "Chelo"], ["Ana"])
    assert "Yes, in pairs" in lowest[-10][0]
    below = {"do": "score", "round": 0, "player": 0, "score": -10}
    assert family.post(f"{plain}/entries", 0, entry=below).is_success


def test_with_points_against_the_lowest_total_wins_and_a_high_round_is_the_worst(quick):
    family = Garcias(quick)
    pad = new_pad(
        family, [0, 70], [12, 0], [0, None], game="dominoes", options={"award": "own", "target": 100}
    )
    enter(family, pad, "score", round=2, player=1, score=30)
    assert (counts(family)["Ana"], counts(family)["Beto"]) == ((1, 1), (1, 0))
    assert [(kind, value, names) for kind, _of, value, names in records(family, "dominoes")] == [
        ("lowest-game", 12, ["Ana"]),
        ("worst-round", 70, ["Beto"]),
    ]
