import re
from itertools import pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from sobremesa import Match
from tests.browser.deals import EVERY_TILE, ONE_DEVICE
from tests.browser.dragging import drag_by_finger, middle
from tests.browser.friends import in_turn, join, play_together
from tests.browser.guest import PHONE
from tests.browser.reading import moves
from tests.browser.screen_checks import FAULTS, OUT_OF_SIGHT, check_screen
from tests.browser.stacked import stack_dominoes as stack
from tests.support.server import eventually

# The others have no six, so they pass. Then the 6-2 blocks the round.
CIERRE = ["6-6 6-2 1-0", "5-4 4-3 3-3", "3-0 1-1 0-0", "5-5 5-3 4-4"]
NOTE_CELEBRATIONS = (
    "addEventListener('animationstart', ({ target }) => "
    "target.matches('.burst b') && (window.celebrated = target.textContent))"
)


def tap(guest, tile):
    guest.next()
    guest.moving(guest.piece(tile).click)


def test_play_deals_draw_against_one_easy_opponent_and_parejas_is_a_tap_away(guest):
    guest.visit("/")
    guest.press("Dominoes")
    guest.deal("Play Dominoes")
    snapshot = guest.snapshot()
    assert (snapshot["rulebook"], [chair["kind"] for chair in snapshot["seats"]]) == (
        "draw",
        ["person", "easy"],
    )
    expect(guest.page.locator(".piece")).to_have_count(7)
    expect(guest.page.locator(".plan")).to_have_count(0)

    guest.visit("/")
    guest.press("Dominoes")
    for name in ("50", "Parejas"):
        guest.card("Dominoes").get_by_role("radio", name=name, exact=True).check()
    expect(guest.card("Dominoes")).to_contain_text("a computer partner for you")
    guest.deal("Play Dominoes")
    view = guest.snapshot()["view"]
    assert (view["sides"], view["options"]["target"]) == ([[0, 2], [1, 3]], 50)
    mine, partners = (guest.plate(seat) for seat in (0, 2))
    expect(partners).to_contain_text("partner")
    assert middle(mine)[0] == pytest.approx(middle(partners)[0], abs=1)
    colours = [
        guest.plate(seat).evaluate("(it) => it.style.getPropertyValue('--colour')") for seat in range(4)
    ]
    assert colours[0] == colours[2] != colours[1] == colours[3]


def test_a_tap_or_a_drag_lays_a_tile_and_the_page_asks_which_end_only_when_that_matters(arrive, server):
    guest = arrive(PHONE, has_touch=True)
    stack(guest, server, ["6-6 6-4 4-3 1-0", "6-3 5-5 2-2 0-0"], moves="0:6-6 1:6-3>L", rulebook="block")
    guest.piece("1-0").tap()
    expect(guest.page.locator("#say")).to_contain_text("The 1-0 doesn't fit.")
    guest.press("Flip")
    guest.press("Move left")
    assert guest.shelf("spares") == ["6-4", "0-1", "4-3"]
    anywhere = middle(guest.page.locator(".felt"), 0.02)
    guest.moving(lambda: drag_by_finger(guest, guest.piece("6-4"), lambda: anywhere))
    guest.next()
    guest.moving(lambda: drag_by_finger(guest, guest.piece("4-3"), lambda: middle(guest.end("R"))))
    assert moves(guest)[2:5] == ["0:6-4>R", "1:pass", "0:4-3>R"]

    # Both ends are sixes, but the spinner counts twice.
    hands, laid = ["6-6 3-2 6-4 1-0", "6-3 6-2 5-5 0-0"], "0:6-6 1:6-3>L 0:3-2>L 1:6-2>L"
    stack(guest, server, hands, moves=laid, rulebook="all-fives")
    guest.piece("6-4").press("Enter")
    expect(guest.page.locator("#say")).to_contain_text("Which end?")
    expect(guest.end("L")).to_be_focused()
    guest.page.keyboard.press("Tab")
    expect(guest.end("R")).to_have_accessible_name("Play the 6-4 on the number 6, counts 6+6")
    guest.moving(lambda: guest.page.keyboard.press("Enter"))
    assert moves(guest)[4] == "0:6-4>R"


def test_all_fives_shows_its_sum_celebrates_a_score_and_opens_the_spinner(arrive, server):
    guest = arrive(PHONE, reduced_motion="no-preference")
    guest.prefer(theme="contrast", size="largest")
    guest.page.add_init_script(NOTE_CELEBRATIONS)
    hands = ["5-5 5-4 4-4 1-0", "5-3 6-3 2-2 0-0"]
    stack(guest, server, hands, moves="0:5-5 1:5-3>L", rulebook="all-fives", face_up=True, **ONE_DEVICE)
    page, total = guest.page, guest.page.locator(".sum")
    expect(total).to_have_text("Ends: 13 3+5+5")
    expect(page.locator(".spot")).to_have_count(2)
    tap(guest, "5-4")
    expect(total).to_have_text("Ends: 7 3+4")
    expect(page.locator(".spot b")).to_have_text(["3", "4", "5", "5"])
    expect(page.locator("#say")).to_contain_text("Luis, your turn.")
    tap(guest, "6-3")
    expect(page.locator(".sum.scored")).to_have_text("Ends: 10 6+4")
    expect(guest.plate(1).locator(".deed")).to_have_text("+10")
    expect(guest.plate(1).get_by_role("img", name="10 of 150 points")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Luis scored 10 points with the 6-3.")
    assert eventually(lambda: page.evaluate("window.celebrated")) == "+10"
    guest.page.emulate_media(reduced_motion="reduce")
    check_screen(guest)
    guest.press("Scores")
    expect(page.locator("dialog tbody td")).to_have_text(["10", "10", "★ 10", "★ 10"])


@pytest.mark.slow
def test_passes_and_a_cierre_are_announced_and_a_pair_shares_the_win(arrive, server):
    guest = arrive(PHONE)
    page = guest.page
    stack(guest, server, CIERRE, rulebook="parejas", target=40)
    names = [chair["name"] for chair in guest.snapshot()["seats"]]
    tap(guest, "6-6")
    expect(page.locator(".deed")).to_have_text(["Pass!"] * 3)
    expect(page.locator("#announcer")).to_contain_text(f"{names[1]} passed, with no 6.")
    tap(guest, "6-2")  # the ends are alike, so nothing is asked
    expect(page.locator("#announcer")).to_contain_text("Cierre! Nobody can play.")
    expect(page.locator(".winner")).to_have_text(f"You and {names[2]} win!")
    expect(page.locator(".left small")).to_have_text(["6 dots", "48 dots"])
    expect(page.locator(".reckoning")).to_contain_text("That scores 48 points.")
    expect(page.locator(".standing bdi")).to_have_text([f"You and {names[2]}", f"{names[1]} and {names[3]}"])
    expect(page.locator(".standing b.total")).to_have_text(["★ 48", "0"])
    check_screen(guest)
    guest.press("See the table")
    expect(page.locator(".cierre")).to_be_visible()

    guest.visit(f"/t/{guest.table}/replay")
    expect(page.locator(".shown-hand .tile")).to_have_count(12)
    page.get_by_role("slider").press("End")
    expect(page.locator(".felt .tile")).to_have_count(2)
    expect(page.locator(".felt .tile").first).to_have_css("position", "absolute")


@pytest.mark.slow
def test_bonuses_are_celebrated_and_the_ending_explains_each_house_rule(arrive, server):
    guest = arrive(PHONE, reduced_motion="no-preference")
    page, reckoning = guest.page, guest.page.locator(".reckoning")
    page.add_init_script(NOTE_CELEBRATIONS)
    hands, bonuses = ["6-6 6-3 6-4", "4-3 1-0 0-0"], {"capicua": 30, "pass_bonus": 25}
    stack(
        guest,
        server,
        hands,
        moves="0:6-6 1:pass 0:6-3>L",
        rulebook="block",
        face_up=True,
        **bonuses,
        **ONE_DEVICE,
    )
    expect(page.locator(".stamp")).to_have_text("Pase corrido!")
    tap(guest, "4-3")
    expect(page.locator(".stamp")).to_have_count(0)
    guest.next()
    guest.piece("6-4").click()
    guest.moving(guest.end("L").click)
    assert eventually(lambda: page.evaluate("window.celebrated")) == "Capicúa!"
    expect(page.locator("#announcer")).to_contain_text("Capicúa! That's worth 30 points more.")
    expect(reckoning).to_contain_text("That scores 1 point. Both numbers of the last tile fit, which adds 30")
    expect(reckoning).to_contain_text("): 25 points.")
    expect(page.locator(".standing b.total")).to_have_text(["★ 56", "0"])

    hands, rules = ["6-6 2-1", "3-0 0-0", "5-5 5-4", "2-2 1-1"], {"block": "hands", "block_tie": "leader"}
    stack(guest, server, hands, moves="0:6-6", rulebook="parejas", award="own", target=9, **rules)
    expect(reckoning).to_contain_text("the lightest hands are tied. A tie goes to the side that started")
    expect(reckoning).to_contain_text("somebody reaches 9, and the lowest total wins.")
    expect(page.locator(".left small")).to_have_text(["3 + 19 = 22 dots", "3 + 6 = 9 dots"])
    expect(page.locator(".standing b.total")).to_have_text(["★ 0", "9"])


def test_a_whole_set_is_readable_on_a_phone_with_matching_halves_side_by_side(arrive, server):
    guest = arrive(PHONE, locale="es-MX")
    hands = [" ".join(EVERY_TILE[seat::2]) for seat in range(2)]
    laid = " ".join(f"{index % 2}:{tile}{'>R' * bool(index)}" for index, tile in enumerate(EVERY_TILE[:26]))
    stack(guest, server, hands, moves=laid)
    expect(guest.page.locator("#say")).to_have_text("Te toca. Tira una ficha con 3 o 6.")
    assert guest.page.evaluate(OUT_OF_SIGHT, ".end, .piece, #say") == []
    assert guest.page.evaluate(FAULTS) == []
    halves = """(tiles) => tiles.map(({ children }) => [...children].map((half) =>
      [half.firstChild.href.baseVal, half.getBoundingClientRect().toJSON()]))"""
    drawn = guest.page.locator(".felt .tile").evaluate_all(halves)
    assert len(drawn) == 26
    assert min(box["width"] for tile in drawn for _face, box in tile) >= 22
    for before, after in pairwise(drawn):
        pairs = [
            (dist((a["x"], a["y"]), (b["x"], b["y"])), one, other) for one, a in before for other, b in after
        ]
        _distance, one, other = min(pairs)
        assert one == other


@pytest.mark.slow
def test_the_guided_round_teaches_each_idea_and_the_learner_wins(arrive):
    guest = arrive(PHONE)
    guest.visit("/")
    guest.press("Dominoes")
    guest.deal("Play a guided round")
    guest.ask("POST", f"/api/tables/{guest.table}/settings?seat=0", {"pace": "instant"})
    guest.press("Menu")
    expect(guest.page.locator("dialog")).not_to_contain_text("after this round")
    guest.press("Close")
    tips = set()
    while guest.next() != "results":
        tips.add(guest.page.locator("#tip").inner_text())
        guest.take_a_turn()
    for idea in ("highest double", "two ends", "you draw", "crosswise", "last tile"):
        assert any(idea in tip for tip in tips), idea
    expect(guest.page.locator(".winner")).to_have_text("You win!")


def test_the_lobby_shows_who_partners_whom_and_the_deal_is_checked(guest):
    setup = {"rulebook": "parejas", "options": {"hand": 1}, "seats": ["person", "easy"], "name": "Ana"}
    guest.open_table(game="dominoes", friends=True, **setup)
    bot = guest.snapshot()["seats"][1]["name"]
    expect(guest.page.locator(".seats li")).to_contain_text(
        ["partner of seat 3", "partner of seat 4", "Seat 3: the computer", f"partner of {bot}"]
    )
    guest.press("Start with 4 players")
    guest.play_the_round()
    expect(guest.page.locator(".seal")).to_contain_text("Fair deal")

    # A longer round, with draws, matches its own shuffle and no other.
    match = Match("dominoes", 3, seed=1)
    while match.waiting:
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    [dealt] = match.record()["rounds"]
    assert any(move.endswith("draw") for move in dealt["moves"])
    order, first = [tile for pile in [*dealt["hands"], dealt["boneyard"]] for tile in pile], dealt["first"]
    shuffles = [(order, first), (order, first + 1), (order[:15] + order[:14:-1], first), (order[::-1], first)]
    check = """async ([view, first, shuffles]) => {
      const { wasDealt } = await pageModule("dominoes/deal.js");
      return shuffles.map(([order, lot]) =>
        wasDealt({ shuffled: () => order, below: () => lot }, first, view));
    }"""
    assert guest.page.evaluate(check, [match.view(), first, shuffles]) == [True, False, False, False]


@pytest.mark.slow
def test_friends_play_by_a_link_and_talk_and_each_checks_the_deal(arrive):
    ana, luis = arrive(), arrive(PHONE)
    setup = {"rulebook": "parejas", "options": {"hand": 2}, "seats": ["person"], "name": "Ana"}
    ana.open_table(game="dominoes", friends=True, **setup)
    join(luis, ana)
    ana.press("Start with 4 players")
    in_turn(ana, luis)
    ana.press("Chat")
    ana.press("Nice play!")
    expect(luis.page.locator("#bubbles")).to_have_text("Ana: Nice play!")
    play_together(ana, luis)
    for guest in (ana, luis):
        expect(guest.page.locator(".seal")).to_contain_text("Fair deal")


def test_two_people_on_one_device_may_be_partners(guest):
    guest.visit("/")
    guest.press("Dominoes")
    guest.card("Dominoes").get_by_role("link", name="Play on one device").click()
    guest.page.get_by_label("Player 2").fill("Luis")
    expect(guest.page.get_by_text("Do you play with partners?")).to_have_count(0)
    guest.page.get_by_role("radio", name="Parejas").check()
    expect(guest.page.get_by_text("Player 1 and the computer against Luis and the computer.")).to_be_visible()
    guest.page.get_by_label("The two of us are partners").check()
    expect(guest.page.get_by_text("Player 1 and Luis against the computer.")).to_be_visible()
    guest.deal("Deal")
    assert [chair["kind"] for chair in guest.snapshot()["seats"]] == ["person", "easy", "person", "easy"]


def test_on_one_device_the_hand_is_covered_only_when_the_turn_is_over(guest, server):
    stack(guest, server, ["6-6 1-0 4-2", "5-5 2-2 0-0"], draws="3-1 6-3", moves="0:6-6", **ONE_DEVICE)
    guest.press("I'm Luis")
    for held in (4, 5):
        guest.moving(guest.button("Draw a tile").click)
        expect(guest.page.locator(".piece")).to_have_count(held)
    tap(guest, "6-3")
    expect(guest.page.locator("#say")).to_have_text("Pass the device to Ana.")
    expect(guest.plate(1)).to_contain_text("Drew 2")
    assert not re.search("3-1|5-5|4-2", guest.page.content())


def test_a_hint_marks_an_end_and_a_tap_then_asks_before_it_lays(arrive, server):
    guest = arrive(PHONE)
    guest.prefer(count_unseen=True, theme="dark")
    hands = ["6-6 6-5 6-1 2-0", "5-5 4-3 2-2 0-0"]
    stack(guest, server, hands, moves="0:6-6 1:pass", rulebook="block")
    expect(guest.page.locator(".tally li")).to_have_text(
        ["0: 6", "1: 6", "2: 6", "3: 7", "4: 7", "5: 6", "6: 4"]
    )
    expect(guest.page.locator(".lacks")).to_contain_text("has no 6.")
    guest.press("Hint")
    expect(guest.page.locator(".advised")).to_contain_text("Here")
    advised = guest.page.locator(".piece[aria-pressed=true]").get_attribute("data-key")
    expect(guest.page.locator("#tip")).to_contain_text(f"Put the {advised} on the 6.")
    check_screen(guest)
    [other] = {"6-5", "6-1"} - {advised}
    guest.piece(other).click()
    guest.press("Why not this one?")
    expect(guest.page.locator("#tip")).to_contain_text(f"the {other} on the 6")
    tap(guest, other)
    assert moves(guest)[2].startswith(f"0:{other}")


@pytest.mark.slow
def test_the_review_shows_a_better_lead_and_the_deal_can_be_tried_again(guest, server):
    hands = ["5-5 2-1", "6-4 4-1"]
    stack(
        guest,
        server,
        hands,
        moves="0:2-1 1:4-1>R 0:pass 1:6-4>R",
        rulebook="all-fives",
        drawing=False,
        target=10,
    )
    guest.page.get_by_role("link", name="Review with the coach").click()
    guest.button("Show me").click(timeout=180_000)  # compiling
    expect(guest.page.locator("#tip")).to_contain_text("You chose the 2-1. That scores 0 points")
    expect(guest.page.locator(".better .tile")).to_have_accessible_name("5-5")
    guest.deal("Try this deal again")
    tap(guest, "5-5")
    expect(guest.page.locator(".winner")).to_have_text("You win!")
    expect(guest.page.locator(".reckoning")).to_contain_text("reached during the round")
    expect(guest.button("Back to my game")).to_be_visible()
