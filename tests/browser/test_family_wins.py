"""A family's results on its pages: a pad's, a table's and its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen
from tests.support.server import eventually


@pytest.mark.slow
def test_a_pad_is_started_with_partners_counts_when_it_ends_and_is_struck_out(arrive):
    ana = arrive(PHONE)
    page, names = ana.page, ["Ana", "<b>Beto", "Chelo", "Dora"]
    id = ana.ask("POST", "/api/families", {"title": "Los García", "names": names})["family"]
    rules = {"do": "rules", "game": "dominoes", "rules": {"options": {"teams": True, "target": 50}}}
    ana.ask("POST", f"/api/families/{id}/changes", {"change": rules})
    ana.visit(f"/family/{id}")
    ana.press("Start a game")
    page.get_by_label("Ana's partner").select_option("<b>Beto")
    ana.press("Keep score at the real table")
    page.get_by_role("link", name="Back to the family").click()
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_url("**/pad/*")
    entry = {"do": "close", "round": 0, "winner": 0, "score": 60}
    ana.ask("POST", f"/api/pads/{page.url.rpartition('/')[2]}/entries", {"entry": entry})
    ana.glance()
    expect(page.locator(".family-wins")).to_contain_text("Ana 1, <b>Beto 1, Chelo 0, Dora 0")

    page.get_by_role("link", name="Back to the family").click()
    expect(page.locator(".wins .leads")).to_have_text(["1Ana11", "1<b>Beto11"])
    expect(page.locator(".rivals tbody tr")).to_have_text(["Chelo10", "Dora10"])
    check_screen(ana)
    ana.press("All the games")
    ana.press("Don't count it")
    expect(ana.button("Count it", exact=True)).to_be_visible()
    expect(page.locator(".wins .ranking")).to_have_count(0)


@pytest.mark.slow
def test_the_tally_in_the_lobby_gains_the_game_that_ends_without_a_reload(guest):
    id = guest.ask("POST", "/api/families", {"title": "Los García", "names": ["Ana", "Beto"]})["family"]
    pad = {"family": id, "players": ["Beto"], "options": {"rounds": 1}, "scores": [[0]]}
    guest.ask("POST", "/api/pads", pad)
    options = {"set": 9, "hand": 1, "rounds": 1}
    table = guest.open_table(family=id, options=options, seats=["person", *["greedy"] * 3], friends=True)
    expect(guest.page.locator(".family-wins")).to_have_text(re.compile(r"Beto\s1$"))
    guest.ask("POST", f"/api/tables/{table}/ready?seat=0", {"round": 0})

    def her_turn_or_the_end():
        view = guest.snapshot()["view"]
        return view["waiting"] in ([], [0]) and view

    while not (view := eventually(her_turn_or_the_end))["over"]:
        guest.ask("POST", f"/api/tables/{table}/moves?seat=0", {"move": view["legal"][0]})
    expect(guest.page.locator(".results .family-wins")).to_contain_text(f"Ana {view['winners'].count(0)}")
