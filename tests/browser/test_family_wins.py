"""A family's game at the real table, from its page to its standings."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen


@pytest.mark.slow
def test_a_pad_is_started_with_partners_counts_when_it_ends_and_is_struck_out(arrive):
    ana = arrive(PHONE)
    page, names = ana.page, ["Ana", "<b>Beto", "Chelo", "Dora"]
    id = ana.ask("POST", "/api/families", {"title": "Los García", "names": names})["family"]
    rules = {"do": "rules", "game": "dominoes", "rules": {"options": {"teams": True, "target": 50}}}
    ana.ask("POST", f"/api/families/{id}/changes", {"change": rules})
    ana.visit(f"/family/{id}")
    ana.press("Start a game")
    ana.press("Keep score at the real table")
    ana.press("<b>Beto", exact=True)
    page.get_by_role("link", name="Back to the family").click()
    page.get_by_role("link", name="Carry on").click()
    page.wait_for_url("**/pad/*")
    entry = {"do": "close", "round": 0, "winner": 0, "score": 60}
    ana.ask("POST", f"/api/pads/{page.url.rpartition('/')[2]}/entries", {"entry": entry})
    expect(page.locator(".family-wins")).to_contain_text("Ana 1, <b>Beto 1, Chelo 0, Dora 0")

    page.get_by_role("link", name="Back to the family").click()
    expect(page.locator(".wins .leads")).to_have_text(["1Ana11", "1<b>Beto11"])
    expect(page.locator(".rivals tbody tr")).to_have_text(["Chelo10", "Dora10"])
    check_screen(ana)
    ana.press("All the games")
    ana.press("Don't count it")
    expect(ana.button("Count it", exact=True)).to_be_visible()
    expect(page.locator(".wins .ranking")).to_have_count(0)
