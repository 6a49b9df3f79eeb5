"""The compiled rules against the referee, and the samples against exact odds."""

import random
from collections import Counter

import numpy as np
import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.core.tiles import tiles_in
from sobremesa.games.dominoes.bots.kernel import referee, state
from sobremesa.games.dominoes.bots.kernel.simulator import simulator
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.rules import SET
from sobremesa.search.compiled import jit_cached
from tests.dominoes.tables import table
from tests.support.matches import moments, random_options
from tests.support.sizes import sized


@jit_cached
def replayed(rounds, moves, listed):
    """Fill `listed` with what could be played before each move."""
    referee.start(rounds[0])
    for index, move in enumerate(moves):
        if rounds[0].over:
            return
        listed[index, referee.list_moves(rounds[0], listed[index]) :] = -1
        referee.play(rounds[0], move)


@sized("seeds", quick=120, full=400)
def test_the_kernel_agrees_with_the_referee_move_for_move_under_any_options(seeds):
    endings = Counter()
    for seed in range(seeds):
        chance = random.Random(seed)
        seats = chance.choice([2, 3, 4, 4])
        match = Match("dominoes", seats, *random_options(GAMES["dominoes"], seats, chance), seed=seed)
        while not match.over:
            if not match.waiting:
                match.deal()
            round_, deal = match._match.in_play, match._match.rounds[-1].deal
            rounds = state.blank(round_.rules, match.totals, bool(round_.forced), deal.first)
            rounds["deal"] = [SET.index(tile) for part in [*deal.hands, deal.boneyard] for tile in part]
            choices = []
            while match.waiting:
                choices.append(Position(match.view(match.waiting[0])).choices)
                match.play(match.waiting[0], chance.choice(match.legal(match.waiting[0])))
            moves = np.array([state.code_of(entry[2:]) for entry in round_.moves])
            replayed(rounds, moves, listed := np.zeros((len(moves), state.MOST_MOVES), np.int32))
            assert [set(row) - {-1} for row in listed.tolist()] == [
                set(map(state.code_of, each)) for each in choices
            ]
            assert rounds[0]["over"]
            assert rounds[0]["score"][:seats].tolist() == match.scores[-1]
            endings[round_.outcome.how, bool(round_.outcome.winners)] += 1
            endings["capicua"] += round_.outcome.capicua
            endings["pase corrido"] += sum(event.pass_bonus for event in round_.events)
            endings["against, and tied"] += round_.rules.points_against and not round_.outcome.winners
    assert len(+endings) == 7


def samples(found, count):
    for _sample in range(count):
        found.play_out(np.array([0]), 1)
        yield found.sample


def test_every_sample_fits_all_that_the_seat_has_seen():
    checked = 0
    for seed in range(40):
        for match in moments("dominoes", seed):
            view = match.view(seat := match.waiting[0])
            record, size = match.record(), match.options["hand"]
            for r in samples(simulator(Position(view), seed), 2):
                tiles = [SET[tile].text for tile in r["deal"]]
                hands = [tiles[start : start + size] for start in range(0, size * len(match.players), size)]
                record["rounds"][-1].update(hands=hands, boneyard=tiles[size * len(hands) :], seal=None)
                assert Match.from_record(record).view(seat) == view
                checked += 1
    assert checked > 200


def test_with_no_choices_to_go_by_every_deal_that_fits_is_as_likely():
    """Luis drew twice for the 6-1. The tile that he kept and those he was dealt are any without a 6 or 5."""
    match = table("6-5 5-4 1-1", "3-3 2-2 2-1", draws="4-4 6-1", moves="6-5 draw draw 6-1>L", rulebook="draw")
    held = Counter()
    for r in samples(simulator(Position(match.view(0)), 0), 6000):
        held.update(tiles_in(int(r["hand"][1])))
    possible = [tile for tile in SET if tile.high < 5 and tile.text != "1-1"]
    assert set(held) == set(possible)
    assert [held[tile] / 6000 for tile in possible] == pytest.approx([4 / 14] * 14, abs=0.035)


def test_a_choice_makes_the_tiles_that_would_have_been_chosen_instead_less_likely():
    match = table("6-5 5-4 1-1 0-0", "6-0 2-2 2-1 3-3", moves="6-5 6-0>L")
    held = Counter()
    for r in samples(simulator(Position(match.view(0)), 0), 4000):
        held.update(tile.text for tile in tiles_in(int(r["hand"][1])))
    assert 0 < held["6-6"] < 0.5 * held["4-3"]


def test_a_playouts_choice_depends_on_no_hidden_tile():
    for seed in range(25):
        for match in moments("dominoes", seed):
            position = Position(match.view(match.waiting[0]))
            one, other = (simulator(position, each) for each in (1, 2))
            assert one.ratings.tolist() == other.ratings.tolist()
