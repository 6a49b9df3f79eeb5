"""Subscriptions, and push services that refuse or hang."""

import time
from contextlib import closing
from pathlib import Path

import pytest

from sobremesa.club.families.push import sender
from sobremesa.club.families.push.subscription import Subscription, service_of
from sobremesa.storage.backup import back_up
from sobremesa.storage.database import SQLite
from sobremesa.web.address import Address
from tests.families.families import bearer
from tests.families.notified import HOUR, MINUTE
from tests.families.push_service import session_to
from tests.server.apps import new_sqlite_file
from tests.server.seats import ok
from tests.support.server import eventually, free_port

APPLE = "web.push.apple.com"


@pytest.fixture
def address(tmp_path):
    """One kind of database is enough here."""
    return f"sqlite:///{new_sqlite_file(tmp_path)}"


def test_only_the_browsers_services_are_known():
    known = {
        "https://fcm.googleapis.com/fcm/send/a:b-c": "Google",
        "https://web.push.apple.com/QAb": "Apple",
        "https://updates.push.services.mozilla.com/wpush/v2/gA": "Mozilla",
        "https://wns2-by3p.notify.windows.com/w/?token=B%2b": "Microsoft",
    }
    assert {each: service_of(each) for each in known} == known
    others = [
        *(
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com/a\n",
        ),
        *("https://fcm.googleapis.com@example.org/a", "https://me@fcm.googleapis.com/a"),
        *("https://fcm.googleapis.com.example.org/a", "https://storage.googleapis.com/a"),
        *("https://example.org\\.push.apple.com/a", "https://example.org/.push.apple.com/a"),
        *("https://example.org#.push.apple.com/a", "https://notpush.apple.com/a", "https://localhost/a", ""),
    ]
    assert list(filter(service_of, others)) == []


def test_a_bad_subscription_is_refused_with_its_cause(notified):
    phone = notified.service.new_phone()
    for change, code in [
        ({"endpoint": "https://example.org/a"}, "unknown-push-service"),
        ({"zone": "../Mars"}, "bad-zone"),
        ({"keys": {**phone.subscription["keys"], "p256dh": "B" * 87}}, "bad-subscription"),
        ({"keys": {**phone.subscription["keys"], "auth": "ñ"}}, "bad-subscription"),
        ({"member": 0}, "not-a-member"),
    ]:
        assert notified.subscribe(1, phone, **change).json()["code"] == code
    assert notified.reachable() == []
    assert notified.client.get(f"{notified.path}/notifications").json()["code"] == "not-a-member"


def test_a_stored_subscription_to_another_host_is_dropped_unsent(notified):
    phone = notified.service.new_phone("example.org")
    stored = Subscription(**phone.subscription, origin="", language="en", zone="UTC", zone_since=0)
    assert notified.notifier.sender.send(stored, {}, HOUR, None).result() == "gone"
    assert phone.requests == []


def test_a_shared_tablet_is_turned_on_and_off_for_each_member_and_a_visit_changes_nothing(notified):
    notified.edit(lambda family, *_: family.members[2].devices.extend(family.members[1].devices))
    tablet = notified.phone(1)
    notified.subscribe(1, tablet, member=2)
    version = notified.look()["version"]
    notified.subscribe(1, tablet, member=2)
    assert (notified.reachable(), notified.look()["version"]) == ([1, 2], version)
    notified.client.delete(f"{notified.path}/notifications?member=1", headers=bearer(notified.tokens[1]))
    assert ok(notified.get("/notifications", 1))["members"] == [2]
    notified.table(1, 2, start="host")
    notified.after()
    assert tablet.read() == ["Chelo, there's a seat for you in a game of Mexican Train."]


@pytest.mark.parametrize(
    ("status", "kept", "tries"), [(404, 0, 1), (410, 0, 1), (403, 1, 1), (307, 1, 1), (503, 1, 2)]
)
def test_only_a_dead_subscription_is_dropped_and_only_a_passing_refusal_tried_again(
    notified, status, kept, tries
):
    phone = notified.phone(1)
    phone.status = status
    notified.betos_turn()
    notified.after()
    phone.status = 201
    for later in (2 * MINUTE, 10 * MINUTE, HOUR):
        notified.after(later)
    assert (len(notified.reachable()), len(phone.requests)) == (kept, tries)


def test_a_turn_is_told_once_the_server_has_the_internet_again(notified):
    phone, closed = notified.phone(1), free_port()
    working, notified.notifier.sender.new_session = (
        notified.notifier.sender.new_session,
        lambda: session_to(closed),
    )
    notified.betos_turn()
    notified.after()
    notified.notifier.sender.new_session = working
    notified.after(10 * MINUTE)
    assert len(phone.read()) == 1


def test_a_service_that_hangs_holds_up_no_move_no_other_service_and_no_shutdown(notified, monkeypatch):
    monkeypatch.setattr(sender, "SECONDS_FOR_AN_ANSWER", 1000)
    betos, chelos = notified.phone(1, APPLE), notified.phone(2)
    betos.status = None
    tables = [notified.betos_turn() for _table in range(sender.THREADS_FOR_A_SERVICE + 1)]
    notified.notifier.send_due(time.time() + MINUTE)
    eventually(lambda: len(betos.requests) == sender.THREADS_FOR_A_SERVICE)
    notified.move(tables[0], 1)
    assert notified.remind(notified.table(2, start="host")) is None
    eventually(lambda: chelos.messages)
    with notified.notifier.running():
        pass
    assert not any(each.done() for each in notified.notifier.sending[0].outcomes.values())


def test_what_may_have_arrived_is_not_sent_again(notified, monkeypatch):
    monkeypatch.setattr(sender, "SECONDS_FOR_AN_ANSWER", 0.05)
    phone = notified.phone(1)
    phone.status = None
    notified.betos_turn()
    notified.after()
    notified.after(HOUR)
    assert (len(eventually(lambda: phone.requests)), notified.reachable()) == (1, [1])


def test_the_subject_is_the_servers_public_address_and_never_one_that_apple_refuses(notified):
    phone, state = notified.phone(1, APPLE), notified.client.app.state
    for url in ("https://mesa.example.org:8443", "https://kitchen.local", "https://192.168.1.9", None):
        notified.table(1, start="host")
        state.fixed_address = Address(public_url=url)
        notified.after()
    assert [each["sub"] for each in phone.requests] == ["https://mesa.example.org", *[f"https://{APPLE}"] * 3]
    assert phone.messages[0]["url"].startswith("https://mesa.example.org:8443/t/")


def test_a_removed_member_is_told_nothing_more(notified):
    phone = notified.phone(1)
    notified.betos_turn()
    ok(notified.post("/changes", change={"do": "remove", "member": 1}))
    notified.after()
    with notified.client.app.state.documents.reading() as transaction:
        assert phone.path not in transaction.text(notified.id, "family")
    assert phone.requests == []


def test_the_key_is_random_and_is_in_a_backup(database, tmp_path):
    key = sender.Sender(database).public_key()
    back_up(Path(database.name), tmp_path / "copy")
    (tmp_path / "other").mkdir()
    for file, is_same in (tmp_path / "copy", True), (new_sqlite_file(tmp_path / "other"), False):
        with closing(SQLite(file)) as other:
            assert (sender.Sender(other).public_key() == key) == is_same
