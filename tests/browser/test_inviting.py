"""The owner invites people from the lobby, and runs "This computer"."""

import shutil
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.guest import DESKTOP, NEXT, PHONE, Guest
from tests.browser.https_proxy import HttpsProxy
from tests.browser.screen_checks import check_screen
from tests.computer.clients import change, owner_of
from tests.support.server import eventually
from tests.support.tunnels import TAILSCALE_URL, StandIns, cloudflare_url

LOBBY = {"friends": True, "seats": ["person"], "name": "Ana", "start": "host"}


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return StandIns(tmp_path / "bin", monkeypatch)


@pytest.fixture
def hers(seeded_server, stand_ins, tmp_path):
    with seeded_server(tmp_path / "data") as server:
        yield server


def as_the_owner(arrive, server, size):
    owner = arrive(size, url=server.url)
    owner.page.add_init_script("navigator.share = async (what) => (window.shared = what)")
    owner.follow(server.owners_link)
    owner.page.wait_for_url(f"{server.url}/")
    return owner


@pytest.mark.slow
def test_one_press_gives_a_link_to_share_and_until_then_no_address_shows(arrive, hers, stand_ins):
    stand_ins.install("tailscale", "signing-in")
    owner, other = as_the_owner(arrive, hers, DESKTOP), arrive(url=hers.url)
    page, link = owner.page, owner.page.get_by_label("Or send this link")
    other.open_table(**LOBBY)
    expect(other.page.get_by_text("Other devices can't reach this computer yet")).to_be_visible()
    expect(other.button("People anywhere")).to_have_count(0)

    table = owner.open_table(**LOBBY)
    owner.press("Show it on a TV")
    expect(page.get_by_role("dialog").get_by_role("button", name="People anywhere")).to_be_visible()
    expect(page.locator(".invitation, .qr-code, .copyable, .code")).to_have_count(0)
    owner.press("Close")
    check_screen(owner)
    owner.press("People anywhere")
    expect(page.get_by_role("link", name="Open Tailscale's page")).to_be_visible()
    expect(link).to_have_count(0)

    stand_ins.behave("tailscale", "works")
    expect(link).to_have_value(f"{TAILSCALE_URL}/t/{table}")
    expect(page.locator(".invitation")).to_contain_text(TAILSCALE_URL.split("//")[1])
    owner.press("Share")
    assert page.evaluate("shared") == {"url": f"{TAILSCALE_URL}/t/{table}"}
    check_screen(owner)


@pytest.mark.slow
def test_screens_that_are_not_hers_follow_the_address(arrive, hers, stand_ins):
    stand_ins.install("cloudflared")
    owner, television, club = owner_of(hers), arrive(url=hers.url), arrive(url=hers.url)
    table = television.ask("POST", "/api/tables", {"game": "loteria", **LOBBY})["table"]
    television.visit(f"/t/{table}/screen")
    night = club.ask("POST", "/api/nights", {"title": "Sunday", "names": ["Ana", "Luis"]})["night"]
    club.visit(f"/night/{night}/screen")
    expect(club.page.get_by_role("link", name="Sunday")).to_be_visible()
    expect(club.page.locator(".qr")).to_have_count(0)

    change(owner, reach="cloudflare")
    for start in (1, 2):
        host = cloudflare_url(start).split("//")[1]
        expect(television.page.locator(".invitation")).to_contain_text(host)
        expect(club.page.locator(f".qr[src$='{host}']")).to_be_visible()
        stand_ins.running()[-1].kill()
    change(owner, reach="computer")
    expect(television.page.locator(".invitation")).to_have_count(0)


@pytest.mark.slow
def test_a_guest_plays_a_round_over_https_while_the_tunnel_comes_and_goes(
    arrive, browser, hers, stand_ins, tmp_path, lacking
):
    if not shutil.which("openssl"):
        lacking("there is no openssl")
    stand_ins.install("tailscale")
    owner = as_the_owner(arrive, hers, DESKTOP)
    owner.open_table(game="dominoes", **{**LOBBY, "seats": ["person", "person"]})
    owner.press("People anywhere")
    link = owner.page.get_by_label("Or send this link").input_value()
    with HttpsProxy(hers.port, tmp_path) as tunnel:
        guest = Guest(browser, hers, url=TAILSCALE_URL, **tunnel.for_a_browser)
        with guest.context:
            guest.visit("/")
            guest.press("Play Mexican Train")
            expect(guest.page.get_by_text("This Sobremesa is for invited guests")).to_be_visible()
            guest.follow(link)
            guest.page.get_by_label("Your name").fill("Mamá")
            guest.page.keyboard.press("Enter")
            expect(owner.page.get_by_text("Mamá").first).to_be_visible()
            owner.press("Start with 2 players")

            for turn in count():
                player = eventually(lambda: next((p for p in (guest, owner) if p.page.evaluate(NEXT)), None))
                if not player.take_a_turn():
                    break
                if turn == 3:
                    tunnel.is_up = False
                    stand_ins.running()[-1].kill()
                    expect(guest.page.get_by_text("Lost the connection")).to_be_visible()
                    tunnel.is_up = True
                    expect(guest.page.get_by_text("Lost the connection")).to_have_count(0)
            assert turn > 3
            expect(guest.button("Next round")).to_be_visible()
            guest.visit("/")
            expect(guest.page.get_by_role("link", name="This computer")).to_have_count(0)
            guest.deal()
    assert guest.errors == []


@pytest.mark.slow
def test_this_computer_warns_of_a_changing_address_restores_a_backup_and_stops(arrive, hers, stand_ins):
    owner = as_the_owner(arrive, hers, PHONE)
    page = owner.page
    page.get_by_role("link", name="This computer").click()
    owner.press("People anywhere")
    expect(page.get_by_role("dialog")).to_contain_text("old links stop working")
    check_screen(owner)
    page.get_by_role("button", name="Set up Cloudflare").click()
    expect(page.get_by_role("link", name="Get Cloudflare")).to_be_visible()
    stand_ins.install("cloudflared")
    expect(page.get_by_label("Its address")).to_have_value(cloudflare_url(1))

    page.get_by_label("Start Sobremesa when I log in").click()
    expect(page.get_by_label("Start Sobremesa when I log in")).to_be_checked()
    owner.press("Back up now")
    check_screen(owner)
    owner.press("Restore")
    owner.press("Yes, restore it")
    expect(page.get_by_text("The backup is restored.")).to_be_visible()
    expect(page.get_by_label("Its address")).to_have_value(cloudflare_url(1))

    owner.press("Only this computer")
    owner.press("No, go back")
    other_tab = owner.new_tab()
    other_tab.goto(page.url)
    expect(other_tab.get_by_label("Its address")).to_be_visible()
    owner.press("Stop Sobremesa")
    owner.press("Yes, stop it")
    expect(page.get_by_text("Sobremesa has stopped")).to_be_visible()
    assert hers.process.wait(30) == 0
    expect(other_tab.get_by_text("Lost the connection")).to_be_visible()
    expect(page.get_by_text("Lost the connection")).to_have_count(0)
    assert stand_ins.running() == []


@pytest.mark.slow
def test_the_owners_extra_button_fits_a_phones_home_page(arrive, hers):
    owner = as_the_owner(arrive, hers, PHONE)
    owner.prefer(language="es", size="largest")
    owner.visit("/")
    expect(owner.page.get_by_role("link", name="Esta computadora")).to_be_visible()
    check_screen(owner)
