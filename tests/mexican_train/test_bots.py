import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sobremesa
from sobremesa.api import GAMES
from sobremesa.core.tiles import whole_set
from sobremesa.games.mexican_train.bots import SECONDS_BEFORE_CATCHING, Player
from sobremesa.games.mexican_train.bots.planner import as_laid, plan
from sobremesa.search.player import LEVELS
from tests.mexican_train.positions import Position
from tests.mexican_train.tables import choices, down_to_one
from tests.support.matches import play_out, random_options
from tests.support.sizes import sized


@pytest.mark.parametrize("name", LEVELS)
@sized("seeds", quick=4, full=25)
def test_a_bot_plays_whole_matches_under_any_options(name, monkeypatch, seeds):
    monkeypatch.setattr(Player, "effort", 0.02)
    for seed in range(seeds):
        chance = random.Random(seed)
        seats = chance.randint(1, 18)
        match = sobremesa.Match(
            "mexican-train", seats, *random_options(GAMES["mexican-train"], seats, chance), seed
        )
        assert play_out(match, name).winners


def test_greedy_lays_the_most_pips_at_random_among_equals():
    assert choices("greedy", Position("9-5 9-8 9-1", "2-1")) == {"9-8>0", "9-8>M"}


def test_steady_starts_the_train_that_it_can_carry_on():
    assert choices("steady", Position("9-8 9-1 2-1 3-2 4-3", "7-7 7-6 7-5 7-4", own_first=True)) == {"9-1>0"}


def test_steady_sheds_spares_before_it_lays_its_plan():
    game = Position("9-1 9-8 2-1 3-2 4-3", "9-7 7-7 7-6 7-5 7-4").play("0:9-1>0 1:9-7>1")
    assert choices("steady", game) == {"9-8>M"}


def test_steady_plans_again_when_somebody_changes_its_end():
    game = Position("6-1 6-2 3-2 4-3", "9-6 7-7 8-7 8-8").play("0:draw 1:9-6>0")
    assert choices("steady", game) == {"6-2>0"}


def test_easy_closes_its_own_train_when_it_can():
    game = Position("4-1 12-8", "9-4 7-7", "9-8 6-6").play("0:draw 1:9-4>0 2:9-8>M")
    assert choices("easy", game) == {"4-1>0"}


def test_a_bot_calls_at_once_but_catches_only_after_a_pause():
    game, bot = down_to_one(), Player("steady", 0)
    assert bot.remark(game.view(0)).move == "call"
    assert bot.remark(game.view(0)).seconds < 1
    assert bot.remark(game.view(1)) == ("catch:0", SECONDS_BEFORE_CATCHING)
    assert bot.choose(game.view(1)).startswith("9-2>")


def test_easy_sometimes_forgets_to_call_and_does_not_remember_when_asked_again():
    views = [
        Position(f"9-{n} 12-12", "2-1", last_tile=1).play(f"0:9-{n}>{t}").view(0)
        for n in range(9)
        for t in "0M"
    ]
    calls = [bool(Player("easy", 1).remark(view)) for view in views]
    assert len(calls) / 2 < sum(calls) < len(calls)
    assert calls == [bool(Player("easy", 2).remark(view)) for view in views]


def worth(tile):
    return 1 + tile.pips


def brute_force(hand, end):
    fitting = (tile for tile in hand if end in (tile.high, tile.low))
    return max((worth(tile) + brute_force(hand - {tile}, tile.beyond(end)) for tile in fitting), default=0)


@given(st.lists(st.sampled_from(whole_set(6)), max_size=11, unique=True), st.integers(0, 6))
def test_the_planner_finds_the_best_train(hand, start):
    found = plan(hand, start, worth)
    assert found.proved
    assert found.worth == sum(map(worth, found.tiles)) == brute_force(set(hand), start)
    laid = [text.split("-") for text in as_laid(found.tiles, start)]
    assert [sorted(map(int, halves)) for halves in laid] == [[tile.low, tile.high] for tile in found.tiles]
    assert len(set(found.tiles)) == len(found.tiles)


def test_a_sixty_tile_hand_gets_a_bounded_search(monkeypatch):
    hand = random.Random(1).sample(whole_set(12), 60)
    steps = []
    beyond = type(hand[0]).beyond
    monkeypatch.setattr(type(hand[0]), "beyond", lambda tile, end: steps.append(1) or beyond(tile, end))
    found = plan(hand, 12, worth, effort=500)
    assert len(found.tiles) > 45
    assert not found.proved
    assert len(steps) < 1000
