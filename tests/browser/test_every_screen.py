"""Each screen is accessible, in each theme and language."""

from itertools import product

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.deals import HANDS
from tests.browser.guest import DESKTOP, PHONE
from tests.browser.screen_checks import check_screen
from tests.browser.stacked import stack
from tests.support.server import PLAIN_HTTP, eventually


def finish_the_round_undrawn(guest):
    """Plays seat 0 through the API, and then comes back to the table."""
    table, path = guest.table, f"/api/tables/{guest.table}"
    guest.visit("/healthz")

    def view_once_the_bots_have_moved():
        view = guest.ask("GET", f"{path}?seat=0")["view"]
        return view["waiting"] in ([], [0]) and view

    while (view := eventually(view_once_the_bots_have_moved))["waiting"]:
        guest.ask("POST", f"{path}/moves?seat=0", {"move": view["legal"][0]})
    guest.go_to(table)


# Each of these visits some screens in turn, whatever the language.


def before_a_table(guest, server):
    page = guest.page
    guest.visit("/")
    yield
    page.locator("[data-settings]").click()
    yield
    for path in (
        "/new/mexican-train#people",
        "/about/mexican-train",
        "/replay",
        "/restore",
        "/join",
        "/t/nowhere",
    ):
        guest.visit(path)
        page.wait_for_load_state("networkidle")
        yield


def through_a_match(guest, server):
    page = guest.page
    stack(guest, server, HANDS, seats=["person", "person"], last_tile=1, names=["Ana", "Luis"])
    yield
    stack(guest, server, ["9-5 5-4", "9-2 6-0"], moves="0:9-5>0 1:9-2>1", rounds=2)
    guest.piece("5-4").click()
    yield
    for button in ("scores", "menu"):
        page.locator(f'#buttons [data-key="{button}"]').click()
        yield
        page.keyboard.press("Escape")
    guest.play_the_round()
    yield
    page.locator("#actions .primary").click()
    expect(page.locator(".board")).to_be_visible()
    table = guest.table
    finish_the_round_undrawn(guest)
    expect(page.locator(".winner")).to_be_visible()
    yield
    for path in (f"/t/{table}/replay", f"/t/{table}/rules", "/matches", "/"):
        guest.visit(path)
        page.wait_for_load_state("networkidle")
        yield


def lesson_and_lobby(guest, server):
    page = guest.page
    guest.open_table(guided=True)
    yield
    guest.open_table(friends=True, seats=["person"], name="Ana")
    httpx.post(f"{server.url}/api/tables/{guest.table}/seats", json={"name": "Luis"}, **PLAIN_HTTP)
    expect(page.locator(".seats li")).to_have_count(2)
    yield
    page.locator('#buttons [data-key="talk"]').click()
    yield
    guest.visit(f"/t/{guest.table}/screen")
    expect(page.locator(".invitation")).to_be_visible()
    yield


LOOKS = {
    "phone-spanish": (PHONE, {"theme": "light", "language": "es"}),
    "phone-largest-contrast": (PHONE, {"theme": "contrast", "size": "largest"}),
    "desktop-dark": (DESKTOP, {"theme": "dark"}),
}
QUICK = through_a_match, "phone-spanish"


@pytest.mark.parametrize(
    ("screens", "look"),
    [
        case if case == QUICK else pytest.param(*case, marks=pytest.mark.slow)
        for case in product([before_a_table, through_a_match, lesson_and_lobby], LOOKS)
    ],
)
def test_axe_finds_nothing_and_every_target_is_large_and_in_reach(arrive, server, screens, look):
    size, settings = LOOKS[look]
    guest = arrive(size)
    guest.prefer(**settings)
    for _screen in screens(guest, server):
        check_screen(guest)
