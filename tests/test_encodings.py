"""Files read rightly in each encoding that people save them in, however short they are."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sobremesa.club.sheets.name_list import read_people
from sobremesa.club.sheets.scores import read_sheet
from sobremesa.core import files

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
NAMES = ["Al", "Ana", "José", "Inés", "Zoë", "Günter", "João", "NÚÑEZ", "ÍÑIGO", "Mª Ángeles", "O’Neil"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_list_of_one_name_and_a_sheet_of_one_round_read_rightly(encoding):
    for name in NAMES:
        assert read_people(name.encode(encoding)) == [name]
        assert read_people(f"{name}\r\nÓscar\r\n".encode(encoding)) == [name, "Óscar"]
        sheet = read_sheet(f"{name};Raúl\r\n12;5".encode(encoding), "mexican-train").to_json()
        assert (sheet["players"], sheet["totals"]) == ([name, "Raúl"], [12, 5])


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_files_hold_any_alphabet(encoding):
    record = {"players": ["李明", "Ольга", "Nguyễn", "😀"]}
    [(_place, found)] = files.read_bytes(json.dumps(record, ensure_ascii=False).encode(encoding))
    assert found == record


def test_one_accent_at_the_end_of_a_long_file_is_noticed():
    text = "Ana,12\n" * 100_000 + "José"
    assert files.decoded(text.encode("cp1252")) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert files.decoded(text.encode()) == text


def test_a_byte_that_windows_1252_lacks_does_not_change_how_the_letters_are_read():
    assert files.decoded(b"Jos\xe9 \x81 \x92 x").startswith("José ")


@pytest.mark.parametrize("encoding", UNICODE)
def test_an_empty_file_is_read_with_no_warning(encoding, caplog):
    assert (files.decoded("".encode(encoding)), caplog.messages) == ("", [])
