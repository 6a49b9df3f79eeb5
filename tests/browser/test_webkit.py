"""A match in WebKit, the engine of an iPad's Safari, through its own WebDriver."""

import base64
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.browser.guest import NEXT
from tests.support.server import eventually, free_port


class WebKit:
    def __init__(self, client):
        self.client = client
        self.path = "/session"
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        self.path += "/" + self.post("", capabilities={"alwaysMatch": options})["sessionId"]

    def post(self, route, **body):
        answer = self.client.post(self.path + route, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def ask(self, function):
        return self.post("/execute/sync", script=f"return ({function})()", args=[])

    def all(self, selector):
        return self.post("/elements", using="css selector", value=selector)

    def click(self, selector):
        [element] = eventually(lambda: self.all(selector))[-1].values()
        self.post(f"/element/{element}/click")

    def screenshot(self):
        return base64.b64decode(self.client.get(f"{self.path}/screenshot").json()["value"])


@contextmanager
def webkit():
    port = free_port()
    # Its sandbox needs namespaces that containers withhold. It only ever opens the test's own server.
    environment = {**os.environ, "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"}
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1300x24", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, env=environment, start_new_session=True, stderr=subprocess.DEVNULL)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client:

            def listening():
                with suppress(httpx.TransportError):
                    return client.get("/status")

            eventually(listening)
            yield WebKit(client)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.mark.slow
def test_a_match_in_webkit(server, lacking, tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        lacking("there is no WebKitWebDriver with xvfb-run")
    with webkit() as browser:
        browser.post("/window/rect", width=820, height=1180)
        browser.post("/url", url=server.url)
        browser.ask("""() => fetch("/api/me/settings", {
          method: "PATCH",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify({
            pace: "instant",
            choices: { "mexican-train": { options: { set: 9, hand: 4, rounds: 2 } } },
          }),
        }).then(() => null)""")
        browser.post("/refresh")
        eventually(lambda: browser.all("#quick-mexican-train input"))
        browser.click("#play-mexican-train")
        eventually(lambda: browser.all(".board"))
        mine = "() => /You (laid|drew|passed|covered)/.test(document.getElementById('announcer').textContent)"
        while not browser.all(".winner"):
            wanted = eventually(lambda: browser.ask(NEXT))
            browser.ask("() => document.getElementById('announcer').replaceChildren()")
            if wanted == "tile":
                browser.click(".piece.playable")
                (tmp_path / "playing.png").write_bytes(browser.screenshot())
                browser.click(".train.lit .plate")
            elif not browser.all(".winner"):
                browser.click("#actions .primary")
            if wanted != "results":
                eventually(lambda: browser.ask(mine) or browser.all(".results"))
            else:
                eventually(lambda: browser.all(".board, .winner"))
        (tmp_path / "won.png").write_bytes(browser.screenshot())
        assert len(browser.all(".sheet tbody tr")) == 3
        assert browser.ask("() => document.documentElement.scrollWidth <= innerWidth")
