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


class Pool:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.idle = defaultdict(list)

    @contextmanager
    def lend(self, number, size, reduced_motion, **options):
        """A test's guest of this number, at a blank page and with nothing stored.

        The context is closed afterwards if the test has done anything that cannot be undone.
        """
        idle = self.idle[frozenset(options.items())]
        guest = idle.pop() if idle else Guest(self.browser, self.server, **options)
        context, page = guest.context, guest.page
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(media="null", reduced_motion=reduced_motion)
        guest.entropy = f"{number:02x}" * 16
        guest.errors.clear()
        with ExitStack() as undo:
            undo.enter_context(context.add_init_script(FIXED_ENTROPY % number))
            spies = [undo.enter_context(spy_on(context.clock, "install"))]
            for owner in (page, context):
                undo.enter_context(removing_init_scripts(owner))
                undo.enter_context(removing_listeners(owner))
                spies.append(undo.enter_context(spy_on(owner, "route_web_socket")))
            yield guest
        guest.page = page  # the test may have moved to another tab
        for owner in (*context.pages, context):
            owner.unroute_all(behavior="ignoreErrors")
        if guest.url != self.server.url or page.is_closed() or any(spy.called for spy in spies):
            context.close()
        else:
            wipe(guest)
            idle.append(guest)


@contextmanager
def removing_init_scripts(owner):
    """Removes afterwards each init script that is added to a page or a context."""
    add = owner.add_init_script
    with (
        ExitStack() as added,
        patch.object(owner, "add_init_script", lambda js: added.enter_context(add(js))),
    ):
        yield


@contextmanager
def removing_listeners(owner):
    """Removes afterwards each listener that is added to a page or a context."""
    with spy_on(owner, "on") as on:
        yield
    for call in on.call_args_list:
        with suppress(KeyError):  # the test has removed it
            owner.remove_listener(*call.args)


def spy_on(owner, method):
    return patch.object(owner, method, wraps=getattr(owner, method))


def wipe(guest):
    """Leaves nothing of a test in a browser but the static files in its cache."""
    for tab in set(guest.context.pages) - {guest.page}:
        tab.close()
    if guest.page.url != "about:blank":
        guest.hold_the_page()
        with suppress(Error):  # the browser's own error page has no storage
            guest.page.evaluate("sessionStorage.clear()")
        guest.page.mouse.move(-1, -1)
        guest.page.goto("about:blank")
    guest.context.set_offline(False)
    session = guest.context.new_cdp_session(guest.page)
    session.send("Storage.clearDataForOrigin", {"origin": guest.url, "storageTypes": "cookies,local_storage"})
    session.detach()
