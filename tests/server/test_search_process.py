"""The search process's life, and what a table does until it is ready."""

import subprocess
import sys
from concurrent.futures import Future
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import psutil
import pytest
from fastapi.testclient import TestClient

from sobremesa.api import GAMES
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.search.player import BasePlayer
from sobremesa.tables.commands import play
from sobremesa.tables.runtime import scheduler
from sobremesa.tables.runtime.search_process import SearchProcess, SearchUnavailable
from tests.server.apps import new_app
from tests.server.seats import BASE, Seat
from tests.support.matches import moments
from tests.support.processes import kill_all
from tests.support.server import eventually

sqlite_only = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


class Search:
    """Stands for the search process. It notes the games asked for, and the bots that were given a view."""

    def __init__(self):
        self.ready, self.dies, self.wanted, self.bots = False, False, set(), []

    def is_ready(self, game):
        self.wanted.add(game.name)
        return self.ready

    def submit_in_full(self, work):
        future = Future()
        if self.dies:
            future.set_exception(SearchUnavailable())
        else:
            self.bots.append(work.func.__self__)
            future.set_result(work.args[0]["legal"][0])
        return future


@pytest.fixture
def server(database, monkeypatch):
    monkeypatch.setattr(scheduler, "SECONDS_WITH_SEARCH", 0)
    app = new_app(database)
    store = app.state.store
    store.search = Search()
    return SimpleNamespace(
        client=TestClient(app, base_url=BASE),
        store=store,
        search=store.search,
        scheduler=scheduler.Scheduler(store),
    )


def where_master_has_a_choice(server, game):
    def play_on(table):
        match = table.match
        while match.in_play and not (match.waiting == [1] and table.game.coach.has_a_choice(match.view(1))):
            play.move(table, match.waiting[0], str(match.legal(match.waiting[0])[0]))

    while True:
        seat = Seat.open(server.client, "master", game=game, options={}, rated=True)
        server.store.change(seat.table, play_on)
        if seat.view["waiting"]:
            return seat


@sqlite_only
@pytest.mark.parametrize("game", ["mexican-train", "dominoes", "conquian"])
def test_a_rated_game_waits_for_the_whole_of_master_and_says_so(server, game):
    seat = where_master_has_a_choice(server, game)
    before = seat.look()
    assert before["preparing"] is None
    with seat.socket() as socket:
        socket.send_json({"token": seat.token})
        socket.receive_json()
        server.scheduler.run_action(seat.table)
        assert socket.receive_json() == seat.look() == {**before, "preparing": 1}
    server.search.ready = server.search.dies = True
    server.scheduler.run_action(seat.table)
    assert seat.look() == {**before, "preparing": 1}
    server.search.dies = False
    server.scheduler.run_action(seat.table)
    assert (seat.look()["version"], seat.look()["preparing"]) == (before["version"] + 1, None)
    [bot] = server.search.bots
    assert (bot.level, bot.effort, bot.bounds_its_work, server.search.wanted) == ("master", 1, False, {game})


@sqlite_only
def test_master_never_searches_in_the_server_for_a_last_tile_that_fits_two_ends(server, monkeypatch):
    monkeypatch.setattr(BasePlayer, "master_move", lambda *given: pytest.fail("it searched"))
    server.search.ready = True
    view = next(
        view
        for seed in count()
        for match in moments("dominoes", seed, every=1)
        if len((view := match.view(match.waiting[0]))["hand"]) == 1
        and len(Position(view).choices) > 1
        and not GAMES["dominoes"].coach.has_a_choice(view)
    )
    assert server.scheduler._choose(GAMES["dominoes"], "master", view) in view["legal"]


def test_the_log_says_why_a_search_cannot_be_loaded(caplog):
    with closing(SearchProcess()) as search:
        assert isinstance(search.load(SimpleNamespace(name="chess")).exception(), SearchUnavailable)
    assert "rated games against `master` wait: KeyError('chess')" in caplog.text


BUSY_SERVER = """
import time
from functools import partial
from sobremesa.tables.runtime.search_process import SearchProcess

search = SearchProcess()
search.start()
search._queues["loading"].submit(search._run, search._child, "loading", partial(time.sleep, 600))
search.submit_in_full(partial(time.sleep, 600))
print(search.submit(float).result(), search._child.process.pid, flush=True)
time.sleep(600)
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_process_that_is_loading_still_answers_and_ends_with_a_killed_server():
    with subprocess.Popen([sys.executable, "-c", BUSY_SERVER], stdout=subprocess.PIPE, text=True) as server:
        try:
            answer, pid = server.stdout.readline().split()
            search = psutil.Process(int(pid))
        finally:
            server.kill()
    try:
        assert answer == "1.0"
        eventually(lambda: has_ended(search))
    finally:
        kill_all([search])
