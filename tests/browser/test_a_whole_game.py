import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from sobremesa import Match
from tests.browser.guest import DESKTOP, PHONE
from tests.browser.rules_form import unfold
from tests.browser.short_rounds import deal_short_rounds


def test_one_press_deals_a_standard_game_against_three_easy_opponents(guest):
    guest.visit("/")
    guest.deal()
    snapshot = guest.snapshot()
    assert [chair["kind"] for chair in snapshot["seats"]] == ["person", "easy", "easy", "easy"]
    assert (snapshot["rulebook"], snapshot["view"]["options"]["rounds"]) == ("standard", 13)
    expect(guest.page.locator(".piece")).to_have_count(15)
    expect(guest.page.locator(".train")).to_have_count(5)


@pytest.mark.slow
def test_a_short_match_survives_a_reload_and_a_server_restart(arrive, seeded_server, tmp_path):
    with seeded_server(tmp_path) as server:
        guest = arrive(DESKTOP, url=server.url, reduced_motion="no-preference")
        page = guest.page
        guest.prefer(pace="instant")
        guest.visit("/")
        guest.card().get_by_role("link", name="Choose rules").click()
        page.get_by_label("Which double is the highest engine").select_option("1-1")
        expect(page.get_by_label("How many rounds")).to_have_value("2")
        unfold(guest, "Tiles and the deal")
        page.get_by_label("How many tiles does each").select_option("3")
        expect(guest.button("Undo 2 changes")).to_be_visible()
        deal_short_rounds(server, 4, {"first_engine": 1, "hand": 3}, [guest.entropy], [guest.entropy])
        guest.deal("Deal")

        guest.take_a_turn()
        guest.next()
        before = guest.shelf("spares"), guest.snapshot()
        page.reload()
        guest.next()
        assert (guest.shelf("spares"), guest.snapshot()) == before

        server.kill()
        expect(page.get_by_text("Lost the connection")).to_be_visible()
        server.start()
        expect(page.get_by_text("Lost the connection")).to_be_hidden()
        assert guest.snapshot() == before[1]

        guest.visit("/")
        page.get_by_role("link", name="Carry on").click()
        expect(page.locator(".board")).to_be_visible()
        guest.play_the_round()
        [scores] = guest.snapshot()["view"]["scores"]
        expect(page.locator("b.total")).to_have_text([re.compile(rf"\b{n}$") for n in sorted(scores)])
        guest.press("Next round")
        expect(page.locator("#round")).to_have_text("Round 2 of 2")
        guest.play_the_round()
        expect(page.locator(".winner")).to_contain_text("win")
        guest.press("Score sheet")
        expect(page.locator(".chart")).to_be_visible()

        with page.expect_download() as download:
            page.get_by_role("link", name="Save as a file").click()
        record = json.loads(download.value.path().read_text("utf-8"))
        assert Match.from_record(record).over
        assert all(len(dealt["seal"]["entropy"]) == 1 for dealt in record["rounds"])
        guest.press("Close")
        guest.deal("Play again")
        assert guest.snapshot()["view"]["options"] == record["options"]


@pytest.mark.slow
def test_the_last_choice_is_remembered(guest):
    page = guest.page
    guest.visit("/")
    page.get_by_text("3 opponents").click()
    guest.card().get_by_role("radio", name="5").check()
    with page.expect_response("**/settings"):
        guest.card().get_by_role("radio", name="Steady").check()
    guest.card().get_by_role("link", name="Choose rules").click()
    page.get_by_role("radio", name="Boxed: one round").check()
    page.get_by_label("Faster game").check()
    expect(page.get_by_label("As many as you can connect")).to_be_checked()
    guest.deal("Deal")
    guest.visit("/")
    expect(page.locator("summary")).to_contain_text("Rules: Boxed: one round, with 1 change")
    guest.deal()
    snapshot = guest.snapshot()
    assert [chair["kind"] for chair in snapshot["seats"]] == ["person"] + ["steady"] * 5
    assert (snapshot["rulebook"], snapshot["view"]["options"]["opening"]) == ("boxed-quick", "chain")


@pytest.mark.slow
def test_a_first_visit_offers_a_guided_round_that_the_learner_wins(arrive):
    guest = arrive(PHONE, has_touch=True)
    guest.prefer(pace="instant")
    guest.visit("/")
    guest.deal("Learn in two minutes")
    tips = set()
    while guest.next() != "results":
        tips.add(guest.page.locator("#tip").inner_text())
        if guest.next() == "tile":
            double = guest.page.locator('.piece.playable[data-key="4-4"]')
            tile = double if double.count() else guest.page.locator(".piece.playable").first
            guest.moving(partial(guest.pick_and_place, tile, guest.page.locator(".train.lit .plate").last))
        else:
            guest.moving(guest.button("Draw a tile").tap)
    for idea in (
        "engine",
        "crosswise",
        "covered",
        "you draw",
        "Mexican train",
        "is open",
        "didn't fit",
        "private again",
        "last tile",
    ):
        assert any(idea in tip for tip in tips), idea
    expect(guest.page.locator(".winner")).to_have_text("You win!")
    guest.visit("/")
    expect(guest.button("Learn in two minutes")).to_be_hidden()


@pytest.mark.slow
def test_a_round_in_spanish(arrive):
    guest = arrive(locale="es-MX")
    guest.visit("/")
    expect(guest.button("Jugar Tren Mexicano")).to_be_visible()
    guest.open_table(guided=True)
    expect(guest.page.locator("#say")).to_have_text("Te toca. Elige una ficha.")
    guest.piece("3-1").click()
    expect(guest.page.locator("#say")).to_have_text("La 3-1 no sirve. Necesitas el número 9.")
    guest.lay("9-4", "0")
    expect(guest.page.locator("#announcer")).to_contain_text("Pusiste la 9-4 en tu tren.")
    guest.play_the_round()
    expect(guest.page.locator(".winner")).to_have_text("¡Ganaste!")
    guest.visit(f"/t/{guest.table}/rules")
    expect(guest.page.get_by_text("Cada quien recibe 5 fichas.")).to_be_visible()
    guest.press("English")
    expect(guest.page.get_by_text("Each player is dealt 5 tiles.")).to_be_visible()


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(guest, server):
    page, keys = guest.page, guest.page.keyboard

    def tab_to(selector):
        for _press in range(40):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    options = {"hand": 3, "rounds": 2}
    guest.prefer(pace="instant", choices={"mexican-train": {"options": options}})
    deal_short_rounds(server, 4, options, [guest.entropy], [guest.entropy])
    guest.visit("/")
    tab_to(".play")
    keys.press("Enter")
    expect(page.locator(".board")).to_be_visible()
    for number in (1, 2):
        expect(page.locator("#round")).to_have_text(f"Round {number} of 2")
        while (wanted := guest.next()) != "results":
            if wanted == "tile":
                tab_to(".piece")
                keys.press("Home")
                while not page.locator(".piece.playable:focus").count():
                    keys.press("ArrowRight")
                if "tap the" not in page.locator("#say").inner_text().lower():  # the only move
                    keys.press("Enter")
                    expect(page.locator(".train.lit .end").first).to_be_focused()
            else:
                tab_to("#actions button")
            guest.moving(lambda: keys.press("Enter"))
        if number == 1:
            tab_to("#actions .primary")
            keys.press("Enter")
    expect(page.locator("#say")).to_contain_text("win")


@pytest.mark.slow
def test_a_past_game_is_stepped_through_saved_opened_and_deleted(guest, tmp_path):
    page = guest.page
    guest.open_table(guided=True)
    guest.play_the_round()
    guest.visit("/matches")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".shown-hand .tile")).to_have_count(10)
    guest.press("Next")
    expect(page.locator("#say")).to_contain_text("played the 9-4")
    page.get_by_role("slider").press("End")
    expect(page.locator('.train[data-key="0"] .shown-hand .tile')).to_have_count(0)

    guest.visit("/replay")
    (tmp_path / "cut.json").write_bytes(download.value.path().read_bytes()[:200])
    page.get_by_label("Open a game file").set_input_files(tmp_path / "cut.json")
    expect(page.get_by_text("The record is cut short")).to_be_visible()
    page.get_by_label("Open a game file").set_input_files(download.value.path())
    expect(page.locator("#say")).to_contain_text("The engine is the 9-9")

    guest.visit("/matches")
    guest.press("Delete")
    guest.press("Yes, delete it")
    expect(page.get_by_text("will show up here")).to_be_visible()


@pytest.mark.slow
def test_a_private_link_brings_games_and_settings_to_another_address(arrive, server):
    first, second = arrive(), arrive(url=f"http://localhost:{server.port}")
    first.open_table(guided=False)
    first.visit("/")
    first.press("Settings")
    with first.page.expect_response("**/settings"):
        first.page.get_by_label("Dark").check()
    first.press("Take my games to another device")
    link = first.page.get_by_role("textbox", name="Private link").input_value()
    second.visit(link.removeprefix(server.url))
    second.press("Bring my games here")
    second.page.get_by_role("link", name="Carry on").click()
    expect(second.page.locator(".piece")).to_have_count(15)
    expect(second.page.locator("html")).to_have_attribute("data-theme", "dark")
