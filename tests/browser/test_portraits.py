"""Choosing a portrait, and what portraits react to."""

import json

import pytest
from playwright.sync_api import expect

from sobremesa import Match, bot
from sobremesa.api import GAMES
from sobremesa.tables.cast import CAST
from tests.browser.friends import join
from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen
from tests.browser.stacked import stack_dominoes

REACTIONS = """async ([views, objective]) => {
  const { sceneOf } = await pageModule("table/scene.js");
  const players = ["Ana", "Luis", "Rosa"].map((name) => ({ name, colour: "red" }));
  const scene = (view) => sceneOf({ state: {} }, { view, players, objective });
  return JSON.parse(views).map((view) => scene(view).players.map(({ reaction }) => reaction ?? null));
}"""


def drawn(place):
    """The creatures in a place, once their drawings have arrived."""
    place.page.wait_for_function(
        "() => [...document.querySelectorAll('.portrait use:first-child')].every((u) => u.getBBox().width)"
    )
    return place.locator(".portrait").evaluate_all(
        "(all) => all.map((each) => each.dataset.creature ?? null)"
    )


@pytest.mark.slow
def test_a_guest_chooses_a_free_face_that_others_see_and_that_is_remembered(arrive):
    host, guest = arrive(), arrive(PHONE)
    guest.go_to(host.open_table(friends=True, seats=["person"], name="Ana", portrait="owl"))
    guest.page.get_by_label("Your name").fill("Luis")
    guest.press("Choose my face")
    expect(guest.button("Owl")).to_have_count(0)
    check_screen(guest)
    guest.press("Turtle")
    expect(guest.page.get_by_label("Your name")).to_have_value("Luis")
    join(guest, host)
    assert drawn(host.page.locator(".seats")) == ["owl", "turtle"]

    guest.press("Choose my face")
    with guest.page.expect_response("**/api/me/settings"):
        guest.press("Fox")
    expect(host.page.locator('.seats [data-creature="fox"]')).to_be_visible()
    guest.visit("/")
    guest.deal()
    assert guest.snapshot()["seats"][0]["portrait"] == "fox"


@pytest.mark.slow
def test_people_on_one_device_choose_at_setup(guest):
    guest.visit("/new/dominoes#people")
    guest.press("Add a person on this device")
    guest.press("Choose Player 2's face")
    guest.press("Frog")
    guest.page.get_by_label("Player 3", exact=True).fill("Rosa")
    guest.press("Choose Rosa's face")
    expect(guest.button("Frog")).to_have_count(0)
    guest.press("Owl")
    guest.deal("Deal")
    assert [chair["portrait"] for chair in guest.snapshot()["seats"][:3]] == [None, "frog", "owl"]


def test_settings_at_a_table_offer_the_faces_that_are_free_there(guest):
    guest.open_table(game="dominoes", seats=["person", "easy", "easy"])
    taken = {chair["portrait"] for chair in guest.snapshot()["seats"]}
    free = [key for key in CAST if key not in taken]
    guest.press("Menu")
    guest.press("Settings")
    guest.press("Choose my face")
    assert drawn(guest.page.locator(".cast")) == [*free, None]
    with guest.page.expect_response("**/api/me/settings"):
        guest.press(free[0].capitalize())
    expect(guest.plate(0).locator(".portrait")).to_have_attribute("data-creature", free[0])


def test_a_shared_device_remembers_its_owners_face_wherever_the_two_sit(guest):
    guest.open_table(friends=True, seats=["person"] * 2, name="Ana", companions=[{"name": "Luis"}])
    guest.command("order", order=[1, 0])
    expect(guest.page.locator(".seats li").first).to_contain_text("Luis")
    for name, face in (("Ana", "Owl"), ("Luis", "Frog")):
        guest.press(f"Choose {name}'s face")
        guest.press(face)
        expect(guest.page.locator(f'.seats [data-creature="{face.lower()}"]')).to_be_visible()
    guest.visit("/")
    guest.deal()
    assert guest.snapshot()["seats"][0]["portrait"] == "owl"


def test_portraits_react_to_a_draw_a_last_tile_and_a_win_and_keep_still_if_asked(guest, server):
    hands, seats = ["6-6 6-5 4-4", "1-1 2-2 3-3"], ["person"] * 2
    stack_dominoes(guest, server, hands, "0-0 6-1", "0:6-6 1:draw", seats, rulebook="draw")
    first, second = (guest.plate(seat).locator(".portrait") for seat in (0, 1))
    expect(second).to_have_attribute("data-reaction", "drew")
    expect(first).not_to_have_attribute("data-reaction", "drew")
    expect(second).to_have_css("animation-name", "none")
    guest.page.emulate_media(reduced_motion="no-preference")
    expect(second).to_have_css("animation-name", "shake-head")
    guest.page.emulate_media(reduced_motion="reduce")

    stack_dominoes(guest, server, ["6-6 6-5", "6-1 2-2"], "", "0:6-6", seats, rulebook="draw")
    expect(first).to_have_attribute("data-reaction", "last")
    stack_dominoes(guest, server, ["6-6", "6-1"], "", "0:6-6", seats, rulebook="draw")
    expect(guest.page.locator('.results .name-tag:has([data-reaction="won"])')).to_have_text(["Player 1"])


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("mexican-train", {"drew", "last", "won"}),
        ("dominoes", {"drew", "last", "won"}),
        ("conquian", {"last", "won"}),
        ("loteria", {"won"}),
    ],
)
def test_reactions_are_the_same_for_a_spectator_as_for_anybody_who_sees_hidden_pieces(guest, game, kinds):
    rules = {"mexican-train": {"options": {"set": 9, "hand": 5}}, "dominoes": {"rulebook": "draw"}}
    match, steady = Match(game, 3, seed=1, **rules.get(game, {})), bot("steady", seed=1)
    inner, steps = match._match, []
    while match.waiting:
        seat = match.waiting[0]
        match.play(seat, steady.choose(match.view(seat)))
        steps.append([inner.view(None), inner.view(seat), inner.view(None, face_up=True)])
    guest.visit("/")
    objective = GAMES[game].objective(inner.options)._asdict()
    watching, playing, seeing_all = (
        guest.page.evaluate(REACTIONS, [json.dumps(views), objective]) for views in zip(*steps, strict=True)
    )
    assert watching == playing == seeing_all
    assert {reaction for step in watching for reaction in step} == {None, *kinds}
