from itertools import permutations
from random import Random

import pytest

from sobremesa.club.nights.needs import Needs, unmet_at
from sobremesa.club.nights.search import solve
from sobremesa.club.nights.seating import table_sizes
from sobremesa.club.nights.task import Task, Tier
from tests.club.seatings import OPPOSITE, avoidable_rematches, games, opponents_in, partners_in

slow = pytest.mark.slow


@pytest.mark.parametrize(
    ("how", "people"), [("mix", 8), pytest.param("swiss", 8, marks=slow), pytest.param("mix", 12, marks=slow)]
)
def test_everybody_partners_everybody_once_and_opponents_are_spread(how, people):
    *_earlier, (task, tables) = games(how, people, people - 1, seed=3, pairs=True)
    tables += task.earlier
    assert set(partners_in(task, tables).values()) == {1}
    assert len(opposed := opponents_in(task, tables)) == people * (people - 1) // 2
    assert max(opposed.values()) <= 4


@pytest.mark.parametrize(
    ("people", "size", "count", "fixed"),
    [
        (8, 2, 7, False),
        (7, 2, 4, False),
        pytest.param(12, 4, 5, True, marks=slow),
        pytest.param(9, 3, 5, False, marks=slow),
    ],
)
def test_swiss_has_no_rematch_that_brute_force_avoids(people, size, count, fixed):
    for task, tables in games("swiss", people, count, 1, size, fixed=fixed):
        assert avoidable_rematches(task, tables) == 0
        assert task.people[0] in tables[0]


def test_swiss_moves_only_those_who_would_meet_again():
    task = Task("swiss", (Tier(tuple(range(8)), (2,) * 4),), ((0, 1), (4, 7)), 0, {}, {}, {})
    assert solve(task) == ((0, 2), (1, 3), (4, 5), (6, 7))


def test_a_need_for_a_table_that_is_not_there_does_not_keep_the_leader_from_table_one():
    for task, tables in games("swiss", 6, 4, 2, 2, needs=dict.fromkeys(range(6), Needs(table=9))):
        assert task.people[0] in tables[0]


def unmet(tables, needs):
    return sum(len(list(unmet_at(number, table, needs))) for number, table in enumerate(tables, 1))


@pytest.mark.parametrize("seed", [0, 1, 2, *(pytest.param(seed, marks=slow) for seed in range(3, 9))])
def test_no_seating_meets_more_needs(seed):
    chance, needs = Random(seed), {}
    for who in chance.sample(range(6), 4):
        one, other = chance.sample([each for each in range(6) if each != who], 2)
        needs[who] = Needs(table=chance.choice([None, 1, 2]), beside=(one,)[: who % 2], apart=(other,))
    how = ("mix", "standing", "swiss")[seed % 3]
    tables = solve(Task(how, (Tier(tuple(range(6)), (3, 3)),), (), seed, needs, {}, {}))
    assert unmet(tables, needs) == min(unmet((way[:3], way[3:]), needs) for way in permutations(range(6)))


@slow
@pytest.mark.parametrize("how", ["mix", "standing", "swiss"])
def test_two_hundred_people_have_every_need_met(how):
    needs = {who: Needs(table=50 - who // 2, beside=(199 - who,)) for who in range(0, 40, 4)}
    needs |= {who: Needs(apart=(who + 2, who + 3)) for who in range(100, 140, 2)}
    partners = {who: who ^ 1 for who in range(80, 120)}
    earlier = tuple(tuple(range(first, first + 4)) for first in range(0, 200, 4))
    task = Task(how, (Tier(tuple(range(200)), (4,) * 50),), earlier, 1, needs, OPPOSITE, partners)
    tables = solve(task)
    assert sorted(who for table in tables for who in table) == list(range(200))
    assert unmet(tables, needs) == 0
    assert set(map(frozenset, partners.items())) <= set(partners_in(task, tables))


def test_partners_at_even_tables_leave_at_most_one_over():
    found = [table_sizes(people, 4, range(4, 9, 2)) for people in (3, 5, 6, 11, 12)]
    assert found == [[], [4], [6], [6, 4], [4, 4, 4]]


def test_many_semifinals_go_to_the_tables_at_which_their_people_stay():
    needs = {who: Needs(table=number) for who, number in {0: 25, 4: 20, 8: 15, 12: 10, 99: 1}.items()}
    tiers = Tier(tuple(range(24)), (4,) * 6), Tier(tuple(range(24, 100)), (4,) * 19)
    tables = solve(Task("standing", tiers, (), 0, needs, {}, {}))
    assert unmet(tables, needs) == 0
    assert all(len({who < 24 for who in table}) == 1 for table in tables)
