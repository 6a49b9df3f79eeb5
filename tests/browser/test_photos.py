"""Counting a hand from a photo, on the score pad and in the train builder."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.guest import PHONE
from tests.browser.screen_checks import OUT_OF_SIGHT, check_screen
from tests.support.photo_files import HAND, on_its_side

COUNT = "**/api/photos/count*"


def take(guest, content=None):
    if not content:
        Image.new("RGB", (400, 300), "tan").save(file := io.BytesIO(), "JPEG")
        content = file.getvalue()
    photo = {"name": "photo", "mimeType": "image/*", "buffer": content}
    guest.page.locator("[type=file][capture]").last.set_input_files(photo)


def found(tiles):
    """An answer with these tiles in a row. One that ends in "?" is doubtful."""
    seen = [
        {
            "tile": tile.rstrip("?"),
            "doubtful": "?" in tile,
            "corners": [[(at + x) / 8, y] for x, y in [(0.1, 0.3), (1, 0.3), (1, 0.6), (0.1, 0.6)]],
        }
        for at, tile in enumerate(tiles.split())
    ]
    return {"json": {"seen": seen}}


def answer_with(guest, **answer):
    guest.page.route(COUNT, lambda route: route.fulfill(**answer))


def expect_tiles(guest, tiles, score):
    expect(guest.page.locator(".photo-tiles button:not(.add) b")).to_have_text(tiles.split())
    expect(guest.page.locator(".photo-sum .score")).to_have_text(str(score))


def tap_number(guest, half, number):
    guest.page.get_by_role("group", name=half).get_by_role("button", name=str(number), exact=True).click()


def open_pad(guest, **setup):
    path = "/api/pads/" + guest.ask("POST", "/api/pads", setup)["pad"]
    guest.visit(path.replace("/api/pads", "/pad"))
    return path


def test_a_photos_tiles_are_marked_corrected_and_saved_by_the_house_rule(arrive):
    guest = arrive(PHONE)
    page = guest.page
    pad = open_pad(guest, players=["Ana", "Luis"], rulebook="boxed")
    guest.press("Enter the scores")
    answer_with(guest, **found(""))
    take(guest)
    expect(page.get_by_role("alert")).to_contain_text("No tiles were found.")
    expect_tiles(guest, "", "?")
    expect(page.locator(".photo-save .primary")).to_have_count(0)

    answer_with(guest, **found("0-0 11-5? 15-2 6-3 6-3"))
    take(guest)
    expect(page.locator(".whole-photo text")).to_have_text(["11-5?", "15-2!", "6-3!", "6-3!", "0-0"])
    check_screen(guest)
    guest.press("Fix the 15-2")
    guest.resize((740, 360))
    assert page.evaluate(OUT_OF_SIGHT, ".correcting button") == []
    guest.resize(PHONE)
    tap_number(guest, "Left half", 12)
    guest.button("6-3 Seen twice").first.click()
    guest.press("Remove this tile")
    page.locator(".outline").first.click()
    tap_number(guest, "Left half", 10)
    guest.press("Add a tile")
    tap_number(guest, "Right half", 4)
    tap_number(guest, "Left half", 1)
    expect_tiles(guest, "10-5 12-2 6-3 0-0 1-4", 93)

    page.reload()
    expect_tiles(guest, "10-5 12-2 6-3 0-0 1-4", 93)
    assert guest.ask("GET", pad)["scores"] == []
    page.locator(".photo-save").get_by_role("button", name="Next").click()
    expect(page.locator(".readout")).to_have_text("Luis0")
    expect(guest.button("Ana, Round 1: 93", include_hidden=True)).to_have_count(1)


@pytest.mark.slow
def test_a_late_answer_a_failure_another_scorer_and_a_double_tap_lose_nothing(guest):
    page, held = guest.page, []
    pad = open_pad(guest, players=["Ana", "Luis", "Rosa"])
    guest.press("Enter the scores")
    page.route(COUNT, lambda route: held.append(route))

    def sent():
        count = len(held)
        take(guest)
        while len(held) == count:
            page.wait_for_timeout(20)
        return held[-1]

    abandoned = sent()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".photo-review button")).to_have_count(0)  # it would turn into "Next" under a finger
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(1)
    sent().fulfill(**found("9-8 2-1"))
    with page.expect_event("requestfinished", lambda request: request == abandoned.request):
        abandoned.fulfill(**found("1-1"))
    guest.ask("POST", f"{pad}/entries", {"entry": {"do": "score", "round": 0, "player": 1, "score": 7}})
    expect(guest.button("Luis, Round 1: 7", include_hidden=True)).to_have_count(1)
    expect_tiles(guest, "9-8 2-1", 20)

    sent().fulfill(**found(""))
    expect(page.get_by_role("alert")).to_contain_text("No tiles were found.")
    expect_tiles(guest, "9-8 2-1", 20)
    sent().abort()
    expect(page.get_by_role("alert")).to_contain_text("Can't connect")
    expect_tiles(guest, "9-8 2-1", 20)
    answer_with(guest, **found("9-8"))
    guest.press("Try again")
    expect_tiles(guest, "9-8", 17)

    guest.button("9-8").press("Enter")
    page.get_by_role("group", name="Right half").get_by_role("button", name="7").press("Enter")
    expect(guest.button("9-7")).to_be_focused()
    page.evaluate("window.shaky = true")
    page.locator(".photo-save .primary").dblclick()
    expect(page.locator(".readout")).to_have_text("Rosa0")


@pytest.mark.slow
def test_a_double_tap_on_close_closes_one_dialog(arrive):
    guest = arrive(PHONE)
    page = guest.page
    guest.prefer(size="largest")  # so that each dialog's Close lies over that of the one beneath
    open_pad(guest, players=["Ana", "Luis"])
    guest.press("Enter the scores")
    answer_with(guest, **found("9-8"))
    take(guest)
    guest.press("9-8")
    page.evaluate("window.shaky = true")
    for left in (2, 1):
        page.mouse.move(0, 0)
        guest.button("Close").last.dblclick()
        expect(page.locator("dialog[open]")).to_have_count(left)


@pytest.mark.slow
def test_where_the_winners_own_tiles_are_taken_off_each_photo_shows_its_own_sum(guest):
    page = guest.page
    open_pad(guest, players=["Ana", "Luis"], game="dominoes", options={"award": "difference"})
    page.locator(".who-won button").first.click()
    for tiles, pips in [("6-5 2-1", 14), ("4-0", 4)]:
        answer_with(guest, **found(tiles))
        take(guest)
        expect_tiles(guest, tiles, pips)
        guest.press("Use these tiles")
        page.get_by_label("The winner's own").check()
    expect(page.locator(".readout .score")).to_have_text("10")


@pytest.mark.slow
def test_partners_hands_add_up_over_two_photos(guest):
    page = guest.page
    open_pad(guest, players=["Ana", "Luis", "Rosa", "Beto"], game="dominoes", rulebook="parejas")
    page.locator(".who-won button").first.click()
    for tiles, score in [("6-5 2-1", 14), ("4-4", 22)]:
        answer_with(guest, **found(tiles))
        take(guest)
        expect_tiles(guest, tiles, score)
        guest.press("Use these tiles")
    page.reload()
    expect(page.locator(".readout .score")).to_have_text("22")
    expect(page.locator(".tapped button")).to_have_count(3)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_the_builder_reads_a_photo_on_its_side_whether_or_not_the_browser_can_open_it(guest, kind):
    page = guest.page
    guest.visit("/train")
    page.locator('.number-pad [data-key="6"]').click()
    take(guest, b"not a photo")
    expect(page.get_by_role("alert")).to_contain_text("That isn't a photo")
    take(guest, on_its_side(kind=kind))
    expect(page.locator(".photo-sum .score")).to_have_text("21")
    assert sorted(page.locator(".photo-tiles button:not(.add) b").all_inner_texts()) == sorted(HAND)
    expect(page.locator(".whole-photo")).to_have_attribute("viewBox", "0 0 800 600")
    check_screen(guest)
    guest.press("See my train")
    expect(page.locator(".track .tile")).to_have_attribute("aria-label", "6-3")
    expect(page.locator(".spares .tile")).to_have_count(2)
