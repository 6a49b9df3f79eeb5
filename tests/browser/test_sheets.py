"""A spreadsheet is shown as it was read, and can be read otherwise, before anything is made."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.network import Network
from tests.browser.screen_checks import check_screen


def open_file(guest, text):
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode()}
    guest.page.locator("[type=file]").set_input_files(file)


def test_a_score_sheet_is_settled_on_the_page_and_its_rules_are_not_the_next_pads(arrive):
    guest = arrive(PHONE)
    page, found = guest.page, guest.page.locator(".found span")
    guest.visit("/pads")
    open_file(guest, ",Eva,Leo\nHub 15,0,19\nHub 14,25,19\nHub 13,31,26")
    expect(page.locator(".asked")).to_have_text("31")
    guest.press("Start the score pad")
    expect(page.locator(".from-a-sheet .question")).to_be_focused()
    check_screen(guest)
    guest.press("Each is one round's score")
    expect(found).to_have_text(["Eva 56", "Leo 64"])
    guest.press("Swap rows and columns")
    expect(found).to_have_text(["Hub 15 19", "Hub 14 44", "Hub 13 57"])
    guest.press("Undo my changes")
    guest.press("These are running totals")
    expect(found).to_have_text(["Eva 31", "Leo 26"])
    page.get_by_role("checkbox", name="Row 4").click()
    expect(found).to_have_text(["Eva 25", "Leo 19"])
    guest.press("Start the score pad")
    expect(page.locator(".briefing")).to_contain_text("The engine is the 13-13.")
    expect(page.locator(".standings li")).to_have_text(["1Leo19", "2Eva25"])

    guest.visit("/pads")
    expect(page.get_by_label("How many rounds?")).to_have_value("13")
    open_file(guest, "Round,A,B\nRound 1,0,15\n\nSobremesa: dominoes all-fives players=2")
    expect(page.get_by_label("Dominoes", exact=True)).to_be_checked()
    guest.press("Type names instead")
    expect(page.get_by_label("Mexican Train", exact=True)).to_be_checked()


@pytest.mark.slow
def test_the_ticks_say_what_counts_when_answers_are_slow_or_lost(guest):
    page, found = guest.page, guest.page.locator(".found span")
    leo, sol, gap = (page.get_by_role("checkbox", name=f"Column {each}") for each in "CDE")
    guest.visit("/pads")
    open_file(guest, ",Eva,Leo,Sol,Diff\n1,0,19,3,7\n2,25,0,1,8")
    for shown in (4, 3, 4):
        gap.click()
        expect(found).to_have_count(shown)

    network = Network(page, "preview", "slow")
    sol.click()
    gap.click()
    network.until(lambda: len(network.held) == 2)
    network.become(None)
    expect(found).to_have_text(["Eva 25", "Leo 19"])

    network.become("down")
    leo.click()
    guest.press("Close")
    expect(leo).to_be_checked()


@pytest.mark.slow
def test_a_nights_names_are_chosen_from_a_sheet_or_from_what_was_pasted(guest):
    page = guest.page
    guest.visit("/nights")
    open_file(guest, "Name,Nickname\nEva Mora,Evi\nLeo Cruz,Lalo\nSol Vega,Sole")
    expect(page.locator("textarea")).to_have_value("Eva Mora\nLeo Cruz\nSol Vega")
    page.get_by_label("Where are the names?").select_option(index=1)
    expect(page.locator("textarea")).to_have_value("Evi\nLalo\nSole")
    page.locator("textarea").fill("Mora, Eva\nCruz, Leo")
    guest.press("Start the club night")
    guest.press("One person: Eva Mora")
    guest.press("Start the club night")
    page.wait_for_url("**/night/*")
    night = guest.ask("GET", f"/api/nights/{page.url.rsplit('/', 1)[1]}")
    assert [each["name"] for each in night["people"]] == ["Eva Mora", "Leo Cruz"]


@pytest.mark.slow
def test_a_club_sees_a_sheet_before_its_names_are_added(guest):
    club = guest.ask("POST", "/api/clubs", {"title": "Tuesdays"})["club"]
    guest.visit(f"/club/{club}")
    guest.press("Add names")
    open_file(guest, "Name,,Name\nEva,,Sol\nLeo,,Tito")
    guest.page.get_by_role("checkbox", name="Row 2").click()
    guest.press("Add them")
    expect(guest.page.locator(".ticks label")).to_have_text(["Leo", "Tito"])
