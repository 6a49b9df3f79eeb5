"""Lotería on one device."""

import pytest
from playwright.sync_api import expect

from sobremesa.web.static_files import static_root
from tests.browser.guest import DESKTOP, PHONE, TABLET
from tests.browser.screen_checks import FAULTS, OUT_OF_SIGHT, check_screen
from tests.browser.speech import listen
from tests.browser.stacked import stack_loteria
from tests.support.server import eventually


def called(count):
    return "0:next " * count


def beans(guest):
    marked = guest.page.locator(".place[aria-pressed=true]")
    return sorted(marked.evaluate_all("(all) => all.map((place) => Number(place.dataset.card))"))


def test_play_deals_a_gentle_game_whose_caller_the_host_runs(guest):
    spoken, page = listen(guest), guest.page
    guest.visit("/")
    guest.press("Lotería")
    guest.deal("Play Lotería")
    table = guest.snapshot()
    assert ([chair["kind"] for chair in table["seats"]], table["call_every"]) == (
        ["person", "easy", "easy"],
        8,
    )
    expect(page.locator(".cry")).to_have_text("¡Corre!")
    expect(page.get_by_role("img", name="To win: a line, the corners or the center.")).to_be_visible()
    guest.press("Pause")
    expect(page.locator(".call")).to_have_text("Paused")
    guest.press("Resume")
    expect(page.locator(".call")).to_have_text("")
    guest.press("Pace")
    page.get_by_label("The next card comes").select_option(label="Only when I tap")
    guest.press("Done")
    expect(guest.button("Next card")).to_be_visible()
    assert spoken()[0] == "¡Corre!"
    assert page.evaluate("voice") == {"lang": "es-MX", "localService": True}
    assert page.evaluate("document.dispatchEvent(new Event('visibilitychange')), wakings") == 2


def test_a_round_with_a_wrong_tap_an_early_claim_and_a_reload(arrive, server):
    guest = arrive(PHONE)
    page, say = guest.page, guest.page.locator("#say")
    stack_loteria(guest, server, "1 2 30 3 4", called(4))
    expect(page.locator(".cry h2")).to_have_text("La Dama")
    guest.place(4).click()
    expect(say).to_have_text("We haven't heard El Catrín yet.")
    guest.press("¡Lotería!")
    expect(say).to_have_text("Not yet! You still need El Catrín.")
    guest.press("Catch up")
    assert beans(guest) == [1, 2]
    eventually(lambda: guest.snapshot()["view"]["marks"] == [1, 2])
    page.reload()
    expect(page.locator(".place .bean")).to_have_count(2)
    guest.press("Next card")
    expect(page.locator("#announcer")).to_have_text("El Catrín.")
    guest.press("Earlier cards")
    expect(page.locator("dialog .name")).to_have_text(["La Dama", "El Camarón", "El Diablito", "El Gallo"])
    guest.press("Close")

    held = []
    page.route("**/moves*", lambda route: held.append(route), times=1)
    guest.place(3).click()
    guest.place(4).click()
    guest.press("¡Lotería!")
    assert (beans(guest), guest.snapshot()["view"]["marks"]) == ([1, 2, 3, 4], [1, 2])
    eventually(lambda: page.wait_for_timeout(0) or held)[0].continue_()
    expect(say).to_have_text("¡Lotería! You won this round.")
    guest.press("End round")
    expect(page.locator(".winner")).to_have_text("You win!")
    expect(page.locator(".winning .wins .name")).to_have_text(
        ["El Gallo", "El Diablito", "La Dama", "El Catrín"]
    )

    guest.visit(f"/t/{guest.table}/replay")
    for _card in range(2):
        guest.press("Next")
    expect(say).to_have_text("El Diablito.")
    page.locator("#scrub").press("End")
    expect(page.locator(".tabla.won .bean")).to_have_count(4)


@pytest.mark.slow
def test_by_keyboard_and_with_nobody_in_the_lead(guest, server):
    stack_loteria(guest, server, "6", called(54), seats=["person", "person"], boards=2)
    guest.place(1).focus()
    for key in ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter"):
        guest.page.keyboard.press(key)
    assert beans(guest) == [6, 6]
    guest.page.keyboard.press("Tab")
    expect(guest.button("El Diablito, row 1, column 1")).to_be_focused()
    expect(guest.page.locator(".cover")).to_have_count(0)
    guest.press("End round")
    expect(guest.page.locator(".results")).to_contain_text("nobody shouted “¡Lotería!”")
    expect(guest.page.locator(".standing b.total")).to_have_text(["0", "0"])


def test_a_learner_chooses_what_the_caller_shows_and_says(guest, server):
    spoken, page = listen(guest), guest.page
    stack_loteria(guest, server, "1 2", called(1))
    cry, picture = page.locator(".cry"), page.locator(".call img")
    guest.press("Voice and words")
    page.get_by_label("Read the verse too").check()
    page.get_by_label("English too").check()
    expect(cry).to_contain_text("El GalloThe RoosterSin reloj")
    page.get_by_label("Only the word").check()
    expect(picture).to_have_attribute("src", f"{static_root()}/loteria/cards/back.svg")
    expect(guest.place(1).locator(".name")).to_be_hidden()
    page.get_by_label("Only the picture").check()
    guest.press("Close")
    guest.press("Next card")
    expect(picture).to_have_attribute("src", f"{static_root()}/loteria/cards/2.svg")
    assert "Diablito" not in page.locator(".caller").inner_text()
    assert spoken() == ["¡El Gallo!"]
    guest.press("Repeat")
    eventually(lambda: spoken()[1:] == ["Se coló en la pastorela y se comió la canela. ¡El Diablito!"])
    guest.press("Voice and words")
    page.get_by_label("Say the name in English").check()
    guest.command("settings", repeats=2)
    eventually(lambda: spoken()[3:] == ["The Little Devil!"])
    assert page.evaluate("voice.lang") == "en-US"


@pytest.mark.slow
@pytest.mark.parametrize(("boards", "settings"), [(1, {"size": "largest"}), (4, {"language": "es"})])
def test_the_boards_and_the_caller_are_all_in_sight(arrive, server, boards, settings):
    guest = arrive(PHONE)
    guest.prefer(theme="dark", **settings)
    stack_loteria(guest, server, "1 2 18", called(3), boards=boards)
    check_screen(guest)
    for size in (PHONE, TABLET, (1180, 740), DESKTOP):
        guest.resize(size)
        assert guest.page.evaluate(FAULTS) == []
        assert guest.page.evaluate(OUT_OF_SIGHT, ".place, .call, #actions .primary, .catch-up") == []


@pytest.mark.slow
def test_cards_are_left_out_by_their_pictures(arrive):
    guest = arrive(PHONE)
    guest.visit("/new/loteria")
    guest.page.get_by_text("Leave cards out").click()
    for name in ("La Muerte", "El Diablito"):
        guest.press(name)
    expect(guest.page.locator(".differences b")).to_have_text("El Diablito, La Muerte")
    check_screen(guest)
    guest.deal("Deal")
    assert guest.snapshot()["view"]["options"]["without"] == [2, 14]
    guest.press("Menu")
    expect(guest.page.get_by_role("link", name="Print boards")).to_have_attribute(
        "href", "/print/loteria?without=2,14"
    )
