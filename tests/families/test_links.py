import pytest
from starlette.websockets import WebSocketDisconnect

from sobremesa.club.families import devices
from sobremesa.club.families.family import MOST_DEVICES
from sobremesa.club.families.follow_ups import follow_up_all
from sobremesa.tables.keys import new_key
from sobremesa.web.address import Address
from sobremesa.web.routes.families import changes
from tests.families.devices import Tablet, key_of
from tests.families.families import Garcias, bearer
from tests.server.seats import BASE, ok, refused

OPENED = "Beto, your private link was opened on another device."


def test_a_link_makes_a_device_hers_with_her_seats_and_settings_and_nothing_else(client):
    family = Garcias(client)
    table, old = family.table(1), Tablet(family, 1)
    old.settings(size="largest", portrait="owl", name="Roberto", choices={"dominoes": {}})
    own = ok(old.ask("POST", "/api/tables", game="dominoes"))["table"]
    new = Tablet(family, 1)
    assert ok(new.ask("GET", f"{table}?seat=1"))["view"]["hand"]
    taken = new.settings()
    assert [taken[each] for each in ("size", "portrait", "name", "choices")] == ["largest", "owl", None, {}]
    assert new.ask("GET", f"/api/tables/{own}?seat=0").status_code == 403


def test_a_links_key_is_no_token_and_reaches_only_her_and_the_organiser(quick):
    family = Garcias(quick)
    key = key_of(family, 1)
    assert key_of(family, 1, by=1) == key
    assert refused(family.get("/members/1/link", by=2)) == (403, "not-organiser")
    assert refused(quick.get(f"{family.path}/members/1/link", headers=bearer(key))) == (403, "not-a-member")
    assert key not in family.get().text
    assert refused(Tablet(family).ask("POST", "/devices", key="ñ" + key)) == (404, "no-such-link")


def test_each_device_is_told_of_a_new_one_and_none_can_dismiss_that_for_another(quick):
    family = Garcias(quick)
    first = Tablet(family, 1)
    assert first.notices() == []
    second = Tablet(family, 1, 1)  # opening it twice is one arrival
    assert first.notices() == [OPENED]
    assert second.notices() == [OPENED], "she may have had no device when the first came in"
    assert ok(second.ask("POST", "/seen", notice=99))["notices"] == []
    assert first.notices() == [OPENED]
    Tablet(family, 1)
    assert second.notices() == [OPENED]


def test_a_retry_whose_cookie_was_lost_is_the_same_device(quick):
    family = Garcias(quick)
    body, tries = {"key": key_of(family, 1), "id": new_key()}, [Tablet(family), Tablet(family)]
    [token] = {ok(each.ask("POST", "/devices", **body))["token"] for each in tries}
    assert tries[1].look()["mine"] == ok(quick.get(family.path, headers=bearer(token)))["mine"] == [1]
    assert len(family.look(by=1)["notices"]) == 1


def test_the_browsers_own_private_link_does_not_bring_a_device_in_unnoticed(quick):
    family = Garcias(quick)
    old = Tablet(family, 1)
    Tablet(family).ask("POST", "/api/me/restore", keys=ok(old.ask("POST", "/api/me/link"))["keys"])
    assert old.notices() == [OPENED]


def test_a_tablet_is_shared_only_when_asked_and_its_settings_are_nobodys(quick):
    family = Garcias(quick)
    tablet = Tablet(family, 1)
    tablet.settings(size="large")
    Tablet(family, 2).settings(size="largest")
    assert refused(tablet.ask("POST", "/devices", key=key_of(family, 2))) == (409, "device-in-use")
    ok(tablet.ask("POST", "/devices", key=key_of(family, 2), share=True))
    assert tablet.settings(portrait="owl")["size"] == "large"
    seen = ok(tablet.ask("POST", "/changes", member=2, change={"do": "face", "portrait": "turtle"}))
    assert (seen["mine"], [each["portrait"] for each in seen["members"]]) == ([1, 2], [None, None, "turtle"])
    for _try in range(2):
        assert tablet.ask("DELETE", "/members/1/device").status_code == 204
    assert tablet.look()["mine"] == [2]


def test_a_face_that_does_not_exist_keeps_nobody_from_being_seated(quick):
    family = Garcias(quick)
    Tablet(family, 1).settings(colour="plaid", portrait="dragon")
    assert family.table(1)


def test_replacing_a_link_shuts_out_her_devices_and_their_sockets_at_once(client):
    family = Garcias(client)
    table, old, key = family.table(1), Tablet(family, 1), key_of(family, 1)
    assert refused(family.post("/replacements", by=2, whose=1)) == (403, "not-organiser")
    with client.websocket_connect(f"{BASE.replace('http', 'ws')}{table}/live") as socket:
        socket.send_json({"token": family.tokens[1]})
        assert socket.receive_json()["view"]["hand"]
        ok(family.post("/replacements", whose=1))
        assert socket.receive_json()["code"] == "not-your-seat"
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()
    seen = old.look()
    assert (seen["mine"], [each["why"] for each in seen["shut_out"]], seen["holds"]) == (
        [],
        ["replaced"],
        False,
    )
    assert refused(old.ask("POST", "/devices", key=key)) == (404, "no-such-link")
    new = Tablet(family, 1)
    assert ok(new.ask("GET", f"{table}?seat=1"))["view"]["hand"]
    assert new.notices()[-1] == "Beto, your private link was replaced by Ana."


def test_seat_tokens_go_with_the_link_even_if_the_server_is_killed_in_between(client, monkeypatch):
    family = Garcias(client)
    seat = ok(family.post("/api/tables", by=1, game="dominoes", family=family.id))
    with monkeypatch.context() as killed:
        killed.setattr(changes, "follow_up", lambda *_: None)
        ok(family.post("/replacements", whose=1))
    follow_up_all(client.app.state.documents, client.app.state.store)
    assert client.get(f"/api/tables/{seat['table']}", headers=bearer(seat["token"])).status_code == 403


def test_the_organiser_who_replaces_her_own_link_keeps_the_device_in_her_hand(quick):
    family = Garcias(quick)
    other = Tablet(family, 0)
    seen = ok(family.post("/replacements", whose=0))
    assert (seen["mine"], seen["notices"], other.look()["mine"]) == ([0], [], [])


def test_the_family_remembers_the_address_at_which_each_link_was_sent(quick, monkeypatch):
    family = Garcias(quick)
    ok(family.post("/sent", whose=1))
    monkeypatch.setattr(quick.app.state, "fixed_address", Address(public_url="https://new.example"))
    Tablet(family, 2)
    assert [each["address"] for each in family.look()["members"]] == [None, BASE, "https://new.example"]


def test_the_home_screen_starts_with_the_links_of_the_devices_own_members(quick):
    family = Garcias(quick)
    own, strangers = (Tablet(family, *members).ask("GET", "/manifest.json") for members in ([1, 2], []))
    assert own.json()["start_url"] == f"/family/{family.id}#home.{key_of(family, 1)}.{key_of(family, 2)}"
    assert own.headers["cache-control"] == "no-store"
    assert strangers.json()["start_url"] == f"/family/{family.id}"


def test_the_routes_of_other_documents_know_no_family(quick):
    family = Garcias(quick)
    tablet, path = Tablet(family, 1), f"/api/papers/{family.id}"
    answers = [
        tablet.ask("POST", f"{path}/link"),
        tablet.ask("GET", f"{path}/qr.svg?private=true"),
        tablet.ask("DELETE", path),
        Tablet(family).ask("POST", f"{path}/holders", key=family.tokens[0]),
    ]
    assert [each.status_code for each in answers] == [404] * 4


def test_a_new_device_takes_the_place_of_her_oldest(quick):
    family = Garcias(quick)
    tablets = [Tablet(family, 1) for _tablet in range(MOST_DEVICES + 1)]
    assert [each.look()["mine"] for each in tablets[:2]] == [[], [1]]


def test_a_device_is_in_only_so_many_families(quick, monkeypatch):
    monkeypatch.setattr(devices, "MOST_FAMILIES", 1)
    tablet, other = Tablet(Garcias(quick), 1, 2), Garcias(quick)
    for answer in (
        tablet.ask("POST", f"{other.path}/devices", key=key_of(other, 1)),
        tablet.ask("POST", "/api/families", title="More", names=["Beto"]),
    ):
        assert refused(answer) == (429, "too-many-families")


def test_her_phone_is_notified_of_a_new_device_and_even_of_being_shut_out(notified):
    phone = notified.phone(1)
    Tablet(notified, 1)
    ok(notified.post("/replacements", whose=1))
    notified.after()
    assert sorted(phone.read()) == [OPENED, "Beto, your private link was replaced by Ana."]
    assert notified.reachable() == []
