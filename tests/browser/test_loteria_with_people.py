"""Lotería for a room: phones, a television, and boards on paper."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.calling import FEW_CARDS, call
from tests.browser.guest import DESKTOP, PHONE
from tests.browser.screen_checks import FAULTS, check_screen
from tests.browser.speech import listen
from tests.support.server import eventually


def open_lobby(host, **options):
    """The host only calls, and by hand."""
    host.prefer(choices={"loteria": {"options": {**FEW_CARDS, **options}, "call_every": 0}})
    host.visit("/")
    host.press("Lotería")
    host.card("Lotería").get_by_role("button", name="Play with friends").click()
    host.page.get_by_label("Your name").fill("Lupe")
    host.press("Open a table")
    host.page.get_by_label("I'm only calling").click()
    expect(host.button("Start calling")).to_be_visible()


def sit_down(guest, host, name):
    guest.visit(f"/t/{host.table}")
    guest.page.get_by_label("Your name").fill(name)
    with guest.page.expect_navigation():
        guest.press("Sit down")


def win(guest):
    """Once every card has been called, one bean short of a full board still has a line."""
    expect(guest.page.locator(".count")).to_contain_text("24 of 24")
    guest.press("Catch up")
    guest.press("¡Lotería!")
    expect(guest.page.locator("#say")).to_have_text("¡Lotería! You won this round.")


@pytest.mark.slow
def test_a_party_from_the_lobby_to_a_rematch(arrive, server):
    host, television = arrive(PHONE), arrive(DESKTOP)
    ana, luis = arrive(PHONE), arrive(PHONE)
    voices, heard = [listen(each) for each in (television, host, ana)], []
    ana.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(json.loads(text)))
    )
    open_lobby(host, rounds=2)
    television.visit(f"/t/{host.table}/screen")
    with ana.page.expect_response("**/ready*"):
        sit_down(ana, host, "Ana")
    expect(ana.button("Chat")).to_be_visible()
    expect(ana.button("Choose a board")).to_be_visible()
    expect(host.button("Choose a board")).to_have_count(0)
    host.page.get_by_label("Turn chat off").click()
    expect(ana.button("Chat")).to_have_count(0)
    host.press("Start with 1 player")
    expect(television.page.locator(".cry")).to_have_text("¡Corre!")
    expect(television.page.locator(".board .invitation img")).to_be_visible()
    expect(host.page.locator(".place")).to_have_count(0)

    call(host, 24)
    sit_down(luis, host, "Luis")
    expect(television.page.locator(".so-far li")).to_have_count(23)
    check_screen(television)
    assert [bool(spoken()) for spoken in voices] == [True, False, False]
    win(ana)
    expect(luis.page.locator("#say")).to_contain_text("¡Lotería for Ana!")
    # The news that Luis is no longer away may reach Ana after his own page has the table.
    eventually(
        lambda: ana.page.wait_for_timeout(0) or not [each for each in heard if "away" in each][-1]["away"]
    )
    heard.clear()
    win(luis)
    expect(television.page.locator(".winning figcaption")).to_have_text(["Ana", "Luis"])
    expect(ana.page.locator("#announcer")).to_contain_text("Luis: ¡Lotería!")
    assert [list(each["view"]) for each in heard if each] == [["claims"]]  # and none of his beans

    host.press("End round")
    expect(ana.page.locator(".results")).to_contain_text("Ana and Luis share the round.")
    expect(ana.page.locator(".seal")).to_contain_text("Fair deal")
    expect(host.page.locator(".standing .name-tag")).to_have_text(["Ana", "Luis"])
    check_screen(ana)
    host.press("Change the pattern")
    host.page.get_by_label("Four in a line").check()
    host.page.get_by_label("How many boards").select_option("2")
    host.press("Done")
    host.press("Next round")
    expect(luis.page.get_by_role("img", name="To win: four in a line.")).to_be_visible()
    call(host, 24)
    win(luis)
    host.press("End round")
    expect(television.page.locator(".winner")).to_have_text("Luis wins!")

    first = host.table
    host.press("Play again")
    for guest in (host, television, ana, luis):
        expect(guest.page.locator(".cry")).to_have_text("¡Corre!")
        assert guest.table != first
    expect(ana.page.locator(".place")).to_have_count(32)


@pytest.mark.slow
def test_a_teacher_calls_for_boards_on_paper(arrive):
    teacher = arrive(DESKTOP)
    page = teacher.page
    printed = teacher.ask("POST", "/api/loteria/sets", {"count": 20, **FEW_CARDS})
    open_lobby(teacher)
    teacher.press("Start calling")
    expect(page.locator(".cry")).to_have_text("¡Corre!")
    teacher.command("settings", call_every=12)
    expect(teacher.button("Pause")).to_be_visible()

    def check(verdict):
        page.get_by_label("Board number").fill("17")
        teacher.press("Check", exact=True)
        expect(page.locator(".verdict")).to_contain_text(verdict)

    teacher.press("Check a paper board")
    expect(page.locator(".call")).to_contain_text("Paused")
    page.get_by_label("The set's code").fill("no/such set")
    check("isn't the code of a printed set")
    page.get_by_label("The set's code").fill(printed["code"].lower())
    check("Not yet! Board 17 still needs")
    expect(page.locator("dialog .number")).to_have_text(list(map(str, printed["boards"][16])))
    teacher.press("Keep calling")
    expect(teacher.button("Pause")).to_be_visible()

    call(teacher, teacher.command("settings", call_every=0)["view"]["deck_size"])
    teacher.press("Check a paper board")
    check("¡Lotería! Board 17 wins.")
    expect(page.locator("dialog .bean")).to_have_count(16)
    check_screen(teacher)
    teacher.press("Show everybody")
    expect(page.locator(".winning figcaption")).to_have_text("Paper board 17")
    teacher.press("End round")
    expect(page.locator(".winner")).to_have_text("Paper board 17 wins!")
    expect(page.locator(".standing .name-tag")).to_have_text(["Paper board 17"])
    teacher.visit(f"/t/{teacher.table}/replay")
    page.locator("#scrub").press("End")
    expect(page.locator(".tabla")).to_have_count(1)
    expect(page.locator(".winning figcaption")).to_have_text("Paper board 17")


@pytest.mark.slow
def test_sixty_names_leave_the_lobby_and_the_results_usable(arrive, server):
    host = arrive(PHONE)
    setup = {"game": "loteria", "seats": ["person"], "friends": True, "options": FEW_CARDS}
    table = host.ask("POST", "/api/tables", setup)["table"]
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for number in range(59):
            client.post(f"/api/tables/{table}/seats", json={"name": f"María Guadalupe {number}"})
    host.go_to(table)
    expect(host.page.locator(".seats li")).to_have_count(60)
    assert host.page.evaluate(FAULTS) == []
    host.press("Start with 60 players")
    expect(host.page.locator(".cry")).to_have_text("¡Corre!")
    call(host, 25)
    expect(host.page.locator(".standing .name-tag")).to_have_count(8)
    expect(host.button("Play again")).to_be_in_viewport()
    host.press("Score sheet")
    expect(host.page.locator(".sheet tbody tr")).to_have_count(60)


@pytest.mark.slow
def test_the_page_notices_a_deal_that_is_not_the_sealed_one(guest):
    def reverse(cards_in):
        def changed(text):
            if view := (message := json.loads(text)).get("view"):
                cards_in(view).reverse()
            return json.dumps(message)

        return lambda socket: socket.connect_to_server().on_message(lambda text: socket.send(changed(text)))

    setup = {"game": "loteria", "seats": ["person"], "options": FEW_CARDS}
    table = guest.ask("POST", "/api/tables", setup)["table"]
    guest.visit("/healthz")
    call(guest, 25, table)
    for cards_in in (lambda view: view["called"], lambda view: view["boards"][0]):
        guest.page = guest.new_tab()
        guest.page.route_web_socket("**/live", reverse(cards_in))
        guest.go_to(table)
        expect(guest.page.locator(".seal")).to_contain_text("Warning")
