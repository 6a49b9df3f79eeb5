"""A family's score pads, and how they count."""

from concurrent.futures import ThreadPoolExecutor

from sobremesa.club.families.family import Device, FamilyMember
from sobremesa.tables.keys import hashed, new_key
from tests.families.devices import Tablet, change
from tests.families.families import Garcias, bearer, on_sqlite
from tests.families.wins import counts, enter, new_pad, records, standings
from tests.server.seats import ok, refused


def test_a_pad_counts_once_through_a_retry_a_correction_an_undo_and_a_second_finish(client):
    family = Garcias(client)
    pad, again = (
        new_pad(family, [3, 40, 9], players=["ANA", "béto", "Zoe"], id="x" * 40) for _try in range(2)
    )
    assert pad == again
    assert counts(family) == {"Ana": (1, 1), "Beto": (1, 0), "Chelo": (0, 0)}
    [first] = family.look()["wins"]["latest"]
    assert [each["name"] for each in first["players"]] == ["Ana", "a guest", "Beto"]

    enter(family, pad, "score", by=2, player=1, round=0, score=0)
    assert counts(family) == {"Ana": (1, 0), "Beto": (1, 1), "Chelo": (0, 0)}
    enter(family, pad, "score", player=1, round=0, score=None)
    wins = family.look()["wins"]
    assert (wins["standings"], wins["latest"], len(wins["pads"])) == ([], [], 1)
    enter(family, pad, "undo")
    enter(family, pad, "rename", player=1, name="Chelo")
    assert counts(family) == {"Ana": (1, 0), "Beto": (0, 0), "Chelo": (1, 1)}
    assert records(family)[0][2:] == (0, ["Chelo"])

    assert client.delete(pad.replace("pads", "papers"), headers=bearer(family.tokens[1])).status_code == 204
    wins = family.look()["wins"]
    assert (wins["pads"], [(each["at"], each["link"]) for each in wins["latest"]]) == (
        [],
        [(first["at"], None)],
    )
    new_pad(family, [0, 5], id="x" * 40)  # the deleted pad's id
    assert counts(family) == {"Ana": (2, 1), "Beto": (1, 0), "Chelo": (1, 1)}


def test_games_that_finish_at_the_same_moment_all_count(client):
    family = Garcias(client)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda score: new_pad(family, [score, 50]), range(6)))
    assert (counts(family)["Ana"], records(family)[0][2]) == ((6, 6), 0)


@on_sqlite
def test_only_members_and_its_own_token_write_on_a_pad_which_opens_nothing_else(client):
    family, body = Garcias(client), {"players": ["Ana", "Beto"]}
    assert refused(client.post("/api/pads", json={**body, "family": family.id})) == (403, "not-a-member")
    client.cookies.set("sobremesa", secret := new_key())
    family.edit(lambda own, *_: own.members[1].devices.append(Device(keys=[hashed(secret)])))
    made = ok(client.post("/api/pads", json={**body, "family": family.id}))
    pad, token = f"/api/pads/{made['pad']}", bearer(made["token"])
    entry = {"entry": {"do": "score", "player": 0, "round": 0, "score": 1}}
    assert ok(client.post(f"{pad}/entries", json=entry))["family"] == family.id
    assert f"/pad/{made['pad']}" in client.get("/").text
    assert client.post(f"/api/papers/{made['pad']}/holders", json={"key": made["token"]}).is_success

    family.edit(lambda own, *_: own.members[1].devices.clear())
    assert refused(client.post(f"{pad}/entries", json=entry)) == (403, "only-follows")
    assert f"/pad/{made['pad']}" not in client.get("/").text
    written = client.post(f"{pad}/entries", json=entry, headers=token)
    assert ok(written)["holds"]
    assert family.id not in written.text
    assert "members" not in ok(client.get(family.path, headers=token))
    for path in ("tally?game=dominoes", "games", "results.csv"):
        assert refused(client.get(f"{family.path}/{path}", headers=token)) == (403, "not-a-member")
    assert client.post("/api/pads", json={**body, "family": family.id}, headers=token).status_code == 403


def test_a_pads_token_and_link_go_with_the_member_who_got_them(client):
    family = Garcias(client)
    anas, betos, linked = (
        ok(family.post("/api/pads", by, family=family.id, players=["Ana", "Beto"])) for by in (0, 1, 0)
    )
    linked["token"] = ok(family.post(f"/api/papers/{linked['pad']}/link", by=2))["key"]
    neighbour = Tablet(family)
    assert neighbour.ask("POST", f"/api/papers/{linked['pad']}/holders", key=linked["token"]).is_success

    def writes(made):
        entry = {"entry": {"do": "score", "player": 0, "round": 0, "score": 1}}
        return client.post(
            f"/api/pads/{made['pad']}/entries", json=entry, headers=bearer(made["token"])
        ).is_success

    ok(family.post("/replacements", whose=1))
    assert [writes(each) for each in (anas, betos, linked)] == [True, False, True]
    ok(change(family, do="remove", member=2))
    assert [writes(each) for each in (anas, betos, linked)] == [True, False, False]
    assert not ok(neighbour.ask("GET", f"/api/pads/{linked['pad']}"))["holds"]
    assert len(family.look()["wins"]["pads"]) == 3
    enter(family, f"/api/pads/{betos['pad']}", "score", player=0, round=0, score=2)


@on_sqlite
def test_a_correction_stays_with_whoever_had_the_name_when_the_game_was_played(client):
    family = Garcias(client)
    old = new_pad(family, [9, 5, 7, 8], players=["Ana", "Beto", "Chelo", "Dora"])
    unfinished = new_pad(family, players=["Dora", "Beto"])

    def change(own, *_):
        own.members[1].name, own.members[2].active = "Alberto", False
        own.members += [
            FamilyMember(name=name, number=3 + at) for at, name in enumerate(["Chelo", "Dora", "Beto"])
        ]

    family.edit(change)
    enter(family, old, "score", player=2, round=0, score=0)
    for player in (0, 1):
        enter(family, unfinished, "score", player=player, round=0, score=player)
    assert counts(family) == {
        "Ana": (1, 0),
        "Alberto": (2, 0),
        "Chelo": (0, 0),
        "Dora": (1, 1),
        "Beto": (0, 0),
    }
    assert [(each["member"], each["active"]) for each in standings(family)["all_time"][:2]] == [
        (2, False),
        (4, True),
    ]


@on_sqlite
def test_a_member_counts_once_under_two_spellings_and_by_her_own_name_first(client):
    family = Garcias(client)
    family.edit(lambda own, *_: own.members[1].also.append("Alberto"))
    new_pad(family, [0, 5, 9], players=["Alberto", "Beto", "Ana"])
    new_pad(family, [0, 5], players=["Alberto", "Ana"])
    assert counts(family)["Beto"] == (2, 1)


@on_sqlite
def test_partners_and_those_who_tie_all_win_and_neither_is_ahead_of_the_other(client):
    family = Garcias(client)
    pairs = {"game": "dominoes", "options": {"teams": True, "target": 50}}
    new_pad(family, [60, 10, 60, 10], players=["Ana", "Beto", "Chelo", "Zoe"], **pairs)
    new_pad(family, [4, 4], options={"rounds": 1, "ties": "shared"})
    assert counts(family) == {"Ana": (2, 2), "Beto": (2, 1), "Chelo": (1, 1)}
    assert standings(family, "dominoes")["ahead"] == {"0": {"1": 1}, "2": {"1": 1}}
    assert standings(family)["ahead"] == {}
    assert [(kind, value, names) for kind, _of, value, names in records(family, "dominoes")] == [
        ("biggest-win", 50, ["Ana", "Chelo"]),
        ("best-round", 60, ["Ana", "Chelo"]),
    ]


@on_sqlite
def test_a_game_that_is_stopped_counts_after_one_round_and_a_leaver_neither_wins_nor_sets_a_record(client):
    family = Garcias(client)
    enter(family, new_pad(family), "stop", after=0)
    assert family.look()["wins"]["latest"] == family.look()["wins"]["pads"] == []
    pad = new_pad(
        family,
        [5, 9, 0],
        [5, 9, None],
        players=["Ana", "Beto", "Chelo"],
        options={},
        stays=[{}, {}, {"left": 1}],
    )
    enter(family, pad, "stop", after=2)
    assert counts(family) == {"Ana": (1, 1), "Beto": (1, 0), "Chelo": (1, 0)}
    assert records(family)[0] == ("lowest-game", "2 rounds · Standard · Double-12", 10, ["Ana"])


def test_a_forgotten_name_is_on_no_pad_and_no_undo_brings_it_back(client):
    family = Garcias(client, ["Ana", "Beto"])
    as_guest = new_pad(family, [9, 0], players=["Ana", "Xóchitl"])
    family.edit(
        lambda own, *_: own.members.append(
            FamilyMember(name="Xochitl", number=2, devices=[Device(keys=[hashed("hers")])])
        )
    )
    hers, renamed = (new_pad(family, [9, 1], players=["Ana", "xochitl"]) for _pad in range(2))
    enter(family, renamed, "rename", player=1, name="Beto")

    assert client.delete(f"{family.path}/members/2", headers=bearer("hers")).status_code == 204
    with client.app.state.documents.reading() as transaction:
        stored = str(transaction.children(family.id, "pad"))
    assert "chitl" not in stored + family.get().text + family.get("/results.csv").text
    assert [ok(family.get(pad))["players"][1]["name"] for pad in (as_guest, hers, renamed)] == [
        "#2",
        "#2",
        "Beto",
    ]
    enter(family, hers, "score", player=0, round=0, score=8)
    assert ("Somebody", 1) in [(each["name"], each["won"]) for each in standings(family)["all_time"]]
