"""A kernel is loaded only when something searches, and then whole."""

import subprocess
import sys

from sobremesa.api import GAMES

WITHOUT_SEARCH = """
import sys
import sobremesa
from sobremesa.api import GAMES

for name, game in GAMES.items():
    match = sobremesa.Match(name, seed=0)
    for level in ["random", "greedy", "easy", "steady"] * 2:
        if not match.waiting:
            match.deal()
        view = match.view(seat := match.waiting[0])
        game.advise(view, 0), game.arrange(view), game.bots["master"](0), sobremesa.Match.from_view(view)
        match.play(seat, sobremesa.bot(level, 0).choose(view))
print(*sorted({"numpy", "numba"} & set(sys.modules)))
"""

AFTER_WARMING_UP = """
import sobremesa
from sobremesa.api import GAMES
from sobremesa.search.cache import DiskCache

loads, load = [], DiskCache.load_overload
DiskCache.load_overload = lambda *given: loads.append(1) or load(*given)
for name, game in GAMES.items():
    game.warm_up()
    warming = len(loads)
    match = sobremesa.Match(name, 3, seed=1)
    for _turn in range(6):
        if not match.waiting:
            match.deal()
        view = match.view(seat := match.waiting[0])
        if game.coach:
            game.advise(view, 0.01), game.coach.luck(view, [0] * 3, 0.01)
        match.play(seat, sobremesa.bot("master", 0).choose(view))
    print(name, warming > 0, len(loads) - warming)
    loads.clear()
"""


def printed_by(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()


def test_numpy_and_numba_are_not_imported_until_something_searches():
    assert printed_by(WITHOUT_SEARCH) == [""]


def test_warming_up_leaves_nothing_for_a_search_to_load_or_compile():
    assert printed_by(AFTER_WARMING_UP) == [f"{name} {bool(game.coach)} 0" for name, game in GAMES.items()]
