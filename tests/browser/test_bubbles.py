"""A bubble comes from its speaker, covers nothing of the play, and can be read whole."""

import pytest
from playwright.sync_api import expect

from sobremesa.tables.chat import LONGEST_MESSAGE
from tests.browser.guest import DESKTOP, PHONE, TABLET
from tests.browser.talking import LONGEST, Luis

SIZES = [(1920, 1080), (1180, 820), (1024, 768), (768, 1024), (740, 360), PHONE]
BOTS = {"mexican-train": 2, "dominoes": 2, "conquian": 1, "loteria": 0}

# What is wrong with the bubbles that are in sight.
FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const bubbles = all("#bubbles .said:not(.queued), #bubbles .speaking").filter((each) => box(each).width);
  const play = all(`button, a, #prompt, #hand, .board :is(.tile, .end, .plate, .badge, .boneyard,
    .face, .fan, .stock, .caption, .tabla, .caller, .so-far)`);
  const faults = bubbles.length ? [] : ["there is no bubble"];
  for (const bubble of bubbles) {
    const { left, right, top, bottom } = box(bubble);
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push("a bubble is cut off");
    if (bubble.textContent.length > 30 && box(bubble.querySelector("p")).width < 80)
      faults.push("too narrow");
    for (const each of play) {
      // What is scrolled out of the stage is not in sight anyway.
      const boxes = [bubble, each, each.closest("#stage") ?? each].map(box);
      const overlap = (from, to) => boxes.every((a) => boxes.every((b) => a[from] < b[to]));
      if (overlap("left", "right") && overlap("top", "bottom"))
        faults.push(`covered: ${each.outerHTML.slice(0, 80)}`);
    }
  }
  const [log, stage] = all("#bubbles, #stage");
  const [said, size] = [[...log.children], JSON.stringify(box(stage))];
  log.replaceChildren();
  if (size !== JSON.stringify(box(stage))) faults.push("the board has changed size");
  log.append(...said);
  return faults;
}"""

# The places in the message of the words that are wholly in sight, or null once the bubble has gone.
WORDS_IN_SIGHT = """() => {
  const text = document.querySelector("#bubbles p > bdi")?.firstChild;
  if (!text) return null;
  const [frame, range] = [text.parentElement.closest("p").getBoundingClientRect(), new Range()];
  return [...text.data.matchAll(/\\S+/g)].flatMap(({ 0: word, index }, place) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const { top, bottom } = range.getBoundingClientRect();
    return top > frame.top - 3 && bottom < frame.bottom + 3 ? [place] : [];
  });
}"""


def say_and_see(luis, text):
    luis.say(text)
    expect(luis.guest.page.locator("#bubbles .said").last).to_contain_text(text)


@pytest.mark.slow
@pytest.mark.parametrize("game", BOTS)
@pytest.mark.parametrize("look", [{}, {"size": "largest", "language": "es"}], ids=str)
def test_no_bubble_covers_the_play_or_moves_the_board(guest, game, look):
    guest.prefer(**look)
    luis = Luis(guest, game, BOTS[game])
    for size in SIZES:
        guest.resize(size)
        say_and_see(luis, LONGEST)
        say_and_see(luis, f"Hola, {size[0]}")
        assert guest.page.evaluate(FAULTS) == [], size


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mexican-train", "dominoes"])
def test_a_bubble_gives_way_to_the_tiles_that_are_laid(arrive, game):
    guest = arrive((1180, 820))
    luis = Luis(guest, game)
    for turn in range(8):
        if not (view := guest.snapshot()["view"])["waiting"]:
            break
        say_and_see(luis, LONGEST[turn * 20 :].strip())
        guest.command("moves", move=view["legal"][0]) if view["waiting"] == [0] else luis.move()
        guest.resize((1180, 820))
        assert guest.page.evaluate(FAULTS) == [], turn


def test_a_bubble_stands_by_its_speaker_or_marks_their_plate(arrive):
    guest = arrive(DESKTOP)
    luis = Luis(guest, "dominoes", bots=2)
    say_and_see(luis, LONGEST)
    bubble = guest.page.locator("#bubbles .said")
    here, plate = bubble.bounding_box(), guest.plate(1).bounding_box()
    for at, length in (("x", "width"), ("y", "height")):
        assert max(here[at] - plate[at] - plate[length], plate[at] - here[at] - here[length]) < 40
    colour = "(element) => getComputedStyle(element).getPropertyValue('--colour')"
    assert bubble.locator(".portrait").evaluate(colour) == guest.plate(1).evaluate(colour)

    guest.resize((740, 360))
    expect(guest.plate(1)).to_contain_class("speaks")
    bubble.click()
    expect(guest.page.locator(".transcript")).to_have_text(f"Luis: {LONGEST}")
    guest.page.get_by_label("Mute Luis").check()
    expect(bubble).to_have_count(0)
    expect(guest.plate(1)).not_to_contain_class("speaks")


@pytest.mark.slow
@pytest.mark.parametrize("game", BOTS)
def test_in_every_game_the_speaker_is_pointed_out(arrive, game):
    guest = arrive((1180, 820))
    say_and_see(Luis(guest, game), "Hola")
    expect(guest.page.locator("#bubbles .said.beside-plate, .plate.speaks")).to_have_count(1)


@pytest.mark.parametrize(
    ("size", "path"), [((1280, 720), "/screen"), pytest.param(PHONE, "", marks=pytest.mark.slow)]
)
def test_every_word_of_the_longest_message_comes_into_sight_without_a_touch(arrive, size, path):
    assert len(LONGEST) == LONGEST_MESSAGE
    guest = arrive(size)
    guest.page.clock.install(time=0)
    luis = Luis(guest, "loteria")
    guest.visit(f"/t/{guest.table}{path}")
    expect(guest.page.locator(".board")).to_be_visible()
    guest.page.clock.pause_at(20)
    say_and_see(luis, LONGEST)
    assert guest.page.evaluate(FAULTS) == []
    seen = set()
    for _second in range(40):
        seen.update(guest.page.evaluate(WORDS_IN_SIGHT) or [])
        guest.page.clock.run_for(1000)
    assert seen == set(range(len(LONGEST.split())))
    expect(guest.page.locator("#bubbles")).to_be_empty()


@pytest.mark.slow
def test_a_notice_covers_nothing_either(arrive):
    guest = arrive(TABLET)
    luis = Luis(guest, "dominoes")
    luis.send("settings", name="Luis Ángel")
    expect(guest.page.locator("#bubbles")).to_have_text("Luis is now called Luis Ángel.")
    assert guest.page.evaluate(FAULTS) == []
