"""The kernel is a second referee, and must agree with the first in everything."""

import random
from functools import cache

import numpy as np
import pytest

from sobremesa.api import GAMES
from sobremesa.core.deals import Deal
from sobremesa.core.tiles import HIGHEST, whole_set
from sobremesa.games.mexican_train.bots.kernel import dealing, playouts, referee, state
from sobremesa.games.mexican_train.bots.kernel.policy import new_policy
from sobremesa.games.mexican_train.bots.kernel.simulator import text_of
from sobremesa.games.mexican_train.rules import Rules
from sobremesa.games.mexican_train.rules.match import referee as start
from sobremesa.search.compiled import jit_cached
from tests.support.matches import random_options
from tests.support.sizes import sized

GAME = GAMES["mexican-train"]
APPROXIMATED = {("markers", "manual"): "auto", ("free_pass", True): False, ("wild_blank", True): False}


@cache
def some_table(seed):
    chance, rules = random.Random(seed), GAME.house_rules
    seats = chance.choice(rules.seats[: chance.choice([4, 8, None])])
    book, options = random_options(GAME, seats, chance)
    settled = rules.settle(rules.rulebook(book), seats, options)
    return Rules(**{name: APPROXIMATED.get((name, value), value) for name, value in settled.items()}), seats


@jit_cached
def _score(played, seat):
    return referee.score(played[0], seat)


def played_in_the_kernel(rules, seats, seed, planned):
    """Play a round in the kernel. Return its scores, its moves, and the same deal with the real referee."""
    policy = new_policy(seed, rules.racing)
    points, played = playouts.play_rounds(state.blank(rules, seats), policy, rules.engine_of(0), 1, planned)
    [r] = played
    tiles = [whole_set(HIGHEST)[tile] for tile in r["boneyard"][: r["stock"]]]
    hands = [tiles[seat * rules.hand :][: rules.hand] for seat in range(seats)]
    moves = [divmod(entry, 1 << 16) for entry in policy["log"][0, : policy["logged"][0]].tolist()]
    scores = [_score(played, seat) for seat in range(seats)]
    assert points == sum(scores)
    return scores, moves, start(rules, 0, Deal(0, hands, tiles[seats * rules.hand :]), [0] * seats)


def ends(round_):
    return [train.end for train in round_.yard.all]


@pytest.mark.parametrize("planned", [False, True])
@sized("seeds", quick=100, full=500)
def test_the_referee_accepts_every_move_of_a_playout_and_scores_it_the_same(planned, seeds):
    made = set()
    for seed in range(seeds):
        rules, seats = some_table(seed)
        scores, moves, round_ = played_in_the_kernel(rules, seats, seed, planned)
        for seat, move in moves:
            round_.play(seat, text := text_of(move, ends(round_)))
            made.add("lay" if ">" in text else text.partition(":")[0])
        assert round_.over, seed
        assert round_.scores() == scores, seed
    assert made >= {"lay", "draw", "pass"} | (set() if planned else {"done", "call", "catch"})


@jit_cached
def _offered(dealt, policies, engine, log, offers):
    """Deal as `play_rounds` does, and note every seat's moves before each move of the log."""
    r, policy, found = dealt[0], policies[0], 0
    dealing.deal(r, policy, engine, 0)
    for step in range(len(log)):
        for seat in range(r.seats):
            for turn in range(1 + (seat == r.seat)):
                listed = (
                    referee.list_moves(r, policy.moves)
                    if turn
                    else referee.list_remarks(r, seat, policy.moves)
                )
                for index in range(listed):
                    offers[found, 0], offers[found, 1], offers[found, 2] = step, seat, policy.moves[index]
                    found += 1
        if log[step, 1] >= state.CALL:
            referee.remark(r, log[step, 0], log[step, 1])
        else:
            referee.play(r, log[step, 1])
    return found


@sized("seeds", quick=range(80), full=range(1000, 1300))
def test_the_kernel_offers_every_seat_the_same_moves_as_the_referee(seeds):
    offers, values = np.zeros((500_000, 3), int), set()
    for seed in seeds:
        rules, seats = some_table(seed)
        values |= {(name, getattr(rules, name)) for name in Rules.__slots__}
        _scores, moves, round_ = played_in_the_kernel(rules, seats, seed, planned=False)
        found = _offered(
            state.blank(rules, seats), new_policy(seed), rules.engine_of(0), np.array(moves), offers
        )
        by_step = [[] for _move in moves]
        for step, seat, move in offers[:found].tolist():
            by_step[step].append((seat, move))
        for offered, (mover, made) in zip(by_step, moves, strict=True):
            legal = [(seat, move) for seat in range(seats) for move in round_.legal(seat)]
            assert sorted((seat, text_of(move, ends(round_))) for seat, move in offered) == sorted(legal), (
                seed
            )
            round_.play(mover, text_of(made, ends(round_)))
    options = GAME.house_rules.options
    assert values | set(APPROXIMATED) >= {
        (each.name, choice.value) for each in options for choice in getattr(each, "choices", [])
    }
