import pytest
from playwright.sync_api import expect

from tests.browser.guest import DESKTOP, PHONE
from tests.browser.screen_checks import check_screen

NAMES = ["Ana", "<b>Luis</b>", "Rosa", "Memo", "Chuy", "Helen", "Walter"]


@pytest.mark.slow
def test_a_night_from_the_list_of_names_to_the_big_screen(arrive):
    organiser, screen = arrive(PHONE), arrive(DESKTOP)
    page = organiser.page
    organiser.visit("/nights")
    page.get_by_label("Who is playing?").fill("\n".join(NAMES))
    page.reload()
    organiser.press("Start the club night")
    organiser.press("Seat game 1")
    page.get_by_label("In the order of the list").check()
    organiser.press("Seat them")

    page.get_by_role("region", name="Table 1").get_by_role("button", name="Type totals").click()
    page.keyboard.type("45\n12\n88\n61\n")
    expect(page.get_by_text("Tables finished: 1 of 2")).to_be_visible()
    check_screen(organiser)
    organiser.press("Call the last round")
    page.get_by_role("dialog").get_by_role("button", name="Call the last round").click()
    expect(page.get_by_text("Last round!")).to_be_visible()
    screen.follow(f"{page.url}/screen")
    expect(screen.page.get_by_text("Last round!")).to_be_visible()
    expect(screen.page.locator(".standing.first bdi")).to_have_text("<b>Luis</b>")

    organiser.press("Play on screen")
    screen.follow(page.get_by_label("The link", exact=True).input_value())
    screen.press("We all play on this device")
    screen.page.wait_for_url("**/t/*")
    expect(screen.page.locator(".board")).to_contain_text("Walter")
    table = screen.table
    screen.leave()  # drawing each move takes time
    path = f"/api/tables/{table}"
    view = screen.ask("GET", f"{path}?seat=0")["view"]
    while view["waiting"]:
        if (seat := view["waiting"][0]) == view["seat"]:
            view = screen.ask("POST", f"{path}/moves?seat={seat}", {"move": view["legal"][0]})["view"]
        else:
            view = screen.ask("GET", f"{path}?seat={seat}")["view"]
    screen.go_to(table)
    screen.page.get_by_role("link", name="Tables and standings").click()
    expect(screen.page.get_by_text("Tables finished: 2 of 2")).to_be_visible()

    organiser.prefer(language="es", size="largest")
    page.reload()
    page.get_by_label("Posiciones").check()
    assert page.get_by_role("rowheader").first.bounding_box()["width"] > 90
