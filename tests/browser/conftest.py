import pytest
from playwright.sync_api import sync_playwright

from tests.browser.guest import Guest
from tests.support import chromium
from tests.support.server import Server


@pytest.fixture(scope="session")
def browser(lacking):
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            lacking("there is no Chromium")
        yield chromium.launch(
            playwright, "--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server", *chromium.THRIFTY
        )


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def arrive(browser, server):
    """Brings a new browser to the home page. A script's error fails the test."""
    guests = []

    def arrive(*size, at=server, **context):
        context.setdefault("device_scale_factor", 0.5)  # the same layout, with a quarter of the painting
        guests.append(Guest(browser, at, *size, **context))
        return guests[-1]

    yield arrive
    for guest in guests:
        for tab in guest.context.pages:
            tab.unroute_all(behavior="ignoreErrors")
        guest.context.close()
    assert [error for guest in guests for error in guest.errors] == []


@pytest.fixture
def guest(arrive):
    return arrive()
