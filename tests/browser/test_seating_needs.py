import pytest
from playwright.sync_api import expect

from tests.browser.guest import TABLET


@pytest.mark.slow
def test_a_need_that_cannot_be_met_is_explained_to_the_organiser_and_kept_off_paper_and_screen(arrive):
    organiser = arrive(TABLET)
    page, setup = organiser.page, {"title": "Tuesday", "names": ["Walt", *"BCDEFGH"]}
    night = organiser.ask("POST", "/api/nights", setup)["night"]
    organiser.ask("POST", f"/api/nights/{night}/changes", {"change": {"do": "seat", "how": "standing"}})
    organiser.visit(f"/night/{night}")
    organiser.press("Walt")
    organiser.press("Seating needs")
    page.get_by_label("Stays at one table").select_option(label="Table 4")
    page.get_by_label("Never at a table with").select_option(label="B")
    organiser.press("Save", exact=True)
    expect(page.locator(".unmet li")).to_have_text(
        [
            "Walt needs to stay at table 4, but this game has no table 4.",
            "Walt shouldn't be at a table with B.",
        ]
    )
    page.emulate_media(media="print")
    expect(page.locator(".unmet")).to_be_hidden()
    for where in "screen", "print/seating":
        organiser.visit(f"/night/{night}/{where}")
        expect(page.locator("body")).to_contain_text("Find your table")
        assert "table 4" not in page.inner_text("body").lower()
