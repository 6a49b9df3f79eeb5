"""Browser contexts that serve one test after another.

A table loads in a tab that has shown one before for a quarter of what it costs in a new context.
"""

from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from unittest.mock import patch

from playwright.sync_api import Error

from tests.browser.guest import Guest

# Fixes the entropy that a page adds to each deal. Its commands' ids must not repeat, and stay random.
FIXED_ENTROPY = """{
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (/seals\\.js/.test(new Error().stack) ? bytes.fill(%d) : random(bytes));
}"""
LASTING = ["add_init_script", "on", "route", "route_web_socket"]
"""The methods of a page or a context that `wipe` does not undo."""


class Pool:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.idle = defaultdict(list)

    @contextmanager
    def lend(self, number, size, reduced_motion, **options):
        """A test's guest of this number, at a blank page and with nothing stored.

        The context is closed afterwards if the test has changed it for good.
        """
        idle = self.idle[frozenset(options.items())]
        guest = idle.pop() if idle else Guest(self.browser, self.server, **options)
        context, page = guest.context, guest.page
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(media="null", reduced_motion=reduced_motion)
        script = context.add_init_script(FIXED_ENTROPY % number)
        guest.entropy = f"{number:02x}" * 16
        guest.errors.clear()
        with ExitStack() as stack:
            spies = [
                stack.enter_context(patch.object(owner, name, wraps=getattr(owner, name)))
                for owner, names in [
                    (page, LASTING),
                    (context, [*LASTING, "new_page", "set_offline"]),
                    (context.clock, ["install"]),
                ]
                for name in names
            ]
            yield guest
        if guest.url == self.server.url and not any(spy.called for spy in spies):
            script.close()
            wipe(guest)
            idle.append(guest)
        else:
            for tab in context.pages:
                tab.unroute_all(behavior="ignoreErrors")
            context.close()


def wipe(guest):
    """Leaves nothing of a test in a browser but the static files in its cache."""
    if guest.page.url != "about:blank":
        with suppress(Error):  # a test that has failed may have left it on its way to another page
            guest.page.evaluate("sessionStorage.clear()")
        guest.page.mouse.move(-1, -1)
        guest.page.goto("about:blank")
    session = guest.context.new_cdp_session(guest.page)
    session.send("Storage.clearDataForOrigin", {"origin": guest.url, "storageTypes": "cookies,local_storage"})
    session.detach()
