"""Takes the README's pictures."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.guest import DESKTOP, Guest
from tests.support import chromium
from tests.support.server import Server

DOCS = Path(__file__).resolve().parents[1] / "docs"


def in_mid_round(guest: Guest, arrange: str) -> None:
    while True:
        guest.open_table()
        if all(guest.take_a_turn() for _turn in range(5)) and guest.next() == "tile":
            break
    with guest.page.expect_response("**/rack*"):
        guest.press(arrange)
    guest.page.locator(".piece.playable").first.click()


def with_four_arms(guest: Guest) -> None:
    while True:
        guest.open_table(game="dominoes", rulebook="all-fives")
        while guest.next() != "results":
            arms = guest.snapshot()["view"]["arms"].values()
            if guest.next() == "tile" and sum(map(bool, arms)) == 4 and sum(map(len, arms)) > 11:
                return
            guest.take_a_turn()


def with_a_card_to_take(guest: Guest) -> None:
    while True:
        guest.open_table(game="conquian", seats=["person", "steady"])
        while guest.next() != "results":
            view = guest.snapshot()["view"]
            if view["ways"] and all(view["tables"]) and len(view["hand"]) > 4 and len(view["dead"]) > 4:
                return
            guest.take_a_turn()


def with_beans_on_two_boards(guest: Guest) -> None:
    guest.open_table(game="loteria", seats=["person"], options={"boards": 2})
    for _card in range(14):
        guest.command("moves", move="next")
    guest.command("settings", call_every=12)
    guest.page.reload()
    guest.press("Catch up")
    guest.page.mouse.move(0, 0)
    guest.page.wait_for_load_state("networkidle")


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data, Server(data) as server:
        browser = chromium.launch(playwright)
        wide = Guest(browser, server, DESKTOP)
        in_mid_round(wide, "Arrange for me")
        wide.page.screenshot(path=DOCS / "table.jpg", quality=85)
        with_four_arms(wide)
        wide.page.screenshot(path=DOCS / "dominoes.jpg", quality=85)
        with_a_card_to_take(wide)
        wide.page.screenshot(path=DOCS / "conquian.jpg", quality=85)
        with_beans_on_two_boards(wide)
        wide.page.screenshot(path=DOCS / "loteria.jpg", quality=85)
        phone = Guest(browser, server, (390, 844), locale="es-MX", color_scheme="dark")
        in_mid_round(phone, "Armar mi tren")
        phone.page.screenshot(path=DOCS / "phone.jpg", quality=90)


if __name__ == "__main__":
    main()
