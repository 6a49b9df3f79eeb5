from types import SimpleNamespace

from sobremesa.club.families import devices
from sobremesa.club.families.family import Family
from sobremesa.web.address import Address
from tests.families.devices import Tablet, change
from tests.families.families import Garcias, bearer
from tests.server.seats import ok, refused


def knock(tablet, member=1):
    return tablet.ask("POST", "/knocks", member=member)


def test_a_member_lets_in_the_device_that_shows_the_same_number(client):
    family = Garcias(client)
    hers, another = Tablet(family), Tablet(family)
    token = ok(knock(hers))["token"]
    ok(knock(another))
    waiting = hers.look()
    assert (waiting["mine"], waiting["knocks"], "members" in waiting) == ([], [], False)
    ids = {each["check"]: each["id"] for each in ok(family.get("/notices", by=2))["knocks"]}
    id = ids.pop(waiting["knock"]["check"])
    assert refused(hers.ask("POST", "/answers", knock=id, let_in=True)) == (403, "not-a-member")
    ok(family.post("/answers", by=2, knock=id, let_in=True))
    assert refused(family.post("/answers", knock=id, let_in=True)) == (409, "no-such-knock")
    assert ok(family.post("/answers", knock=ids.popitem()[1], let_in=False))["knocks"] == []
    assert hers.look()["mine"] == ok(client.get(family.path, headers=bearer(token)))["mine"] == [1]
    assert (another.look()["mine"], another.look()["knock"]) == ([], None)
    [notice] = family.look(by=1)["notices"]
    assert notice["text"] == "Beto, Chelo let another device in as you."


def test_the_owner_lets_somebody_in_and_she_is_told(client):
    family, path = Garcias(client), "/api/computer/knocks"
    ok(knock(hers := Tablet(family)))
    client.app.state.computer = SimpleNamespace(choices=SimpleNamespace(secret="hush"), address=Address())
    asking = {"family": family.id, "knock": family.look()["knocks"][0]["id"]}
    assert refused(client.get(path)) == refused(client.post(path, json=asking)) == (403, "not-owner")
    check = hers.look()["knock"]["check"]
    client.post("/api/owner", json={"secret": "hush"})
    [waiting] = ok(client.get(path))
    assert (waiting["title"], waiting["name"], waiting["check"]) == ("Los García", "Beto", check)
    assert client.post(path, json=asking).status_code == 204
    assert (ok(client.get(path)), hers.look()["mine"]) == ([], [1])
    [notice] = family.look(by=1)["notices"]
    assert notice["text"] == "Beto, whoever runs Sobremesa let another device in as you."


def test_a_device_cannot_let_itself_in_as_somebody_else(quick):
    family = Garcias(quick)
    tablet = Tablet(family, 2)
    ok(knock(tablet))
    [waiting] = family.look()["knocks"]
    assert refused(tablet.ask("POST", "/answers", knock=waiting["id"], let_in=True)) == (403, "own-knock")


def test_knocks_crowd_out_nothing_and_run_out(quick, monkeypatch):
    family = Garcias(quick)

    def requests():
        with quick.app.state.documents.reading() as transaction:
            return Family.document(transaction, family.id).requests

    before, tablets = requests(), [Tablet(family) for _tablet in range(devices.MOST_KNOCKS_FROM_AN_ADDRESS)]
    for tablet in tablets * 2:
        ok(knock(tablet))
    assert refused(knock(Tablet(family))) == (429, "too-many-knocks")
    assert (len(waiting := family.look()["knocks"]), requests()) == (len(tablets), before)
    monkeypatch.setattr(devices, "SECONDS_TO_KNOCK", 0)
    assert refused(family.post("/answers", knock=waiting[0]["id"], let_in=True)) == (409, "no-such-knock")
    ok(knock(Tablet(family)))


def test_a_knock_for_somebody_who_is_then_removed_lapses(quick):
    family = Garcias(quick)
    ok(knock(Tablet(family)))
    assert ok(change(family, do="remove", member=1))["knocks"] == []
