"""Installed outside the checkout, `sobremesa` serves a game."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from tests.server.seats import Seat, play_match
from tests.support.photo_files import counts_a_photo
from tests.support.server import Server

ROOT = Path(__file__).resolve().parents[1]

QUICK_PINGS = """
import uvicorn
from sobremesa.cli import main

def configure(config, *arguments, configure=uvicorn.Config.__init__, **settings):
    configure(config, *arguments, **settings)
    config.ws_ping_interval /= 100

uvicorn.Config.__init__ = configure
main()
"""
"""The `sobremesa` command, with less than a second to wait for a ping."""

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def run(*command, **how):
    subprocess.run(list(map(str, command)), check=True, **how)


@pytest.fixture
def source(tmp_path):
    """The files that git would hand out, as a repository of their own."""
    copy = tmp_path / "source"
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in listed.splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm test"):
        run("git", *command.split(), cwd=copy)
    return copy


def test_a_wheel_and_a_git_url_each_install_a_copy_that_serves_a_game(source, tmp_path):
    programs, pip = new_environment(tmp_path / "venv")
    run(sys.executable, "-m", "build", "--wheel", source)
    wheel = next(source.glob("dist/*.whl"))
    files = {path.relative_to(source / "src").as_posix() for path in source.glob("src/sobremesa/**/*.*")}
    with ZipFile(wheel) as packed:
        assert files <= set(packed.namelist())
    for package in (wheel, f"git+{source.as_uri()}"):
        run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", package)
        with Server(tmp_path / "data", command=[programs / "sobremesa"]) as server:
            serves_a_game(server)
        run(*pip, "uninstall", "--yes", "sobremesa")
        assert not list(programs.glob("sobremesa*"))


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="the lowest versions are built for the lowest Python")
def test_the_lowest_version_of_every_dependency_serves_a_game(source, tmp_path):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    lowest = dict(found.groups() for each in needed if (found := re.match(r"([\w-]+)>=([\d.]+)", each)))
    assert set(lowest) == {re.match(r"[\w-]+", each)[0] for each in needed}, "each needs a lower bound"
    pins = tmp_path / "lowest.txt"
    pins.write_text("".join(f"{name}=={version}\n" for name, version in lowest.items()), "utf-8")
    programs, pip = new_environment(tmp_path / "venv")
    run(*pip, "install", "--no-compile", "--constraint", pins, source)
    with Server(tmp_path / "data", command=[programs / "python", "-c", QUICK_PINGS]) as server:
        gets_a_snapshot_and_a_ping(server, serves_a_game(server))
    run(programs / "sobremesa", "backup", tmp_path / "copy", "--data", tmp_path / "data")
    run(programs / "sobremesa", "restore", tmp_path / "copy", "--data", tmp_path / "data")


def new_environment(folder):
    """Makes a virtual environment. Returns the folder of its programs, and a pip for it."""
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder, "--quiet"]
    return folder / ("Scripts" if os.name == "nt" else "bin"), pip


def serves_a_game(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        seat = Seat.open(client, "easy")
        play_match(seat)
        assert len(seat.record()["rounds"]) == 2
        assert "Tren Mexicano" in client.get("/", headers={"Accept-Language": "es"}).text
        for path in (f"/t/{seat.table}", "/static/mexican-train/board.js", "/static/art/icon-192.png"):
            assert client.get(path).status_code == 200
        assert client.get("/openapi.json").status_code == 200
        counts_a_photo(client)
    return seat


def gets_a_snapshot_and_a_ping(server, seat):
    """Follows a seat's WebSocket frame by frame, since the usual clients hide pings."""
    client, kinds = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{seat.path}/live")), set()
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:

        def exchange():
            connection.sendall(b"".join(client.data_to_send()))
            client.receive_data(received := connection.recv(65536))  # with no ping, this times out
            assert received, "the server hung up"
            kinds.update(getattr(event, "opcode", None) for event in client.events_received())

        client.send_request(client.connect())
        while not kinds:
            exchange()
        client.send_text(json.dumps({"token": seat.token}).encode())
        while not kinds >= {Opcode.TEXT, Opcode.PING}:
            exchange()
