"""Takes the pictures of the guide, in each language. The tunnel is the tests' stand-in."""

import os
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.guest import Guest
from tests.support import chromium
from tests.support.server import Server
from tests.support.tunnels import StandIns

PICTURES = Path(__file__).resolve().parents[1] / "docs/pictures/guide"


def take(browser: Browser, server: Server, language: str) -> None:
    owner = Guest(browser, server, (1100, 640), locale=language)
    page = owner.page
    page.add_init_script("navigator.share = async () => {}")  # as on Windows and a Mac
    owner.prefer(lesson_offered=True)
    page.goto(server.owners_link)
    page.locator("#featured .primary").wait_for()
    page.wait_for_load_state("networkidle")
    page.screenshot(path=PICTURES / f"home-{language}.jpg", quality=80)

    owner.resize((1280, 900))
    owner.open_table(friends=True, seats=["person"], name="Ana", start="host")
    invite, anywhere = page.locator("[data-key=invite]"), page.locator(".reach .options button").last
    anywhere.wait_for()
    invite.screenshot(path=PICTURES / f"choice-{language}.jpg", quality=85)
    anywhere.click()
    page.wait_for_function("() => document.querySelector('.invitation img')?.naturalWidth")
    invite.screenshot(path=PICTURES / f"link-{language}.jpg", quality=85)


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        stand_ins = StandIns(Path(folder, "bin"))
        stand_ins.install("tailscale")
        os.environ.update(stand_ins.environment)
        browser = chromium.launch(playwright)
        for language in ("en", "es"):
            with Server(Path(folder, language)) as server:
                take(browser, server, language)


if __name__ == "__main__":
    main()
