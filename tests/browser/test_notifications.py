"""Notifications from the panel to the screen. The subscription and its service are stand-ins."""

import json
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.guest import Guest
from tests.browser.relay import Certificate, Relay
from tests.families.notified import zone_where_it_is
from tests.families.push_service import PushService
from tests.support import chromium, system
from tests.support.server import Server, eventually

SERVER = """
import sys
sys.path.insert(0, {root!r})
from sobremesa.cli import main
from sobremesa.club.families.push.sender import Sender
from tests.families.push_service import session_to

Sender.new_session = lambda sender: session_to({port})
main()
"""

# Each `subscribe` gives the next of these subscriptions.
PUSH_MANAGER = """if (window.PushManager) {
  const subscriptions = %s;
  const getSubscription = async () => localStorage.key_ && {
    options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.key_)).buffer },
    toJSON: () => subscriptions[localStorage.made - 1],
    unsubscribe: async () => delete localStorage.key_,
  };
  function subscribe({ applicationServerKey }) {
    localStorage.key_ = JSON.stringify([...applicationServerKey]);
    localStorage.made = Number(localStorage.made ?? 0) + 1;
    return getSubscription();
  }
  Object.assign(PushManager.prototype, { getSubscription, subscribe });
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission = "granted");
}"""
AN_IPAD = """delete window.PushManager;
Object.defineProperties(navigator, { userAgent: { value: "Macintosh" }, maxTouchPoints: { value: 5 } });"""
# A headless browser can neither show a notification nor have one tapped.
SCREEN = """() => {
  registration.showNotification = async (title, options) => (self.shown = { title, ...options, close() {} });
}"""
TAP = """() => new Promise((opened) => {
  clients.openWindow = opened;
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification: shown, waitUntil() {} }));
})"""


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def over_https(browser, service, tmp_path, pytestconfig, lacking):
    """A guest at a server whose notifications go to the stand-in. It is noon for her."""
    if not shutil.which("openssl"):
        lacking("there is no openssl")
    certificate = Certificate(tmp_path)
    command = [sys.executable, "-c", SERVER.format(root=str(pytestconfig.rootpath), port=service.port)]
    flags = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server", *chromium.QUIET, *chromium.CHEAP]
    trust = f"--ignore-certificate-errors-spki-list={certificate.fingerprint}"
    with (
        Server(tmp_path / "data", command=command) as server,
        Relay(server, certificate) as tunnel,
        browser.browser_type.launch(executable_path=system.find_chromium(), args=[*flags, trust]) as trusting,
    ):
        guest = Guest(trusting, server, url=tunnel.url, timezone_id=zone_where_it_is(12))
        guest.visit("/join")
        guest.wait_for_the_worker()
        yield guest
        assert guest.errors == []


def open_panel(guest, family):
    guest.visit(f"/family/{family}")
    guest.page.get_by_text("Notifications", exact=True).click()
    return guest.page.locator(".notifications")


def deliver(guest, message):
    """Hands a message to the service worker, as a browser does once it has decrypted it."""
    session, found = guest.context.new_cdp_session(guest.page), []
    session.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    session.send("ServiceWorker.enable")
    eventually(lambda: guest.page.evaluate("true") and found)
    push = {"origin": guest.url, "registrationId": found[0]["registrationId"], "data": json.dumps(message)}
    session.send("ServiceWorker.deliverPushMessage", push)


@pytest.mark.slow
def test_she_turns_them_on_is_notified_has_a_dead_subscription_mended_and_turns_them_off(over_https, service):
    ana, phones = over_https, [service.new_phone(), service.new_phone()]
    ana.context.add_init_script(PUSH_MANAGER % json.dumps([phone.subscription for phone in phones]))
    family = ana.ask("POST", "/api/families", {"title": "Los García", "names": ["Ana", "Beto"]})["family"]

    def is_reachable():
        return ana.ask("GET", f"/api/families/{family}")["members"][0]["reachable"]

    def be_reminded():
        setup = {"game": "mexican-train", "family": family, "members": [1], "seats": ["person"] * 2}
        while True:
            table = ana.ask("POST", "/api/tables", setup)["table"]
            if ana.ask("POST", f"/api/tables/{table}/reminders", {"seat": 0})["why"] != "not-awaited":
                return table

    panel = open_panel(ana, family)
    ana.press("Turn on")
    expect(panel).to_contain_text("On for Ana")
    phones[0].status = 410
    be_reminded()
    eventually(lambda: not is_reachable())
    expect(open_panel(ana, family)).to_contain_text("On for Ana")

    table = be_reminded()
    [worker] = ana.context.service_workers
    worker.evaluate(SCREEN)
    deliver(ana, eventually(lambda: phones[1].messages)[0])
    shown = eventually(lambda: worker.evaluate("self.shown && [shown.title, shown.body]"))
    assert shown == ["Los García", *phones[1].read()]
    assert worker.evaluate(TAP) == f"{ana.url}/t/{table}"
    with ana.page.expect_response(f"**/{table}/looking") as said:
        ana.go_to(table)
    assert said.value.status == 204

    open_panel(ana, family)
    ana.press("Turn off")
    expect(panel).to_contain_text("Off for Ana")
    assert not is_reachable()

    ana.page.evaluate("localStorage.permission = 'denied'")
    expect(open_panel(ana, family)).to_contain_text("blocked")
    ana.context.add_init_script(AN_IPAD)
    expect(open_panel(ana, family)).to_contain_text("Add to Home Screen")
