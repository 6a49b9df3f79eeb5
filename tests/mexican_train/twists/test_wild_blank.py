import random

import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.games.mexican_train.rules.moves import EFFECTS
from tests.mexican_train import insides
from tests.mexican_train.clues import the_clues_are_true
from tests.mexican_train.positions import Position, stacked
from tests.mexican_train.tables import HANDS, blank_laid
from tests.support import invariants
from tests.support.matches import random_options


def offered(game):
    return game.legal(0).replace("wild:", "")


def test_the_blank_on_your_own_train_asks_for_an_effect_before_anything_else():
    game = blank_laid()
    assert offered(game) == "draw-two open-all peek reverse reverse-until-double skip-leader whistle"
    assert game.refusal("0:1-0>0").code == "choose-first"
    assert game.play("0:wild:whistle").legal(0) == "1-0>0"


def test_on_another_train_it_is_an_ordinary_double():
    assert Position(*HANDS[:2], wild_blank=True).play("0:9-0>M 1:9-2>1 0:0-0>M").legal(0) == "1-0>M"


def test_effects_are_offered_only_where_they_could_do_something():
    assert offered(blank_laid(HANDS[0], boneyard="")) == "whistle"
    game = blank_laid(*HANDS[:2], boneyard="12-11", chicken_foot="own", top_double=True)
    assert offered(game) == "no-foot open-all peek skip-leader swap-penalty whistle"


def test_a_last_tile_chooses_before_it_is_out():
    game = blank_laid("9-0 0-0", HANDS[1], out_on_double=True)
    assert not game.over
    assert (game.play("0:wild:whistle").went_out, game.events[-1]["kind"]) == (0, "whistle")


def test_reverse_turns_play_round():
    game = blank_laid().play("0:wild:reverse 0:1-0>0 2:5-4>2 1:3-2>1 0:1-1>0 0:2-1>0")
    assert (game.waiting, game.direction) == ([2], -1)


def test_reverse_until_double_ends_with_the_next_double():
    game = blank_laid().play("0:wild:reverse-until-double 0:1-0>0 2:5-4>2 1:3-2>1 0:1-1>0 0:2-1>0")
    assert (game.waiting, game.direction) == ([1], 1)


@pytest.mark.parametrize(
    ("totals", "objective", "skipped"),
    [([0, 9, 5], "points", 2), ([0, 5, 5], "points", 1), ([3, 1, 2], "go-out", 2)],
)
def test_skip_leader_takes_one_turn_from_the_best_other_seat(totals, objective, skipped):
    game, turns = blank_laid(totals=totals, objective=objective).play("0:wild:skip-leader 0:1-0>0"), []
    while len(turns) < 3:
        seat = game.waiting[0]
        turns += [seat] * (turns[-1:] != [seat])
        game.play(f"{seat}:{game.legal(seat).split()[0]}")
    assert turns == ([2, 0, 1] if skipped == 1 else [1, 0, 1])


def test_a_skipped_turn_is_not_a_first_turn():
    game = Position(
        "9-0 0-0 1-0 8-8", "9-2 7-7", wild_blank=True, opening="chain", mexican_start="second-turn"
    )
    assert game.play("0:9-0>0 0:0-0>0 0:wild:skip-leader 0:1-0>0 0:draw").legal(1) == "9-2>1"


def test_only_the_chooser_sees_a_peeked_tile():
    game = blank_laid().play("0:wild:peek")
    assert game.peeked == "12-11"
    assert not any("12-11" in str(game.view(seat)) for seat in (1, 2))


def test_open_all_opens_every_train_even_without_markers():
    game = blank_laid("9-0 0-0 2-0 8-8", "9-3 2-1 7-7", markers="none").play("0:wild:open-all 0:2-0>0")
    assert game.legal(1) == "2-1>0"


def test_no_foot_spares_the_next_double_but_not_the_blank_itself():
    game = blank_laid("9-0 0-0 1-0 3-0 4-3 8-8", "9-2 2-0 4-4", chicken_foot="personal")
    game.play("0:wild:no-foot 0:1-0>0 1:2-0>0 0:3-0>0")
    game.round.yard.own[1].end = 4
    assert [foot["at"] for foot in game.play("1:4-4>1").feet] == [1]
    assert not game.wild["lasts"]


@pytest.mark.parametrize(("totals", "scores"), [([9, 1, 5], [0, 0, 62]), ([9, 5, 5], [0, 48, 14])])
def test_swap_penalty_gives_the_top_double_to_the_highest_total_that_did_not_go_out(totals, scores):
    game = blank_laid("9-0 0-0 1-0", "9-2 12-12", "9-4 7-7", boneyard="", top_double=True, totals=totals)
    assert game.play("0:wild:swap-penalty 0:1-0>0").scores() == scores


def test_draw_two_keeps_one_and_returns_the_other_in_secret():
    game = blank_laid("9-0 0-0 8-8", HANDS[1]).play("0:wild:draw-two")
    assert game.legal(0) == "keep:12-10 keep:12-11"
    game.play("0:KEEP:10-12")
    assert (game.hand, game.returned, str(game.round.boneyard[-1])) == (["12-10", "8-8"], "12-11", "12-11")
    assert (game.legal(0), game.view(1)["moves"][-1]) == ("draw", "0:keep")
    assert "12-1" not in str(game.view(1))


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_effect_keeps_every_promise_among_any_other_options(effect):
    """The shared property test seldom meets the blank, so here it is dealt to be laid."""
    chosen = 0
    for seed in range(8):
        chance = random.Random(f"{effect} {seed}")
        seats = chance.choice([2, 3, 3])
        options = Match(
            "mexican-train", seats, *random_options(GAMES["mexican-train"], seats, chance)
        ).options
        options |= {"set": 9, "hand": 4, "engine": "set-aside", "rounds": 1, "wins": 0, "opening": "chain"}
        options |= {
            "wild_blank": True,
            "engine_order": "down",
            "top_double": True,
            "markers": chance.choice(["manual", options["markers"]]),
        }
        options |= {"doubles": "cover", "chicken_foot": "own"} if effect == "no-foot" else {}
        hands = ["9-0 0-0 1-0 2-1", "9-2 3-2 3-3 4-0", "9-4 5-4 6-5 6-0"][:seats]
        match = stacked(*hands, moves="0:9-0>0 0:0-0>0", rules=options)
        if f"wild:{effect}" in match.legal(0):
            chosen += 1
            match.play(0, f"wild:{effect}")
        for step in range(200):
            if not match.waiting:
                break
            if step < 3 or chance.random() < 0.06:
                the_clues_are_true(match, chance.randrange(seats))
                invariants.no_view_depends_on_what_it_cannot_see(match, insides, chance)
                invariants.a_match_can_be_made_up_from_a_view(match, chance)
            match.play(*chance.choice([(seat, move) for seat in range(seats) for move in match.legal(seat)]))
        invariants.the_record_replays_to_the_same_state(match)
    assert chosen
