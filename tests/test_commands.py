import gzip
import json
import re
import socket

import pytest

from sobremesa.arena.standings import interval
from sobremesa.cli import bench, run
from tests.support.positions import short_record
from tests.support.server import eventually, sobremesa

ARENA = ["arena", "mexican-train", "--bot", "steady", "--bot", "greedy", "--seed", "3"]


def arena(*more):
    result = sobremesa(*ARENA, "--json", *more)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_the_arena_gives_the_same_result_with_any_number_of_jobs():
    one, two = (arena("--matches", 10, "--option", "rounds=2", "--jobs", jobs) for jobs in (1, 2))
    for bot in one["bots"] + two["bots"]:
        assert bot.pop("ms_per_move") > 0
        assert bot["interval"][0] <= bot["share"] <= bot["interval"][1]
    assert one == two
    assert (one["matches"], [bot["name"] for bot in one["bots"]]) == (10, ["steady", "greedy"])
    assert sum(bot["share"] for bot in one["bots"]) == pytest.approx(1)


def test_bots_rotate_through_the_seats_on_the_same_deals(tmp_path):
    path = tmp_path / "all.jsonl.gz"
    result = arena("--bot", "easy", "--matches", 6, "--rulebook", "boxed-quick", "--records", path)
    records = list(map(json.loads, gzip.decompress(path.read_bytes()).splitlines()))
    assert [record["players"].index("steady") for record in records] == [0, 1, 2] * 2
    deals = [str(record["rounds"][0]["hands"]) for record in records]
    assert len(set(deals[:3])) == len(set(deals[3:])) == 1 < len(set(deals))
    totals = [record["rounds"][0]["scores"][record["players"].index("easy")] for record in records]
    assert result["bots"][2]["mean_total"] == pytest.approx(sum(totals) / 6)
    moves = " ".join(move for record in records for move in record["rounds"][0]["moves"])
    assert ":call" in moves
    assert ":catch" not in moves
    assert sobremesa("verify", path).returncode == 0


def test_the_range_is_taken_over_deals():
    apart = interval([[1, 1], [0, 0]] * 50)
    assert apart == pytest.approx(
        (0.403, 0.597), abs=0.002
    )  # as wide as for 100 matches, though there are 200
    assert interval([[1, 1]] * 20) == pytest.approx((0.839, 1), abs=0.001)
    assert interval([[1, 0]]) == pytest.approx((0.055, 0.945), abs=0.001)


def test_replay_prints_a_sheet_for_people_and_names_stay_text(tmp_path, capsys):
    (tmp_path / "game.json").write_text(
        json.dumps({**short_record(), "players": ["[red]Ana", "Luis"]}), "utf-8"
    )
    assert run(["replay", str(tmp_path / "game.json"), "--steps"]) == 0
    out = capsys.readouterr().out
    assert "[red]Ana" in next(line for line in out.splitlines() if "Round" in line)
    assert "Won by" in out


def test_bench_reports_the_referees_speed(monkeypatch, capsys):
    monkeypatch.setattr(bench, "MATCHES", 1)
    assert run(["bench", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["referee_moves_per_s"] > 0 < result["playouts_per_s"]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["dance"], "dance"),
        (["replay"], "(?i)file"),
        (["replay", "nowhere.json"], "nowhere.json: The file cannot be read"),
        (["verify", "."], "cannot be read"),
        ([*ARENA, "--matches", "0"], "--matches"),
        ([*ARENA, "--bot", "clever"], 'no bot "clever"'),
        ([*ARENA, "--option", "rounds"], "KEY=VALUE"),
        ([*ARENA, "--option", "doubles=never"], 'doubles must be one of "cover"'),
        ([*ARENA, "--records", "no/such/folder.jsonl"], "cannot be written"),
        (["--port", "99999"], "--port"),
        (["serve", "--port", "0", "--database", "nonsense"], "--database takes postgresql"),
        (["serve", "--port", "0", "--data", f"{__file__}/below"], "Games cannot be saved in"),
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


def test_serve_opens_the_browser_at_the_address_that_it_prints(tmp_path, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *names, **how: tmp_path / "mine")
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: eventually(lambda: opened))
    assert run(["--port", "0"]) == 0
    assert f"Sobremesa is at {opened[0]}" in capsys.readouterr().out
    assert (tmp_path / "mine/sobremesa.sqlite3").exists()
