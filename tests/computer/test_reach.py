"""The owner lets in the home network or a tunnel, while the server runs."""

import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sobremesa.computer import choices
from tests.computer.clients import change, client, owner_of, through, when_tunnel_is
from tests.support.server import Server, eventually
from tests.support.tunnels import TAILSCALE_URL, StandIns, cloudflare_url

TABLE = {"game": "dominoes", "seats": ["person", "person"], "start": "host"}
NOT_OUR_LOOPBACK = "127.0.0.2"
"""It stands for the home network: only a server that listens on every address answers there."""


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    stand_ins = StandIns(tmp_path / "bin", monkeypatch)
    stand_ins.install("tailscale")
    stand_ins.install("cloudflared")
    return stand_ins


def is_open_to_the_network(server):
    with socket.socket() as probe:
        return probe.connect_ex((NOT_OUR_LOOPBACK, server.port)) == 0


def follow(host, server, table):
    return connect(f"ws://{host}:{server.port}/api/tables/{table}/live", proxy=None)


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has one loopback address")
def test_the_wifi_is_let_in_and_shut_out_at_once_and_this_computers_pages_stay_connected(tmp_path):
    with Server(tmp_path) as server:
        owner = owner_of(server)
        table = owner.post("/api/tables", json=TABLE).json()["table"]
        assert not is_open_to_the_network(server)
        with socket.create_server((NOT_OUR_LOOPBACK, server.port)):
            if sys.platform == "linux":  # Windows lets both have the port
                assert owner.patch("/api/computer", json={"reach": "wifi"}).json()["code"] == "bad-port"
        assert not owner_of(server).get("/api/computer").json()["wifi"]

        with follow("127.0.0.1", server, table) as here:
            here.send("{}")
            assert change(owner, reach="wifi")["wifi"]
            with follow(NOT_OUR_LOOPBACK, server, table) as there:
                there.send("{}")
                there.recv(30)
                assert change(owner, reach="wifi")["guests"] == 2
                assert change(owner, reach="computer")["address"] == {"origin": None, "reach": "computer"}
                with pytest.raises(ConnectionClosed):
                    list(iter(lambda: there.recv(30), None))
            assert not is_open_to_the_network(server)
            client(server).post(f"/api/tables/{table}/seats", json={"name": "Luis"}).raise_for_status()
            eventually(lambda: "Luis" in here.recv(30))


def test_anywhere_gives_an_address_at_which_only_the_invited_open_tables(tmp_path, stand_ins):
    with Server(tmp_path / "data") as server:
        owner, stranger, guest = owner_of(server), *(through(TAILSCALE_URL, server) for _each in range(2))
        table = owner.post("/api/tables", json=TABLE).json()["table"]
        old_friend = client(server)
        old_friend.post("/api/pads", json={"players": ["Ana", "Luis"]}).raise_for_status()
        assert stranger.get("/").json()["code"] == "wrong-host"

        change(owner, reach="tailscale")
        assert when_tunnel_is("up", owner)["address"] == {"origin": TAILSCALE_URL, "reach": "anybody"}
        assert guest.get("/api/address").json() == {"origin": TAILSCALE_URL, "reach": "anybody"}
        assert "Secure" in stranger.get("/").headers["set-cookie"]
        assert stranger.get("/t/no-such-table").status_code == 404
        assert stranger.get("/api/computer").status_code == 403
        for anybody in (stranger, client(server)):
            assert anybody.post("/api/tables", json=TABLE).json()["code"] == "not-invited"
            assert anybody.post("/api/pads", json={"players": ["A", "B"]}).json()["code"] == "not-invited"
            assert anybody.post(f"/api/daily/{time.strftime('%F')}", json={}).json()["code"] == "not-invited"
        guest.get(f"/t/{table}").raise_for_status()
        for invited in (owner, guest, old_friend):
            assert invited.post("/api/tables", json=TABLE).status_code == 201
        change(owner, by_invitation=False)
        assert stranger.post("/api/tables", json=TABLE).status_code == 201

        change(owner, reach="computer")
        assert stand_ins.running() == []
        assert guest.get("/").json()["code"] == "wrong-host"
        assert "Secure" not in owner.get("/", headers={"x-forwarded-proto": "https"}).headers["set-cookie"]


@pytest.mark.slow
def test_the_choice_is_remembered_only_with_remember_and_the_tunnel_ends_with_the_server(tmp_path, stand_ins):
    with Server(tmp_path / "data") as server:
        owner = owner_of(server)
        change(owner, reach="wifi")
        assert change(owner, reach="tailscale")["wifi"]
        when_tunnel_is("up", owner)
        owner.post("/api/computer/stop").raise_for_status()
        assert server.process.wait(30) == 0
        assert stand_ins.running() == []
    with Server(tmp_path / "data") as server:
        computer = owner_of(server).get("/api/computer").json()
        assert (computer["wifi"], computer["tunnel"]) == (False, None)

    stand_ins.behave("tailscale", "funnel-hangs")
    with Server(tmp_path / "data", "--remember") as server:
        computer = owner_of(server).get("/api/computer").json()
        assert (computer["wifi"], computer["tunnel"]["state"]) == (True, "starting")
        # A waiting page may get through before the program says so, and a refusal would cost its move.
        assert through(TAILSCALE_URL, server).get("/healthz").is_success
    eventually(lambda: not stand_ins.running())


@pytest.mark.slow
def test_a_quick_tunnel_that_dies_comes_back_at_another_address(tmp_path, stand_ins):
    with Server(tmp_path / "data") as server:
        owner = owner_of(server)
        change(owner, reach="cloudflare")
        assert when_tunnel_is("up", owner)["address"]["origin"] == cloudflare_url(1)
        stand_ins.running()[-1].kill()
        eventually(lambda: owner.get("/api/computer").json()["address"]["origin"] == cloudflare_url(2))
        answers = [through(cloudflare_url(start), server).get("/healthz").status_code for start in (1, 2)]
        assert answers == [403, 200]


@pytest.mark.slow
def test_a_choice_that_cannot_be_saved_holds_and_she_is_told(tmp_path, stand_ins):
    with Server(tmp_path / "data") as server:
        owner = owner_of(server)
        change(owner, reach="tailscale")
        eventually(lambda: choices.load(server.folder / "sobremesa.sqlite3").tunnel_url)
        (server.folder / "sobremesa-computer.partial").mkdir()
        assert owner.patch("/api/computer", json={"reach": "computer"}).json()["code"] == "not-remembered"
        assert (owner.get("/api/computer").json()["tunnel"], stand_ins.running()) == (None, [])


def test_threads_that_save_at_once_never_lose_the_secret(tmp_path):
    file, chosen = tmp_path / "games.sqlite3", choices.Choices()
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(choices.save, [chosen] * 40, [file] * 40))
    assert choices.load(file) == chosen


@pytest.mark.parametrize("content", [b"", b"{", b'{"secret": "short", "wifi": true}', b"\xff"])
def test_damaged_choices_let_nobody_in(tmp_path, content):
    (tmp_path / "games-computer.json").write_bytes(content)
    loaded = choices.load(tmp_path / "games.sqlite3")
    assert (loaded.wifi, loaded.tunnel, len(loaded.secret)) == (False, None, 43)
