"""What a rematch takes over from the table before it, and what it does not."""

import json
import re

import pytest

from tests.server.seats import Seat, ok, play_match, refused

pytestmark = pytest.mark.parametrize("address", ["sqlite"], indirect=True)

QUICK = {"hand": 1, "rounds": 1}


def gather(client, *names, **setup):
    """Ana and her guests, each with a `cookie` of their own, once the first round is dealt."""
    seats = []
    for name in ["Ana", *names]:
        client.cookies.clear()
        seats.append(seats[0].invite(name) if seats else Seat.open(client, friends=True, **setup))
        seats[-1].cookie = client.cookies["sobremesa"]
    ok(seats[0].post("ready", round=0))
    return seats


def again(seat):
    return Seat(seat.client, seat.post("rematch"))


def names(seat):
    return [chair["name"] for chair in seat.look()["seats"]]


def page_data(client, table, cookie):
    html = client.get(f"/t/{table}", headers={"Cookie": f"sobremesa={cookie}"}).text
    return json.loads(re.search('id="boot">(.*?)</script>', html)[1])["data"]


def move_seat(seat):
    link = ok(seat.post("links", seat=seat.seat))["link"]
    seat.client.cookies.clear()
    moved = seat.invite(None, link=link)
    moved.cookie = seat.client.cookies["sobremesa"]
    return moved


def test_a_rematch_has_only_the_real_changes_and_hides_the_hands(client):
    [ana] = gather(client, options={**QUICK, "set": 12}, face_up=True)
    play_match(ana)
    assert ana.look()["face_up"]
    now = again(ana).look()
    assert (now["wishes"], now["face_up"], now["friends"]) == (QUICK, False, True)
    assert not Seat(client, ana.post("practice", round=0)).look()["face_up"]


def test_a_bot_in_a_leavers_place_is_marked_and_neither_is_at_the_rematch(client):
    ana, luis = gather(client, "Luis", options=QUICK)
    assert luis.ask("DELETE").status_code == 204
    assert [(each["name"], each["departed"]) for each in ana.look()["seats"]] == [
        ("Ana", False),
        ("Luis", True),
    ]
    play_match(ana)
    rematch = again(ana)
    assert (names(rematch), rematch.look()["friends"]) == (["Ana"], True)


def test_whoever_takes_over_from_the_bot_is_not_marked(client):
    ana, luis = gather(client, "Luis", options={}, pace="slow")
    luis.ask("DELETE")
    assert ana.invite("Rosa", seat=1).look()["seats"][1]["departed"] is False


def test_pairs_stay_as_they_were_when_somebody_has_left(client):
    ana, luis, rosa, beto = gather(
        client, "Luis", "Rosa", "Beto", game="dominoes", rulebook="parejas", options={}
    )
    ok(ana.post("settings", last_round=True))
    play_match(ana, luis, rosa, beto)
    luis.ask("DELETE")
    assert names(again(ana)) == ["Ana", None, "Rosa", "Beto"]


def test_leaving_frees_a_seat_at_the_rematch_unless_it_has_been_taken(client):
    ana, luis, rosa = gather(client, "Luis", "Rosa", options=QUICK)
    play_match(ana, luis, rosa)
    rematch = again(rosa)
    luis.ask("DELETE"), rosa.ask("DELETE")
    assert names(rematch) == ["Ana", "Rosa"]


@pytest.mark.parametrize("opened_first", [False, True])
def test_a_seat_that_has_moved_is_on_its_new_device_at_the_rematch(client, opened_first):
    ana, luis = gather(client, "Luis", options=QUICK)
    play_match(ana, luis)
    if opened_first:
        again(ana)
    phone, rematch = move_seat(luis), again(ana)
    assert [page_data(client, rematch.table, each.cookie)["mine"] for each in (luis, phone)] == [[], [1]]
    assert again(phone).seat == 1


@pytest.mark.slow
def test_the_old_device_does_not_get_back_a_seat_that_moved_at_the_rematch(client):
    ana, luis = gather(client, "Luis", options=QUICK)
    play_match(ana, luis)
    phone = move_seat(again(luis))
    assert refused(luis.post("rematch")) == (403, "not-your-seat")
    assert phone.look()["seat"] == 1


@pytest.mark.slow
def test_mutes_are_kept_under_one_name_for_a_table_and_its_rematches(client):
    ana, luis = gather(client, "Luis", options=QUICK)
    play_match(ana, luis)
    first, second, other = (
        page_data(client, each.table, ana.cookie)["series"] for each in (ana, again(ana), Seat.open(client))
    )
    assert first == second != other
