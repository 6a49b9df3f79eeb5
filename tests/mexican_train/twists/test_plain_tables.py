"""A table with no twist on runs none of the twists' code, in its rules, its bots or its coach."""

import sys
from itertools import count

import pytest

from sobremesa import Match, bot
from sobremesa.api import GAMES
from sobremesa.games import mexican_train
from sobremesa.search.player import LEVELS

GAME = GAMES["mexican-train"]
PLAIN_RULEBOOKS = [book.name for book in GAME.house_rules.rulebooks if not book.twist]
EFFORT = 0.01


def play_in_every_way(rulebook, **options):
    match = Match(GAME.name, 3, rulebook, {"set": 9, "hand": 5, "rounds": 2, **options}, seed=1)
    bots, turns = [GAME.bots[level](0) for level in LEVELS], count()
    for each in bots:
        each.effort = EFFORT
    first = match.view(match.waiting[0])
    while not match.over:
        if not match.waiting:
            match.deal()
        view = match.view(seat := match.waiting[0])
        move = bot("steady").choose(view)
        if next(turns) % 4 == 0:
            match.view(None), GAME.encoding.observe(view), GAME.arrange(view), Match.from_view(view, 0)
            for each in bots:
                each.choose(view), each.remark(view)
            for effort in (0, EFFORT):
                GAME.advise(view, effort), GAME.advise(view, effort, move, view["hand"][0])
            if GAME.coach.has_a_choice(view):
                GAME.coach.find_better_move(view, view["legal"][-1], EFFORT)
        match.play(seat, move)
    GAME.coach.luck(first, match.scores[0], EFFORT)
    assert Match.from_record(match.record()).winners == match.winners


def twists_that_run(rulebook, **options):
    """Return the twists' modules in which any function runs. Their options are declared for every table."""
    GAME.warm_up()
    modules, before = set(), sys.gettrace()
    sys.settrace(lambda frame, event, argument: modules.add(frame.f_globals.get("__name__", "")))
    try:
        play_in_every_way(rulebook, **options)
    finally:
        sys.settrace(before)
    inside = {name.removeprefix(f"{mexican_train.__name__}.") for name in modules}
    return {name for name in inside if name.startswith(("rules.twists", "bots.twist_"))} - {
        "rules.twists.options"
    }


@pytest.mark.parametrize("rulebook", PLAIN_RULEBOOKS)
def test_a_plain_match_runs_no_twists_code(rulebook):
    assert twists_that_run(rulebook) == set()


def test_a_match_with_a_twist_is_seen_to_run_it():
    ran = twists_that_run("standard", chicken_foot="all")
    assert ran >= {"rules.twists", "rules.twists.chicken_foot", "bots.twist_clues", "bots.twist_tips"}
