import pytest

HAND = {"from": 9, "tiles": ["1-9", "0-1", "12-9"]}


@pytest.fixture
def address(tmp_path):
    """Nothing is stored, so one kind of database will do."""
    return f"sqlite:///{tmp_path / 'sobremesa.sqlite3'}"


def test_anybody_may_ask_for_a_train(client):
    def built(**more):
        return client.post("/api/trains", json={**HAND, **more}).json()

    assert built() == {
        "train": ["9-1", "1-0"],
        "left": ["12-9"],
        "best": True,
        "train_points": 11,
        "left_points": 21,
    }
    assert built(goal="points")["train"] == ["9-12"]
    assert built(goal="points", blank_side=25)["train_points"] == 36
    assert built(tiles=["9-9", "9-0", "3-3"], blank_side=5, doubles_twice=True)["train_points"] == 50
    assert built(tiles=[]) == {"train": [], "left": [], "best": True, "train_points": 0, "left_points": 0}


def test_a_bad_hand_is_refused_by_name(client):
    for fault, code, named in [
        ({"tiles": ["9-1", "1-9"]}, "tile-twice", "9-1"),
        ({"tiles": ["9-19"]}, "not-a-tile", "9-19"),
        ({"tiles": ["9-1"] * 191}, "bad-request", "190"),
        ({"from": 19}, "bad-start", "19"),
        ({"from": True}, "bad-request", "from"),
        ({"goal": "pips"}, "bad-request", "goal"),
        ({"double_blank": 7}, "bad-option", "double_blank"),
        ({"blanks": 25}, "bad-request", "blanks"),
    ]:
        response = client.post("/api/trains", json={**HAND, **fault})
        assert (response.status_code, response.json()["code"]) == (422, code)
        assert named in response.json()["detail"]
