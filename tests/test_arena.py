import gzip
import json
import os
import re
import select
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import pytest

from sobremesa.arena import Contest, outside_bots
from sobremesa.arena.standings import interval
from sobremesa.cli import run
from sobremesa.core.errors import BadInput
from tests.support.examples import example
from tests.support.server import COMMAND, eventually, free_port, sobremesa

ARENA = ["arena", "mexican-train", "--bot", "steady", "--seed", "3"]
SHORT = ["--option", "rounds=1", "--option", "set=9"]
PYTHON = shlex.quote(sys.executable)


def arena(*more, **how):
    result = sobremesa(*ARENA, "--json", *more, **how)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def untimed(result):
    assert all(bot.pop("ms_per_move") > 0 for bot in result["bots"])
    return result


@pytest.mark.slow
def test_a_seed_gives_the_same_result_in_one_process_in_two_and_on_a_dask_cluster():
    from distributed import LocalCluster

    contest = "--bot", "master", "--matches", 10, *SHORT
    one, two = (untimed(arena(*contest, "--jobs", jobs)) for jobs in (1, 2))
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert one == two == untimed(arena(*contest, "--scheduler", cluster.scheduler_address))
    assert (one["matches"], [bot["name"] for bot in one["bots"]]) == (10, ["steady", "master"])
    assert sum(bot["share"] for bot in one["bots"]) == pytest.approx(1)
    assert all(bot["interval"][0] <= bot["share"] <= bot["interval"][1] for bot in one["bots"])


def test_a_scheduler_that_is_not_there_is_explained(monkeypatch, capsys):
    monkeypatch.setattr("sobremesa.arena.workers.SECONDS_TO_CONNECT", 0.2)
    assert run([*ARENA, "--scheduler", f"tcp://127.0.0.1:{free_port()}"]) == 2
    assert "No Dask scheduler answers" in capsys.readouterr().err


def test_bots_rotate_through_the_seats_on_the_same_deals(tmp_path):
    path = tmp_path / "all.jsonl.gz"
    result = arena(
        "--bot", "greedy", "--bot", "easy", "--matches", 6, "--rulebook", "boxed-quick", "--records", path
    )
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


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_partners_stay_together_as_they_rotate_and_each_has_the_pairs_result(seats):
    bots = ["steady", *["random"] * (seats // 2 - 1)] * 2
    contest = Contest("mexican-train", bots, None, {"teams": True, "rounds": 1, "hand": 4}, 3, True)
    for number, outcome in enumerate(contest.run(seats)):
        assert outcome.record["players"][number % (seats // 2) :: seats // 2] == ["steady", "steady"]
        assert outcome.totals[0] == outcome.record["rounds"][0]["scores"][number]
        assert outcome.totals[: seats // 2] == outcome.totals[seats // 2 :]
        assert outcome.shares[: seats // 2] == outcome.shares[seats // 2 :]
        assert sum(outcome.shares) == pytest.approx(2)
        assert bool(outcome.shares[0]) == (outcome.totals[0] == min(outcome.totals))


def test_the_range_is_taken_over_deals():
    apart = interval([[1, 1], [0, 0]] * 50)
    assert apart == pytest.approx(
        (0.403, 0.597), abs=0.002
    )  # as wide as for 100 matches, though there are 200
    assert interval([[1, 1]] * 20) == pytest.approx((0.839, 1), abs=0.001)
    assert interval([[1, 0]]) == pytest.approx((0.055, 0.945), abs=0.001)


@pytest.mark.slow
def test_the_bots_in_the_docs_play_and_a_seed_repeats_their_chances(tmp_path):
    for name in ("lookahead.py", "heaviest.py"):
        (tmp_path / name).write_text(example(name), "utf-8")
    bots = "--bot", "lookahead:Lookahead", "--bot", f"cmd:{PYTHON} heaviest.py"
    contest = *bots, "--matches", 2, *SHORT, "--option", "hand=3", "--option", "last_tile=1"
    one, two = (untimed(arena(*contest, "--jobs", jobs, cwd=tmp_path)) for jobs in (1, 2))
    assert one == two
    assert [bot["name"] for bot in one["bots"]] == ["steady", *bots[1::2]]


BOT_THAT_LOGS_ITS_VIEWS = """
import json, os
class Bot:
    def choose(self, view):
        print("thinking aloud")
        with open("log", "a") as log:
            print(json.dumps([os.getpid(), view]), file=log)
        return view["legal"][0]
"""


def test_an_outside_bot_sees_only_its_views_and_no_deal_twice_in_one_process(tmp_path):
    (tmp_path / "mine.py").write_text(BOT_THAT_LOGS_ITS_VIEWS, "utf-8")
    arena("--bot", "mine:Bot", "--matches", 4, *SHORT, cwd=tmp_path)
    seen = list(map(json.loads, (tmp_path / "log").read_text("utf-8").splitlines()))
    assert len({pid for pid, _view in seen}) == len({(pid, view["seat"]) for pid, view in seen}) == 4
    assert all(view["hands"] is None and view["waiting"] == [view["seat"]] for _pid, view in seen)


@pytest.mark.parametrize(
    ("bot", "code", "why"),
    [
        ("mine:Bot", "1 / 0", r"ZeroDivisionError: division by zero \(mine.py, line 3\)"),
        ("mine:Bot", "__import__('time').sleep(600)", "no answer in 2 seconds"),
        ("mine:Bot", "None", 'It answered "None". .* isn\'t a move.* It could have played: '),
        ("mine:Bot", "'12-12>M'", "You don't have the 12-12"),
        ("mine:Bot", "'x' * 10**7", "isn't a move"),
        ("mine:Bot", "__import__('os')._exit(3)", "It stopped without answering"),
        ("mine:Other", "0", "has no attribute 'Other'"),
        ("nobodys:Bot", "0", "No module named 'nobodys'"),
        ("cmd:./no-such-program", "0", "cannot be started: .*(No such file|not found|cannot find)"),
        ("cmd:", "0", "is not a bot"),
        ("cmd:'unclosed", "0", "is not a bot"),
    ],
)
def test_a_bot_that_crashes_hangs_or_talks_nonsense_gets_one_clear_line(
    tmp_path, monkeypatch, capfd, bot, code, why
):
    (tmp_path / "mine.py").write_text(f"class Bot:\n def choose(self, view):\n  return {code}\n", "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(outside_bots, "SECONDS_TO_START", 0 if "sleep" in code else 60)
    status = run([*ARENA, "--bot", bot, *SHORT, "--timeout", "2"])
    out, err = capfd.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert bot in err
    assert re.search(why, err)


@contextmanager
def at_a_terminal(command):
    """Yields a process that Ctrl-C can reach, and a function that returns all that it has shown so far."""
    ours, theirs = os.openpty()
    shown = bytearray()

    def read():
        if select.select([ours], [], [], 0)[0]:
            shown.extend(os.read(ours, 65536))
        return shown

    # A shell's background job ignores SIGINT. A child inherits that, but not a handler.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    terminal = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=theirs, env=terminal, process_group=0
    ) as process:
        signal.signal(signal.SIGINT, before)
        os.close(theirs)
        try:
            yield process, read
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(ours)


@pytest.mark.skipif(sys.platform == "win32", reason="it uses a terminal and a signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_shows_progress_and_ctrl_c_prints_the_result_so_far(jobs):
    command = [*COMMAND, *ARENA, "--bot", "easy", *SHORT, "--matches", "999999", "--jobs", jobs, "--json"]
    with at_a_terminal(command) as (process, read):
        shown = eventually(read)
        eventually(lambda: re.search(rb"\d\d/999999", read()))
        os.killpg(process.pid, signal.SIGINT)
        with pytest.raises(OSError, match="Input/output"):  # once no process has the terminal
            eventually(lambda: not read())
        result = json.loads(process.communicate(timeout=30)[0])
    assert (process.returncode, b"Traceback" in shown) == (130, False)
    assert 10 <= result["matches"] < 999999
    assert sum(bot["share"] for bot in result["bots"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (
            r'"C:\Program Files\bot.exe" --name="Ana Luz" ""',
            [r"C:\Program Files\bot.exe", "--name=Ana Luz", ""],
        ),
        (r"'C:\Program Files\python.exe' bots\mine.py", [r"C:\Program Files\python.exe", r"bots\mine.py"]),
        (r"C:\Users\O'Neil\bot.exe #1", [r"C:\Users\O'Neil\bot.exe", "#1"]),
        (r'"C:\Program Files\bot.exe', None),
        ("'unclosed", None),
    ],
)
def test_on_windows_a_commands_words_lose_their_quotes_and_keep_their_backslashes(
    command, words, monkeypatch
):
    monkeypatch.setattr(outside_bots, "sys", SimpleNamespace(platform="win32"))
    if words:
        assert outside_bots.command_of(f"cmd:{command}") == words
    else:
        with pytest.raises(BadInput, match="is not a bot"):
            outside_bots.command_of(f"cmd:{command}")
