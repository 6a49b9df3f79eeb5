"""Lists of names in blocks, from forms, and turned on their side."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sobremesa.club.sheets.choices import Choices, Unreadable
from sobremesa.club.sheets.name_list import read_people
from sobremesa.core.errors import BadInput

FOUR = ["Eva Mora", "Leo Ríos", "Sol Vega", "Tito Cruz"]


def names(sheet, **choices):
    return read_people(sheet.format(*FOUR).replace(" / ", "\n").encode(), Choices(**choices))


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Paid,,Name,Paid / {0},yes,,{2},no / {1},no,,{3},yes",
        "Name,Name,Name / {0},{2},{3} / {1}",
        "Nombre,Apellido,Nombre,Apellido / Eva,Mora,Sol,Vega / Leo,Ríos,Tito,Cruz",
        "Last name,First name,,Last name,First name / Mora,Eva,,Vega,Sol / Ríos,Leo,,Cruz,Tito",
        "Team,Player 1,Player 2 / Reds,{0},{2} / Blues,{1},{3}",
        "Table 1,Table 2 / {0},{2} / {1},{3}",
        "Team A,Team B / {0},{2} / {1},{3}",
        "Name,Phone / {0},5550101 / {1},5550102 / ,Phone,Name / ,5550103,{2} / ,5550104,{3} / ,,Total: 4",
        "1,{0},3,{2} / 2,{1},4,{3}",
        "{0},555-010-1111,,{2},555-010-3333 / {1},555-010-2222,,{3},555-010-4444",
        "{0},,{2} / {1},,{3}",
        "Tuesday / Name,Phone / {0},5550101 / {1},5550102 /  / Friday / Name,Phone / {2},5550103 / {3},",
        "Mesa 1 / {0} / {1} /  / Mesa 2 / {2} / {3}",
    ],
)
def test_every_block_is_read(sheet):
    assert names(sheet) == FOUR


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Timestamp,What is your name?,Bringing a dish?", "3/4/2026 7:01:1{n} PM,{name},Dish {n}"),
        (
            "Marca temporal,Correo,¿Cómo te llamas?,¿Vienes?",
            "2026-03-04 19:01:1{n},p{n}@example.org,{name},Sí",
        ),
        ("Id,Start time,Email,Name,Emergency contact name", "{n},3/4/26 19:01,anonymous,{name},Aunt {n}"),
        ("Your name", "{name}"),
        ("Tuesday club / Main hall / Name", "{name}"),
        ("Who,Mobile", "{name},(555) 010-222{n}"),
        ("Name,Town", "{name},San Luis {n}"),
        ("Id,Email,Name,Your full name", "{n},anonymous,,{name}"),
        ("Lista de asistencia", "{name}"),
        ("Who's coming?", "{name}"),
    ],
)
def test_a_forms_export_gives_its_column_of_names(heading, row):
    rows = [row.format(n=n, name=name) for n, name in enumerate(FOUR)]
    assert names(" / ".join([heading, *rows])) == FOUR


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,{0},{1},{2},{3} / Phone,5550101,5550102,5550103,5550104",
        "First name,Eva,Leo,Sol,Tito / Last name,Mora,Ríos,Vega,Cruz",
    ],
)
def test_a_list_may_go_across(sheet):
    assert names(sheet) == FOUR


@pytest.mark.parametrize("title", ["Town", "Team", "Colonia", "Member type", "Who is driving?"])
def test_words_that_only_look_like_names_are_not_asked_about(title):
    assert names(f"Name,{title} / {{0}},San Luis / {{1}},El Paso") == FOUR[:2]


@pytest.mark.parametrize(
    "people",
    [["Eva 1", "Leo", "Eva 2", "Sol"], ["Guest 1", "Guest 2", "Eva"], ["Cher", *FOUR], ["Ida List", *FOUR]],
)
def test_one_column_of_names_is_read_without_asking(people):
    assert names(" / ".join(people)) == people


@pytest.mark.parametrize(
    ("sheet", "cell", "answers"),
    [
        (
            "Mora,Eva / Ríos,Leo",
            "A1",
            [["Mora Eva", "Ríos Leo"], FOUR[:2], ["Mora", "Ríos", "Eva", "Leo"], ["Mora", "Ríos"]],
        ),
        ("Tuesday,Friday / {0},{2} / {1},{3}", "B1", [FOUR[:2], FOUR[2:], FOUR]),
        ("Name,Partner / {0},{2} / {1},{3}", "B1", [FOUR[:2], FOUR[2:], FOUR]),
        (
            "Nombre,Pareja / Eva,Sol / Leo,Tito",
            "B1",
            [["Eva", "Leo"], ["Sol", "Tito"], ["Eva", "Leo", "Sol", "Tito"]],
        ),
        ("Name,With / {0},Al Mora", "B1", [FOUR[:1], ["Al Mora"], [FOUR[0], "Al Mora"]]),
        ("Name,Phone,Reserves,Phone / {0},5550101,{1},5550102", "C1", [FOUR[:1], FOUR[1:2], FOUR[:2]]),
        ("Tuesday at the hall /  / {0} / {1}", "A1", [["Tuesday at the hall", *FOUR[:2]], FOUR[:2]]),
        ("Name,Paid / {0},x / {1}, / Total paid,1", "A4", [[*FOUR[:2], "Total paid"], FOUR[:2]]),
        ("Men,,Women / Leo,,Eva", "A1", [["Men", "Leo", "Women", "Eva"], ["Leo", "Eva"]]),
        ("Name,Guest / {0},{2} / {1},{3}", "B1", [FOUR[:2], FOUR[2:], FOUR]),
        ("Name,Phone,, / {0},5550101,,{2} / {1},5550102,,{3}", "D1", [FOUR[:2], FOUR[2:], FOUR]),
        ("When,Your name,Partner's name / 1/2/26,{0},{2} / 1/3/26,{1},{3}", "C1", [FOUR[:2], FOUR[2:], FOUR]),
        ("{0} / {1} / Guests / {2} / {3}", "A1", [FOUR, FOUR[2:]]),
        (
            "Grupo 1 / {0} / {1} / Grupo 2 / {2} / {3}",
            "A1",
            [["Grupo 1", *FOUR[:2], "Grupo 2", *FOUR[2:]], FOUR],
        ),
        ("When,Your name / 1/2/26,{0} / 1/3/26,{1} / 1/4/26,{0}", "B4", [FOUR[:2]]),
    ],
)
def test_two_readings_are_asked_about_and_each_answer_settles_it(sheet, cell, answers):
    with pytest.raises(Unreadable) as question:
        names(sheet)
    assert question.value.cell == cell
    assert [names(sheet, **each.choices) for each in question.value.answers] == answers


def test_the_person_may_choose_the_column_turn_the_sheet_and_leave_a_row_out():
    sheet = "Name,Nickname / {0},Evi / {1},Lalo"
    assert names(sheet, names=["B"]) == ["Evi", "Lalo"]
    assert names(sheet, skip=["2"]) == FOUR[1:2]
    assert names("Name,{0},{1} / Paid,yes,no", players="across") == FOUR[:2]
    assert names("Mora,Ríos / Eva,Leo", names=["2+1"]) == FOUR[:2]
    assert names("Guest / {0}", keep=["1"]) == ["Guest", FOUR[0]]


@pytest.mark.parametrize("sheet", ["Timestamp,Your name", "Timestamp,Your name / 3/4/2026 19:01,"])
def test_a_form_that_nobody_signed_has_no_names(sheet):
    with pytest.raises(BadInput, match="no names"):
        names(sheet)


CELLS = [
    "",
    "",
    "Eva",
    "Leo Ríos",
    "Name",
    "Last name",
    "Guest",
    "Table 1",
    "Table 2",
    "7",
    "1/2/26",
    "Phone",
]


@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=5),
    st.sampled_from([{}, {"players": "across"}, {"names": ["B+A"]}, {"names": ["2"]}, {"skip": ["A", "1"]}]),
)
def test_any_grid_is_read_or_refused(rows, choices):
    try:
        found = names(" / ".join(map(",".join, rows)), **choices)
    except BadInput:
        return
    assert found
    assert all(set(name.split()) <= set(" ".join(CELLS).split()) for name in found)
