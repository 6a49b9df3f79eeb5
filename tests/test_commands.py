import json
import re
import socket
import subprocess
import sys

import pytest

from sobremesa import Match
from sobremesa.cli import bench, run
from tests.mexican_train.positions import stacked
from tests.support.matches import short_record
from tests.support.server import sobremesa

ARENA = ["arena", "mexican-train", "--bot", "steady", "--bot", "greedy", "--seed", "3"]


def test_replay_prints_a_sheet_for_people_and_names_stay_text(tmp_path, capsys):
    (tmp_path / "game.json").write_text(
        json.dumps({**short_record(), "players": ["[red]Ana", "Luis"]}), "utf-8"
    )
    assert run(["replay", str(tmp_path / "game.json"), "--steps"]) == 0
    out = capsys.readouterr().out
    assert "[red]Ana" in next(line for line in out.splitlines() if "Round" in line)
    assert "Won by" in out


class ShortMatch(Match):
    """A match of Conquián is to one win, since the command has no constant for its length."""

    def __init__(self, game, *arguments, **named):
        if game == "conquian":
            named["options"] = {"target": 1}
        super().__init__(game, *arguments, **named)


def test_bench_reports_the_speed_of_the_referee_the_kernel_and_the_master(monkeypatch, capsys):
    small = {"MATCHES": 1, "PASSES": 1, "ROUNDS": 10, "MASTER_ROUNDS": 1, "TARGET": 5, "HANDS": 1}
    for name, value in small.items():
        monkeypatch.setattr(bench, name, value)
    monkeypatch.setattr(bench, "Match", ShortMatch)
    assert run(["bench", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    for name in (
        "referee_moves_per_s",
        "playouts_per_s",
        "planned_playouts_per_s_on_two",
        "master_ms_p95",
        "dominoes_master_ms_p95",
        "train_ms_p99",
        "large_train_ms_worst",
    ):
        assert result[name] > 0


@pytest.mark.parametrize("adviser", ["master", "steady"])
def test_suggest_advises_the_seat_that_is_waited_for_from_its_view_alone(tmp_path, capsys, adviser):
    hand, moves = "9-1 2-1 3-2 4-3 9-8", "0:9-1>0 1:9-7>1"
    records = [
        stacked(hand, theirs, moves=moves).record()
        for theirs in ("9-7 7-7 7-6 6-5 5-0", "9-7 0-0 1-1 2-2 3-3")
    ]
    (tmp_path / "all.jsonl").write_text("\n".join(map(json.dumps, [*records, short_record()])), "utf-8")
    assert run(["suggest", str(tmp_path / "all.jsonl"), "--bot", adviser, "--seed", "4", "--json"]) == 0
    one, other, over = map(json.loads, capsys.readouterr().out.splitlines())
    assert one == other
    assert (one["seat"], one["move"], one["why"][:33]) == (0, "9-8>M", "Put the 9-8 on the Mexican train.")
    assert over == {"seat": None, "move": None, "why": "The game is over."}


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["dance"], "dance"),
        (["replay"], "(?i)file"),
        (["replay", "nowhere.json"], "nowhere.json: The file can't be read"),
        (["suggest", "nowhere.json"], "nowhere.json: The file can't be read"),
        (["verify", "."], "can't be read"),
        ([*ARENA, "--matches", "0"], "--matches"),
        ([*ARENA, "--bot", "clever"], 'no bot "clever"'),
        ([*ARENA, "--option", "rounds"], "KEY=VALUE"),
        ([*ARENA, "--option", "doubles=never"], 'doubles must be one of "cover"'),
        ([*ARENA, "--records", "no/such/folder.jsonl"], "can't be written"),
        (["--port", "99999"], "--port"),
        (["serve", "--port", "0", "--database", "nonsense"], "--database takes postgresql"),
        (["serve", "--port", "0", "--data", f"{__file__}/below"], "Games can't be saved in"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, why):
    status = run(arguments)
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.search(why, err)


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = sobremesa("--port", port, "--data", tmp_path, "--no-browser")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert f"Port {port} is in use" in result.stderr


def test_serve_opens_the_browser_at_the_address_that_it_prints(tmp_path):
    program = f"""
import os, pathlib, platformdirs, webbrowser, sobremesa.cli
platformdirs.user_data_path = lambda *names, **how: pathlib.Path({str(tmp_path / "mine")!r})
webbrowser.open = lambda url: (print(url, flush=True), os._exit(0))
sobremesa.cli.run(["--port", "0"])"""
    *said, opened = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert said[0] == f"Sobremesa is at {opened.split('owner#')[0]}"
    assert f"As its owner, open {opened} " in said[1]
    assert (tmp_path / "mine/sobremesa.sqlite3").exists()
