import copy
import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa import BadInput, Match
from sobremesa.api import GAMES
from sobremesa.cli import run
from sobremesa.core import files
from tests.support.matches import short_record

RECORD = short_record()
TEXT = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)
TOTALS = Match.from_record(RECORD).totals


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(content):
        if isinstance(content, dict):
            content = json.dumps(content)
        (tmp_path / "game.json").write_bytes(content.encode() if isinstance(content, str) else content)
        return run(["replay", str(tmp_path / "game.json"), "--json"]), *capsys.readouterr()

    return replay


def changed(change):
    record = copy.deepcopy(RECORD)
    change(record, record["rounds"][1])
    return record


def test_a_record_is_written_in_full():
    assert len(RECORD["options"]) == len(GAMES["mexican-train"].house_rules.options)
    assert (RECORD["format"], RECORD["rules"]) == ("sobremesa/1", 1)
    assert set(RECORD["rounds"][0]) == {"first", "hands", "boneyard", "seal", "moves", "scores"}


def test_missing_options_come_from_the_rulebook_and_unknown_keys_are_ignored():
    record = {**RECORD, "options": {"set": 9, "hand": 4, "rounds": 2}, "mood": "merry"}
    del record["rules"]
    assert Match.from_record(record).record() == RECORD


def test_a_match_that_was_ended_early_is_over():
    record = {**RECORD, "ended": True, "practice": True, "rounds": RECORD["rounds"][:1]}
    match = Match.from_record(record)
    assert (match.over, len(match.winners), match.record()) == (True, 1, record)


def test_an_unfinished_round_does_not_count_in_a_match_that_was_ended():
    record = changed(
        lambda record, last: (record.update(ended=True), last.pop("scores"), last["moves"].pop())
    )
    match = Match.from_record(record)
    assert (match.over, match.waiting, match.totals) == (True, [], RECORD["rounds"][0]["scores"])


def test_a_round_may_have_options_of_its_own():
    record = changed(lambda record, last: last.update(options={"ties": "most-zeros"}))
    assert Match.from_record(record).record() == record
    assert Match.from_record(record).view()["options"]["ties"] == "most-zeros"


def test_under_an_older_revision_the_stored_scores_stand(monkeypatch):
    monkeypatch.setattr(GAMES["mexican-train"], "revision", 2)
    record = changed(lambda record, last: last.update(scores=[70, 1], moves=["0:pass", "0:pass"]))
    assert Match.from_record(record).scores[1] == [70, 1]
    assert Match.from_record(record).record() == record


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + TEXT.encode(),
        PRETTY.replace("\n", "\r\n").encode("utf-8-sig"),
        PRETTY.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("cp1252"),
        gzip.compress(TEXT.encode("utf-16"), mtime=0),
        f"\r\n\r\n  {TEXT}  \r\n\r\n".encode(),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be", "no-bom", "ansi", "gzip", "blank-lines"],
)
def test_a_record_saved_by_notepad_opens(replay, content):
    status, out, _err = replay(content)
    assert (status, json.loads(out)["totals"]) == (0, TOTALS)
    assert next(files.read_bytes(content))[1]["players"] == ["Norte", "Señor Sur"]


def test_a_file_may_hold_a_record_a_line(replay):
    status, out, _err = replay(f"\ufeff{TEXT}\r\n\r\n\ufeff{TEXT}\r\n")
    assert (status, [json.loads(line)["totals"] for line in out.splitlines()]) == (0, [TOTALS, TOTALS])


SPARE = RECORD["rounds"][1]["boneyard"][-1]
DAMAGE = {
    f"line 1: round 2: The {SPARE} is dealt twice": changed(
        lambda _, last: last["hands"][0].__setitem__(0, SPARE)
    ),
    f"round 2: The {SPARE} is missing": changed(lambda _, last: last["boneyard"].pop()),
    "round 2: The 12-1 doesn't belong": changed(lambda _, last: last["boneyard"].append("12-1")),
    'round 2: "5-x" isn\'t a tile': changed(lambda _, last: last["boneyard"].append("5-x")),
    "seat 0's hand is 5, not 4": changed(lambda _, last: last["hands"][0].append(last["boneyard"].pop())),
    'round 2: move 3 ("0:done"): ': changed(lambda _, last: last["moves"].insert(2, "0:done")),
    "move 1 (7): A move begins with its seat": changed(lambda _, last: last["moves"].insert(0, 7)),
    'move 1 ("5:pass"): There is no seat 5': changed(lambda _, last: last["moves"].insert(0, "5:pass")),
    "The round is over": changed(lambda _, last: last["moves"].append("0:pass")),
    "round 2: It has scores, but its moves stop": changed(lambda _, last: last["moves"].pop()),
    "round 2: Its scores are [1, 1], but": changed(lambda _, last: last.update(scores=[1, 1])),
    'round 2: "first" is 2': changed(lambda _, last: last.update(first=2)),
    "round 3: The game is over": changed(lambda record, last: record["rounds"].append(last)),
    "round 2: The round before it": changed(
        lambda record, _: record["rounds"][0].update(moves=[], scores=None)
    ),
    'no option "jokers"': changed(lambda record, _: record["options"].update(jokers=2)),
    'The format is "sobremesa/2"': {**RECORD, "format": "sobremesa/2"},
    "too many parts": {**RECORD, "more": [[]] * files.MOST_BRACKETS},
    "revision 99": {**RECORD, "rules": 99},
    '"players" is missing': changed(lambda record, _: record.pop("players")),
    "line 1: A record must be an object": "[1, 2]",
    "line 2, column 26: The record is cut short": f"{TEXT}\n{TEXT[:25]}",
    "The record is cut short": PRETTY.encode("utf-16")[:1000],
    "or is cut short": PRETTY.encode("utf-16")[:999],
    "The gzip file is damaged": gzip.compress(TEXT.encode(), mtime=0)[:-30],
    "line 1, column 1: This isn't JSON": "Dear diary",
    "isn't text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "The file is empty": " \n",
    "line 1: It's nested too deeply": "[" * 200_000,
    "too long to read": '{"rules": ' + "9" * 9000 + "}",
    "line 1: It's larger than the limit of 8 MB": "[" + "0," * 5_000_000 + "0]",
}


@pytest.mark.parametrize("why", DAMAGE)
def test_a_damaged_record_gets_one_line_with_the_cause_and_place(replay, why):
    status, _out, err = replay(DAMAGE[why])
    assert (status, err.count("\n")) == (2, 1)
    assert why in err
    assert "game.json" in err


def test_a_huge_file_is_refused_packed_or_not(replay, tmp_path):
    assert "larger than the limit of 128 MB" in replay(gzip.compress(b" " * files.MB, mtime=0) * 2000)[2]
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(files.LARGEST_FILE + 1)
    with pytest.raises(BadInput, match="larger than the limit of 128 MB"):
        files.read_file(tmp_path / "huge.json")


def places(value):
    for key in value if isinstance(value, dict) else range(min(len(value), 2)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=600)
@given(st.integers(0, len(list(places(RECORD))) - 1), JUNK)
def test_junk_anywhere_in_a_record_is_read_or_refused_in_a_line(index, junk):
    record = copy.deepcopy(RECORD)
    holder, key = list(places(record))[index]
    holder[key] = junk
    try:
        said = json.dumps(Match.from_record(record).totals)
    except BadInput as error:
        said = str(error)
    assert len(said.splitlines()) == 1
    assert len(said) < 500
