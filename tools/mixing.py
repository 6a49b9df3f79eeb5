"""Count the repeat meetings in a club night's mixes: python -m tools.mixing"""

import time
from itertools import combinations
from random import Random
from statistics import mean

from sobremesa.club.nights.mixing import mix
from sobremesa.club.nights.task import Tables

NIGHTS = 20
CASES = {16: (3, 5, 6), 24: (4, 5, 6, 7), 40: (5, 8, 10), 200: (5, 20)}


def repeats(tables: Tables) -> int:
    met = [frozenset(pair) for table in tables for pair in combinations(table, 2)]
    return len(met) - len(set(met))


def main() -> None:
    print("| people | games | by lot | mixed: mean | worst | lower bound | slowest mix |")
    for people, counts in CASES.items():
        nights, lots, slowest, each = [], [], 0.0, people // 4
        for night in range(NIGHTS):
            mixed: Tables = ()
            drawn: Tables = ()
            for game in range(counts[-1]):
                began = time.process_time()
                mixed += mix(tuple(range(people)), (4,) * each, mixed, seed := night * 100 + game)
                slowest = max(slowest, time.process_time() - began)
                order = Random(seed).sample(range(people), people)
                drawn += tuple(tuple(order[table::each]) for table in range(each))
            nights.append(mixed)
            lots.append(drawn)
        for games in counts:
            found, by_lot = ([repeats(night[: games * each]) for night in way] for way in (nights, lots))
            bound = max(0, games * each * 6 - people * (people - 1) // 2)
            row = people, games, round(mean(by_lot)), round(mean(found), 1), max(found), bound
            print("|", " | ".join(map(str, row)), f"| {slowest:.2f} s |")


if __name__ == "__main__":
    main()
