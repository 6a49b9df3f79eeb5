"""A round's result is one screen, in every game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.finished import finish
from tests.browser.guest import PHONE

LARGE = [(768, 1024), (1024, 690), (1133, 674), (1440, 900)]
PHONES = [PHONE, (390, 664), (740, 360)]

# Whatever must be scrolled to, and each piece that is outside its place or too small to make out.
MISFITS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const scrolls = (each) =>
    each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1;
  const strays = (piece) => {
    const box = piece.getBoundingClientRect();
    const place = piece.closest("li, .with-picture").getBoundingClientRect();
    return box.height < 12 || box.top < place.top - 1
      || box.bottom > place.bottom + 1 || box.right > place.right + 1;
  };
  return [
    ...all("html, .room, #stage, .results, .result, .standing, .winning").filter(scrolls),
    ...all(".result :is(.tile, .face, .tabla)").filter(strays).slice(0, 1),
  ].map((each) => each.id || each.className);
}"""

QUICK = [("mexican-train", 4, 1, {}), ("dominoes", 4, 99, {"rulebook": "parejas"})]
SLOW = [
    ("mexican-train", 2, 12, {}),
    ("mexican-train", 4, 13, {}),
    ("mexican-train", 8, 1, {}),
    ("mexican-train", 8, 13, {}),
    ("dominoes", 4, 2, {"rulebook": "all-fives"}),
    ("conquian", 2, 1, {}),
    ("conquian", 3, 99, {}),
    ("loteria", 4, 1, {"rounds": 3}),
    ("loteria", 8, 3, {"rounds": 3}),
]


def misfits(guest, seats):
    """What does not fit, by the size of the screen and of the text."""
    found = {}
    for size in LARGE + PHONES * (seats <= 4):
        for text in ("normal", "largest"):
            guest.page.evaluate("(size) => document.documentElement.dataset.size = size", text)
            guest.resize(size)
            found[size, text] = guest.page.evaluate(MISFITS)
    return {where: what for where, what in found.items() if what}


@pytest.mark.parametrize(
    ("game", "seats", "rounds", "rules"),
    QUICK + [pytest.param(*case, marks=pytest.mark.slow) for case in SLOW],
)
def test_a_result_fits_without_scrolling_and_shows_no_hash(guest, server, game, seats, rounds, rules):
    guest.prefer(language="es")  # the longer of the two
    finish(guest, server, game, seats, rounds, **rules)
    assert not re.search("[0-9a-f]{10}", guest.page.locator("body").inner_text())
    assert misfits(guest, seats) == {}
    if seats == 8:
        guest.resize((1280, 720))
        guest.visit(f"/t/{guest.table}/screen")
        expect(guest.page.locator(".result")).to_be_visible()
        assert guest.page.evaluate(MISFITS) == []


def test_the_faces_of_winning_partners_leave_a_phone_room_for_whole_names(arrive, server):
    guest = arrive((390, 844))
    finish(guest, server, "dominoes", 4, 99, rulebook="parejas")
    expect(guest.page.locator(".winner .portrait")).to_have_count(2)
    expect(guest.page.locator(".reckoning")).to_contain_text("went out.")
    expect(guest.page.locator(".reckoning")).not_to_contain_text("win the round")
    lines = guest.page.locator(".winner h2").evaluate("""(heading) => {
      heading.textContent = "Maximiliano";
      const range = new Range();
      range.selectNodeContents(heading);
      return range.getClientRects().length;
    }""")
    assert lines == 1


def test_the_leader_is_first_and_the_sheet_and_the_seal_are_a_tap_away(guest, server):
    page = guest.page
    finish(guest, server, "mexican-train", 3, 2, set=9)
    snapshot = guest.snapshot()
    view = snapshot["view"]
    order = sorted(range(3), key=view["totals"].__getitem__)
    scores, totals = ([row[seat] for seat in order] for row in (view["scores"][1], view["totals"]))
    expect(page.locator(".standing bdi")).to_have_text([snapshot["seats"][seat]["label"] for seat in order])
    expect(page.locator("li:not(.titles) > .score")).to_have_text([f"+{n}" if n else "0" for n in scores])
    expect(page.locator("b.total")).to_have_text([f"★ {totals[0]}", *map(str, totals[1:])])
    held = page.locator(".left").evaluate_all(
        "(all) => all.map((each) => each.querySelectorAll('.tile').length)"
    )
    assert held == [view["hand_sizes"][seat] for seat in order]

    guest.press("Score sheet")
    expect(page.locator("dialog .sheet tbody tr")).to_have_count(3)
    expect(page.locator("dialog .chart")).to_be_visible()
    guest.press("Close")
    page.locator(".seal").click()
    expect(page.locator("dialog")).to_contain_text("This deal matches its seal")
    expect(page.locator("dialog")).to_contain_text(snapshot["next_seal"])
