"""Where the pips of a half go, from -1 to 1 each way."""

import numpy as np

from tools.photos.paint import Array, Chance

# The pips in each column. Makers differ from 7 up, and the commonest comes first.
COLUMNS = {
    4: ["22"],
    5: ["212"],
    6: ["33"],
    7: ["313", "232"],
    8: ["323", "44", "242"],
    9: ["333", "414", "252"],
    10: ["424", "343", "55", "3223"],
    11: ["434", "353", "515", "32123"],
    12: ["444", "4224", "525", "3333"],
    13: ["535", "454", "42124", "32323", "4324", "33133"],
    14: ["545", "4334", "464", "5225", "4244"],
    15: ["555", "4434", "43134", "4443", "33333"],
    16: ["4444", "5335", "565", "52225", "43234"],
    17: ["44144", "5435", "656", "43334", "4544", "53135"],
    18: ["5445", "666", "4554", "44244", "43434"],
}


def layout(pips: int, chance: Chance) -> Array:
    if pips < 4:
        along = np.linspace(-1, 1, pips) * (pips > 1) * (1 if chance.odds(0.8) else chance.uniform(0.6, 1))
        return np.column_stack([along, along * chance.choice([-1, 1] * 10 + [0])])
    if pips > 6 and chance.odds(0.12):
        return _scattered(pips, chance)
    ways = COLUMNS[pips]
    columns = [int(each) for each in (ways[0] if chance.odds(0.35) else chance.choice(ways))]
    inner = chance.choice([1, 1, 1, chance.uniform(0.5, 0.8), 0])
    points = []
    for x, count in zip(np.linspace(-1, 1, len(columns)), columns, strict=True):
        closed_up = (count - 1) / (max(columns) - 1)
        reach = closed_up if count in (1, max(columns)) else 1 if abs(x) == 1 else max(inner, closed_up)
        points += [(x, y) for y in np.linspace(-reach, reach, count)]
    return np.array(points)[:, :: -1 if chance.odds(0.7) else 1]


def _scattered(pips: int, chance: Chance) -> Array:
    """Any places of a grid, so that the network must count, and can read a layout that is not listed."""
    grids = [(3, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 3), (4, 5), (5, 4), (5, 5)]
    across, down = chance.choice([grid for grid in grids if pips <= grid[0] * grid[1] <= 1.7 * pips])
    places = [(x, y) for x in np.linspace(-1, 1, across) for y in np.linspace(-1, 1, down)]
    return np.array(chance.sample(places, pips))
