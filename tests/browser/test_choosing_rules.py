"""The form in which rules are chosen: short until it is opened, and still under the finger."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.rules_form import unfold
from tests.browser.screen_checks import OUT_OF_SIGHT, check_screen

TOP = "(each) => each.getBoundingClientRect().top"
ANCHOR = """(body, how) => [body, ...body.querySelectorAll(".dialog-body")]
  .forEach((each) => (each.style.overflowAnchor = how))"""


def in_the_setup(guest):
    guest.visit("/new/mexican-train")


def in_a_lobby(guest):
    guest.open_table(friends=True, seats=["person"], name="Ana")
    guest.press("Choose rules")


def for_a_pad(guest):
    guest.visit("/pads")


def for_a_night(guest):
    guest.visit("/nights")


def test_only_the_rulebook_the_length_and_the_differences_show_and_each_can_be_put_back(guest):
    page, options = guest.page, {"double_blank": 0, "doubles": "anywhere", "last_tile": 2}
    guest.prefer(choices={"mexican-train": {"rulebook": "boxed", "options": options, "opponents": 9}})
    in_the_setup(guest)
    lines = page.locator(".differences li")
    expect(lines).to_contain_text(["Double-15", "You play again anywhere", "By the book: 50 points"])
    expect(lines.get_by_role("button")).to_have_count(2)  # ten players need the larger set
    expect(page.locator(".topic > summary")).to_have_count(5)
    expect(page.locator(".house-rules :is(input, select):visible")).to_have_count(0)
    expect(page.get_by_label("How many rounds?")).to_be_visible()

    with page.expect_response("**/form"):
        guest.button("Change back").first.dblclick(delay=100)
    expect(lines).to_contain_text(["Double-15", "By the book: 50 points"])
    guest.button("Change back").press("Enter")
    expect(lines).to_have_count(1)
    expect(page.locator(".house-rules")).to_be_focused()
    guest.deal("Deal")
    assert guest.snapshot()["view"]["options"].items() >= {"doubles": "cover", "double_blank": 50}.items()


@pytest.mark.parametrize(
    "open_form",
    [
        in_the_setup,
        *(pytest.param(each, marks=pytest.mark.slow) for each in (in_a_lobby, for_a_pad, for_a_night)),
    ],
)
def test_a_question_stays_under_the_finger_when_its_answer_removes_others_above_it(arrive, open_form):
    guest = arrive(PHONE)
    page = guest.page
    guest.prefer(size="largest")
    open_form(guest)
    unfold(guest, "Last tile and scoring", "Twists")
    # Chromium anchors its scrolling, and Safari does not.
    for anchoring, (answer, blanks) in product(
        ("auto", "none"), {"Yes, count wins": 0, "No, count points": 1}.items()
    ):
        page.locator("body").evaluate(ANCHOR, anchoring)
        control = page.get_by_label(answer)
        control.evaluate("(each) => each.scrollIntoView({block: 'center'})")
        before = control.evaluate(TOP)
        control.check()
        expect(page.get_by_text("How much is a blank half worth?")).to_have_count(blanks)
        expect(page.locator(".differences li")).to_have_count(1 - blanks)
        assert control.evaluate(TOP) == pytest.approx(before, abs=2)
    assert page.evaluate(OUT_OF_SIGHT, "dialog .primary, .deal-bar .primary") == []
    check_screen(guest)


@pytest.mark.slow
def test_a_rulebook_of_twists_is_among_the_twists_until_it_is_chosen(guest):
    page = guest.page
    in_the_setup(guest)
    unfold(guest, "Twists")
    expect(page.get_by_role("radio", name="Wild")).to_have_count(0)
    page.get_by_role("switch", name="Wild").check()
    expect(page.get_by_role("radio", name="Wild")).to_be_checked()
    page.get_by_role("radio", name="Club").check()
    expect(page.get_by_role("switch", name="Wild")).not_to_be_checked()


def test_opponents_chosen_at_home_make_room_for_people_on_the_device(guest):
    guest.prefer(choices={"dominoes": {"companions": [{"name": "Luis"}], "opponents": 3}})
    guest.visit("/new/dominoes")
    expect(guest.page.get_by_label("Computer opponents")).to_have_value("2")


def test_cards_that_are_left_out_are_listed_by_the_hosts_own_names(guest):
    wording = {"cards": [{"card": 25, "name": "El Borracho"}]}
    guest.prefer(wording=wording, choices={"loteria": {"options": {"without": [1, 25]}}})
    guest.visit("/new/loteria")
    expect(guest.page.locator(".differences li b")).to_have_text("El Gallo, El Borracho")
