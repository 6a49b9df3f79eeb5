from collections import Counter
from itertools import combinations

import pytest

from sobremesa.club.nights.mixing import mix
from sobremesa.club.nights.seating import table_sizes


def meetings(people, games):
    sizes, tables = tuple(table_sizes(people, 4, range(2, 9))), ()
    for game in range(games):
        seating = mix(tuple(range(people)), sizes, tables, game)
        assert sorted(who for table in seating for who in table) == list(range(people))
        assert tuple(map(len, seating)) == sizes
        tables += seating
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize(("people", "games"), [(16, 5), (23, 4), (40, 6), (200, 6)])
def test_nobody_meets_twice(people, games):
    assert max(meetings(people, games).values()) == 1


def test_repeats_that_must_be_are_spread_out():
    met = meetings(8, 3)
    assert max(met.values()) <= 3
    assert len(met) >= 24  # of 28


def test_tables_differ_by_one_at_most_and_seat_everybody():
    for size in range(2, 9):
        for people in range(2, 201):
            sizes = table_sizes(people, size, range(2, 9))
            assert sum(sizes) == people
            assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(size, 3))


def test_pairs_leave_over_those_who_make_no_four():
    assert [table_sizes(people, 4, range(4, 5)) for people in (3, 4, 7, 9)] == [[], [4], [4], [4, 4]]
