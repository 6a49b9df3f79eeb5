"""The train builder, held to a brute force that shares nothing with it."""

import json
import random

import pytest

from sobremesa.cli import run
from sobremesa.core.tiles import TILES, texts, whole_set
from sobremesa.games.mexican_train.bots.planner import as_laid, plan
from sobremesa.games.mexican_train.coach import builder
from sobremesa.games.mexican_train.coach.builder import build

# Of 25 tiles each: the hardest that a search for slow hands found, and dense ones.
HARD = [
    (10, "15-15 15-12 14-13 14-9 14-0 13-9 13-0 12-8 12-4 12-3 12-2 11-5 11-2 11-1 10-2 10-0 9-2 8-4 8-3 7-7 "
         "7-2 6-5 5-4 5-0 3-0"),
    (8, "12-11 12-10 12-8 12-5 12-2 11-8 11-5 10-8 10-7 10-5 10-2 9-6 9-5 9-1 8-6 8-5 8-1 7-7 6-2 4-4 4-2 "
        "3-3 3-1 2-1 1-0"),
    (6, "9-9 9-2 8-8 8-7 8-5 8-4 8-3 8-1 8-0 7-6 7-3 7-2 7-0 6-3 6-2 6-0 5-3 5-2 5-1 5-0 4-4 3-1 "
        "2-1 1-0 0-0"),
    (0, "6-6 6-5 6-4 6-3 6-1 5-5 5-3 5-2 5-1 5-0 4-4 4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 "
        "2-0 1-1 1-0 0-0"),
]  # fmt: skip


def halves(tile):
    return tuple(map(int, tile.split("-")))


def pips(tiles):
    return sum(sum(halves(tile)) for tile in tiles)


def every_train(hand, start):
    """Return the count and the pips of every set of tiles that can be laid."""
    exits = {start: []}
    for index, (one, other) in enumerate(map(halves, hand)):
        exits.setdefault(one, []).append((1 << index, other))
        exits.setdefault(other, []).append((1 << index, one))
    found, trains, count = set(), {(0, start, 0)}, 0
    while trains:
        found |= {(count, total) for _used, _end, total in trains}
        trains = {
            (used | tile, beyond, total + end + beyond)
            for used, end, total in trains
            for tile, beyond in exits[end]
            if not used & tile
        }
        count += 1
    return found


def check_laid(train, left, hand, start):
    for touching, beyond in map(halves, train):
        assert touching == start
        start = beyond
    assert sorted(TILES[tile].text for tile in train + left) == sorted(hand)


def check_best(hand, start):
    possible = every_train(hand, start)
    for goal, order in {"tiles": None, "points": lambda train: train[::-1]}.items():
        built = build(hand, start, goal)
        check_laid(built.train, built.left, hand, start)
        assert built.best
        assert (len(built.train), pips(built.train)) == max(possible, key=order), (hand, start, goal)
        assert (built.train_points, built.left_points) == (pips(built.train), pips(built.left))


def hands(count, tops, sizes):
    chance = random.Random(9)
    for _hand in range(count):
        top = chance.choice(tops)
        yield texts(chance.sample(whole_set(top), chance.choice(sizes))), chance.randint(0, top)


def test_no_train_is_better_in_a_hand_of_up_to_25():
    for hand, start in [*hands(100, range(5, 13), range(16)), *hands(20, [12, 15, 18], [25])]:
        check_best(hand, start)


@pytest.mark.parametrize(
    ("start", "hand"),
    [*HARD[:3], pytest.param(*HARD[3], marks=pytest.mark.slow)],
    ids=["odd", "scattered", "double-9", "double-6"],
)
def test_no_train_is_better_in_a_hard_hand_whatever_larger_ones_are_allowed(monkeypatch, start, hand):
    monkeypatch.setattr(builder, "PROOF", 1)
    assert not plan(map(TILES.get, hand.split()), start, lambda tile: 1).proved
    check_best(hand.split(), start)


def test_the_exact_search_needs_no_help_from_the_quick_one():
    for hand, start in hands(500, range(5, 11), range(1, 17)):
        found = plan(map(TILES.get, hand), start, lambda tile: 1 + tile.pips, effort=0, proof=10**9)
        train = as_laid(found.tiles, start)
        check_laid(train, [tile for tile in hand if TILES[tile] not in found.tiles], hand, start)
        assert found.proved
        assert found.worth == len(train) + pips(train) == max(map(sum, every_train(hand, start)))


@pytest.mark.parametrize(("top", "longest"), [(6, 28), (9, 51), (12, 91), (15, 129), (17, 163), (18, 190)])
def test_a_whole_set_gives_the_train_that_euler_promises(top, longest):
    hand = texts(whole_set(top))
    built = build(hand, top)
    check_laid(built.train, built.left, hand, top)
    assert (len(built.train), built.best) == (longest, True)


def test_a_search_that_is_cut_short_gives_a_train_and_claims_no_proof(monkeypatch):
    start, hand = HARD[1]
    hand = [*hand.split(), "18-17"]
    best = build(hand, start)
    monkeypatch.setattr(builder, "PROOF", 1)
    hasty = build(hand, start)
    check_laid(hasty.train, hasty.left, hand, start)
    assert (best.best, hasty.best) == (True, False)
    assert 0 < len(hasty.train) <= len(best.train)


def test_the_order_of_the_tiles_and_of_their_halves_makes_no_difference():
    start, hand = HARD[2]
    assert build(hand.split(), start) == build(hand[::-1].split(), start)


@pytest.mark.parametrize(
    ("flags", "train", "left"),
    [
        ("", "9-1 1-0 0-0", "12-9"),
        ("--goal points", "9-12", "1-0 0-0 9-1"),
        ("--goal points --blank-side 25", "9-1 1-0 0-0", "12-9"),
        ("--goal points --double-blank 50", "9-1 1-0 0-0", "12-9"),
    ],
)
def test_the_command_follows_the_goal_and_the_house_rule_for_blanks(capsys, flags, train, left):
    assert run(f"train --from 9 1-9 0-1 0-0 12-9 --json {flags}".split()) == 0
    answer = json.loads(capsys.readouterr().out)
    answer["left"].sort()
    assert answer == {"train": train.split(), "left": sorted(left.split()), "best": True}


def test_the_command_prints_for_people(capsys):
    assert run(["train", "--from", "12", "5-12", "5-5", "3-5", "9-0", "3-8"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Train: 12-5 5-5 5-3 3-8 (4 tiles, 46 points)",
        "Left: 9-0 (1 tile, 9 points)",
        "No train is better.",
    ]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--from 5 12-5 5-12", "12-5"),
        ("--from 5 5-4 19-5", "19-5"),
        ("--from 5 five", "five"),
        ("--from 19 5-4", "19"),
        ("--from -1 5-4", "-1"),
        ("5-4", "--from"),
        ("--from 5 5-4 --goal pips", "pips"),
        ("--from 5 5-4 --blank-side 7", "blank_side"),
    ],
)
def test_the_command_refuses_bad_input_by_name_in_one_line(capsys, arguments, named):
    assert run(["train", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert named in err


@pytest.mark.parametrize(
    ("scoring", "train", "points"),
    [
        ({}, ["9-12"], 21),
        ({"doubles_twice": True}, ["9-3", "3-3"], 24),
        ({"blank_side": 5}, ["9-8", "8-0"], 30),
    ],
)
def test_the_goal_of_points_counts_tiles_by_the_house_rules(scoring, train, points):
    hand = ["12-9", "9-3", "3-3"] + ["9-8", "8-0"] * ("blank_side" in scoring)
    built = build(hand, 9, "points", scoring)
    assert (built.train, built.train_points) == (train, points)
