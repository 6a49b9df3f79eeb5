"""A seat moves to another device, falls silent, or is left to a bot."""

import json

import httpx
import pytest
import segno
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.stacked import stack_dominoes
from tests.server.seats import Seat, play_round

DARK_SQUARES = """(path) => {
  const size = path.ownerSVGElement.viewBox.baseVal.width, all = [...Array(size).keys()];
  return all.map((y) => all.map((x) => Number(path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))));
}"""


def scanned_link(guest, label):
    """The link in the open dialog, once its QR code is seen to be that link's."""
    link = guest.page.get_by_role("textbox", name=label).input_value()
    drawn = guest.page.locator("dialog .qr-code path").evaluate(DARK_SQUARES)
    assert drawn == [list(row) for row in segno.make_qr(link, error="m").matrix_iter()]
    return link


@pytest.mark.slow
def test_a_seat_leaves_a_shared_tablet_by_a_qr_code_and_the_other_plays_on(arrive):
    tablet, phone = arrive(), arrive(PHONE)
    tablet.open_table(name="Ana", seats=["person", "person"], companions=[{"name": "Luis"}])
    for button in ("Menu", "Players and invitations", "Options for Ana", "Move this seat to another device"):
        tablet.press(button)
    phone.follow(scanned_link(tablet, "Private link"))
    phone.press("Play on this device")
    for _look in range(2):  # Ana may still be holding the tablet
        expect(tablet.button("I'm Luis: show my hand")).to_be_attached()
        expect(tablet.page.locator(".piece")).to_have_count(0)
        tablet.page.reload()
    tablet.press("I'm Luis: show my hand")
    for guest in (phone, tablet):
        expect(guest.page.locator(".piece")).to_have_count(15)
    assert not {*phone.shelf("spares")} & {*tablet.shelf("spares")}
    for button in ("Menu", "Settings", "Take my games to another device"):
        phone.press(button)
    assert "/restore#" in scanned_link(phone, "Private link")


def test_the_page_asks_when_the_server_says_so_and_sends_the_answer(guest):
    latest, added = {}, {}

    def pass_on(message):
        if "version" in message:
            latest["message"] = message
        latest["to_page"].send(json.dumps({**message, **added}))

    def relay(to_page):
        latest["to_page"] = to_page
        to_page.connect_to_server().on_message(lambda text: pass_on(json.loads(text)))

    guest.page.route_web_socket("**/live", relay)
    guest.open_table(seats=["person"], friends=True)
    added["asked"] = True  # to later messages too, which would withdraw the question otherwise
    pass_on(latest["message"])
    expect(guest.page.get_by_role("dialog", name="Still there?")).to_be_visible()
    with guest.page.expect_response("**/here*") as answer:
        guest.press("Yes, I'm here")
    assert answer.value.status == 204


@pytest.mark.slow
def test_past_games_and_a_replay_say_from_which_round_a_bot_played_for_a_leaver(guest, server):
    setup = {"game": "dominoes", "name": "Ana", "seats": ["person", "person"], "pace": "instant"}
    ana = guest.ask("POST", "/api/tables", {**setup, "options": {"target": 200}})
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        ana = Seat(client, httpx.Response(201, json=ana))
        luis = ana.invite()
        play_round(ana, luis)
        luis.ask("DELETE")
        ana.post("ready", round=1)
        play_round(ana)
    guest.visit("/matches")
    expect(guest.page.locator(".about")).to_contain_text("Luis (computer)")
    guest.visit(f"/t/{ana.table}/replay")
    expect(guest.page.locator(".board")).to_contain_text("Luis")
    expect(guest.page.locator(".board")).not_to_contain_text("computer playing")
    guest.page.get_by_label("Round").select_option("2")
    expect(guest.page.locator(".board")).to_contain_text("computer playing")


@pytest.mark.slow
def test_a_draw_does_not_cover_the_note_on_a_domino_plate(arrive, server):
    guest = arrive(PHONE)
    hands, moves = ["6-6 1-0 4-2", "5-5 2-2 0-0"], "0:6-6 1:draw 1:draw 1:6-3>L"

    def relay(to_page):
        def pass_on(text):
            message = json.loads(text)
            for chair in message.get("seats", [])[1:]:
                chair["departed"] = True
            to_page.send(json.dumps(message))

        to_page.connect_to_server().on_message(pass_on)

    guest.page.route_web_socket("**/live", relay)
    stack_dominoes(guest, server, hands, draws="3-1 6-3", moves=moves)
    note, deed = (guest.plate(1).get_by_text(text).bounding_box() for text in ("computer playing", "Drew 2"))
    assert deed["y"] >= note["y"] + note["height"]
