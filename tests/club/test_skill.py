import json
import random

import pytest

from sobremesa.api import GAMES
from sobremesa.club.ratings import bots
from sobremesa.club.ratings.skill import (
    INITIAL_RATING,
    Ranking,
    Rating,
    chances,
    ladder,
    rate,
    title_of,
)
from sobremesa.tables.rated import BOTS
from sobremesa.words import Voice
from tools.ratings import fit


def beats(*order):
    return Ranking([[key] for key in order], range(len(order)))


def numbers(results, **more):
    return {key: history[-1].number for key, history in rate(results, **more).items()}


def test_places_decide_and_seats_do_not():
    now = numbers([Ranking([["a"], ["b"], ["c"], ["d"]], [3, 1, 4, 1])])
    assert now["b"] == now["d"] > INITIAL_RATING > now["a"] > now["c"]


def test_partners_move_together():
    now = numbers([Ranking([["a", "c"], ["b", "d"]], [2, 1])])
    assert now["b"] == now["d"] > INITIAL_RATING > now["a"] == now["c"]


def test_a_correction_recomputes_what_followed():
    later = beats("c", "a")
    assert numbers([beats("a", "b"), later])["c"] > numbers([beats("b", "a"), later])["c"]


def test_carrying_on_is_the_same_as_starting_over():
    first, second = beats("a", "b", "c"), beats("c", "a")
    before = {key: history[-1] for key, history in rate([first]).items()}
    assert rate([second], before=before)["a"] == rate([first, second])["a"][1:]


def test_a_match_with_one_side_counts_for_nothing():
    assert rate([beats("a")]) == {}


def test_a_rating_is_provisional_only_at_first():
    history = rate([beats("a", "b"), beats("b", "a")] * 10)["a"]
    assert [each.provisional for each in history] == [True] * 8 + [False] * 12


def test_a_ratings_deviation_is_stored_under_the_key_doubt():
    stored = {"skill": 1612.5, "doubt": 140.25, "matches": 3}
    assert Rating.from_json(stored) == Rating(skill=1612.5, deviation=140.25, matches=3)
    assert Rating.from_json(stored).to_json() == stored
    assert Rating.from_json(None) == Rating()


def test_games_and_objectives_are_kept_apart():
    names = (
        ladder("dominoes", {}),
        ladder("mexican-train", {}),
        ladder("mexican-train", {"objective": "go-out"}),
    )
    assert names == ("dominoes/points", "mexican-train/points", "mexican-train/go-out")
    assert [title_of(name, Voice()) for name in names[1:]] == [
        "Mexican Train",
        "Mexican Train · Race to go out",
    ]
    assert [game for game in GAMES if not GAMES[game].can_be_rated] == ["loteria"]


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].can_be_rated])
def test_the_bots_ratings_follow_from_their_measured_matches(game):
    measured = json.loads(bots.FILE.read_text("utf-8"))[ladder(game, {})]
    assert fit(measured["against_steady"]) == measured["ratings"]
    assert set(bots.fixed_ratings(f"{game}/unmeasured")) == BOTS


@pytest.mark.parametrize("skill", [1200, 1800])
def test_a_person_who_plays_alone_finds_their_level(skill):
    chance, fixed = random.Random(skill), bots.fixed_ratings("dominoes/points")
    results = []
    for bot in [*fixed] * 100:
        wins = chance.random() < chances([[Rating(skill, 0)], [fixed[bot]]])[0]
        results.append(beats("me", bot) if wins else beats(bot, "me"))
    history = rate(results, fixed)
    assert list(history) == ["me"]
    assert sum(each.number for each in history["me"][100:]) / 200 == pytest.approx(skill, abs=60)


def test_bots_have_fixed_ratings_with_points_against_and_with_partners():
    for game, options in [
        ("dominoes", {"award": "own"}),
        ("mexican-train", {"teams": True, "out_bonus": 10}),
    ]:
        fixed = bots.fixed_ratings(ladder(game, options))
        assert fixed["easy"].number < fixed["steady"].number == 1500 < fixed["master"].number
    assert ladder("dominoes", {"award": "own"}) != ladder("dominoes", {})
