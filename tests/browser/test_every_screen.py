"""Each screen is accessible, in each theme and language."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.deals import HANDS
from tests.browser.guest import DESKTOP, PHONE
from tests.browser.screen_checks import check_screen
from tests.browser.stacked import stack
from tests.support.server import eventually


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


def screens(guest, server):
    """Visits each screen in turn, whatever the language."""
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
    guest.open_table(guided=True)
    yield
    guest.open_table(friends=True, seats=["person"], name="Ana")
    httpx.post(f"{server.url}/api/tables/{guest.table}/seats", json={"name": "Luis"}, trust_env=False)
    expect(page.locator(".seats li")).to_have_count(2)
    yield
    page.locator('#buttons [data-key="talk"]').click()
    yield
    guest.visit(f"/t/{guest.table}/screen")
    expect(page.locator(".invitation")).to_be_visible()
    yield


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        (PHONE, {"theme": "light", "language": "es"}),
        pytest.param(PHONE, {"theme": "contrast", "size": "largest"}, marks=pytest.mark.slow),
        pytest.param(DESKTOP, {"theme": "dark"}, marks=pytest.mark.slow),
    ],
    ids=["phone-spanish", "phone-largest-contrast", "desktop-dark"],
)
def test_axe_finds_nothing_and_every_target_is_large_and_in_reach(arrive, server, size, settings):
    guest = arrive(size)
    guest.prefer(**settings)
    for _screen in screens(guest, server):
        check_screen(guest)
