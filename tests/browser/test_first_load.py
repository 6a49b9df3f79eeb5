"""What a page makes a browser fetch."""

import json
import re

import httpx
import pytest


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mexican-train", "dominoes", "conquian", "loteria"])
def test_the_first_load_of_a_table_is_small_and_all_our_own(arrive, server, game):
    guest = arrive(locale="es-MX", url=f"http://localhost:{server.port}")  # where nothing is in the cache
    table = guest.ask("POST", "/api/tables", {"game": game, "seats": ["person", "easy", "easy"]})["table"]
    asked = set()
    guest.page.on("request", lambda request: asked.add(request.url))
    guest.go_to(table)
    guest.page.wait_for_load_state("networkidle")
    assert all(url.startswith(guest.url) for url in asked)
    asked = {url for url in asked if "/loteria/cards/" not in url}  # those are fetched once, and kept
    size = sum(len(guest.context.request.get(url, headers={"Accept-Language": "es"}).body()) for url in asked)
    print(f"{game}: {size / 1000:.0f} KB")
    assert 100_000 < size < 350_000  # even before compression


def test_a_page_carries_only_its_own_words_and_the_pictures_are_kept(server):
    with httpx.Client(base_url=server.url, headers={"Accept-Language": "es"}, trust_env=False) as client:

        def carries(path):
            boot = re.search('id="boot">(.*?)</script>', client.get(path).text)[1]
            return [text in json.loads(boot)["words"] for text in ("Close", "Cards not yet seen", "Catch up")]

        def table(game):
            setup = {"game": game, "seats": ["person", "person"]}
            return "/t/" + client.post("/api/tables", json=setup).json()["table"]

        assert carries("/") == [True, False, False]
        assert carries(table("conquian")) == [True, True, False]
        assert carries(table("loteria")) == [True, False, True]
        assert carries("/replay")[:2] == [True, True]
        assert client.get("/static/loteria/cards/1.svg").headers["cache-control"].startswith("max-age=")
