"""Mexican Train's twists, on a phone."""

import random

import pytest
from playwright.sync_api import expect

import sobremesa
from tests.browser.guest import PHONE
from tests.browser.rules_form import unfold
from tests.browser.screen_checks import check_screen
from tests.browser.stacked import stack

WILD = "9-0 0-0 1-0 8-8", "9-2 3-2 4-3 7-7", "9-4 5-4 6-5 6-6"
BLANK_LAID = "0:9-0>0 1:9-2>1 2:9-4>2 0:0-0>0"


@pytest.mark.slow
def test_the_setup_folds_twists_away_explains_a_conflict_and_deals_what_was_chosen(arrive):
    guest = arrive(PHONE)
    page = guest.page
    guest.visit("/new/mexican-train")
    foot = page.get_by_role("group", name="Chicken foot", include_hidden=True)
    expect(foot).to_be_hidden()
    unfold(guest, "Doubles", "Twists")
    foot.get_by_label("On every train").check()
    page.get_by_label("You play again, and nobody has to cover it").check()
    expect(page.get_by_text("With this answer, the twist “Chicken foot” is off.")).to_be_visible()
    expect(foot).to_contain_text("This needs doubles to be covered.")
    check_screen(guest)

    page.get_by_label("You must cover it").check()
    page.get_by_role("group", name="Manual markers").get_by_label("Yes").check()
    page.get_by_label("Yes, count wins").check()
    page.get_by_label("How many rounds do you need to win?").select_option("2")
    expect(page.get_by_label("How many rounds?")).to_have_count(0)
    guest.deal("Deal")
    chosen = {"chicken_foot": "all", "markers": "manual", "objective": "go-out", "wins": 2}
    assert guest.snapshot()["view"]["options"].items() >= chosen.items()


@pytest.mark.slow
def test_a_foot_shows_its_toes_a_marker_is_tapped_and_a_race_counts_wins(arrive, server):
    guest = arrive(PHONE)
    page, own = guest.page, guest.train("0")
    twists = {"chicken_foot": "own", "markers": "manual", "objective": "go-out", "wins": 2, "whistle": True}
    hands = "9-5 5-5 5-4 5-0 9-8", "9-2 5-3 2-1 7-7 6-6"
    stack(guest, server, hands, moves="0:9-5>0 1:9-2>1", **twists)
    guest.moving(guest.button("Put your marker on").click)
    guest.lay("5-5", "0")
    expect(own.locator(".gap")).to_have_count(3)
    guest.lay("5-4", "0")
    expect(own.locator(".end")).to_contain_text("1 more toe")
    check_screen(guest)
    expect(page.locator("#say .whole")).to_have_text("5-0")
    guest.lay("5-0", "0")
    expect(page.locator("#say")).to_contain_text("Take your marker off")
    guest.moving(guest.button("Take your marker off").click)
    expect(own).to_contain_text("private")
    guest.lay("9-8", "M")
    expect(page.get_by_role("heading", name="Toot, toot!")).to_be_visible()
    guest.press("Score sheet")
    expect(page.locator(".sheet tbody tr")).to_have_text(["1A win–", "Wins★ 10"])


@pytest.mark.slow
def test_the_wild_blank_is_a_choice_of_cards_with_a_banner_while_it_lasts(arrive, server):
    guest = arrive(PHONE)
    page = guest.page
    stack(guest, server, WILD, moves=BLANK_LAID, rulebook="wild")
    guest.press("Hint")
    expect(page.locator("#tip")).to_contain_text("Choose “")
    guest.press("Choose a wild card")
    expect(page.locator(".wild-card")).to_have_count(8)
    expect(page.locator(".wild-card.advised")).to_have_count(1)
    check_screen(guest)
    guest.moving(guest.button("Reverse Play goes in the other direction.").click)
    expect(page.locator(".wild-banner")).to_have_text("Reverse: Play goes in the other direction.")
    expect(page.get_by_role("img", name="Play goes up")).to_be_visible()
    check_screen(guest)
    page.locator(".wild-banner").click()
    expect(page.get_by_role("dialog")).to_contain_text("Play goes in the other direction")
    expect(page.get_by_role("dialog")).to_contain_text("You played the double blank")

    stack(guest, server, WILD, draws="7-1 7-2", moves=f"{BLANK_LAID} 0:wild:draw-two", rulebook="wild")
    guest.moving(guest.piece("7-1").click)
    expect(page.locator("#latest")).to_have_text("You put back the 7-2.")


def test_a_wild_card_explains_itself_in_a_replay(guest, server):
    hands = "9-0 0-0 1-0", "9-2 3-2 4-3", "9-4 5-4 6-5"
    moves = f"{BLANK_LAID} 0:wild:reverse 0:1-0>0"
    stack(
        guest, server, hands, moves=moves, rulebook="wild", seats=["person"] * 3, names=["Ana", "Luis", "Bo"]
    )
    guest.visit(f"/t/{guest.table}/replay")
    guest.page.locator("#scrub").fill("5")
    guest.page.locator(".wild-banner").click()
    expect(guest.page.get_by_role("dialog")).to_contain_text("Ana played the double blank")


def test_the_page_can_check_a_deal_in_which_a_tile_went_back(guest):
    for seed in range(300):
        chance = random.Random(seed)
        match = sobremesa.Match("mexican-train", 2, "wild", {"set": 9, "rounds": 1}, seed)
        while match.waiting:
            legal = match.legal(seat := match.waiting[0])
            match.play(seat, "wild:draw-two" if "wild:draw-two" in legal else chance.choice(legal))
        [played], view = match.record()["rounds"], match.view(None)
        if any("keep" in move for move in played["moves"]) and not view["boneyard_size"]:
            break
    else:
        raise AssertionError("no returned tile was drawn again")
    script = """async ([order, first, view]) => (await pageModule("mexican-train/deal.js"))
      .wasDealt({ shuffled: () => [...order], below: () => first }, first, view)"""
    order = [*played["hands"][0], *played["hands"][1], *played["boneyard"]]
    guest.visit("/")
    assert guest.page.evaluate(script, [order, played["first"], view])
    assert not guest.page.evaluate(script, [order[::-1], played["first"], view])


@pytest.mark.slow
def test_friends_get_the_twists_that_their_other_rules_allow(guest):
    page, wishes = guest.page, {"doubles": "anywhere", "chicken_foot": "all", "whistle": True}
    guest.prefer(name="Ana", choices={"mexican-train": {"options": wishes}})
    guest.visit("/")
    guest.card().get_by_role("button", name="Play with friends").click()
    guest.press("Open a table")
    guest.press("Choose rules")
    unfold(guest, "Doubles", "Twists")
    with page.expect_response("**/settings*"):
        page.get_by_label("You must cover it").check()
    with page.expect_response("**/settings*"):
        page.get_by_role("group", name="Free pass").get_by_label("Yes").check()
    with page.expect_response("**/settings*"):
        page.get_by_label("You play again, and nobody has to cover it").check()
    expect(page.get_by_text("the twist “Free pass” is off")).to_be_visible()
    assert guest.snapshot()["wishes"] == {"doubles": "play-again", "whistle": True}
