"""In Mexican Train every end, the prompt and the hand are in sight and uncovered, whatever the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.guest import DESKTOP, PHONE, TABLET
from tests.browser.positions import early, late, stack_position, twisted
from tests.browser.screen_checks import OUT_OF_SIGHT

SMALL_TABLETS = [(1024, 768), (1080, 740), (1133, 674), (1180, 750), (768, 1024)]
PHONES = [PHONE, (390, 664), (640, 360)]
ALWAYS = ".piece, .tools button, #say, #actions button, .wild-banner, .more"

# Changes some settings as their dialog does, and lists what is then out of sight. On a phone, ends may be so
# long as a button says that there are more.
LOOK = f"""async ([changes, mayScroll]) => {{
  (await pageModule("shared/settings.js")).changeSettings(changes);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const scrolls = mayScroll && document.querySelector(".more");
  return ({OUT_OF_SIGHT})(scrolls ? "{ALWAYS}" : "[data-end], {ALWAYS}");
}}"""


def make_a_plan(guest):
    guest.page.locator('.tools [data-key="arrange"]').click()
    expect(guest.page.locator(".plan .piece").first).to_be_attached()


def out_of_sight(guest, screens, texts):
    """What is out of sight in each layout: with no plan in the first size of text, and one in the second."""
    found = {}
    for planned, size in zip((False, True), texts, strict=True):
        if planned:
            make_a_plan(guest)
        for screen in screens:
            guest.page.set_viewport_size({"width": screen[0], "height": screen[1]})
            for trains in ["lanes"] if screen in PHONES else ["hub", "lanes"]:
                missing = guest.page.evaluate(LOOK, [{"size": size, "trains": trains}, screen in PHONES])
                if missing:
                    found[f"{screen} {size} {trains}, plan {planned}"] = missing
    return found


@pytest.mark.slow
@pytest.mark.parametrize(("position", "language"), [(early, "es"), (twisted, "en")])
def test_nine_ends_show_on_a_small_tablet_in_the_largest_text(arrive, server, position, language):
    guest = arrive(SMALL_TABLETS[0])
    guest.prefer(language=language, size="largest")
    stack_position(guest, server, position, 8)
    expect(guest.page.locator("[data-end]")).to_have_count(9)
    assert out_of_sight(guest, SMALL_TABLETS, ["largest", "largest"]) == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("position", "seats", "language", "texts", "screens"),
    [
        (early, 2, "es", ["normal", "largest"], [(1133, 674), (768, 1024)]),
        (late, 4, "en", ["largest", "normal"], [(1180, 750), TABLET]),
        (twisted, 5, "en", ["large", "large"], [(1024, 768), DESKTOP]),
        (late, 8, "en", ["largest", "normal"], SMALL_TABLETS),
        (twisted, 8, "es", ["normal", "largest"], [*SMALL_TABLETS, DESKTOP]),
    ],
)
def test_everything_is_in_sight_on_any_screen(arrive, server, position, seats, language, texts, screens):
    guest = arrive(PHONE)
    guest.prefer(language=language)
    stack_position(guest, server, position, seats)
    assert out_of_sight(guest, [*PHONES, *screens], texts) == {}


@pytest.mark.slow
def test_the_stage_is_tall_and_steady_on_a_landscape_tablet(arrive, server):
    guest = arrive((1180, 820), locale="es-MX")
    stack_position(guest, server, early, 4)
    heights = set()
    for step in (guest.next, lambda: make_a_plan(guest), guest.take_a_turn, guest.next):
        step()
        heights.add(guest.page.locator("#stage").bounding_box()["height"])
    stack_position(guest, server, late, 4)
    [height] = {*heights, guest.page.locator("#stage").bounding_box()["height"]}
    assert height >= 540


def test_a_small_phone_shows_that_there_are_more_trains_and_brings_a_lit_one_into_view(arrive, server):
    guest = arrive(PHONE)
    page, mexican = guest.page, guest.train("M").locator(".end")
    stack_position(guest, server, early, 8)
    hidden = len(page.evaluate(OUT_OF_SIGHT, "[data-end]"))
    expect(page.locator(".more")).to_have_text(f"{hidden} more trains above")
    expect(mexican).not_to_be_in_viewport()
    while page.locator(".more.above").count():
        said = page.locator(".more.above").inner_text()
        guest.press(said)
        expect(guest.button(said)).to_have_count(0)
    expect(mexican).to_be_in_viewport(ratio=0.95)

    page.locator(".piece.playable").first.click()
    expect(guest.train("0").locator(".end")).to_be_in_viewport(ratio=0.95)
    page.locator(".more.lit").click()
    expect(page.locator(".train.lit:not(.mine) .end").last).to_be_in_viewport(ratio=0.95)
    guest.resize(TABLET)
    expect(page.locator(".more")).to_have_count(0)
