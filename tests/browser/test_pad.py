"""A score pad on a phone, and a club's roster."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen


@pytest.mark.slow
def test_a_game_is_scored_corrected_followed_and_saved(arrive):
    keeper, follower = arrive(PHONE), arrive(PHONE, locale="es-MX")
    page = keeper.page
    keeper.visit("/")
    page.get_by_role("link", name="Score pad Keeps").click()
    for number, name in enumerate(["Ana", "<b>Luis"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_label("Rulebook").select_option("Boxed")
    page.get_by_label("How many rounds?").select_option("2")
    keeper.press("Start the score pad")
    expect(page.locator(".briefing")).to_contain_text("The engine is the 12-12.")
    follower.follow(page.url)

    keeper.press("Enter the scores")
    for key in ("1", "9", "Erase", "2", "Plus", "7", "Next"):
        page.get_by_role("dialog").get_by_role("button", name=key, exact=True).click()
    expect(page.locator(".readout")).to_contain_text("<b>Luis")
    keeper.press("Tap the tiles")
    for half in (0, 0, 7, 0):
        page.locator(".number-pad button").nth(half).click()
    expect(page.locator(".readout .score")).to_have_text("82")
    check_screen(keeper)
    keeper.press("Save")
    expect(follower.page.locator(".standings li")).to_have_text(["1Ana19", "2<b>Luis82"])
    expect(follower.page.locator(".sheet button")).to_have_count(0)

    page.reload()
    keeper.press("Ana, Round 1: 19")
    keeper.press("Type it")
    page.keyboard.type("91\n")
    keeper.press("Players")
    keeper.press("Add a latecomer")
    page.get_by_label("Name").fill("Rosa")
    keeper.press("Add to the pad")
    expect(page.locator(".standings li")).to_have_text(["1<b>Luis82", "2Ana91", "2Rosa91"])
    check_screen(keeper)

    keeper.press("Menu")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save for Excel").click()
    keeper.press("Close")
    keeper.press("Undo")
    expect(page.locator(".standings li")).to_have_count(2)
    page.emulate_media(media="print")
    expect(page.locator(".paper-sheet .sums td").first).to_have_text("91")
    expect(page.locator(".standings")).to_be_hidden()

    follower.visit("/pads")
    follower.page.locator("[type=file]").set_input_files(saved.value.path())
    expect(follower.page.locator(".from-a-sheet")).to_contain_text("Rosa")
    follower.press("Empezar a anotar")
    expect(follower.page.locator(".standings li")).to_have_text(["1<b>Luis82", "2Ana91", "2Rosa91"])


def test_a_club_ticks_who_came_and_starts_a_night_with_them(arrive):
    organiser = arrive(PHONE)
    page = organiser.page
    organiser.visit("/clubs")
    page.get_by_label("The club's name").fill("Los Martes")
    organiser.press("Start a club")
    organiser.press("Add names")
    page.get_by_label("Type or paste").fill("1. Ana\n2. Luis\n3. Rosa")
    organiser.press("Add them")
    organiser.press("Check all")
    page.get_by_label("Luis").click()
    page.reload()
    expect(page.get_by_label("Rosa")).to_be_checked()
    check_screen(organiser)
    page.get_by_role("link", name="Start a night with 2 players").click()
    expect(page.locator("textarea")).to_have_value("Ana\nRosa")
