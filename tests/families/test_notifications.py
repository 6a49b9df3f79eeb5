"""What members are notified of, and when."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from sobremesa.club.families.preferences import Weekly
from sobremesa.club.families.push import notifier, quiet_hours
from sobremesa.club.families.push.notifier import Notifier
from sobremesa.storage.schema import pushes
from sobremesa.tables.runtime.store import TableStore
from tests.families.devices import Tablet
from tests.families.families import bearer, on_sqlite
from tests.families.notified import HOUR, MINUTE, zone_where_it_is
from tests.families.push_service import session_to
from tests.server.seats import Seat, ok
from tests.support.server import eventually

SHORT = {"game": "dominoes", "options": {}}
TURN = "Beto, it's your turn in Mexican Train."
SEAT = "Beto, there's a seat for you in a game of Dominoes."


@on_sqlite
def test_a_turn_is_told_in_her_language_with_nothing_hidden(notified):
    phone, table = notified.phone(1, language="es"), notified.betos_turn()
    notified.after()
    id = table.split("/")[-1]
    words = "Beto, te toca en Tren Mexicano."
    assert phone.messages == [{"title": "Los García", "body": words, "url": f"/t/{id}", "tag": f"{id} 1"}]


@on_sqlite
def test_each_turn_is_told_once_however_many_moves_it_has(notified):
    phone, table = notified.phone(1), notified.betos_turn()
    turns = []
    while not (len(turns) > 1 and max(turns) > 1):
        turns.append(0)
        while ok(notified.get(table))["view"]["waiting"] == [1]:
            notified.after()
            notified.move(table, 1)
            turns[-1] += 1
        assert phone.read() == [TURN]
        while ok(notified.get(table))["view"]["waiting"] == [0]:
            notified.move(table, 0)


def test_she_is_told_only_once_she_has_stopped_looking(notified):
    phone, table = notified.phone(1), notified.betos_turn()
    notified.after(10)
    notified.notifier.note_looking(table.split("/")[-1], [f"member:{notified.id}:1"], time.time() + MINUTE)
    notified.post(f"{table}/looking", 0)  # which says nothing of him
    notified.after(MINUTE + 10)
    assert phone.read() == []
    notified.after(MINUTE + 30)
    assert phone.read() == [TURN]


@on_sqlite
def test_the_server_sends_by_itself(notified, monkeypatch):
    monkeypatch.setattr(notifier, "SECONDS_BETWEEN_POLLS", 0.01)
    for module in ("club.families.push.notifier", "storage.pushes"):
        monkeypatch.setattr(f"sobremesa.{module}.SECONDS_OF_GRACE", 0)
    phone = notified.phone(1)
    notified.betos_turn()
    with notified.notifier.running():
        assert eventually(phone.read) == [TURN]


@on_sqlite
def test_a_turn_that_she_has_played_is_not_told(notified):
    phone, table = notified.phone(1), notified.betos_turn()
    while notified.awaited(table) == 1:
        notified.move(table, 1)
    notified.after()
    assert phone.read() == []


def test_other_processes_and_restarts_tell_a_turn_once_and_sign_with_one_key(notified, database):
    phone, state = notified.phone(1), notified.client.app.state
    notified.betos_turn()
    others = [Notifier(state.documents, TableStore(database), lambda: None) for _process in range(4)]
    for other in others:
        other.sender.new_session = lambda: session_to(notified.service.port)
    with ThreadPoolExecutor() as pool:
        keys = set(pool.map(lambda other: other.sender.public_key(), others))
        list(pool.map(lambda other: other.send_due(time.time() + MINUTE), others))
    notified.after()
    assert sum(len(other.sending) for other in others) == 1
    assert eventually(phone.read) == [TURN]
    assert keys == {phone.requests[0]["key"]} == {ok(notified.get("/notifications"))["key"]}
    for other in others:
        other.sender.close()


def test_a_reminder_and_a_turn_share_one_notification(notified):
    phone, table = notified.phone(1), notified.betos_turn()
    assert [notified.remind(table, by=2) for _press in range(5)] == [None, *["told"] * 4]
    notified.after()
    assert phone.read() == ["Beto, Chelo is waiting for you in Mexican Train."]
    table = notified.betos_turn()
    notified.after()
    assert (notified.remind(table), phone.read()) == ("told", [TURN])
    assert (notified.remind(table, 0, by=1), notified.remind(table, 9)) == ("not-awaited", "unreachable")
    assert notified.client.post(f"{table}/reminders", json={"seat": 1}).json()["code"] == "not-a-member"


@on_sqlite
def test_those_who_are_seated_are_invited_once_and_again_to_a_rematch(notified):
    anas, betos = notified.phone(0), notified.phone(1)
    table = notified.table(1, start="host", **SHORT)
    notified.after()
    notified.after(HOUR)
    assert (anas.read(), betos.read()) == ([], [SEAT])
    ok(notified.post(f"{table}/ready", round=0))
    ok(notified.post(f"{table}/settings", last_round=True))
    notified.finish(table, 0, 1)
    rematch = ok(notified.post(f"{table}/rematch"))["table"]
    notified.after()
    assert [each["url"] for each in betos.messages] == [f"/t/{rematch}"]
    assert (anas.read(), betos.read()) == ([], [SEAT])


@on_sqlite
def test_she_is_told_when_the_next_round_waits_for_her(notified):
    phone, table = notified.phone(1), notified.table(1, **SHORT)
    notified.finish(table, 0, 1)
    notified.after()
    assert phone.read() == []
    ok(notified.post(f"{table}/ready", round=1))
    notified.after()
    assert phone.read() == ["Beto, the next round of Dominoes is waiting for you."]


def test_only_a_table_that_others_wait_at_has_pushes_and_loteria_has_no_turns(notified, database):
    Seat.open(notified.client, "easy")
    notified.table(seats=["person", "easy"])
    notified.table(1, game="loteria", options={})
    with database.reading() as connection:
        assert [topic.split()[1] for topic in connection.scalars(select(pushes.c.topic))] == ["invitation"]


@on_sqlite
def test_the_night_is_kept_and_a_turn_that_is_still_hers_is_told_in_the_morning(notified):
    phone, table = notified.phone(1, hour=2), notified.betos_turn()
    notified.after()
    assert (notified.remind(table), phone.read()) == ("quiet-hours", [])
    notified.after(7 * HOUR)
    assert phone.read() == [TURN]
    assert 11 * HOUR < phone.requests[0]["ttl"] <= 13 * HOUR, "it is past 9, and night falls at 22"


@on_sqlite
def test_her_clock_travels_with_her(notified):
    phone = notified.phone(1)
    notified.subscribe(1, phone, hour=2)
    notified.betos_turn()
    notified.after()
    assert phone.read() == []


@pytest.mark.parametrize(
    ("now", "ends"),
    [
        ("2027-03-13 12:59", None),
        ("2027-03-13 13:00", "2027-03-14 03:00"),
        ("2027-03-14 03:00", None),
        ("2027-03-14 12:00", "2027-03-15 02:00"),  # the clocks have gone forward
    ],
)
def test_the_day_is_from_8_to_22_on_her_own_clock(now, ends):
    now, ends = (
        each and datetime.fromisoformat(each).replace(tzinfo=UTC).timestamp() for each in (now, ends)
    )
    assert quiet_hours.day_ends_at("America/New_York", now) == ends


def test_a_notice_waits_for_the_morning_and_is_then_forgotten(notified, database):
    phone = notified.phone(1, hour=2, language="es")
    Tablet(notified, 1)
    notified.after()
    assert phone.read() == []
    notified.after(7 * HOUR)
    assert phone.read() == ["Beto, tu enlace privado se abrió en otro aparato."]
    with database.reading() as connection:
        assert connection.execute(select(pushes)).all() == []


@on_sqlite
def test_a_held_notice_goes_to_no_device_that_has_seen_it_or_turned_notifications_off(notified):
    phones = [notified.phone(by, hour=2) for by in (1, 2)]
    Tablet(notified, 1, 2)
    notified.client.delete(f"{notified.path}/notifications", headers=bearer(notified.tokens[1]))
    ok(notified.post("/seen", by=2, notice=1))
    notified.after(7 * HOUR)
    assert [phone.read() for phone in phones] == [[], []]


@on_sqlite
def test_a_phone_that_is_shut_out_is_told_that_and_nothing_later(notified):
    old = notified.phone(1)
    ok(notified.post("/replacements", whose=1))
    new = notified.service.new_phone("fcm.googleapis.com")
    assert (
        Tablet(notified, 1)
        .ask("PUT", "/notifications", **new.subscription, zone=zone_where_it_is(12))
        .is_success
    )
    Tablet(notified, 1)
    notified.after()
    assert old.read() == ["Beto, your private link was replaced by Ana."]
    assert "Beto, your private link was opened on another device." in new.read()


def test_the_weekly_time_is_told_each_week_and_no_longer_once_it_has_moved(notified):
    phone, zone = notified.phone(1), zone_where_it_is(12)

    def move_to(clock):
        weekly = {"day": datetime.now(ZoneInfo(zone)).weekday(), "time": clock, "zone": zone}
        ok(notified.post("/changes", change={"do": "weekly", "weekly": weekly}))
        return Weekly(**weekly).next_after(time.time()).timestamp() - time.time() + MINUTE

    old, new = move_to("15:00"), move_to("17:00")
    notified.after(old)
    assert phone.read() == []
    for later in (new, new + MINUTE, new + 7 * 24 * HOUR):
        notified.after(later)
    assert phone.read() == ["Beto, it's time for this week's games."] * 2
    assert phone.requests[0]["ttl"] < HOUR
