"""A score pad with bonuses, partners and points against."""

import random

import pytest
from playwright.sync_api import expect

import sobremesa
from sobremesa.club import pad_view
from sobremesa.club.pad import Pad
from sobremesa.core.tiles import texts, tiles_in
from sobremesa.words import Voice
from tests.browser.guest import PHONE
from tests.browser.screen_checks import check_screen

# Each side's score, from what the people at the table would enter.
COUNT = """async (rounds) => {
  const { extrasOf, tilesTotal } = await pageModule("club/pad/counting.js");
  return rounds.map(({ view, hands, winner, checked, made }) => view.sides.map((side) => {
    const [own, won] = [side.flatMap((seat) => hands[seat]), side.includes(winner)];
    const others = hands.flat().filter((tile) => !own.includes(tile));
    const taken = { others: [others, []], all: [hands.flat(), []], difference: [others, own] };
    const tiles = tilesTotal(view, taken[view.winner_takes] ?? [own, []]);
    if (won && view.going_out !== null) return view.going_out;
    if (view.winner_takes ? !won : won && view.winner_is_spared) return made[side[0]];
    const extras = extrasOf(view, side[0]).filter((_extra, at) => checked[side[0]][at]);
    return extras.reduce((total, { points }) => total + points, made[side[0]] + tiles);
  }));
}"""


def finished(game, seats, options, chance):
    """A round that was played at random, and a pad's view under the same rules."""
    match = sobremesa.Match(game, seats, options=options, seed=chance.randrange(10**9))
    referee = match._match.in_play
    while not referee.over:
        seat = match.waiting[0]
        match.play(seat, str(chance.choice(referee.legal(seat))))
    view = pad_view.view(Pad.new(game, None, match.options, list("ABCDEF"[:seats])), Voice())
    hands = [texts(tiles_in(hand)) for hand in referee.hands]
    return referee, {"view": view, "hands": hands}


def train_round(chance):
    rules = {"teams": [True, False], "blank_side": [0, 5], "doubles_twice": [True, False]}
    rules |= {"out_bonus": [0, 10], "open_penalty": [0, 5, 25], "double_blank": [0, 50], "hand": [4, 8]}
    options = {name: chance.choice(values) for name, values in rules.items()}
    referee, told = finished("mexican-train", seats := chance.choice([4, 6]), options | {"rounds": 1}, chance)
    is_open = [train.marker and seat != referee.went_out for seat, train in enumerate(referee.yard.own)]
    checked = [[is_open[seat] for seat in side] for side in told["view"]["sides"]]
    return referee, told | {"winner": referee.went_out, "checked": checked, "made": [0] * seats}


def dominoes_round(chance):
    options = {"teams": chance.choice([True, False]), "drawing": False, "hand": 7, "target": 500}
    options["award"] = chance.choice(["others", "difference", "all", "own"])
    if options["award"] != "own":
        options |= {"capicua": 25, "pass_bonus": 30, "fives": chance.choice([True, False])}
    referee, told = finished("dominoes", 4, options, chance)
    winner, checked = next(iter(referee.outcome.winners), None), [[referee.outcome.capicua]] * 4
    return referee, told | {"winner": winner, "checked": checked, "made": referee.scored}


def test_the_pad_counts_as_the_referee_does(guest):
    chance = random.Random(1)
    rounds = [each(chance) for each in (train_round, dominoes_round) for _round in range(60)]
    guest.visit("/pads")
    counted = guest.page.evaluate(COUNT, [told for _referee, told in rounds])
    assert counted == [
        [referee.scores()[side[0]] for side in told["view"]["sides"]] for referee, told in rounds
    ]
    assert min(map(min, counted)) < 0
    assert any(referee.outcome.capicua for referee, _told in rounds[60:])


def open_pad(guest, players, **setup):
    guest.visit(f"/pad/{guest.ask('POST', '/api/pads', {'players': players.split(), **setup})['pad']}")
    return guest.page.locator(".standings li")


@pytest.mark.slow
def test_bonuses_penalties_and_points_against_are_entered(arrive):
    keeper = arrive(PHONE)
    page = keeper.page
    totals = open_pad(keeper, "A B C D E F", options={"teams": True, "out_bonus": 10, "open_penalty": 5})
    keeper.press("Enter the scores")
    keeper.press("Went out: −10")
    page.keyboard.type("23")
    page.get_by_label("E's train is open").click()
    page.reload()
    expect(page.locator(".readout .score")).to_have_text("28")
    check_screen(keeper)
    keeper.press("Next")
    keeper.press("Minus")
    page.keyboard.type("4\n")
    expect(totals).to_have_text(["1A and D−10", "2C and F−4", "3B and E28"])

    open_pad(keeper, "A B", game="dominoes", options={"capicua": 25, "pass_bonus": 30})
    keeper.press("A: Pase corrido +30")
    keeper.press("B", exact=True)
    page.get_by_label("Capicúa").click()
    page.keyboard.type("12\n")
    expect(totals).to_have_text(["1B37", "2A30"])

    open_pad(keeper, "A B", game="dominoes", options={"award": "own", "target": 100})
    keeper.press("B", exact=True)
    page.keyboard.type("101\n")
    expect(page.locator(".winner")).to_have_text("B wins!")
