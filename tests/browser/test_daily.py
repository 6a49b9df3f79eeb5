"""The deal of the day, from the home page to the coach."""

from datetime import UTC, datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.screen_checks import check_screen
from tests.support.server import eventually


@pytest.mark.slow
def test_she_plays_once_through_a_reload_and_then_sees_how_she_did(guest):
    guest.prefer(pace="instant")
    guest.visit("/")
    guest.page.get_by_role("link", name="Deal of the day").click()
    guest.deal("Play today's deal")
    table = guest.table
    guest.take_a_turn()
    assert guest.next() != "results"
    for name in ("Hint", "Take back"):
        expect(guest.button(name)).to_have_count(0)
    guest.visit("/daily")
    guest.deal("Finish your round")
    assert guest.table == table
    guest.leave()  # other tests play by tapping, and drawing each move takes time

    def her_turn_or_the_end():
        view = guest.ask("GET", f"/api/tables/{table}?seat=0")["view"]
        return (view["legal"] or view["over"]) and view

    while not (view := eventually(her_turn_or_the_end))["over"]:
        guest.ask("POST", f"/api/tables/{table}/moves?seat=0", {"move": view["legal"][0]})
    score = view["totals"][0]
    guest.go_to(table)
    guest.press("See how you did")
    expect(guest.page.locator(".day-scores .me b")).to_have_text(str(score))
    line = guest.page.locator(".copyable .message").inner_text()
    assert line.startswith(f"{score} point")
    assert line.endswith(f"{guest.url}/daily")
    check_screen(guest)
    guest.press("Review with the coach")
    guest.page.wait_for_url(f"**/t/{table}/review*")


def test_a_page_left_open_overnight_moves_on_to_the_new_day(arrive):
    # Whatever the time, both of these dates are current somewhere.
    first = (datetime.now(UTC) - timedelta(hours=11)).date()
    guest = arrive(timezone_id="UTC")
    guest.ask("POST", f"/api/daily/{first}", {"pace": "slow"})
    guest.page.clock.install(time=datetime.combine(first, time(23), UTC))
    guest.visit("/daily")
    expect(guest.button("Finish your round", exact=True)).to_be_visible()
    guest.page.clock.fast_forward("02:00:00")
    expect(guest.button("Play today's deal")).to_be_visible()
    expect(guest.button(f"Finish your round from {first:%B} {first.day}")).to_be_visible()
    check_screen(guest)
