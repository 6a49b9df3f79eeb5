"""Crashes, simultaneous requests and broken storage."""

import contextlib
import json
import multiprocessing
import random
import shutil
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from fastapi.testclient import TestClient
from sqlalchemy import update
from websockets.sync.client import connect

from sobremesa import Match
from sobremesa.cli import run
from sobremesa.storage.database import FILE, Database
from sobremesa.storage.schema import events
from tests.server.apps import new_app
from tests.server.seats import BASE, Seat, in_turn, move, ok, pair, play_match, refused
from tests.support.server import Server, eventually, free_port, sobremesa

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals and limits")


def talking_to(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=60)


def serving(folder):
    """Return a client of an app in this process, which runs while the client is entered."""
    return TestClient(new_app(Database.in_folder(folder)), base_url=BASE)


def test_simultaneous_and_repeated_commands_apply_once(client):
    seat, other = pair(client, options={"hand": 9})
    version, legal = seat.look()["version"], seat.view["legal"]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(
            lambda n: seat.post("moves", move=legal[n % len(legal)], version=version), range(8)
        )
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
        next_seat = in_turn(seat, other)
        body = {"move": next_seat.view["legal"][0], "id": "same"}
        assert {
            answer.status_code for answer in pool.map(lambda n: next_seat.post("moves", **body), range(8))
        } == {200}
    assert len(seat.view["moves"]) == 2


@pytest.mark.slow
@pytest.mark.parametrize("damage", [{"kind": "moved", "at": 0, "move": "0:12-12>M"}, {"kind": "?"}, "junk"])
def test_one_damaged_table_does_not_affect_the_rest(client, database, caplog, damage):
    broken, sound = Seat.open(client), Seat.open(client, "easy")
    version = ok(move(broken))["version"]
    with database.writing() as connection:
        connection.execute(
            update(events)
            .where(events.c.table_id == broken.table, events.c.version == version)
            .values(body=damage)
        )
    client.app.state.store.evict_idle(float("inf"))
    assert refused(broken.ask("GET")) == (500, "damaged-table")
    assert sound.table in client.get("/").text
    play_match(sound)
    assert broken.table in caplog.text
    assert "12-12" not in caplog.text


@pytest.mark.slow
def test_sigkill_at_a_hundred_random_moments_loses_no_acknowledged_move_and_counts_each_game_once(tmp_path):
    # Forked from a process that has done the importing, a server starts in a tenth of the time.
    forks = multiprocessing.get_context("forkserver")
    forks.set_forkserver_preload(["tests.server.forked"])
    chance, port, acknowledged = random.Random(0), free_port(), 0
    seats, told, family, finished = [], [], {}, set()

    def play_on():
        nonlocal acknowledged
        while True:
            if not seats or not (view := seats[0].view)["waiting"]:
                finished.update(seat.table for seat in seats)
                assert ok(client.get(f"/api/families/{family['family']}"))["members"][0]["played"] == len(
                    finished
                )
                setup = {"options": {"rounds": 1, "set": 9, "hand": 5}, "family": family["family"]}
                seats[:], told[:] = sorted(pair(client, **setup), key=lambda seat: seat.seat), []
                continue
            assert view["moves"][: len(told)] == told
            assert len(view["moves"]) <= len(told) + 1  # one may have been stored, and its answer lost
            told[:] = view["moves"]
            seat = seats[view["waiting"][0]]
            told[:] = ok(seat.post("moves", move=seat.view["legal"][0]))["view"]["moves"]
            acknowledged += 1

    def healthy():
        with contextlib.suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
        kills = 0
        while kills < 100 or not finished:  # a busy computer takes longer over a game
            kills += 1
            server = forks.Process(
                target=run, args=[["--no-browser", "--port", str(port), "--data", str(tmp_path)]]
            )
            server.start()
            try:
                eventually(healthy)
                if not family:
                    family |= ok(client.post("/api/families", json={"title": "Ours", "names": ["Ana"]}))
                if seats:
                    assert seats[0].view["moves"][: len(told)] == told
                threading.Timer(chance.uniform(0.02, 0.25), server.kill).start()
                with pytest.raises(httpx.TransportError):
                    play_on()
            finally:
                server.kill()
                server.join()
    assert acknowledged > 0
    assert finished


def goes_on_after(client, broken):
    seat, other = pair(client)
    body = {"move": seat.view["legal"][0], "id": "once"}
    with broken():
        assert refused(seat.post("moves", **body)) == (503, "storage-failed")
    assert len(ok(seat.post("moves", **body))["view"]["moves"]) == 1
    play_match(seat, other)


@pytest.mark.slow
def test_a_full_disk_gives_an_error_and_the_table_goes_on_afterwards(tmp_path):
    import resource  # which Windows lacks

    @contextlib.contextmanager
    def full():
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, before[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)

    with Server(tmp_path) as server, talking_to(server) as client:
        goes_on_after(client, full)


def test_a_lost_file_gives_an_error_and_the_table_goes_on_afterwards(tmp_path):
    @contextlib.contextmanager
    def lost():
        (tmp_path / "data").rename(tmp_path / "elsewhere")
        yield
        (tmp_path / "elsewhere").rename(tmp_path / "data")

    with serving(tmp_path / "data") as client:
        goes_on_after(client, lost)


def test_a_lost_postgresql_gives_an_error_and_the_table_goes_on_afterwards(tmp_path, postgres):
    @contextlib.contextmanager
    def lost():
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    with Server(tmp_path, "--database", postgres.new_database()) as server, talking_to(server) as client:
        goes_on_after(client, lost)


@pytest.mark.slow
def test_a_live_database_is_backed_up_and_restored(tmp_path, capsys):
    copy = tmp_path / "copy.sqlite3"
    with serving(tmp_path / "live") as client, ThreadPoolExecutor() as pool:
        seat, other = pair(client)
        before = ok(move(seat))
        busy = pool.submit(play_match, Seat.open(client, "easy", "easy", options={"rounds": 4}))
        assert (
            json.loads(sobremesa("backup", copy, "--data", tmp_path / "live", "--json").stdout)["tables"] == 2
        )
        assert run(["backup", str(copy), "--data", str(tmp_path / "live")]) == 2
        assert "already exists" in capsys.readouterr().err
        busy.result()
    (tmp_path / "restored").mkdir()
    shutil.copy(copy, tmp_path / "restored" / FILE)
    with serving(tmp_path / "restored") as client:
        seat.client = other.client = client
        assert seat.look() == before
        play_match(seat, other)


def test_one_match_through_two_processes_outlives_one_of_them(tmp_path, postgres):
    flags = "--database", postgres.new_database()
    with (
        Server(tmp_path, *flags) as doomed,
        Server(tmp_path, *flags) as survivor,
        talking_to(doomed) as first,
        talking_to(survivor) as second,
    ):
        ana = Seat.open(first, "steady", "easy", "person", options={"hand": 8, "rounds": 2})
        ana.client = second
        luis = ana.invite()
        with connect(f"ws://127.0.0.1:{survivor.port}{ana.path}/live", proxy=None) as socket:
            socket.send(json.dumps({"token": luis.token, "company": True}))

            def hear(condition):
                while not condition(json.loads(socket.recv(30))):
                    pass

            ana.client = first
            ana.post("talk", phrase="hello")
            hear(lambda message: message.get("talk"))
            while (seat := in_turn(ana, luis)) is not ana or len(ana.view["moves"]) < 4:
                ok(move(seat))
            ok(ana.post("settings", pace="quick"))
            while (told := ok(move(ana)))["view"]["waiting"] == [0]:
                pass
            doomed.kill()  # with a bot's move due, of which only this process was told
            ana.client = second
            hear(lambda message: message.get("version", 0) > told["version"])
        ok(ana.post("settings", pace="instant"))
        play_match(ana, luis)
        record = ana.record()
        assert record["rounds"][0]["moves"][: len(told["view"]["moves"])] == told["view"]["moves"]
        assert Match.from_record(record).over  # a move that was lost or doubled would not replay


def test_after_a_restart_people_have_time_to_return_before_the_clock_moves(tmp_path):
    with contextlib.closing(
        Database.in_folder(tmp_path)
    ) as database:  # its app is not entered, so no clock runs
        host = Seat.open(TestClient(new_app(database), base_url=BASE), "person")
        host.invite()
        played_at = ok(host.post("settings", clock=1))["played_at"]
    time.sleep(1)
    restarted_at = time.time()
    with serving(tmp_path) as host.client:
        eventually(lambda: host.look()["played_at"] > played_at)
        assert host.look()["played_at"] >= restarted_at + 1
