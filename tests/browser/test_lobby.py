"""Nobody is exposed or stuck: what a lobby inherits, names, leaving, other devices and a silent host."""

import json

import httpx
import pytest
import segno
from playwright.sync_api import expect

from tests.browser.friends import SHORT, join, open_lobby, play_together
from tests.browser.guest import PHONE
from tests.browser.short_rounds import deal_short_rounds
from tests.server.seats import Seat, play_round

FACE_UP = "Everybody plays with hands face up"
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


def test_open_hands_outlast_a_reload_of_the_form_and_reach_no_other_table(guest):
    guest.visit("/new/mexican-train#people")
    with guest.page.expect_response(lambda answer: '"face_up":true' in (answer.request.post_data or "")):
        guest.page.get_by_label(FACE_UP).check()
    guest.page.reload()
    expect(guest.page.get_by_label(FACE_UP)).to_be_checked()
    guest.visit("/")
    guest.card().get_by_role("button", name="Play with friends").click()
    guest.page.get_by_label("Your name").fill("Ana")
    guest.press("Open a table")
    expect(guest.page.get_by_label(FACE_UP)).not_to_be_checked()


@pytest.mark.slow
def test_a_lobby_shows_what_it_inherits_and_pairs_two_friends_of_one_name(arrive):
    host, other = arrive(), arrive(PHONE)
    setup = {"game": "dominoes", "rulebook": "parejas", "options": {"target": 50, "teams": True}}
    host.open_table(**setup, name="Ana", seats=["person"], friends=True, face_up=True)
    join(other, host, "Ana")
    expect(other.page.get_by_text("with 1 change")).to_be_visible()
    expect(other.page.locator(".summary li")).to_contain_text(["50", FACE_UP])
    host.page.get_by_label("Time for a move").select_option("24 hours")
    expect(other.page.get_by_text("Time for a move: 24 hours")).to_be_visible()
    host.press("Be partners with Ana (2)")
    rows = ["your partner", "the computer", "Ana (2)", "the computer"]
    expect(other.page.locator(".seats li")).to_contain_text(rows)
    other.press("Menu")
    other.press("Change my name")
    other.page.get_by_label("Your name").fill("Anita")
    other.press("Save the name")
    expect(host.page.locator("#bubbles")).to_have_text("Ana (2) is now called Anita.")
    host.press("Start with 4 players")
    expect(host.plate(2)).to_contain_text("Anita")

    for button in ("Menu", "Leave for good", "Yes, leave"):
        other.press(button)
    expect(host.page.locator('.board [data-key="2"]')).to_contain_text("computer playing")
    expect(other.card()).to_be_visible()
    other.go_to(host.table)
    other.page.get_by_role("link", name="Open the view for a television").click()
    expect(other.page.locator("body.screen .board")).to_be_visible()


@pytest.mark.slow
def test_a_seat_leaves_a_shared_tablet_by_a_qr_code_and_the_other_plays_on(arrive):
    tablet, phone = arrive(), arrive(PHONE)
    tablet.open_table(name="Ana", seats=["person", "person"], companions=[{"name": "Luis"}])
    for button in ("Menu", "Players and invitations", "Options for Ana", "Move this seat to another device"):
        tablet.press(button)
    phone.page.goto(scanned_link(tablet, "Private link"))
    phone.press("Play on this device")
    for _look in range(2):  # Ana may still be holding the tablet
        expect(tablet.button("I am Luis: show my hand")).to_be_attached()
        expect(tablet.page.locator(".piece")).to_have_count(0)
        tablet.page.reload()
    tablet.press("I am Luis: show my hand")
    for guest in (phone, tablet):
        expect(guest.page.locator(".piece")).to_have_count(15)
    assert not {*phone.shelf("spares")} & {*tablet.shelf("spares")}
    for button in ("Menu", "Settings", "Take my games to another device"):
        phone.press(button)
    assert "/restore#" in scanned_link(phone, "Private link")


@pytest.mark.slow
def test_a_mute_holds_at_the_rematch(arrive, server):
    ana, luis = arrive(), arrive()
    deal_short_rounds(server, 2, SHORT, [luis.entropy, ana.entropy])
    open_lobby(ana)
    join(luis, ana)
    ana.press("Talk")
    ana.page.get_by_label("Mute Luis").check()
    ana.press("Close")
    ana.press("Start with 2 players")
    play_together(ana, luis)
    ana.press("Play again")
    expect(ana.page.get_by_text("with 3 changes")).to_be_visible()
    ana.press("Talk")
    expect(ana.page.get_by_label("Mute Luis")).to_be_checked()


def test_the_page_asks_when_the_server_says_so_and_sends_the_answer(guest):
    latest = {}

    def relay(to_page):
        def pass_on(message):
            latest.update(to_page=to_page, message=json.loads(message))
            to_page.send(message)

        to_page.connect_to_server().on_message(pass_on)

    guest.page.route_web_socket("**/live", relay)
    guest.open_table(seats=["person"], friends=True)
    latest["to_page"].send(json.dumps({**latest["message"], "asked": True}))
    expect(guest.page.get_by_role("dialog", name="Still there?")).to_be_visible()
    with guest.page.expect_response("**/here*") as answer:
        guest.press("Yes, I am here")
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
