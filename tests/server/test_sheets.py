"""Reading sheets over HTTP: questions, their answers, and the preview that pages show."""

import pytest

from tests.server.seats import ok, refused

RISING = b"Name,1,2,3\nEva,0,25,31\nLeo,19,19,26"


def test_a_route_names_the_cell_and_the_parameter_that_settles_it(client):
    asked = client.post("/api/sheets/scores", content=RISING)
    assert refused(asked) == (422, "ambiguous")
    assert all(
        part in asked.json()["detail"] for part in ("Cell D2", "running_totals=true", "running_totals=false")
    )
    assert ok(client.post("/api/sheets/scores?running_totals=true&skip=D", content=RISING))["totals"] == [
        25,
        19,
    ]

    turned = b"Mora,Eva\nCruz,Leo"
    assert "names=B+A" in client.post("/api/sheets/names", content=turned).json()["detail"]
    assert ok(client.post("/api/sheets/names?names=B+A", content=turned)) == {
        "names": ["Eva Mora", "Leo Cruz"]
    }
    assert refused(client.post("/api/sheets/names?skip=everybody", content=turned)) == (422, "bad-request")
    assert refused(client.post("/api/sheets/names?worksheet=2", content=turned)) == (422, "no-worksheet")


def test_a_preview_has_the_grid_as_it_was_read_even_with_a_question(client):
    seen = ok(client.post("/api/sheets/scores/preview", content=RISING))
    assert (seen["found"], seen["problem"]["cell"]) == (None, "D2")
    assert (seen["players"], seen["rows"], seen["columns"]) == ("down", list("ABCD"), list("123"))
    assert [(cell["text"], cell["use"]) for cell in seen["cells"][0]] == [
        ("Name", "label"),
        ("Eva", "name"),
        ("Leo", "name"),
    ]
    answer = seen["problem"]["answers"][0]["choices"]
    settled = ok(client.post("/api/sheets/scores/preview", params=answer, content=RISING))
    assert (settled["problem"], settled["found"]["totals"]) == (None, [31, 26])


@pytest.mark.parametrize(
    ("setup", "made"),
    [
        (
            {"players": list("ABCDEFGH")},
            [
                {"do": "close", "round": 0, "winner": 1, "score": 9},
                {"do": "join", "name": "Late"},
                {"do": "starts", "player": 4},
                {"do": "close", "round": 1},
                {"do": "stop", "after": 2},
            ],
        ),
        (
            {"game": "dominoes", "rulebook": "all-fives", "players": ["A", "B"]},
            [
                {"do": "tally", "round": 0, "player": 1, "score": 15},
                {"do": "join", "name": "Late"},
                {"do": "leave", "player": 0},
            ],
        ),
    ],
)
def test_what_a_sheet_holds_opens_the_same_pad(client, setup, made):
    def pad_and_sheet(id):
        view = ok(client.get(f"/api/pads/{id}"))
        own = ("id", "version", "can_undo", "changed_at", "created_at")
        return {name: view[name] for name in view if name not in own}, client.get(
            f"/api/pads/{id}/sheet.csv"
        ).content

    pad = ok(client.post("/api/pads", json=setup))["pad"]
    for entry in made:
        ok(client.post(f"/api/pads/{pad}/entries", json={"entry": entry}))
    found = ok(client.post("/api/sheets/scores", content=client.get(f"/api/pads/{pad}/sheet.xlsx").content))
    assert pad_and_sheet(ok(client.post("/api/pads", json=found))["pad"]) == pad_and_sheet(pad)


def test_the_starter_must_be_a_player(client):
    body = {"players": ["Eva", "Leo"], "progress": {"first": 2}}
    assert refused(client.post("/api/pads", json=body)) == (422, "no-such-seat")
