"""WebKit, the engine of an iPad's Safari, driven through its own WebDriver."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.support.server import eventually, free_port


class Stale(Exception):
    """An element left the page while the driver was using it."""


class WebKit:
    def __init__(self, client):
        self.client = client
        self.path = "/session"
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        self.path += "/" + self.post("", capabilities={"alwaysMatch": options})["sessionId"]

    def post(self, route, **body):
        answer = self.client.post(self.path + route, json=body)
        if answer.is_error and "stale element" in answer.text:
            raise Stale
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def ask(self, function):
        return self.post("/execute/sync", script=f"return ({function})()", args=[])

    def count(self, selector):
        return self.ask(f"() => document.querySelectorAll({selector!r}).length")

    def click(self, selector):
        """Clicks the last match, and finds it again if the page has redrawn it meanwhile."""

        def clicked():
            with suppress(Stale):
                for found in self.post("/elements", using="css selector", value=selector)[-1:]:
                    self.post(f"/element/{next(iter(found.values()))}/click")
                    return True
            return False

        eventually(clicked)


@contextmanager
def webkit():
    port = free_port()
    # Its sandbox needs namespaces that containers withhold. It only ever opens the test's own server.
    environment = {**os.environ, "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no GPU, and emulating one is slow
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
