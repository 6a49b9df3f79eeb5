"""Fewer taps for a move, and none by accident. The page's clock stands still until a test moves it."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import HAND, HANDS, IDLE
from tests.browser.dragging import drag_by_finger, drag_by_mouse, middle
from tests.browser.stacked import stack, stack_conquian, stack_dominoes

# The Mexican train needs a 2 and the guest's own a 5, so that each of these tiles has one place.
STARTED = {"moves": "0:9-5>0 1:9-2>M", "seats": ["person", "person"], "face_up": True}
TWO_MOVES = ["9-5 5-4 7-2 8-1 4-3", "9-2 10-0 6-0 6-6 10-6"]
ONE_MOVE = ["9-5 5-4 7-3 8-1 4-3", TWO_MOVES[1]]


class Hand:
    """Taps with a finger, a mouse or the Enter key, and knows every move that the page has sent."""

    def __init__(self, guest, way):
        self.guest, self.page, self.way = guest, guest.page, way
        guest.shake()
        self.page.add_init_script("""{
          window.sent = [];
          const send = fetch;
          window.fetch = (path, how) => {
            if (`${path}`.includes("/moves")) sent.push(JSON.parse(how.body).move);
            return send(path, how);
          };
        }""")

    def tap(self, target=None, off=0):
        """Taps a target, or else so many pixels from where the last tap was."""
        if self.way == "key":
            return target.press("Enter") if target else self.page.keyboard.press("Enter")
        self.spot = x, y = middle(target) if target else self.spot
        return (self.page.touchscreen.tap if self.way == "finger" else self.page.mouse.click)(x + off, y)

    def double_tap(self, target, off=0):
        self.tap(target)
        self.wait(0.45)
        self.tap(off=off)

    def wait(self, seconds=0.5):
        """Lets time pass, and returns the moves so far once they have been answered."""
        self.page.clock.run_for(round(seconds * 1000))
        expect(self.page.locator("body.busy")).to_have_count(0)
        return self.page.evaluate("sent")


@pytest.fixture
def hand(arrive, request):
    return Hand(arrive(has_touch=True), getattr(request, "param", "finger"))


@pytest.mark.slow
@pytest.mark.parametrize("hand", ["finger", "mouse", "key"], indirect=True)
def test_single_taps_lay_tiles_and_double_taps_do_not(hand, server):
    guest, say = hand.guest, hand.page.locator("#say")
    stack(guest, server, ONE_MOVE, **STARTED)
    expect(say).to_contain_text("Tap the 5-4 to play it on")
    hand.double_tap(guest.piece("5-4"), off=20)
    assert hand.wait() == []
    expect(say).to_contain_text("Tap it again to play it on")
    hand.page.keyboard.press("Escape")
    hand.tap(guest.piece("5-4"))
    assert hand.wait() == ["5-4>0"]

    stack(guest, server, TWO_MOVES, **STARTED)
    for off in (0, 45):  # which is beyond the tile's edge
        hand.double_tap(guest.piece("7-2"), off)
        assert hand.wait() == []
        expect(guest.piece("7-2")).to_have_attribute("aria-pressed", "true")
    expect(say).to_contain_text("Tap it again to play it on the Mexican train.")
    hand.tap(guest.piece("7-2"))
    assert hand.wait() == ["7-2>M"]


@pytest.mark.slow
@pytest.mark.parametrize("hand", ["finger", "mouse"], indirect=True)
def test_a_double_tap_lays_nothing_though_its_first_half_wobbles_into_a_drag(hand, server):
    guest = hand.guest
    stack(guest, server, ONE_MOVE, **STARTED)
    x, y = middle(guest.piece("5-4"))
    drag = drag_by_finger if hand.way == "finger" else drag_by_mouse
    drag(guest, guest.piece("5-4"), lambda: (x + 18, y))
    hand.wait(0.2)
    hand.tap(guest.piece("5-4"))
    assert hand.wait() == []
    hand.tap(guest.piece("5-4"))
    assert hand.wait() == ["5-4>0"]


def test_a_button_lays_the_next_tile_of_the_plan_and_a_second_tap_presses_no_other(hand, server):
    guest, page = hand.guest, hand.page
    hands = ["9-5 5-5 5-4 8-1", "9-2 2-0 6-0 10-6"]
    stack(guest, server, hands, moves="0:9-5>0 1:9-2>M", seats=["person", "person"], face_up=True)
    guest.press("Arrange for me")
    expect(page.locator(".plan .piece")).to_have_count(2)
    hand.wait()
    hand.double_tap(guest.button("Play 5-5"))
    assert hand.wait() == []
    hand.tap(guest.button("Play 5-5"))
    assert hand.wait() == ["5-5>0"]
    expect(guest.button("Play 5-4")).to_be_visible()

    stack_dominoes(guest, server, ["6-6 1-0", "6-3 5-5"], "2-1 2-2", "0:6-6 1:6-3>L")
    hand.double_tap(guest.button("Draw a tile"))
    assert hand.wait() == ["draw"]
    hand.tap()
    assert hand.wait() == ["draw", "draw"]


def test_dominoes_and_conquian_take_single_taps_alike(hand, server):
    guest = hand.guest
    stack_dominoes(guest, server, ["6-6 6-4 6-1 1-0", "6-3 5-5 2-2 0-0"], moves="0:6-6 1:6-3>L")
    hand.double_tap(guest.piece("6-4"))
    assert hand.wait() == []
    hand.tap(guest.piece("6-4"))
    assert hand.wait() == ["6-4>R"]

    stack_conquian(guest, server, [HAND, IDLE], give=True)
    hand.double_tap(guest.piece("1o"))
    assert hand.wait() == []
    expect(hand.page.locator("#say")).to_contain_text("Tap it again.")
    hand.tap()
    assert hand.wait() == ["give:1o"]


def test_a_tile_with_two_places_waits_for_one_and_the_only_move_can_be_dragged(guest, server):
    stack(guest, server, HANDS)
    for pressed in ("true", "false", "true"):
        guest.piece("9-5").click()
        expect(guest.piece("9-5")).to_have_attribute("aria-pressed", pressed)
    guest.page.locator(".rack").click(position={"x": 1, "y": 1})
    expect(guest.page.locator(".train.lit")).to_have_count(0)

    stack(guest, server, ONE_MOVE, **STARTED)
    drag_by_mouse(guest, guest.piece("5-4"), lambda: middle(guest.piece("4-3"), 0.9))
    assert guest.shelf("spares") == ["8-1", "7-3", "4-3", "5-4"]
    assert len(guest.snapshot()["view"]["moves"]) == 2


@pytest.mark.slow
def test_a_setting_turns_the_shortcuts_off(guest, server):
    page = guest.page
    stack(guest, server, ONE_MOVE, **STARTED)
    guest.press("Arrange for me")
    expect(guest.button("Play 5-4")).to_be_visible()
    guest.press("Menu")
    guest.press("Settings")
    with page.expect_response("**/settings"):
        page.get_by_role("switch", name="Shortcuts").uncheck()
    guest.press("Close")
    expect(guest.button("Play 5-4")).to_have_count(0)

    def taps_only_pick_up(tile, prompt):
        for pressed in ("true", "false", "true"):
            guest.piece(tile).click()
            expect(guest.piece(tile)).to_have_attribute("aria-pressed", pressed)
        expect(page.locator("#say")).to_contain_text(prompt)
        guest.moving(page.locator("[data-move] button.end").click)

    taps_only_pick_up("5-4", "Now tap a lit-up train.")
    stack_dominoes(guest, server, ["6-6 6-4 1-0", "6-3 5-5 2-2"], moves="0:6-6 1:6-3>L")
    taps_only_pick_up("6-4", "Now tap the lit-up spot.")
