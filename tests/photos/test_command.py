import json
import subprocess
import sys

from sobremesa.cli import run
from sobremesa.core.tiles import TILES
from sobremesa.photos import reading
from tests.support.photo_files import HAND, on_its_side


def count(tmp_path, capsys, content, *flags):
    (tmp_path / "hand.jpg").write_bytes(content)
    return run(["count", str(tmp_path / "hand.jpg"), *flags]), *capsys.readouterr()


def test_count_prints_the_tiles_and_their_pips(tmp_path, capsys):
    status, out, err = count(tmp_path, capsys, on_its_side(), "--json")
    assert (status, json.loads(out), err) == (0, {"tiles": HAND, "pips": 21}, "")


def test_people_are_told_what_is_doubtful_and_what_is_seen_twice(tmp_path, capsys, monkeypatch):
    seen = [reading.SeenTile(TILES[tile], [], tile == "11-0") for tile in ("5-2", "11-0", "5-2")]
    monkeypatch.setattr(reading, "read_picture", lambda _picture: seen)
    lines = count(tmp_path, capsys, on_its_side([]))[1].splitlines()
    assert lines == ["5-2 11-0 5-2 (3 tiles, 25 pips)", "Doubtful: 11-0", "Seen twice: 5-2"]


def test_an_empty_table_gets_advice(tmp_path, capsys):
    status, out, err = count(tmp_path, capsys, on_its_side([]), "--json")
    assert (status, json.loads(out)) == (0, {"tiles": [], "pips": 0})
    assert err.startswith("No tiles were found.")


def test_what_is_not_a_photo_is_bad_input(tmp_path, capsys):
    status, out, err = count(tmp_path, capsys, b"12-5 3-0", "--json")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert "hand.jpg: That isn't a photo" in err


def test_starting_imports_nothing_that_only_photos_need():
    script = "import sys, sobremesa.cli, sobremesa.web.app; print({'numpy', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
