"""Mexican Train with partners and the scoring house rules, on the pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.stacked import stack

NAMES = ["Ana", "Luis", "Rosa", "Beto"]


@pytest.mark.slow
def test_a_partners_train_can_be_used_and_the_ending_adds_up(guest, server):
    hands = "9-5 4-3", "9-1 8-8", "9-4 7-7", "6-0 2-2"
    moves = "0:9-5>0 1:9-1>1 2:9-4>2 3:draw"
    rules = {"teams": True, "out_bonus": 10, "open_penalty": 25, "doubles_twice": True, "blank_side": 5}
    stack(guest, server, hands, "3-2", moves, ["person"] * 4, NAMES, last_tile=1, rounds=2, **rules)
    guest.press("I'm Ana")
    expect(guest.plate(2).locator(".state")).to_have_text("partner")
    expect(guest.plate(1).get_by_role("img", name="partner of Beto")).to_contain_text("▲")
    expect(guest.button("Catch Luis!")).to_be_visible()
    expect(guest.button("Catch Rosa!")).to_have_count(0)
    guest.lay("4-3", 2)

    expect(guest.page.locator(".result h2")).to_have_text("Ana and Rosa win the round.")
    expect(guest.page.locator(".reckoning")).to_have_text("Ana went out, so Rosa's tiles don't count.")
    expect(guest.page.locator(".standing .extra")).to_have_text(
        ["\N{MINUS SIGN}10 for going out", "+25 for an open train"]
    )
    expect(guest.page.locator(".worth .badge")).to_have_text(["32", "11", "8"])
    expect(guest.page.locator(".standing li:not(.titles) .score")).to_have_text(["\N{MINUS SIGN}10", "+81"])
    guest.press("Score sheet")
    expect(guest.page.locator(".sheet .total")).to_have_text(["★ \N{MINUS SIGN}10", "81"])


@pytest.mark.slow
def test_people_on_one_device_choose_their_partners(guest):
    guest.visit("/new/mexican-train#people")
    guest.page.get_by_label("Player 2", exact=True).fill("Luis")
    guest.press("Add a person on this device")
    guest.page.get_by_label("Player 3", exact=True).fill("Rosa")
    guest.page.get_by_label("Play with partners", exact=True).check()
    guest.page.get_by_label("Player 1's partner").select_option("Luis")
    guest.page.get_by_label("Computer players").select_option("3")
    guest.deal("Deal")
    seats = guest.snapshot()["seats"]
    assert [each["kind"] == "person" and each["name"] for each in seats] == [
        None,
        "Rosa",
        False,
        "Luis",
        False,
        False,
    ]


@pytest.mark.slow
def test_a_lobby_turns_to_partners_even_under_the_wild_rulebook_and_engines_go_up(guest):
    options = {"engine_order": "up", "hand": 1, "set": 9, "doubles": "plain"}
    guest.open_table(rulebook="wild", options=options, seats=["person"], friends=True)
    guest.page.get_by_label("Play with partners").click()
    guest.press("Start with 4 players")
    expect(guest.button("Engine 0-0")).to_be_visible()
    guest.play_the_round()
    expect(guest.page.locator(".seal")).to_contain_text("Fair deal")
