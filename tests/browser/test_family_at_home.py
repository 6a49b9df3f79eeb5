"""A family in browsers: making one, starting its games, and coming to its tables."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE

WITH_FRIENDS = {"name": "Ana", "seats": ["person"], "friends": True}


def test_a_table_becomes_a_family_whose_next_game_waits_on_the_home_page(arrive):
    ana, beto = arrive(), arrive(PHONE)
    table = ana.open_table(**WITH_FRIENDS)
    beto.ask("POST", f"/api/tables/{table}/seats", {"name": "Beto"})
    beto.go_to(table)
    ana.press("Make us a family")
    for guest in ana, beto:
        expect(guest.page.get_by_role("dialog")).to_contain_text("“Ana's family” is now on your home page")
        guest.press("Back to the table")
    family = ana.snapshot()["family"]
    link = {"do": "call", "link": "https://call.example/1"}
    ana.ask("POST", f"/api/families/{family}/changes", {"change": link})
    ana.visit(f"/family/{family}")
    ana.press("Save my own link")  # she joined at a table, and has never seen it
    ana.press("Copy")
    ana.press("Close")
    expect(ana.button("Save my own link")).to_have_count(0)
    ana.press("Call off")
    ana.press("Yes, call it off")
    expect(ana.page.locator(".family-games")).to_have_count(0)

    beto.visit("/")
    ana.press("Start a game")
    ana.page.get_by_label("Dominoes").check()
    ana.press("Start with 2 players")
    expect(ana.page.locator("#say")).to_contain_text("Not here yet: Beto")
    expect(ana.page.get_by_role("link", name="Video call")).to_have_attribute("rel", "noopener noreferrer")
    ana.press("Remind Beto")
    expect(ana.page.locator(".copyable .message")).to_have_text(
        f"Beto, we're waiting for you at Dominoes! {ana.page.url}"
    )
    ana.visit("/healthz")

    beto.glance()
    expect(beto.page.locator(".family-games .ours")).to_contain_text("Your seat is waiting!")
    beto.page.get_by_role("link", name="Go to the table").click()
    beto.press("Start without waiting for Ana")
    expect(beto.page.locator(".board")).to_be_visible()


@pytest.mark.slow
def test_two_tables_opened_at_once_become_one_and_a_new_tablet_is_asked_who_it_is(arrive):
    ana, beto, tablet = arrive(), arrive(), arrive()
    first = ana.ask("POST", "/api/tables", {"game": "mexican-train", **WITH_FRIENDS})["table"]
    beto.ask("POST", f"/api/tables/{first}/seats", {"name": "Beto"})
    family = ana.ask("POST", f"/api/tables/{first}/family?seat=0", {})["family"]
    ana.go_to(first)
    beto.open_table(family=family, members=[0], seats=["person"], friends=True)
    ana.glance()
    expect(ana.page.locator(".other-table")).to_contain_text("Another game was just started too.")
    beto.press("Call this one off and go there")
    beto.page.wait_for_url(f"**/t/{first}")
    ana.glance()
    expect(ana.page.locator(".other-table")).to_have_count(0)
    ana.press("Start with 2 players")

    tablet.go_to(first)
    tablet.press("I'm Beto")
    expect(tablet.page.locator(".own-knock")).to_be_visible()
    ana.glance()
    ana.press("Let them in")
    ana.press("Yes, let them in")
    tablet.glance()
    tablet.page.wait_for_url(f"**/t/{first}")
    expect(tablet.page.locator(".rack")).to_be_visible()


@pytest.mark.slow
def test_a_family_is_made_from_names_and_keeps_its_rules_and_its_weekly_time(arrive):
    ana = arrive(timezone_id="America/Chicago")
    ana.visit("/")
    ana.page.get_by_role("link", name="Start a family").click()
    for label, text in (
        ("The family's name", "Los <b>García"),
        ("Your name", "Ana"),
        ("Everybody else", "Beto\n\nChelo"),
    ):
        ana.page.get_by_label(label).fill(text)
    ana.press("Start a family")
    expect(ana.page.locator("#family h1")).to_have_text("Los <b>García")
    ana.page.get_by_text("Weekly time and video call").click()
    ana.press("Set a weekly time")
    ana.page.get_by_label("Time", exact=True).fill("17:30")
    ana.press("Save", exact=True)
    expect(ana.page.locator(".weekly")).to_contain_text("Sunday 5:30")
    now = f"/api/families/{ana.page.url[-16:]}/now"
    assert ana.ask("GET", now)["weekly"]["zone"] == "America/Chicago"

    ana.page.evaluate("window.shaky = true")
    ana.button("Start a game").dblclick()
    ana.page.evaluate("window.shaky = false")
    ana.page.get_by_label("Lotería").check()
    ana.page.get_by_label("The next card comes").select_option("Every 5 seconds")
    ana.press("Start with 3 players")
    ana.page.wait_for_url("**/t/*")
    assert ana.snapshot()["call_every"] == ana.ask("GET", now)["rules"]["loteria"]["call_every"] == 5

    for agent, start in ("Android", "sms:?body="), ("iPhone", "sms:&body="), ("Windows", None):
        script = "async (agent) => (await pageModule('family/text-message.js')).textMessage('a&b', agent)"
        assert ana.page.evaluate(script, agent) == (start and f"{start}a%26b")


@pytest.mark.slow
def test_members_on_one_tablet_cover_their_hands_and_take_turns_at_their_boards(guest):
    guest.open_table(name="Ana", seats=["person"] * 2, companions=[{"name": "Beto"}])
    ours = {"family": guest.command("family")["family"], "members": [1], "seats": ["person"] * 2}
    guest.open_table(**ours)
    expect(guest.page.locator(".cover")).to_be_visible()
    guest.press("Menu")
    guest.press("Beto leaves for good")
    with guest.page.expect_navigation():
        guest.press("Yes, leave")
    assert [seat["member"] for seat in guest.snapshot()["seats"]] == [0, None]

    guest.open_table(game="loteria", **ours)
    guest.press("Switch to Beto")
    expect(guest.button("Switch to Ana")).to_be_visible()
    [board] = guest.snapshot(1)["view"]["boards"]
    expect(guest.page.locator(".place").nth(15)).to_have_attribute("data-card", str(board[15]))
    expect(guest.page.locator(".place").first).to_have_attribute("data-card", str(board[0]))
