import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen


def test_renaming_onto_another_member_asks_first_and_a_tick_follows_the_name(arrive):
    organiser = arrive(PHONE)
    page, club = organiser.page, organiser.ask("POST", "/api/clubs", {"title": "Los Martes"})["club"]
    path = f"/api/clubs/{club}"
    organiser.ask("POST", f"{path}/changes", {"change": {"do": "add", "names": ["Jose", "Pepe", "Rosa"]}})
    organiser.visit(f"/club/{club}")
    page.get_by_text("Jose").click()
    organiser.press("Edit the roster")

    def rename(name, into):
        page.get_by_role("listitem").filter(has_text=name).get_by_text("Change the name").click()
        page.get_by_label("Name", exact=True).fill(into)
        organiser.press("Save")

    rename("Jose", "José")
    expect(page.get_by_role("dialog", name="Change the name")).to_have_count(0)
    rename("Pepe", "jose")
    expect(page.get_by_text("The club already has a member called José.")).to_be_visible()
    check_screen(organiser)
    organiser.press("No, go back")
    assert len(organiser.ask("GET", path)["roster"]) == 3
    organiser.press("Save")
    organiser.press("Yes, merge them")
    expect(organiser.button("“Pepe” is somebody else")).to_be_visible()
    expect(page.get_by_role("dialog", name="Change the name")).to_have_count(0)
    organiser.press("Close")
    expect(page.get_by_text("Start a night with 1 player")).to_be_visible()


@pytest.mark.slow
def test_a_month_of_daily_nights_fits_across_the_paper(arrive):
    organiser = arrive((700, 950))  # a letter or A4 page, less its margins
    club = organiser.ask("POST", "/api/clubs", {"title": "Every day"})["club"]
    nights = [{"day": f"2026-12-{day:02}", "title": "Dominoes"} for day in range(1, 32)]
    people = [{"name": f"Guadalupe Hernández {number}", "came": [True] * 31} for number in range(40)]
    month = {"month": "2026-12", "nights": nights, "people": people}
    organiser.page.route("**/api/clubs/*/attendance?*", lambda route: route.fulfill(json=[month]))
    organiser.visit(f"/club/{club}/attendance")
    organiser.page.emulate_media(media="print")
    total = organiser.page.get_by_role("cell", name="1240").bounding_box()
    assert total["x"] + total["width"] <= 700
