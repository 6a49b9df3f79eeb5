import pytest

import sobremesa
from sobremesa import arena
from sobremesa.api import GAMES, find_bot
from sobremesa.arena.standings import standings
from sobremesa.games.conquian import bots
from sobremesa.games.conquian.bots import master
from sobremesa.games.conquian.bots.position import Position
from tests.conquian.tables import table
from tests.support.matches import moments
from tests.support.turns import choices, play

GAME = GAMES["conquian"]


@pytest.mark.parametrize("name", GAME.bots)
def test_every_bot_plays_legally_under_any_rules_and_a_seed_repeats(name):
    for seed in range(15):
        for match, _turn in zip(moments("conquian", seed, every=0.3), range(25), strict=False):
            view, pair = match.view(match.waiting[0]), [find_bot(GAME, name, seed) for _each in range(2)]
            for bot in pair:
                bot.effort = 0.02
            assert pair[0].choose(view) == pair[1].choose(view) in view["legal"]


def test_greedy_takes_as_many_cards_as_it_can_and_discards_at_random():
    match = table("1o 2o 4o 5c 5e 5b", turns="3o")
    assert set(choices("greedy", match)) == {"take:1o,2o,3o,4o/5c,5e,5b"}
    assert set(choices("greedy", play(match, "take:1o,2o,3o"), 100)) == set(match.legal(0))


def with_a_chance_to_force():
    """Ana has laid six, so her last two cards could be a pair. Luis turns up the fourth rey."""
    moves = "take:1c,2c,3c/12o,12c,12e discard:1b pass"
    return table("1c 2c 12o 12c 12e 1b 2e 2o", "4c 4o 4e 6o 7o 10o 6e 6b", turns="3c 12b", moves=moves)


def test_greedy_never_forces():
    assert set(choices("greedy", with_a_chance_to_force())) == {"pass"}


def test_steady_keeps_the_pair_whose_cards_are_live():
    def discard(dead):
        match = table("1o 2o 5c 5e 11c 11e 7b 10b", turns=f"{dead} 3o", moves="pass " * 4 + "take:1o,2o,3o")
        return set(choices("steady", match, 1))

    assert discard("5o 5b") <= {"discard:5c", "discard:5e"}
    assert discard("11o 11b") <= {"discard:11c", "discard:11e"}


def test_the_master_forces_when_that_hurts():
    assert set(choices("master", with_a_chance_to_force(), 3)) == {"force:12b>0"}


def test_the_master_does_not_force_the_card_that_would_win():
    match = table(
        "1o 2o 4o 5o 10b 11b 12b 6c", turns="3o 7b", moves="take:1o,2o,3o,4o,5o/10b,11b,12b discard:6c pass"
    )
    assert "force:7b>0" in match.legal(1)
    assert "force:7b>0" not in choices("master", match, 3)


def test_the_master_splits_a_run_so_as_not_to_be_forced():
    """The 4c can stay on the run, open to the 5c, or join the 4s and close both melds."""
    match = table("2c 3c 4o 4e 4b 7b 11o 11e 12b", turns="4c 1c", moves="take:2c,3c,4c/4o,4e,4b", hand=9)
    assert "take:1c,2c,3c,4c/4o,4e,4b" in play(match, "discard:7b pass pass").legal(0)
    assert set(choices("master", match, 3)) == {"take:1c,2c,3c/4o,4c,4e,4b"}


@pytest.mark.parametrize("name", ["easy", "steady", "master"])
def test_no_bot_misses_a_win(name):
    match = table("1o 2o 5o 5c 5e 10b 11b 12b", turns="3o")
    assert set(choices(name, match, 3)) == {"take:1o,2o,3o/5o,5c,5e/10b,11b,12b"}


def test_the_master_minds_most_the_seat_that_would_win_the_match():
    view = {**table("", "", "").view(0), "totals": [0, 2, 0]}
    mine, leaders, others, tablas = master.utilities(Position(view))
    assert (mine, leaders) == (100, 0)
    assert 0 < min(others, tablas) <= max(others, tablas) < 100


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("steady", "easy"), ("easy", "greedy")])
def test_each_strength_beats_the_one_below(better, worse):
    contest = arena.Contest("conquian", [better, worse], None, {}, seed=1)
    assert standings(contest.bots, list(contest.run(50)))["bots"][0]["interval"][0] > 0.5


def test_bots_that_always_pass_do_not_keep_the_arena_for_ever(monkeypatch):
    monkeypatch.setattr(arena, "STALEMATE", 5)
    monkeypatch.setattr(bots.Player, "pick", lambda self, position: "pass")
    outcome = arena.Contest("conquian", ["random"] * 2, "cooncan", {}, seed=1, keep_records=True).play(0)
    assert (outcome.shares, len(outcome.record["rounds"]), outcome.record["ended"]) == ([0.5, 0.5], 5, True)


@pytest.mark.parametrize("forces", [False, True])
def test_the_lesson_shows_each_idea_and_is_won_by_sensible_play(forces):
    lesson, steady = GAME.lesson, sobremesa.bot("steady")
    match = sobremesa.Match.from_record(
        {**table().record(), "options": lesson.options, "rounds": [lesson.deal]}
    )
    could_force = False
    while match.waiting:
        view = match.view(seat := match.waiting[0])
        force = [move for move in view["legal"] if seat == 0 and move.startswith("force")]
        could_force |= bool(force)
        match.play(seat, force[0] if force and forces else steady.choose(view))
    assert could_force
    assert match.scores == [[1, 0]]
    assert match.view()["tables"][0] == [["3o", "3c", "3b"], ["6c", "7c", "10c"], ["12o", "12c", "12b"]]
