"""Names can be read wherever they are shown, on the smallest screens and at the largest text."""

import pytest
from playwright.sync_api import expect

from sobremesa.games.conquian.rules.cards import CARDS
from tests.browser.deals import shuffled_hands
from tests.browser.guest import DESKTOP, PHONE, TABLET
from tests.browser.stacked import stack, stack_conquian, stack_dominoes, stack_loteria

WHOLE, LONG = ["Doña Tortuga", "Guadalupe"], "María Guadalupe González"
NAMES = [*WHOLE, LONG]
SIZES = [PHONE, (390, 844), (740, 360), TABLET, (1024, 768), DESKTOP]

# The letters of each element that no box round them cuts off. A word that is broken gets a hyphen.
READ = """(all) => all.map((each) => {
  each.scrollIntoView({ block: "center" });
  const texts = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
  let [read, line] = ["", null];
  for (let text; (text = texts.nextNode()); ) {
    [...text.data].forEach((letter, at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      let seen = true;
      for (let box = text.parentElement; box; box = box.parentElement) {
        const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        const dotted = style.textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth;
        const last = edges.right + 1 - (dotted ? 0.8 * (bottom - top) : 0);
        if (style.overflowX !== "visible") seen &&= left >= edges.left - 1 && right <= last;
      }
      if (letter !== " " && line !== null && top >= line - 6 && !read.endsWith(" ")) read += "-";
      if (seen || letter === " ") read += letter;
      line = bottom;
    });
  }
  return read;
})"""

OVERFLOWING = """(all) => all
  .filter((each) => each.scrollWidth > each.clientWidth + 2 || each.scrollHeight > each.clientHeight + 2)
  .map((each) => each.textContent)"""

BROKEN_WORDS = """(all) => all.flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  }))"""


def read(guest, selector):
    expect(guest.page.locator(selector).first).to_be_visible()
    return guest.page.locator(selector).evaluate_all(READ)


def check_plates(guest, names):
    *whole, long = sorted(read(guest, ".board .who"), key=lambda name: name.startswith("M"))
    assert sorted(whole) == names, guest.page.viewport_size
    assert (long[:5], long[-4:]) == ("María", "ález"), guest.page.viewport_size


@pytest.fixture
def guest(arrive):
    guest = arrive(PHONE, locale="es-MX")
    guest.prefer(size="largest")
    return guest


def test_names_at_dominoes_on_the_score_sheet_and_in_the_side_panel(guest, server):
    hands = ["5-5 6-1", "6-5 1-1", "2-2 3-3"]
    stack_dominoes(guest, server, hands, "", "0:5-5", ["person"] * 3, NAMES, rulebook="all-fives")
    for size in SIZES:
        guest.resize(size)
        check_plates(guest, WHOLE)
    guest.resize((1920, 1080))
    assert read(guest, ".standings bdi") == NAMES
    guest.press("Puntos")
    for size in SIZES:
        guest.resize(size)
        assert read(guest, "dialog .sheet bdi") == NAMES, size


def test_names_around_the_hub(guest, server):
    guest.resize(TABLET)
    stack(guest, server, shuffled_hands(3, 15), seats=["person"] * 3, names=NAMES)
    for size in SIZES[3:]:
        guest.resize(size)
        names = read(guest, '.hub .train:not([data-key="M"]) .who')
        assert set(WHOLE) < set(names), size
        assert any(name.startswith("María") and name.endswith("González") for name in names), size


def test_names_at_conquian(guest, server):
    hands = [" ".join(list(CARDS)[seat * 8 :][:8]) for seat in range(3)]
    stack_conquian(guest, server, hands, seats=["person"] * 3, names=NAMES)
    for size in SIZES:
        guest.resize(size)
        check_plates(guest, WHOLE)
        assert read(guest, ".caption") == ["La volteó Doña Tortuga", "Para Doña Tortuga"], size
    stack_conquian(guest, server, hands, seats=["person"] * 3, names=["María Guadalupe", *WHOLE])
    assert read(guest, ".caption") == ["La volteó María Guadalupe", "Para María Guadalupe"]


def test_names_at_loteria(guest, server):
    guest.resize(TABLET)
    stack_loteria(guest, server, seats=["person"] * 4, names=["Ana", *NAMES])
    for size in SIZES[3:]:
        guest.resize(size)
        check_plates(guest, WHOLE)


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_names_on_a_score_pad_are_whole_and_every_column_is_in_sight(guest, size):
    guest.resize(size)
    guest.visit("/pad/" + guest.ask("POST", "/api/pads", {"players": NAMES, "scores": [[0, 5, 9]]})["pad"])
    expect(guest.page.locator(".sheet.grid thead bdi")).to_have_text(NAMES)
    assert guest.page.locator(".rounds .scrolls, .sheet.grid bdi").evaluate_all(OVERFLOWING) == []
    assert guest.page.locator(".sheet.grid bdi").evaluate_all(BROKEN_WORDS) == []


@pytest.mark.slow
@pytest.mark.parametrize("bots", [0, 20])
def test_names_in_a_lobby_for_its_host_and_for_a_visitor(guest, arrive, bots):
    people = {"name": NAMES[0], "companions": [{"name": name} for name in NAMES[1:]]}
    table = guest.open_table(game="loteria", friends=True, seats=["person"] * 3 + ["easy"] * bots, **people)
    assert read(guest, ".seats li:nth-child(-n + 3) bdi") == NAMES
    visitor = arrive(PHONE)
    visitor.prefer(size="largest")
    visitor.go_to(table)
    assert read(visitor, ".seats li:nth-child(-n + 3) bdi") == NAMES
