"""Lotería for a room: shop-bought boards, a call taken back, a favourite board and the English voice."""

import pytest
from playwright.sync_api import expect

from tests.browser.calling import FEW_CARDS, call
from tests.browser.screen_checks import check_screen
from tests.browser.speech import listen
from tests.browser.stacked import stack_loteria
from tests.support.server import eventually

# A notice lasts a few seconds, which a busy computer may spend on loading the page.
KEEP_WHAT_IS_SAID = """{
  const note = () => (window.said += document.getElementById("say")?.textContent ?? "");
  window.said = "";
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
}"""


@pytest.mark.slow
def test_a_host_calls_for_a_room_in_her_own_words_and_checks_a_shop_bought_board(guest):
    spoken, page = listen(guest), guest.page
    guest.prefer(choices={"loteria": {"call_every": 0, "options": FEW_CARDS}})
    guest.visit("/new/loteria")
    page.get_by_label("A pattern of our own").check()
    for square in ("Row 1, column 1", "Row 1, column 4"):
        guest.press(square)
    guest.deal("Call for a room")
    expect(page.get_by_role("img", name="Row 4, column 1. Row 4, column 4.")).to_be_visible()
    call(guest, 2)
    first, hers = guest.snapshot()["view"]["called"]
    guest.command("moves", move=f"back:{hers}")
    guest.press("Store-bought boards?")
    page.get_by_label("Another card").select_option(index=hers)
    page.get_by_label(f"Name of card {hers}", exact=True).fill("<i>El Otro")
    page.get_by_label("¡Buenas!").check()
    guest.press("Done")
    eventually(lambda: guest.snapshot()["wording"])
    call(guest, 1)
    expect(page.locator(".carta.own").first).to_have_text(f"{hers}<i>El Otro")
    expect(page.locator("#announcer")).to_contain_text("<i>El Otro.")

    guest.press("Check a paper board")
    page.locator(".to-tap button").last.click()
    expect(page.locator(".verdict")).to_have_text("Not yet! That board still needs La Rana.")
    check_screen(guest)
    for card in (54, first, hers):
        page.locator(".to-tap button").nth(card - 1).click()
    guest.press("Record the win")
    page.get_by_label("Whose board is it?").fill("Lupe")
    guest.press("Show everybody")
    expect(page.locator("#say")).to_have_text("¡Buenas for Lupe!")
    assert spoken()[-1] == "¡Buenas!"

    guest.visit("/")
    guest.press("Lotería")
    guest.deal("Call for a room")
    assert guest.snapshot()["wording"]["cards"] == [{"card": hers, "name": "<i>El Otro", "verse": ""}]


def test_a_take_back_lifts_a_bean_that_is_still_on_its_way_and_english_stands_in(guest, server):
    spoken, page, held = listen(guest), guest.page, []
    page.add_init_script("speechSynthesis.getVoices = () => [{ lang: 'en-US', localService: true }]")
    page.add_init_script(KEEP_WHAT_IS_SAID)
    guest.prefer(favourite_board=[*range(21, 37)])
    stack_loteria(guest, server, "1 2", "0:next")
    eventually(lambda: "You have another board this time. A board can only" in page.evaluate("said"))
    page.route("**/moves*", lambda route: held.append(route), times=1)
    guest.place(1).click()
    eventually(lambda: page.wait_for_timeout(0) or held)
    guest.command("moves", move="back:1")
    expect(page.locator(".place .bean")).to_have_count(0)
    refusal = held[0].fetch()
    assert refusal.json()["code"] == "not-called"
    expect(page.locator("#say")).to_have_text("El Gallo was taken back.")
    guest.command("moves", move="next")
    expect(page.locator("#announcer p")).to_have_text(["El Gallo was taken back.", "El Gallo."])
    assert spoken() == ["The Rooster!"] * 2
    guest.place(1).click()
    held[0].fulfill(response=refusal)
    eventually(lambda: guest.snapshot()["view"]["marks"] == [1])
    guest.press("Menu")
    guest.press("Take back the last card")
    guest.press("Yes, take it back")
    expect(page.locator(".cry")).to_have_text("¡Corre!")


@pytest.mark.slow
def test_a_favourite_board_comes_back_and_the_deal_is_still_fair(guest):
    page, setup = guest.page, {"game": "loteria", "seats": ["person"], "start": "host"}
    page.add_init_script("speechSynthesis.getVoices = () => []")  # so each click tries to speak
    guest.open_table(**setup, options={**FEW_CARDS, "boards": 2})
    guest.press("Choose board")
    guest.button("Take this one").first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    favourite = guest.snapshot()["view"]["boards"][0]
    guest.press("Choose board")
    page.locator("[name=slot]").last.check()
    call(guest, 1)
    expect(page.get_by_role("dialog")).to_contain_text("from the next round on")
    expect(guest.button("Keep my favorite")).to_be_enabled()
    eventually(lambda: guest.ask("PATCH", "/api/me/settings", {})["favourite_board"] == favourite)
    guest.open_table(**setup, options={**FEW_CARDS, "pattern": "own", "shape": [0, 1]})
    eventually(lambda: guest.snapshot()["view"]["boards"] == [favourite])
    call(guest, 24)
    for move in [f"mark:{card}" for card in favourite[:2]] + ["claim", "next"]:
        guest.command("moves", move=move)
    expect(guest.button("Fair deal")).to_be_visible()
