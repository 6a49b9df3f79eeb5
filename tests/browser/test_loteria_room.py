"""Lotería for a room: shop-bought boards, a call taken back, a favourite board and the English voice."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen_checks import check_screen
from tests.browser.speech import listen
from tests.browser.stacked import stack_loteria
from tests.support.server import eventually

ONLY_25_TO_48 = [*range(1, 25), *range(49, 55)]


@pytest.mark.slow
def test_a_host_calls_for_a_room_in_her_own_words_and_checks_a_shop_bought_board(guest):
    spoken, page = listen(guest), guest.page
    guest.prefer(choices={"loteria": {"call_every": 0, "options": {"without": ONLY_25_TO_48}}})
    guest.visit("/new/loteria")
    page.get_by_label("A pattern that I draw").check()
    for square in ("Row 1, column 1", "Row 1, column 4"):
        guest.press(square)
    guest.deal("Call for a room")
    expect(page.get_by_role("img", name="Row 4, column 1. Row 4, column 4.")).to_be_visible()
    guest.press("Store-bought boards?")
    page.get_by_label("Name of card 25").fill("<i>El Otro")
    page.get_by_label("¡Buenas!").check()
    guest.press("Done")
    eventually(lambda: guest.snapshot()["wording"])
    while 25 not in (called := guest.snapshot()["view"]["called"]) or len(called) < 2:
        guest.command("moves", move="next")
    expect(page.locator(".carta.own").first).to_have_text("25<i>El Otro")
    expect(page.locator("#announcer")).to_contain_text("<i>El Otro.")

    guest.press("Check a paper board")
    page.locator(".to-tap button").first.click()
    expect(page.locator(".verdict")).to_have_text("Not yet! That board still needs El Gallo.")
    check_screen(guest)
    for card in (1, *called[:2]):
        page.locator(".to-tap button").nth(card - 1).click()
    guest.press("Record the win")
    page.get_by_label("Whose board is it?").fill("Lupe")
    guest.press("Show everybody")
    expect(page.locator("#say")).to_have_text("¡Buenas for Lupe!")
    assert spoken()[-1] == "¡Buenas!"

    guest.visit("/")
    guest.press("Lotería")
    guest.deal("Call for a room")
    assert guest.snapshot()["wording"]["cards"] == [{"card": 25, "name": "<i>El Otro", "verse": ""}]


def test_a_take_back_lifts_a_bean_that_is_still_on_its_way_and_english_stands_in(guest, server):
    spoken, page, held = listen(guest), guest.page, []
    page.add_init_script("speechSynthesis.getVoices = () => [{ lang: 'en-US', localService: true }]")
    stack_loteria(guest, server, "1 2", "0:next")
    page.route("**/moves*", lambda route: held.append(route), times=1)
    guest.place(1).click()
    eventually(lambda: page.wait_for_timeout(0) or held)
    guest.command("moves", move="back:1")
    expect(page.locator(".place .bean")).to_have_count(0)
    held[0].continue_()
    expect(page.locator("#say")).to_have_text("El Gallo was taken back.")
    guest.press("Next card")
    expect(page.locator("#announcer p")).to_have_text(["El Gallo was taken back.", "El Gallo."])
    assert spoken() == ["The Rooster!"] * 2
    guest.press("Menu")
    guest.press("Take back the last card")
    guest.press("Yes, take it back")
    expect(page.locator(".cry")).to_have_text("¡Corre!")


@pytest.mark.slow
def test_a_favourite_board_comes_back_and_the_deal_is_still_fair(guest):
    page, setup = guest.page, {"game": "loteria", "seats": ["person"], "start": "host"}
    guest.open_table(**setup, options={"without": ONLY_25_TO_48})
    guest.press("Choose board")
    guest.button("Take this one").first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    [favourite] = guest.snapshot()["view"]["boards"]
    eventually(lambda: guest.ask("PATCH", "/api/me/settings", {})["favourite_board"] == favourite)
    guest.open_table(**setup, options={"without": favourite[:1]})
    expect(page.locator("#say")).to_contain_text("You have another board this time.")
    guest.open_table(**setup, options={"without": ONLY_25_TO_48, "pattern": "own", "shape": [0, 1]})
    eventually(lambda: guest.snapshot()["view"]["boards"] == [favourite])
    for move in ["next"] * 24 + [f"mark:{card}" for card in favourite[:2]] + ["claim", "next"]:
        guest.command("moves", move=move)
    expect(guest.button("Fair deal")).to_be_visible()
