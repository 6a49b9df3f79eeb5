"""Lists of names, and the limits on any spreadsheet."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from sobremesa.club.sheets.name_list import read_people
from sobremesa.club.sheets.reading import read_grids
from sobremesa.core.errors import BadInput
from tests.club.workbooks import book

PEOPLE = ["Ana Ruiz", "José Paz", "Rosa Luna"]


@pytest.mark.parametrize(
    "content",
    [
        "Ana Ruiz\n\n José  Paz\nRosa Luna".encode("utf-16"),
        "Ana Ruiz, José Paz and Rosa Luna".encode("cp1252"),
        "Tuesday:\n1. Ana Ruiz <ana@example.org>\n2) José Paz 555-010-2030\n• Rosa Luna".encode(),
        "Socios\n\nNo.;Nombre;Apellido\n1;Ana;Ruiz\n2;José;Paz\n3;Rosa;Luna".encode(),
        book([["Paid", "Name"], *(["yes", name] for name in PEOPLE), [3, "Total"]]),
    ],
    ids=["lines", "sentence", "bullets", "columns", "workbook"],
)
def test_a_list_of_names_as_people_keep_it(content):
    assert read_people(content) == PEOPLE


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Ruiz, Ana\nPaz, José", 'line 1: Are "Ruiz" and "Ana" one person or two?'),
        ("Ana\nLuis\nana", "line 3: Two players are named"),
        ("\n".join(f"Guest {number}x" for number in range(201)), "line 201: A list can have up to 200"),
        ('Ana\n"Luis\nRosa', "line 2: A quotation mark"),
    ],
    ids=["comma", "twice", "too many", "quote"],
)
def test_a_list_that_is_unclear_is_refused_with_its_line(content, said):
    with pytest.raises(BadInput) as refused:
        read_people(content.encode())
    assert said in str(refused.value)


def padded(size):
    with ZipFile(file := io.BytesIO(book([["Ana"]])), "a", ZIP_DEFLATED) as packed:
        packed.writestr("xl/media/padding", bytes(size))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"a" * (2 * 1024 * 1024 + 1), "larger than the limit of 2 MB"),
        (lambda: padded(21 * 1024 * 1024), "Unzipped, it's larger than the limit of 20 MB"),
        (lambda: b"a\n" * 5001, "5000 rows"),
        (lambda: book([{"XFD": 1}]), "256 columns"),
        (lambda: book([["Ana"]])[:-40], "damaged or cut short"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "Save it as .xlsx or CSV"),
        (lambda: b" \n,,\n", "empty"),
    ],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(make, said):
    with pytest.raises(BadInput, match=said):
        read_grids(make())


def test_the_fences_round_a_list_from_a_chat_are_not_names():
    assert read_people(b"```text\nAna\nLuis\n```") == ["Ana", "Luis"]
