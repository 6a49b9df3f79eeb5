"""What a guest who has come over HTTPS sees while the server is off."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.guest import Guest
from tests.browser.relay import Certificate, Relay
from tests.browser.visits import requests_of_a_second_visit
from tests.support import chromium, system

RESTING = "Sobremesa is resting"
KEPT = "async () => (await (await caches.open('off')).keys()).map(({ url }) => url.split('/').at(-1))"


@pytest.fixture(scope="module")
def certificate(lacking, tmp_path_factory):
    if not shutil.which("openssl"):
        lacking("there is no openssl")
    return Certificate(tmp_path_factory.mktemp("certificate"))


@pytest.fixture(scope="module")
def trusting_browser(browser, certificate):
    """Told only to overlook a bad certificate, Chromium would keep nothing in its cache."""
    trust = f"--ignore-certificate-errors-spki-list={certificate.fingerprint}"
    with browser.browser_type.launch(
        executable_path=system.find_chromium(),
        args=[*chromium.QUIET, *chromium.CHEAP, "--no-proxy-server", trust],
    ) as trusting:
        yield trusting


@pytest.fixture
def tunnel(server, certificate):
    with Relay(server, certificate) as tunnel:
        yield tunnel


@pytest.fixture
def guest(trusting_browser, server, tunnel):
    """Somebody who has been here once."""
    guest = Guest(trusting_browser, server, url=tunnel.url)
    with guest.context:
        guest.visit("/join")
        guest.wait_for_the_worker()
        yield guest
    assert guest.errors == []


@pytest.mark.slow
def test_our_page_stands_in_for_a_tunnels_error_and_comes_back_to_the_same_address(guest, tunnel):
    page = guest.page
    for trouble in (530, 502, 503, 504, "drop"):
        tunnel.trouble = lambda path, trouble=trouble: trouble
        guest.visit(f"/pads?after={trouble}#secret")
        expect(page.get_by_role("heading")).to_have_text(RESTING)
    tunnel.trouble = lambda path: None
    expect(page.get_by_role("link", name="Home")).to_be_visible()
    assert page.url == f"{tunnel.url}/pads?after=drop#secret"


@pytest.mark.slow
def test_the_page_needs_nothing_from_the_browsers_own_cache(guest, tunnel):
    guest.context.new_cdp_session(guest.page).send("Network.clearBrowserCache")
    tunnel.trouble = lambda path: 530
    guest.visit("/")
    expect(guest.page.locator("body")).to_have_css("background-color", "rgb(251, 241, 222)")
    assert guest.page.evaluate("document.images[0].naturalWidth > 0 && !!window.retry")


@pytest.mark.slow
def test_a_server_that_hangs_is_off_and_one_that_is_slow_is_not(guest, tunnel):
    tunnel.trouble = lambda path: "hang"
    guest.visit("/")
    expect(guest.page.get_by_role("heading")).to_have_text(RESTING)
    tunnel.fail("/pads", 12.0, times=1)
    expect(guest.button("Play Mexican Train")).to_be_visible()
    guest.visit("/pads")
    assert RESTING not in guest.page.title()


@pytest.mark.slow
def test_the_page_follows_her_language_and_looks(guest, tunnel):
    guest.prefer(language="es", theme="dark")
    guest.visit("/join")
    guest.wait_for_the_worker()
    tunnel.trouble = lambda path: 502
    guest.visit("/")
    expect(guest.page.locator("[data-theme=dark] h1")).to_have_text("Sobremesa está descansando")


@pytest.mark.slow
def test_our_own_errors_are_shown_and_no_page_or_answer_is_kept(guest, tunnel):
    page = guest.page
    mark = page.goto(f"{tunnel.url}/t/0000000000").headers["sobremesa-page"]
    expect(page.get_by_role("heading")).to_have_text("That didn't work")
    ours = f"HTTP/1.1 503 No\r\nSobremesa-Page: {mark}\r\nContent-Length: 11\r\n\r\nUnavailable"
    tunnel.fail("/", ours.encode(), times=1)
    guest.visit("/")
    expect(page.locator("body")).to_have_text("Unavailable")
    table = guest.open_table()
    assert sorted(page.evaluate(KEPT)) == [
        *("base.css?off", "icon.svg?off", "off", "off.css?off", "off.js?off", "retry.js?off", "theme.css?off")
    ]
    tunnel.trouble = lambda path: 502
    assert page.evaluate(f"fetch('/api/tables/{table}').then(({{ status }}) => status)") == 502
    page.reload()
    expect(page.get_by_role("heading")).to_have_text(RESTING)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mexican-train", "dominoes", "conquian", "loteria"])
@pytest.mark.parametrize("second", [pytest.param("easy", id="in play"), pytest.param("person", id="lobby")])
def test_a_second_visit_makes_at_most_six_requests_with_the_worker_too(guest, tunnel, game, second):
    asked = requests_of_a_second_visit(guest, tunnel, game, ["person", second, "easy"])
    assert 2 <= len(asked) <= 6, asked


@pytest.mark.slow
def test_plain_http_gets_no_worker_and_the_page_itself_leads_home(arrive, server):
    guest = arrive()
    guest.visit("/off")
    guest.page.wait_for_url(f"{server.url}/")
    assert guest.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
