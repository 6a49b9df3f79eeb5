"""The built program, on a computer with no Python. `SOBREMESA_PROGRAM` names one that is built already."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from sobremesa.api import GAMES
from sobremesa.web.static_files import static_root
from tests.families.push_service import Phone
from tests.server.seats import Seat, in_turn, move, ok
from tests.support.photo_files import counts_a_photo
from tests.support.processes import descendants, kill_all
from tests.support.server import PLAIN_HTTP, eventually

ROOT = Path(__file__).resolve().parents[2]
GAME = "dominoes"
"""Its kernel is the quickest to compile."""


@pytest.fixture
def program(tmp_path):
    if built := os.environ.get("SOBREMESA_PROGRAM"):
        return Path(built).resolve()
    folder = tmp_path / "Juegos de mamá"
    build = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", ROOT / "packaging/sobremesa.spec"]
    subprocess.run([*build, "--workpath", tmp_path / "build", "--distpath", folder], check=True)
    inside = {"win32": "Sobremesa/Sobremesa.exe", "darwin": "Sobremesa.app/Contents/MacOS/Sobremesa"}
    return folder / inside.get(sys.platform, "Sobremesa/Sobremesa")


class Computer:
    """An empty home folder, an empty PATH, and a browser that writes down how it was started."""

    def __init__(self, home):
        home.mkdir()
        self.home, self.browsed = home, home / "browsed"
        browser = home / "browser.bat"
        script = "@echo %1 []" if sys.platform == "win32" else '#!/bin/sh\necho "$1 [$LD_LIBRARY_PATH]"'
        browser.write_text(f'{script}>> "{self.browsed}"\n', "utf-8")
        browser.chmod(0o755)
        self.environment = {
            **{
                name: value
                for name, value in os.environ.items()
                if name.startswith(("SYSTEMROOT", "COMSPEC", "WINE"))
            },
            **dict.fromkeys(["PATH", "HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"], str(home)),
            "BROWSER": str(browser),
        }

    def log(self):
        return "".join(path.read_text("utf-8") for path in self.home.rglob("sobremesa.log"))

    def is_well(self):
        assert not re.search("Traceback|search", self.log())
        return True

    def pages_opened(self):
        return self.browsed.read_text("utf-8").splitlines() if self.browsed.exists() else []

    @contextmanager
    def running(self, program):
        command = [program, "--port", "0"]
        with psutil.Popen(command, env=self.environment, cwd=self.home, stdout=subprocess.DEVNULL) as process:
            try:
                yield process
            finally:
                kill_all([*descendants(process.pid), process])
                print(self.log())


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_the_program_plays_a_round_against_master_with_no_python(program, tmp_path):
    computer = Computer(tmp_path / "home")
    with computer.running(program) as server:
        found = eventually(lambda: re.search(r"http://127.0.0.1:\d+|Traceback", computer.log()), 120)
        with httpx.Client(base_url=found[0], timeout=120, **PLAIN_HTTP) as client:
            serves_its_pages(client)
            takes_a_subscription(client)
            counts_a_photo(client)
            plays_as_master(client, computer)
            gives_the_coachs_hint(client)
        if sys.platform == "linux":
            assert [path for name in ("x265", "cv2") for path in program.parent.rglob(f"*{name}*")] == []
            uses_its_own_libraries(server, program.parent)
            entry = (computer.home / ".local/share/applications/sobremesa.desktop").read_text("utf-8")
            assert f'Exec="{program}"' in entry
            assert Path(re.search("Icon=(.*)", entry)[1]).is_file()
        with computer.running(program) as second:
            assert second.wait(120) == 0
        eventually(lambda: len(computer.pages_opened()) == 2)
        for line in computer.pages_opened():
            assert line.startswith(f"{found[0]}/owner#")
            assert line.endswith(" []"), "the browser was given the bundle's library path"
        assert computer.is_well()


def serves_its_pages(client):
    page = client.get("/", headers={"Accept-Language": "es"}).text
    assert "Tren Mexicano" in page
    assert static_root() in page, "the program's files are not the source's"
    files = set(re.findall(r'"(/static/[^"#]+\.\w+)', page))
    assert files
    for path in [*files, "/print/loteria", "/openapi.json"]:
        assert client.get(path).status_code == 200, path


def takes_a_subscription(client):
    """It needs the time zones and the cryptography. The family has no table, so nothing is ever sent."""
    family = ok(client.post("/api/families", json={"title": "Los García", "names": ["Ana"]}))["family"]
    path = f"/api/families/{family}/notifications"
    assert ok(client.get(path))["key"]
    body = {**Phone("fcm.googleapis.com").subscription, "zone": "America/Mexico_City"}
    assert client.put(path, json=body).status_code == 204


def plays_as_master(client, computer):
    """At a rated table `steady` never stands in, so the round ends only if the search process answers."""
    assert not list(computer.home.rglob("kernels/*"))
    seat = Seat.open(client, "master", game=GAME, options={}, rated=True)
    while waiting := (view := seat.view)["waiting"]:
        if seat.seat in waiting:
            ok(move(seat, view))
        eventually(lambda: seat.view["waiting"] != [1] or not computer.is_well(), 600)
    [round_] = seat.record()["rounds"]
    assert any(each.startswith("1:") for each in round_["moves"])
    assert list(computer.home.rglob("kernels/*")), "the program compiled no kernel"


def gives_the_coachs_hint(client):
    """Plays until a search advises another move than `steady` would, and expects the search's."""
    game = GAMES[GAME]
    while True:
        seat = Seat.open(client, "easy", game=GAME, options={}, hints=True)
        while in_turn(seat):
            view = seat.view
            if (searched := game.advise(view, 1).move) != game.advise(view, 0).move:
                assert ok(seat.ask("GET", "/hint"))["move"] == searched
                return
            ok(move(seat, view))


def uses_its_own_libraries(server, folder):
    [search] = [each for each in descendants(server.pid) if "--multiprocessing-fork" in each.cmdline()]
    for process, needed in (server, "libsqlite3"), (search, "libllvmlite"), (search, "libstdc++"):
        paths = [Path(each.path) for each in process.memory_maps()]
        assert {path.is_relative_to(folder) for path in paths if needed in path.name} == {True}
        pythons = [path for path in paths if "python" in str(path) and not path.is_relative_to(folder)]
        assert pythons == []
