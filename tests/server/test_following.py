"""Nights and clubs are worked out once a version, from what has changed, and come out as from nothing."""

import asyncio
import random
import threading
from contextlib import contextmanager

import httpx
import pytest
from anyio.to_thread import current_default_thread_limiter
from fastapi.testclient import TestClient
from pydantic_core import to_jsonable_python

from sobremesa.club import seasons
from sobremesa.club.caching import Cache
from sobremesa.club.club import Club as StoredClub
from sobremesa.club.nights import loaded
from sobremesa.club.nights import view as night_view
from sobremesa.club.nights.night import Night
from sobremesa.club.ratings import skill
from sobremesa.storage.database import Database
from sobremesa.storage.documents import Stamp
from sobremesa.web import documents, shared_views
from sobremesa.words import Voice, _
from sobremesa.words.catalogue import catalogue
from tests.server.apps import new_app
from tests.server.clubs import Club
from tests.server.seats import BASE, ok
from tests.support.loops import run_async
from tests.support.spies import spy

NAMES = ["Ana", "Luis", "Rosa", "Memo", "Chuy", "Helen", "Walter", "Pepe", "José"]


def change_something(chance, club, night):
    """Ask for any change that a table, a night or a club can make. Some are refused."""
    pad, person, seat = chance.choice(night.pads or ["none"]), chance.randrange(6), chance.randrange(3)
    name, other = chance.sample(NAMES, 2)
    changes = [
        *[lambda: night.enter(pad, "close", round=chance.randrange(2), winner=seat, score=person)] * 5,
        lambda: night.enter(pad, "score", round=0, player=seat, score=chance.choice([None, 3, 40])),
        lambda: night.enter(pad, "undo"),
        lambda: night.do("totals", pad=pad, totals=chance.choice([None, chance.sample(range(9), 3)])),
        lambda: night.do("seat", how=chance.choice(["standing", "final"])),
        lambda: night.do("unseat"),
        lambda: night.do("screen", pad=pad, on=chance.random() < 0.5),
        lambda: night.do("last-round", on=chance.random() < 0.5),
        lambda: night.do("leave", person=person, back=chance.random() < 0.5),
        lambda: night.do("swap", person=person, other=seat),
        lambda: night.do("add", name=name, table=1),
        lambda: night.do("rename", person=person, name=name),
        lambda: night.do("set", finished=chance.random() < 0.5),
        lambda: club.do("merge", name=name, into=chance.choice([other, f"{name} G."])),
        lambda: club.do("part", name=name),
        lambda: club.do("season", title=name),
    ]
    answer = chance.choice(changes)()
    assert answer.status_code < 500
    return answer.is_success


def from_nothing(client, club, night):
    """The night's view and the club's, with nothing taken from any cache."""
    with pytest.MonkeyPatch.context() as patch, client.app.state.documents.reading() as transaction:
        patch.setattr(Cache, "get", lambda self, key, source, compute, weigh=None: compute())
        patch.setattr(skill, "_updated", skill._updated.__wrapped__)
        stored, nights = StoredClub.load_copy(transaction, club.id), seasons.nights_of(transaction, club.id)
        views = (
            night_view.view(transaction, transaction.find(night.id)),
            seasons.view(stored, nights, Voice("en")),
        )
    return to_jsonable_python(views)


def check_random_changes(client, seed, steps):
    chance, club = random.Random(seed), Club(client)
    nights, made = [club.night(*chance.sample(NAMES, 6), size=3, rounds=2) for _night in range(3)], 0
    for _step in range(steps):
        made += change_something(chance, club, night := chance.choice(nights))
        for shown, right in zip([night.look(), club.look()], from_nothing(client, club, night), strict=True):
            right.update(right.pop("private"))  # the organiser is asking
            assert {key: shown[key] for key in right} == right
    assert made > steps / 3


@pytest.mark.slow
def test_after_any_changes_a_night_and_its_club_are_as_if_worked_out_from_nothing(quick):
    check_random_changes(quick, seed=1, steps=40)


@pytest.mark.slow
def test_the_same_holds_for_other_changes_on_both_databases(client):
    check_random_changes(client, seed=2, steps=45)


def test_ratings_carried_from_night_to_night_are_those_of_all_the_tables_in_order(quick):
    club, orders = Club(quick), [random.Random(seed).sample(NAMES, 4) for seed in range(4)]
    first, *_later = [club.played(*order) for order in orders]
    club.look()
    first.score(first.pads[0], 50)
    orders[0][:2] = orders[0][1::-1]
    tables = [skill.Ranking([[order[at]], [order[at + 1]]], [1, 2]) for order in orders for at in (0, 2)]
    assert {line["name"]: line["rating"] for line in club.look()["leaderboards"][0]["lines"]} == {
        name: ratings[-1].number for name, ratings in skill.rate(tables).items()
    }


def test_a_score_has_one_pad_one_night_and_one_table_worked_out_again(quick, monkeypatch):
    club = Club(quick)
    *_earlier, night = [club.played(*NAMES[first : first + 6]) for first in range(3)]
    pad = night.pads[-1]
    skill._updated.cache_clear()
    club.look()

    watched = [
        spy(monkeypatch, *each)
        for each in [
            (loaded, "table_result"),
            (seasons, "summarise"),
            (seasons, "rate"),
            (skill, "_teams"),
        ]
    ]
    parsed = spy(monkeypatch, Night, "model_validate_json")
    night.score(pad, 50)
    for _follower in range(2):
        club.look(), night.look()
    assert [each.call_count for each in [*watched, parsed]] == [1, 1, 1, 1, 0]


def test_a_crowd_waits_for_one_thread_and_one_compression(quick, monkeypatch):
    night = Club(quick).night("Ana", "Luis")
    night.score(night.pads[0], 5, 9)
    encoded = spy(monkeypatch, shared_views, "_encoded")

    async def crowd():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(quick.app), base_url=BASE) as phones:
            return await asyncio.gather(*(phones.get(f"{night.path}?after=1") for _phone in range(60)))

    assert {ok(each)["standings"][0]["points"] for each in quick.portal.call(crowd)} == {12}
    assert encoded.call_count == 1


def test_those_who_wait_for_a_view_take_no_thread_and_none_gets_one_older_than_it_saw():
    stamps, begun, go_on = [Stamp(1, 0)], threading.Event(), threading.Event()

    def read():
        stamp = stamps[-1]
        begun.set()
        assert go_on.wait(30)
        return stamp, {}

    async def follow():
        def ask(stamp):
            return asyncio.create_task(shared_views.shared_view(read, stamp, read))

        first = ask(stamps[0])
        await asyncio.to_thread(begun.wait, 30)
        stamps.extend([Stamp(2, 0), Stamp(3, 0)])
        later = [ask(stamp) for stamp in stamps[1:] * 50]
        await asyncio.sleep(0)
        threads = current_default_thread_limiter().borrowed_tokens
        go_on.set()
        views = await asyncio.gather(*later)
        return (
            threads,
            (await first).stamp.version,
            {view.stamp.version for view in views},
            set(map(id, views)),
        )

    threads, first, later, copies = run_async(follow())
    assert (threads, first, later, len(copies)) == (1, 1, {3}, 1)


def test_a_shared_view_still_says_who_holds_it_in_the_readers_language_and_encoding(quick):
    club, stranger = Club(quick), TestClient(quick.app, base_url=BASE)
    club.played("Ana", "Luis")
    for who, language, encoding, holds, title in [
        (quick, "en", "gzip", True, "Mexican Train"),
        (stranger, "en", "gzip", False, "Mexican Train"),
        (stranger, "es", "identity", False, "Tren Mexicano"),
        (quick, "es", "identity", True, "Tren Mexicano"),
    ]:
        answer = who.get(club.path, headers={"accept-language": language, "accept-encoding": encoding})
        assert answer.headers.get("content-encoding", "identity") == encoding
        assert (ok(answer)["holds"], ok(answer)["leaderboards"][0]["title"].title()) == (holds, title)


def test_a_follower_never_holds_one_connection_while_it_waits_for_another(quick, monkeypatch):
    club, store, held, held_when_asked = Club(quick), quick.app.state.documents, [], []
    night, reading = club.night("Ana", "Luis"), store.reading

    @contextmanager
    def counted():
        with reading() as transaction:
            held.append(transaction)
            yield transaction
            held.pop()

    monkeypatch.setattr(store, "reading", counted)
    monkeypatch.setattr(documents, "language_of", lambda request: held_when_asked.append(len(held)) or "en")
    for path in [f"/api/pads/{night.pads[0]}", club.path, f"{night.path}/standings.csv"]:
        assert quick.get(path).is_success
    assert held_when_asked == [0, 0, 0]


def test_a_night_made_again_with_a_deleted_ones_id_is_not_taken_for_it(quick):
    def make(title):
        body = {"id": "a long and random id of the client's", "title": title, "names": ["Ana", "Luis"]}
        return ok(quick.get(f"/api/nights/{ok(quick.post('/api/nights', json=body))['night']}"))

    old = make("Tuesday")
    assert quick.delete(f"/api/papers/{old['id']}").is_success
    assert quick.get(f"/api/nights/{old['id']}?after={old['version']}").status_code == 404
    assert make("Friday") == {**old, "title": "Friday", "date": pytest.approx(old["date"], abs=600)}


def test_a_view_is_of_one_moment_though_its_pads_are_deleted_while_it_is_read(client):
    night = Club(client).night("Ana", "Luis")
    with client.app.state.documents.reading() as transaction:
        document = transaction.find(night.id)
        ok(night.do("unseat"))
        assert len(night_view.view(transaction, document)["games"][0]["tables"]) == 1
    assert night.look()["games"] == []


def test_spanish_is_parsed_before_a_crowds_first_requests(tmp_path):
    catalogue.cache_clear()
    with TestClient(new_app(Database.in_folder(tmp_path)), base_url=BASE):
        parsed = catalogue.cache_info().misses
        assert Voice("es").say(_("Close")) == "Cerrar"
        assert catalogue.cache_info().misses == parsed
