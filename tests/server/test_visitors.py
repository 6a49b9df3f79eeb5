import gzip
import json

import pytest

from tests.server.seats import Seat, ok, pair, refused
from tests.support.matches import short_record


def test_every_visit_renews_the_cookie_for_a_year(client):
    first, second = (client.get("/").headers["set-cookie"] for _visit in range(2))
    assert first == second
    assert all(part in first for part in ("Max-Age=31622400", "HttpOnly", "SameSite=lax"))


def test_a_private_link_restores_games_and_settings_and_takes_nothing_away(client):
    mine = Seat.open(client, "easy").table
    ok(client.patch("/api/me/settings", json={"theme": "dark"}))
    link, home = ok(client.post("/api/me/link")), dict(client.cookies)
    client.cookies.clear()
    theirs = Seat.open(client, "easy").table
    assert refused(client.post("/api/me/restore", json={"keys": ["x" * 43]})) == (404, "no-such-link")
    assert client.post("/api/me/restore", json=link).status_code == 204
    page = client.get("/").text
    assert (mine in page, theirs in page, 'data-theme="dark"' in page) == (True, True, True)
    client.cookies = home
    assert theirs not in client.get("/").text


def test_changing_one_setting_leaves_the_others(client):
    client.patch("/api/me/settings", json={"size": "large"})
    assert ok(client.patch("/api/me/settings", json={"sound": False}))["size"] == "large"
    assert refused(client.patch("/api/me/settings", json={"size": "huge"})) == (422, "bad-request")


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("fr,en;q=0.5,es;q=0.7", "es"),
        ("en-GB,es", "en"),
        ("es;q=0", "en"),
        ("*;;", "en"),
    ],
)
def test_the_language_follows_the_browser(client, header, language):
    assert f'<html lang="{language}"' in client.get("/", headers={"Accept-Language": header}).text


def test_a_chosen_language_is_used_for_errors_too(client):
    _seat, other = pair(client)
    client.patch("/api/me/settings", json={"language": "es"})
    assert other.post("moves", move="draw").json()["detail"].startswith("Le toca a ")


def test_a_name_stays_text_in_pages(client):
    name = "</script><b>Ana"
    seat = Seat.open(client, "person", name=name, companions=[{"name": name}])
    client.patch("/api/me/settings", json={"name": name})
    for path in ("/", "/matches", f"/t/{seat.table}", f"/t/{seat.table}/replay"):
        assert "Ana" in client.get(path).text
        assert "<b>Ana" not in client.get(path).text


def test_the_rules_page_is_written_from_the_options_in_force(client):
    def rules(**setup):
        return client.get(f"/t/{Seat.open(client, **setup).table}/rules").text

    boxed, monkey = rules(rulebook="boxed"), rules(rulebook="monkey")
    assert all(
        words in boxed for words in ("double-9", "dealt 4 tiles", "you draw two", "double blank is worth 50")
    )
    assert "the Monkey Train from your second turn" in monkey
    assert ("marker goes on" in boxed, "marker goes on" in monkey) == (True, False)


def test_the_form_keeps_the_wishes_that_suit_the_table(client):
    wishes = {"seats": 10, "options": {"set": 9, "hand": 40, "rounds": 3, "draws": "per-turn"}}
    assert ok(client.post("/api/games/mexican-train/form", json=wishes))["options"] == {
        "set": 15,
        "rounds": 3,
    }


def test_a_record_file_has_a_face_up_view_for_every_step(client):
    record = short_record()
    content = gzip.compress(json.dumps(record).encode("utf-16"))
    views = ok(client.post("/api/replays?round=1", content=content))["views"]
    assert [view["moves"] for view in views] == [record["rounds"][1]["moves"][:n] for n in range(len(views))]
    assert (sorted(views[0]["hands"][0]), views[-1]["over"]) == (
        sorted(record["rounds"][1]["hands"][0]),
        True,
    )
    assert refused(client.post("/api/replays", content=b"{")) == (422, "cut-short")
