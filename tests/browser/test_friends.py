import pytest
from playwright.sync_api import expect

from tests.browser.friends import SHORT, in_turn, join, open_lobby, play_together
from tests.browser.guest import DESKTOP, PHONE
from tests.browser.rules_form import unfold
from tests.browser.short_rounds import deal_short_rounds


@pytest.fixture
def playing(arrive):
    ana, luis = arrive(), arrive(PHONE)
    open_lobby(ana, {"rounds": 1})
    join(luis, ana)
    ana.press("Start with 2 players")
    in_turn(ana, luis)
    return ana, luis


@pytest.mark.slow
def test_an_evening_from_a_code_to_a_rematch(arrive, server):
    ana, luis, television = arrive(), arrive(PHONE, locale="es-MX"), arrive(DESKTOP)
    deal_short_rounds(
        server, 3, {**SHORT, "rounds": 2}, [luis.entropy, ana.entropy], [ana.entropy, luis.entropy]
    )
    open_lobby(ana)
    expect(ana.page.get_by_text("Anybody on this network")).to_be_visible()
    television.visit(f"/t/{ana.table}/screen")
    luis.visit("/")
    luis.page.get_by_role("link", name="Entrar con un código").click()
    luis.page.locator("#code").fill(television.page.locator(".code").inner_text())
    luis.press("Buscar la mesa")
    luis.page.wait_for_url("**/t/*")
    join(luis, ana)

    ana.page.reload()
    ana.press("+ Easy")
    ana.press("Options for Luis")
    ana.press("Move up")
    expect(luis.page.locator(".seats li").first).to_contain_text("Luis")
    ana.press("Choose rules")
    ana.page.get_by_label("How many rounds").select_option("2")
    unfold(ana, "Last tile and scoring")
    ana.page.get_by_label("50 points").check()
    ana.press("Done")
    expect(luis.page.get_by_text("con 4 cambios")).to_be_visible()
    ana.press("Start with 3 players")
    expect(television.page.locator(".train")).to_have_count(4)
    expect(television.page.locator(".piece")).to_have_count(0)

    play_together(ana, luis)
    expect(luis.page.locator(".seal")).to_contain_text("Reparto limpio")
    ana.press("Next round")
    expect(ana.page.locator("#say")).to_have_text("Waiting for Luis to be ready.")
    luis.press("Siguiente ronda")
    for guest in (ana, luis):
        expect(guest.page.locator(".board")).to_be_visible()
    play_together(ana, luis)
    expect(ana.page.locator(".seal")).to_contain_text("Fair deal")

    luis.press("Jugar otra vez")
    ana.press("Join the rematch")
    for guest in (ana, luis, television):
        expect(guest.page.locator(".seats li")).to_contain_text(["Luis", "Ana", ""])


def test_talk_is_translated_stays_text_and_can_be_muted(arrive):
    ana, luis = arrive(), arrive(locale="es-MX")
    open_lobby(ana)
    join(luis, ana, "<i>Luis")
    luis.press("Plática")
    luis.press("¡Bien jugado!")
    expect(ana.page.locator("#bubbles")).to_have_text("<i>Luis: Nice play!")
    luis.press("Plática")
    luis.page.get_by_label("Decírselo a").select_option("Ana")
    luis.page.get_by_label("Escribe algo").fill("<b>hola</b>")
    luis.press("Enviar")
    ana.press("Chat")
    expect(ana.page.locator(".transcript .to-me")).to_have_text("<i>Luis, to Ana: <b>hola</b>")
    ana.page.get_by_label("Mute <i>Luis").check()
    expect(ana.page.locator(".transcript")).to_have_count(0)


@pytest.mark.slow
def test_a_bot_sits_in_for_somebody_who_is_away_until_they_return(playing):
    ana, luis = playing
    while in_turn(ana, luis) is ana:
        ana.take_a_turn()
    luis.visit("/")
    expect(ana.page.locator("#say")).to_have_text("Waiting for Luis, who is away.")
    ana.press("Let the computer play for Luis")
    expect(ana.train("1")).to_contain_text("computer playing")
    luis.page.get_by_role("link", name="Carry on").click()
    expect(ana.page.locator("#bubbles")).to_contain_text("Luis is back.")
    expect(ana.train("1").locator(".note")).to_have_count(0)


@pytest.mark.slow
def test_a_private_link_moves_the_seat_to_another_device(playing, arrive):
    ana, luis = playing
    hand = luis.shelf("spares")
    for button in ("Menu", "Players and invitations", "Options for Luis", "Move this seat to another device"):
        ana.press(button)
    expect(luis.page.locator("#bubbles")).to_contain_text("new private link to Luis's seat")
    tablet = arrive()
    tablet.follow(ana.page.get_by_role("textbox", name="Private link").input_value())
    tablet.press("Play on this device")
    expect(luis.page.get_by_text("This device no longer has the seat")).to_be_visible()
    expect(tablet.page.locator(".piece")).to_have_count(15)
    assert tablet.shelf("spares") == hand


def test_a_latecomer_is_offered_a_bots_seat(guest, arrive):
    late = arrive(PHONE)
    late.go_to(guest.open_table(pace="slow"))
    late.page.get_by_label("Your name").fill("Luis")
    late.press("Sit down")
    expect(late.page.locator(".rack")).to_be_visible()
    expect(guest.train("1")).to_contain_text("Luis")


def test_a_lost_answer_never_plays_a_move_twice_and_two_tabs_agree(guest):
    guest.open_table(guided=True)
    first, sent = guest.page, []
    second = guest.new_tab()
    second.goto(first.url)

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        response = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=response)

    first.route("**/moves*", lose_the_first_answer)
    guest.lay("9-4", "0")
    assert sent == [sent[0]] * 2
    for tab in (first, second):
        expect(tab.locator(".piece")).to_have_count(4)
        expect(tab.locator(".train .tile")).to_have_count(2)


def test_a_dropped_connection_says_so_and_the_move_is_made_on_its_return(guest):
    guest.open_table(guided=True)
    guest.piece("9-4").click()
    guest.context.set_offline(True)
    guest.train("0").locator(".end").click()
    expect(guest.page.get_by_text("Lost the connection")).to_be_visible()
    guest.context.set_offline(False)
    expect(guest.train("0").locator(".tile")).to_have_count(1)
    expect(guest.page.get_by_text("Lost the connection")).to_be_hidden()
