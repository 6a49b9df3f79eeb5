import base64
import io

import pytest
from limits import parse
from PIL import Image

from sobremesa.core.files import MB
from sobremesa.photos import LARGEST_PHOTO
from sobremesa.web import rates
from tests.server.seats import ok, refused
from tests.support.photo_files import HAND, on_its_side

PATH = "/api/photos/count"


@pytest.fixture
def address(tmp_path):
    """Nothing is stored, so one kind of database will do."""
    return f"sqlite:///{tmp_path / 'sobremesa.sqlite3'}"


def test_a_photo_is_counted_and_its_tiles_are_placed_in_the_upright_picture(quick):
    answer = ok(quick.post(f"{PATH}?picture=true", content=on_its_side()))
    assert (answer["tiles"], answer["pips"]) == (HAND, 21)
    assert [each["tile"] for each in answer["seen"]] == HAND
    middles = [sum(axis) / 4 for each in answer["seen"] for axis in zip(*each["corners"], strict=True)]
    assert middles == pytest.approx([0.275, 0.5, 0.5, 0.5, 0.725, 0.5], abs=0.04)
    assert Image.open(io.BytesIO(base64.b64decode(answer["picture"]))).size == (800, 600)


def test_an_empty_table_has_no_tiles(quick):
    assert ok(quick.post(PATH, content=on_its_side([]))) == {"tiles": [], "pips": 0, "seen": []}


def test_a_bad_photo_is_refused_in_the_readers_language(quick):
    answer = quick.post(PATH, content=b"x" * MB, headers={"Accept-Language": "es"})
    assert refused(answer) == (422, "not-a-photo")
    assert answer.json()["detail"].startswith("Eso no es una foto")


def test_a_photo_has_a_limit_whether_or_not_it_states_its_size(quick):
    stated = quick.post(PATH, content=b"x", headers={"Content-Length": str(LARGEST_PHOTO + 1)})
    for answer in (stated, quick.post(PATH, content=iter([bytes(LARGEST_PHOTO), b"x"]))):
        assert refused(answer) == (413, "too-large")
        assert "32 MB" in answer.json()["detail"]


def test_photos_have_a_rate(client, monkeypatch):
    monkeypatch.setitem(rates.RATES, "photos", parse("1/day"))
    assert [refused(client.post(PATH)) for _each in range(2)] == [(422, "not-a-photo"), (429, "too-fast")]
