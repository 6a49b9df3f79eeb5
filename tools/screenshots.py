"""Takes the pictures of the README and of the games' pages."""

import tempfile
from itertools import count
from pathlib import Path

from playwright.sync_api import sync_playwright

from sobremesa import Match, bot
from tests.browser.guest import DESKTOP, Guest
from tests.browser.stacked import stack
from tests.support import chromium
from tests.support.server import Server

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures"


def in_mid_round(guest: Guest, arrange: str) -> None:
    while True:
        guest.open_table()
        if all(guest.take_a_turn() for _turn in range(5)) and guest.next() == "tile":
            break
    with guest.page.expect_response("**/rack*"):
        guest.press(arrange)
    guest.page.locator(".piece.playable").first.click()


def around_the_hub(guest: Guest, server: Server) -> None:
    """A seeded round between `steady` bots, at the reader's first choice once every train is long."""
    options = {"first_engine": 9, "rounds": 1, "engine": "set-aside"}
    for seed in count():
        match, player = Match("mexican-train", 4, options=options, seed=seed), bot("steady", seed=seed)
        while match.waiting and not (len(match.legal(0)) > 1 and len(match.view(0)["moves"]) > 44):
            match.play(match.waiting[0], player.choose(match.view(match.waiting[0])))
        played = match.record()["rounds"][0]
        if match.waiting and played["first"] == 0 and min(map(len, match.view(0)["trains"].values())) > 5:
            break
    hands = [" ".join(hand) for hand in played["hands"]]
    stack(guest, server, hands, " ".join(played["boneyard"]), " ".join(played["moves"]))
    guest.page.wait_for_load_state("networkidle")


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
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        browser = chromium.launch(playwright)
        tablet = Guest(browser, server, (1180, 820), device_scale_factor=1.5)
        around_the_hub(tablet, server)
        tablet.page.screenshot(path=PICTURES / "table.jpg", quality=80)
        wide = Guest(browser, server, DESKTOP)
        with_four_arms(wide)
        wide.page.screenshot(path=PICTURES / "dominoes.jpg", quality=85)
        with_a_card_to_take(wide)
        wide.page.screenshot(path=PICTURES / "conquian.jpg", quality=85)
        with_beans_on_two_boards(wide)
        wide.page.screenshot(path=PICTURES / "loteria.jpg", quality=85)
        phone = Guest(browser, server, (390, 844), locale="es-MX", color_scheme="dark")
        in_mid_round(phone, "Armar mi tren")
        phone.page.screenshot(path=PICTURES / "phone.jpg", quality=90)


if __name__ == "__main__":
    main()
