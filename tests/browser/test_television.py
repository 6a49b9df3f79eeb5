"""Nobody scrolls a television, so the codes, the names and the called cards are all on it."""

import httpx
import pytest
from playwright.sync_api import expect

TELEVISIONS = [(1280, 720), (1920, 1080), (3840, 2160), (960, 540), (1024, 768), (800, 600), (1080, 1920)]
LONG_ADDRESS = "la-computadora-de-la-abuela-guadalupe.tail1a2b3c.example.test"
NAMES = ["María Guadalupe", "Luis", "Don Francisco"]
FULL_TABLES = {"mexican-train": 18, "dominoes": 4, "conquian": 3, "loteria": 60}

# Those of a selector's elements with a part, of their box or of their text, beyond a box that clips them.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const range = new Range();
  range.selectNodeContents(each);
  const parts = [each.getBoundingClientRect(), ...(each.matches("p, .code") ? range.getClientRects() : [])];
  return [".invitation, section", ".seats", "#stage"].some((around) => {
    const frame = each.closest(around)?.getBoundingClientRect();
    return frame && parts.some(({ left, right, top, bottom, width }) => width &&
      Math.max(frame.left - left, right - frame.right, frame.top - top, bottom - frame.bottom) > 2);
  });
}).map((each) => each.outerHTML.slice(0, 80))"""

# Gives the page the link that a server with this public address would.
LENGTHEN_THE_LINK = f"""document.addEventListener("readystatechange", () => {{
  const boot = document.getElementById("boot");
  if (boot) boot.text = boot.text.replace(location.host, "{LONG_ADDRESS}");
}})"""

CODES = ".invitation :is(img, p, .code)"


def watch(television, server, game, people):
    """Opens the television's view of a lobby whose link has a long address."""
    rulebook = "club" if game == "mexican-train" else None
    setup = {"game": game, "rulebook": rulebook, "friends": True, "seats": ["person"], "name": "Ana"}
    table = television.ask("POST", "/api/tables", {**setup, "start": "host"})["table"]
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for seat in range(1, people):
            name = f"{NAMES[seat % len(NAMES)]} {seat}"
            client.post(f"/api/tables/{table}/seats", json={"name": name}).raise_for_status()
    television.page.add_init_script(LENGTHEN_THE_LINK)
    television.visit(f"/t/{table}/screen")
    expect(television.page.locator(".invitation")).to_contain_text(LONG_ADDRESS)


def check(television, selector):
    for size in TELEVISIONS:
        television.resize(size)
        assert television.page.evaluate(CUT_OFF, selector) == [], size


@pytest.mark.slow
@pytest.mark.parametrize("game", FULL_TABLES)
def test_a_full_lobby_shows_its_codes_and_every_name(guest, server, game):
    guest.prefer(language="es", size="largest")
    watch(guest, server, game, FULL_TABLES[game])
    expect(guest.page.locator(".seats li")).to_have_count(FULL_TABLES[game])
    check(guest, f"{CODES}, .seats li")


@pytest.mark.slow
def test_a_lobby_of_a_few_shows_every_house_rule(guest):
    options = {"pattern": "own", "shape": [0, 3, 12, 15], "boards": 2}
    table = guest.open_table(game="loteria", friends=True, seats=["person"], name="Ana", options=options)
    guest.resize((1920, 1080))
    guest.visit(f"/t/{table}/screen")
    expect(guest.page.locator(".set-up li")).to_have_count(3)
    expect(guest.page.get_by_role("heading", name="Rules:")).to_contain_text("with 2 changes")
    assert guest.page.evaluate(CUT_OFF, ".set-up li") == []


# After 16 cards and after 31, their rows are at their tallest.
@pytest.mark.slow
@pytest.mark.parametrize(("language", "called"), [("es", 16), ("en", 31)])
def test_loteria_shows_its_codes_and_every_card_that_has_been_called(guest, server, language, called):
    guest.prefer(language=language, size="largest")
    watch(guest, server, "loteria", 2)
    guest.command("settings", call_every=0)
    guest.command("ready", round=0)
    for _card in range(called):
        guest.command("moves", move="next")
    expect(guest.page.locator(".so-far li")).to_have_count(called - 1)
    check(guest, f"{CODES}, .so-far li")
    guest.go_to(guest.table)  # the host's own screen, which may be the room's
    guest.resize((1280, 900))
    expect(guest.page.locator(".booth .code")).to_be_visible()
    assert guest.page.evaluate(CUT_OFF, CODES) == []
