"""A search at a table does a bounded amount of work, however large the hands."""

import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.search.player import SearchSpec
from sobremesa.tables.runtime.scheduler import _choose_in_time

GAME = GAMES["mexican-train"]


class Allowed(Exception):
    """Carries the playouts that a search was allowed, in place of making them."""


@pytest.fixture
def playouts_of(monkeypatch):
    def judge(spec, position, seed, playouts):
        raise Allowed(playouts)

    def playouts_of(search, seats, **options):
        view = (match := Match(GAME.name, seats, options=options, seed=1)).view(match.waiting[0])
        with pytest.raises(Allowed) as allowed:
            search(view)
        return allowed.value.args[0]

    monkeypatch.setattr(SearchSpec, "judge", judge)
    return playouts_of


SEARCHES = {
    "hint": lambda view: GAME.advise(view, 1),
    "review": lambda view: GAME.coach.find_better_move(view, view["legal"][0], 1),
    "luck": lambda view: GAME.coach.luck(view, view["totals"], 1),
    "master": lambda view: _choose_in_time(GAME.bots["master"](0), view, 1),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_long_playouts_are_fewer(playouts_of, name):
    usual = playouts_of(SEARCHES[name], 4)
    assert usual == (2500 if name == "master" else 6000)
    for seats, hand in (1, 189), (2, 94), (4, 47):
        assert 200 <= playouts_of(SEARCHES[name], seats, set=18, hand=hand) < usual / 7


def test_away_from_a_table_master_makes_all_its_playouts(playouts_of):
    assert playouts_of(GAME.bots["master"](0).choose, 2, set=18, hand=94) == 2500
