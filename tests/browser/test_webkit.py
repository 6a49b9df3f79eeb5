import shutil

import pytest

from tests.browser.guest import NEXT, STEADY_HAND
from tests.browser.short_rounds import deal_short_rounds
from tests.browser.webkit import webkit
from tests.support.server import eventually

OPTIONS = {"set": 9, "hand": 4, "rounds": 2}
# WebDriver cannot run a script before a page's own, so the page finds its second round's entropy stored.
OPEN_A_SEEDED_TABLE = f"""async () => {{
  const body = JSON.stringify({{ game: "mexican-train", options: {OPTIONS}, entropy: "webkit" }});
  const headers = {{ "Content-Type": "application/json" }};
  const {{ table }} = await (await fetch("/api/tables", {{ method: "POST", headers, body }})).json();
  localStorage[`seals ${{table}}`] = JSON.stringify({{ 1: {{ entropy: "webkit" }} }});
  return table;
}}"""


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_a_match_in_webkit(server, lacking):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        lacking("there is no WebKitWebDriver with xvfb-run")
    with webkit() as browser:
        browser.post("/window/rect", width=820, height=1180)
        browser.post("/url", url=server.url)
        eventually(lambda: browser.count("#featured .primary"))
        browser.click("#featured .primary")
        eventually(lambda: browser.count(".board"))
        deal_short_rounds(server, 4, OPTIONS, ["webkit"], ["webkit"])
        browser.post("/url", url=f"{server.url}/t/{browser.ask(OPEN_A_SEEDED_TABLE)}")
        eventually(lambda: browser.count(".board"))
        browser.ask(f"() => {STEADY_HAND}")
        mine = (
            "() => /You (played|drew|passed|covered)/.test(document.getElementById('announcer').textContent)"
        )
        while not browser.count(".winner"):
            wanted = eventually(lambda: browser.ask(NEXT))
            eventually(lambda: not browser.count(".dealing"))
            browser.ask("() => document.getElementById('announcer').replaceChildren()")
            if wanted == "tile":
                browser.click(".piece.playable")
                if browser.count("body:not(.busy) .train.lit"):
                    browser.click(".train.lit .end")
            elif not browser.count(".winner"):
                browser.click("#actions .primary")
            if wanted != "results":
                eventually(lambda: browser.ask(mine) or browser.count(".results"))
            else:
                eventually(lambda: browser.count(".board, .winner"))
        assert browser.count(".standing .name-tag") == 4
        assert browser.ask("() => document.documentElement.scrollWidth <= innerWidth")
