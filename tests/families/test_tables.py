"""Making a family at a table, and what is different at a family's tables."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from sobremesa.club.families import from_table
from sobremesa.club.families.family import Device
from sobremesa.storage.database import Unavailable
from sobremesa.tables.keys import hashed, new_key
from tests.families.devices import Tablet, change
from tests.families.families import Garcias
from tests.server.seats import SHORT, Seat, ok, play_match, refused


def seated(snapshot):
    return [(seat["name"], seat["member"]) for seat in snapshot["seats"]]


def test_the_people_at_a_table_become_members_on_their_own_devices(client):
    host = Seat.open(client, "person", "person", "person", companions=[{"name": "ána"}, {}])
    tablet = dict(client.cookies)
    client.cookies.clear()
    luis = host.invite()
    assert client.post(f"{host.path}/family", json={}).status_code == 401
    with ThreadPoolExecutor() as pool:
        [id] = set(pool.map(lambda _press: ok(luis.post("family"))["family"], range(3)))
    assert ok(host.post("family"))["family"] == host.look()["family"] == id
    assert seated(host.look()) == [("Ana", 1), ("ána (2)", 2), ("Player 3", 3), ("Luis", 0)]

    now = ok(client.get(f"/api/families/{id}/now"))
    assert (now["title"], now["mine"], len(now["games"])) == ("Luis's family", [0], 1)
    assert now["rules"]["mexican-train"]["options"] == SHORT
    client.cookies = tablet
    assert ok(client.get(f"/api/families/{id}/now"))["mine"] == [1, 2, 3]
    assert ok(client.get(f"{host.path}?seat=2"))["view"]["hand"]


def test_a_family_made_at_the_results_has_the_game_and_its_rematch_even_after_a_failure(client, monkeypatch):
    host = Seat.open(client, "person", options={**SHORT, "rounds": 1})
    client.cookies.clear()
    luis = host.invite()
    play_match(host, luis)
    rematch = Seat(client, host.post("rematch"))
    with monkeypatch.context() as patch:
        patch.setattr(from_table, "adopt", Mock(side_effect=Unavailable(OSError())))
        assert host.post("family").status_code == 503
    id = ok(luis.post("family"))["family"]
    assert (rematch.look()["family"], seated(rematch.look())) == (id, [("Ana", 0), ("Luis", 1)])
    assert Seat(client, luis.post("rematch")).table == rematch.table
    assert [member["played"] for member in ok(client.get(f"/api/families/{id}"))["members"]] == [1, 1]


def test_a_familys_table_is_never_rated(client):
    family = Garcias(client)
    for answer in (
        family.post("/api/tables", game="dominoes", family=family.id, rated=True),
        family.post(f"{family.table(1, start='host')}/settings", rated=True),
        Seat.open(client, "easy", rated=True).post("family"),
    ):
        assert refused(answer) == (409, "cannot-be-rated")
        assert "family" in answer.json()["detail"]


def test_a_member_sits_as_herself_once_and_a_guest_as_a_guest(client):
    family = Garcias(client)
    table = family.table(friends=True)
    assert refused(family.post(f"{table}/seats", by=1, member=2)) == (403, "not-a-member")
    assert ok(family.post(f"{table}/seats", by=1))["seat"] == 1
    assert ok(family.post(f"{table}/seats", by=1, member=1))["seat"] == 1
    ok(family.post(f"{table}/seats", by=2, name="Pepe"))
    ok(client.post(f"{table}/seats", json={"name": "Chelo"}))
    assert seated(ok(client.get(table))) == [("Ana", 0), ("Beto", 1), ("Pepe", None), ("Chelo", None)]


def test_a_members_seat_has_the_rosters_name_and_no_link(client):
    family = Garcias(client)
    table = family.table(1)
    assert refused(family.post(f"{table}/settings", name="Anita")) == (409, "members-name")
    assert refused(family.post(f"{table}/links", seat=1)) == (409, "members-seat")
    ok(family.post("/changes", change={"do": "rename", "member": 1, "name": "Roberto"}))
    family.get("/now")
    assert seated(ok(client.get(table))) == [("Ana", 0), ("Roberto", 1)]


def test_a_member_starts_without_a_host_who_has_not_come(client):
    family = Garcias(client)
    table = family.table(1, friends=True)
    guest = Seat(client, client.post(f"{table}/seats", json={"name": "Pepe"}))
    assert refused(guest.post("host", seat=2)) == (409, "host-is-here")
    ok(family.post(f"{table}/host", by=1, seat=1))
    assert ok(family.post(f"{table}/ready", by=1, round=0))["view"]


def test_a_rematch_takes_a_seats_token_and_keeps_no_seat_for_somebody_removed(client):
    family = Garcias(client)
    table = family.table(1, 2, options=SHORT | {"rounds": 1})
    seat = Seat(client, family.post(f"{table}/seats", by=1, member=1))
    family.finish(table, 0, 1, 2)
    family.edit(lambda stored, *_: setattr(stored.members[2], "active", False))
    rematch = Seat(client, seat.post("rematch")).look()
    assert (rematch["family"], seated(rematch)) == (family.id, [("Ana", 0), ("Beto", 1)])


def test_the_seat_tokens_of_somebody_shut_out_reach_no_rematch_even_meanwhile(quick, monkeypatch):
    family, logs = Garcias(quick), quick.app.state.store.logs
    table, held_by = family.table(1, 2, options=SHORT | {"rounds": 1}), logs.held_by
    seats = [Seat(quick, family.post(f"{table}/seats", by=by, member=by)) for by in (1, 2)]
    family.finish(table, 0, 1, 2)

    def slip_in(keys, in_play):
        listed = held_by(keys, in_play)
        if not in_play:
            seats.append(Seat(quick, seats[0].post("rematch")))
        return listed

    with monkeypatch.context() as patch:
        patch.setattr(logs, "held_by", slip_in)
        ok(family.post("/replacements", whose=1))
    ok(change(family, do="remove", member=2))
    assert [refused(seat.post("rematch")) for seat in seats] == [(403, "not-your-seat")] * 3


def test_one_tablet_deletes_a_finished_table_of_its_members_whose_result_stays(quick):
    family = Garcias(quick)
    family.finish(table := family.table(1, options=SHORT | {"rounds": 1}), 0, 1)
    assert Tablet(family, 0, 1).ask("DELETE", table).status_code == 204
    assert (family.get(table).status_code, family.look()["members"][1]["played"]) == (404, 1)


def test_members_on_one_tablet_answer_together_and_leave_one_at_a_time(client):
    family = Garcias(client)
    key = new_key()

    def share(stored, document, transaction):
        for member in stored.members[:2]:
            member.devices.append(Device(keys=[hashed(key)]))

    family.edit(share)
    table = family.table(1)
    client.cookies = {"sobremesa": key}
    assert client.post(f"{table}/here?seat=0", json={}).status_code == 204
    assert {person for person, _at in client.app.state.store.presences.read(table[-16:])} == {1, 2}
    assert refused(client.delete(table)) == (409, "several-seats")
    assert client.delete(f"{table}?seat=0").status_code == 204
    assert [seat["member"] for seat in ok(family.get(table, by=1))["seats"]] == [None, 1]
