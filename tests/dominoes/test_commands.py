import json

from sobremesa.cli import run
from tests.dominoes.tables import table


def test_the_arenas_records_verify_until_a_leader_is_changed(tmp_path, capsys):
    path, bots = tmp_path / "games.jsonl", ["--bot", "steady", "--bot", "easy"] * 2
    rules = ["--rulebook", "all-fives", "--option", "target=300"]
    assert run(["arena", "dominoes", *bots, *rules, "--matches", "2", "--records", str(path)]) == 0
    assert run(["verify", str(path)]) == 0
    record = json.loads(path.read_text("utf-8").splitlines()[0])
    record["rounds"][1]["first"] ^= 2
    path.write_text(json.dumps(record), "utf-8")
    capsys.readouterr()
    assert run(["verify", str(path), "--json"]) == 1
    assert [each["ok"] for each in json.loads(capsys.readouterr().out)["rounds"][:2]] == [True, False]


def test_suggest_says_the_same_whatever_is_hidden(tmp_path, capsys):
    hands = "6-6 0-0 1-1", "6-6 5-4 2-2"
    records = [table(hand, "6-3 6-1 3-3", moves="6-6", rulebook="all-fives").record() for hand in hands]
    (tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)), "utf-8")
    assert run(["suggest", str(tmp_path / "games.jsonl"), "--json"]) == 0
    why = "Put the 6-3 on the 6. The ends will add up to 15, so you score 15 points."
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert lines == [{"seat": 1, "move": "6-3>L", "why": why}] * 2
