"""A page names only the buttons that it has, and leads only to what is there."""

import pytest
from playwright.sync_api import expect

from tests.browser.stacked import stack


@pytest.mark.parametrize("rated", [False, True])
def test_the_prompt_names_arrange_for_me_only_where_it_is_on_show(guest, server, rated):
    guest.open_table(options={"opening": "chain"}, seats=["person", "easy"], rated=rated, pace="instant")
    while guest.next() != "tile":
        guest.take_a_turn()
    expect(guest.page.locator("#say")).to_contain_text("Tap a tile")
    named = "Arrange for me" in guest.page.locator("#say").inner_text()
    assert (named, guest.button("Arrange for me").count()) == (not rated, not rated)


@pytest.mark.slow
def test_a_lesson_ends_at_a_real_game_of_its_own_kind(guest):
    guest.open_table(game="conquian", guided=True, pace="instant")
    play_out(guest)
    guest.deal("Play a real game")
    assert (guest.snapshot()["game"], guest.snapshot()["guided"]) == ("conquian", False)


def play_out(guest):
    """Plays seat 0 through the API until the round is over."""
    while (view := guest.snapshot()["view"])["waiting"]:
        if 0 in view["waiting"]:
            guest.command("moves", move=view["legal"][0])


@pytest.mark.slow
def test_a_practice_whose_match_is_deleted_leads_to_a_new_game(guest, server):
    table = stack(guest, server, ["9-5", "8-2"], moves="0:9-5>0")
    practice = guest.command("practice", round=0)["table"]
    assert guest.context.request.delete(f"{guest.url}/api/tables/{table}").ok
    guest.go_to(practice)
    play_out(guest)
    expect(guest.button("Play a real game")).to_be_visible()
    expect(guest.button("Back to my game")).to_have_count(0)
