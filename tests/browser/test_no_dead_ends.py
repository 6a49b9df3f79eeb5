"""A page names only the buttons that it has, and leads only to what is there."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.stacked import stack
from tests.support.server import eventually


def test_a_page_has_one_button_that_leads_home(arrive):
    guest = arrive(PHONE)
    home = guest.page.get_by_role("link", name="Home")
    for path in ("/daily", "/families", "/matches"):
        guest.visit(path)
        expect(home).to_be_in_viewport()
    home.click()
    expect(guest.button("Play Mexican Train")).to_be_visible()
    expect(home).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("rated", [False, True])
def test_the_prompt_names_arrange_for_me_only_where_it_is_on_show(guest, rated):
    guest.open_table(options={"opening": "chain"}, seats=["person", "easy"], rated=rated, pace="instant")
    while guest.next() != "tile":
        guest.take_a_turn()
    expect(guest.page.locator("#say")).to_contain_text("Tap a tile")
    named = "Arrange for me" in guest.page.locator("#say").inner_text()
    assert (named, guest.button("Arrange for me").count()) == (not rated, not rated)


@pytest.mark.slow
def test_a_lesson_ends_at_a_real_game_of_its_own_kind(guest):
    play_out(
        guest,
        guest.ask("POST", "/api/tables", {"game": "conquian", "guided": True, "pace": "instant"})["table"],
    )
    guest.deal("Play a real game")
    assert (guest.snapshot()["game"], guest.snapshot()["guided"]) == ("conquian", False)


def play_out(guest, table):
    """Plays seat 0 through the API until the round is over, and then goes to the table."""

    def my_view():
        view = guest.ask("GET", f"/api/tables/{table}?seat=0")["view"]
        return view if view["over"] or 0 in view["waiting"] else None

    while not (view := eventually(my_view))["over"]:
        guest.ask("POST", f"/api/tables/{table}/moves?seat=0", {"move": view["legal"][0]})
    guest.go_to(table)


@pytest.mark.slow
def test_a_practice_whose_match_is_deleted_leads_to_a_new_game(guest, server):
    table = stack(guest, server, ["9-5", "8-2"], moves="0:9-5>0")
    practice = guest.command("practice", round=0)["table"]
    assert guest.context.request.delete(f"{guest.url}/api/tables/{table}").ok
    guest.leave()
    play_out(guest, practice)
    expect(guest.button("Play a real game")).to_be_visible()
    expect(guest.button("Back to my game")).to_have_count(0)
