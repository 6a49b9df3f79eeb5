"""What holds for every registered game. A game's folder of tests has an insides.py for this."""

import importlib
import random
from contextlib import suppress

import pytest

from sobremesa import IllegalMove, Match
from sobremesa.api import GAMES
from tests.support.invariants import (
    a_match_can_be_made_up_from_a_view,
    cloned,
    no_view_depends_on_what_it_cannot_see,
    the_record_replays_to_the_same_state,
)
from tests.support.matches import random_options

LONGEST_ROUND = 3000
SEEDS = [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 80))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", GAMES)
def test_a_match_at_random_keeps_every_invariant(name, seed):
    game, chance = GAMES[name], random.Random(seed)
    insides = importlib.import_module(f"tests.{name.replace('-', '_')}.insides")
    seats = chance.choice(game.house_rules.seats[: chance.choice([4, 18])])
    match = Match(name, seats, *random_options(game, seats, chance), seed=seed)

    while not match.over and not is_stuck(match):
        if not match.waiting:
            match.deal()
        round_ = match._match.in_play
        while match.waiting:
            assert len(round_.moves) < LONGEST_ROUND
            assert all(match.legal(seat) for seat in match.waiting)
            for seat in {match.waiting[0], chance.randrange(seats)}:
                only_listed_moves_are_accepted(match, seat, insides.likely_moves(round_, seat, chance))
            if chance.random() < 0.02:
                every_listed_move_is_accepted(match)
                the_record_replays_to_the_same_state(match)
                no_view_depends_on_what_it_cannot_see(match, insides, chance)
                a_match_can_be_made_up_from_a_view(match, chance)
            match.play(*chance.choice([(seat, move) for seat in range(seats) for move in match.legal(seat)]))
            assert insides.pieces(round_) == insides.all_pieces(match.options)
    the_record_replays_to_the_same_state(match)


def is_stuck(match):
    """Whether the last three rounds have scored nothing, which random play can keep up for ever."""
    return len(match.scores) >= 3 and not any(map(any, match.scores[-3:]))


def only_listed_moves_are_accepted(match, seat, moves):
    before = match.view(seat)
    for move in set(moves) - set(before["legal"]):
        with suppress(IllegalMove):  # `pytest.raises` would cost half as much again as the refusal
            match.play(seat, move)
            pytest.fail(f"{move} is accepted, but not listed")
    assert match.view(seat) == before


def every_listed_move_is_accepted(match):
    for seat in range(len(match.players)):
        for move in match.legal(seat):
            other = cloned(match)
            other.play(seat, str(move))
            assert other.record()["rounds"][-1]["moves"][-1] == f"{seat}:{move}"
