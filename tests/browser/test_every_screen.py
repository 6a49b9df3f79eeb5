import random
import re
from itertools import pairwise

import httpx
import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from sobremesa.core.tiles import texts, whole_set
from tests.browser.guest import DESKTOP, PHONE, TABLET
from tests.browser.stacked import stack
from tests.browser.test_the_hand import HANDS

SIDEWAYS = (640, 360)
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const layer = document.querySelector("dialog") ?? document;
  for (const each of layer.querySelectorAll("button, a, select, input")) {
    const target = each.matches("[type=radio], [type=checkbox]") ? each.closest("label") : each;
    const { width, height, left, right } = target.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) faults.push(`small: ${each.outerHTML}`);
    if (width && (left < 0 || right > innerWidth + 0.5)) faults.push(`cut off: ${each.outerHTML}`);
  }
  return faults;
}"""

OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const { left, right, top, bottom } = each.getBoundingClientRect();
  return [top + 3, bottom - 3].some((y) => !each.contains(document.elementFromPoint((left + right) / 2, y)));
}).map((each) => each.outerHTML.slice(0, 120))"""


def dealt(seats, size):
    tiles = [tile for tile in texts(whole_set(12)) if tile != "9-9"]
    random.Random(1).shuffle(tiles)
    return [" ".join(tiles[seat * size :][:size]) for seat in range(seats)]


def inspect(guest):
    if not guest.page.evaluate("'axe' in window"):
        guest.page.evaluate(f"{AXE_SCRIPT};0")
    options = {"runOnly": TAGS, "resultTypes": ["violations"]}
    found = guest.page.evaluate("async (options) => (await axe.run(options)).violations", options)
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == [], guest.page.url
    assert guest.page.evaluate(FAULTS) == [], guest.page.url


def screens(guest, server):
    """Visits each screen in turn, whatever the language."""
    page = guest.page
    yield
    page.locator("[data-settings]").click()
    yield
    for path in (
        "/new/mexican-train#people",
        "/about/mexican-train",
        "/replay",
        "/restore",
        "/join",
        "/t/nowhere",
    ):
        guest.visit(path)
        page.wait_for_load_state("networkidle")
        yield
    stack(guest, server, HANDS, seats=["person", "person"], last_tile=1, names=["Ana", "Luis"])
    yield
    stack(guest, server, ["9-5 5-4", "9-2 6-0"], moves="0:9-5>0 1:9-2>1", rounds=2)
    guest.piece("5-4").click()
    yield
    for button in ("scores", "menu"):
        page.locator(f'#buttons [data-key="{button}"]').click()
        yield
        page.keyboard.press("Escape")
    guest.play_the_round()
    yield
    page.locator("#actions .primary").click()
    expect(page.locator(".board")).to_be_visible()
    guest.play_the_round()
    yield
    table = guest.table
    for path in (f"/t/{table}/replay", f"/t/{table}/rules", "/matches", "/"):
        guest.visit(path)
        page.wait_for_load_state("networkidle")
        yield
    guest.open_table(guided=True)
    yield
    guest.open_table(friends=True, seats=["person"], name="Ana")
    httpx.post(f"{server.url}/api/tables/{guest.table}/seats", json={"name": "Luis"}, trust_env=False)
    expect(page.locator(".seats li")).to_have_count(2)
    yield
    page.locator('#buttons [data-key="talk"]').click()
    yield
    guest.visit(f"/t/{guest.table}/screen")
    expect(page.locator(".invitation")).to_be_visible()
    yield


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        (PHONE, {"theme": "light", "language": "es"}),
        (PHONE, {"theme": "contrast", "size": "largest"}),
        (DESKTOP, {"theme": "dark"}),
    ],
    ids=["phone-spanish", "phone-largest-contrast", "desktop-dark"],
)
def test_axe_finds_nothing_and_every_target_is_large_and_in_reach(arrive, server, size, settings):
    guest = arrive(size, bypass_csp=True)
    guest.prefer(**settings)
    for _screen in screens(guest, server):
        inspect(guest)


@pytest.mark.parametrize("size", [TABLET, (768, 950), (1180, 740), (1024, 690)])
def test_eight_seats_fit_a_tablet_without_scrolling(arrive, server, size):
    guest = arrive(size)
    stack(guest, server, dealt(8, 10))
    guest.next()
    assert guest.page.evaluate(OUT_OF_SIGHT, ".end, .piece, #say") == []
    with guest.page.expect_response("**/arrangement*"):
        guest.press("Arrange for me")
    guest.resize(size)
    assert guest.page.evaluate(OUT_OF_SIGHT, ".end, .piece, #say") == []


@pytest.mark.parametrize("size", [PHONE, (740, 360)])
def test_four_seats_fit_a_phone(arrive, server, size):
    guest = arrive(size)
    stack(guest, server, dealt(4, 15))
    for _turn in range(2):
        guest.next()
        assert guest.page.evaluate(OUT_OF_SIGHT, ".end, .piece, #say") == []
        guest.take_a_turn()


def long_train():
    """Thirty tiles that join up from the 9."""
    numbers = [9 + step for step in range(10)] + list(range(9)) + [10, 12, 14, 16, 18, 1, 3, 5, 7, 11, 13, 15]
    return [f"{max(pair)}-{min(pair)}" for pair in pairwise(numbers)]


def test_a_long_train_folds_and_opens_beside_a_hand_of_forty(guest, server):
    train = long_train()
    rest = [tile for tile in texts(whole_set(18)) if tile not in [*train, "9-9", "15-0"]]
    moves = " ".join(f"0:{tile}>0" for tile in train)
    stack(
        guest,
        server,
        [" ".join([*train, "15-0", *rest[:39]]), " ".join(rest[40:110])],
        moves=moves,
        set=18,
        opening="chain",
        seats=["person", "person"],
    )
    guest.take_a_turn()
    for size in (PHONE, SIDEWAYS, TABLET, (2560, 1440)):
        guest.resize(size)
        assert guest.page.evaluate(FAULTS) == []
        assert guest.page.evaluate(OUT_OF_SIGHT, ".end") == []
        guest.page.locator(".piece").last.click(trial=True)
        guest.page.locator(".fold").click()
        expect(guest.train("0").locator(".tile")).to_have_count(30)
        assert guest.page.evaluate(FAULTS) == []
        guest.press("Fold this train")
    expect(guest.page.locator(".piece")).to_have_count(40)
    expect(guest.page.locator(".piece use").first).to_have_attribute("href", re.compile("numeral"))


def test_eighteen_seats_with_long_names(guest):
    names = [{"name": f"Wolfeschlegelsteinhaus{seat:02}"} for seat in range(17)]
    guest.open_table(seats=["person"] * 18, rulebook="club", name="W" * 24, companions=names)
    for size in (PHONE, SIDEWAYS, TABLET, DESKTOP):
        guest.resize(size)
        assert guest.page.evaluate(FAULTS) == []
        guest.take_a_turn()
        guest.take_a_turn()
    assert guest.page.evaluate(OUT_OF_SIGHT, ".end") == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_longest_rules_print_on_one_sheet(guest, language):
    guest.prefer(language=language, size="largest")
    options = {"opening": "chain", "doubles": "anywhere", "engine": "draw-for", "ties": "most-zeros"}
    guest.visit(f"/t/{guest.open_table(rulebook='boxed', options=options, face_up=True)}/rules")
    for paper in ("Letter", "A4"):
        pdf = guest.page.pdf(format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "0.6in"))
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


@pytest.mark.parametrize("game", ["mexican-train", "dominoes", "conquian", "loteria"])
def test_the_first_load_of_a_table_is_small_and_all_our_own(arrive, server, game):
    guest = arrive(locale="es-MX")
    table = guest.open_table(game=game, seats=["person", "easy", "easy"])
    asked = set()
    guest.page = guest.new_tab()
    guest.page.on("request", lambda request: asked.add(request.url))
    guest.go_to(table)
    guest.page.wait_for_load_state("networkidle")
    assert all(url.startswith(server.url) for url in asked)
    asked = {url for url in asked if "/loteria/cards/" not in url}  # those are fetched once, and kept
    size = sum(len(guest.context.request.get(url, headers={"Accept-Language": "es"}).body()) for url in asked)
    assert 100_000 < size < 300_000  # even before compression
