"""The hub's layout, on random rounds."""

import json
from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from sobremesa import Match
from tests.browser.deals import shuffled_hands
from tests.browser.hub_shapes import corners, distances, gaps
from tests.browser.stacked import stack

ROOMS = [(1180, 578), (1024, 520), (820, 800), (768, 680), (1184, 640), (1660, 900)]

# For each round: the layouts after every so many lays and the last, and if asked, how many lays moved a tile.
LAY_OUT = """async ([rounds, seats, room, feet, every, counting, teams]) => {
  const { tableFor } = await pageModule("mexican-train/hub/table.js");
  const { layOut } = await pageModule("mexican-train/hub/layout.js");
  const view = { hand_sizes: Array(seats), feet: feet ? [] : undefined, round: {}, options: { teams } };
  const table = tableFor(view, room);
  const same = (a, b) => a?.x === b?.x && a?.y === b?.y && a?.angle === b?.angle && a?.width === b?.width;
  return table && JSON.stringify(JSON.parse(rounds).map((lays) => {
    const trains = Array.from({ length: seats + 1 }, () => []);
    let [last, moves] = [layOut(table, trains), 0];
    const layouts = [last];
    lays.forEach(([train, kind], lay) => {
      trains[train].push(kind);
      const isKept = (lay + 1) % every === 0 || lay === lays.length - 1;
      if (!isKept && !counting) return;
      const now = layOut(table, trains);
      moves += last.trains.some(({ places }, index) =>
        places.some((box, place) => !same(box, now.trains[index].places[place])));
      last = now;
      if (isKept) layouts.push(now);
    });
    const plain = (layout) => ({ ...layout, tracks: null, toes: [...layout.toes.values()].flat() });
    return { layouts: layouts.map(plain), moves: counting ? moves : null };
  }));
}"""


@cache
def random_round(seats, seed, feet=False):
    """The train and the kind of each tile that lies along a track, in the order laid."""
    match = Match("mexican-train", seats, options={"chicken_foot": "all" if feet else "off"}, seed=seed)
    chance = Random(seed)
    while match.waiting:
        match.play(match.waiting[0], chance.choice(match.legal(match.waiting[0])))
    view, lays = match.view(0), []
    for tile, train in (entry.split(":")[1].split(">") for entry in view["moves"] if ">" in entry):
        place = view["trains"][train].index(tile)
        here = [foot for foot in view.get("feet", []) if foot["train"] == train]
        if not any(foot["at"] < place < foot["at"] + foot["toes"] for foot in here):
            kind = "double" if len(set(tile.split("-"))) == 1 else "plain"
            kind = "foot" if any(foot["at"] == place for foot in here) else kind
            lays.append((seats if train == "M" else int(train), kind))
    return lays


def lay_out(guest, rounds, seats, room, feet=False, every=12, counting=False, teams=False):
    found = guest.page.evaluate(
        LAY_OUT,
        [json.dumps(rounds), seats, {"width": room[0], "height": room[1]}, feet, every, counting, teams],
    )
    assert found, f"no hub for {seats} seats in {room}"
    return json.loads(found)


def check(layout, room):
    trains, end = layout["trains"], layout["end"]
    lines = [[box for box in train["places"] if box] for train in trains]
    folds = [train["fold"] for train in trains if train["fold"]]
    toes = layout["toes"]
    boxes = [*layout["plates"], *layout["extras"], *folds, *toes, *(box for line in lines for box in line)]
    assert layout["half"] >= 22
    assert [boxes[index] for index in np.argwhere(gaps(boxes) <= -0.5)[:, 0]] == [], "things overlap"
    points = corners(boxes)
    assert abs(points.real).max() <= room[0] / 2
    assert abs(points.imag).max() <= room[1] / 2
    assert distances(0, boxes).min() >= layout["station"] - 2

    spots = [complex(train["end"]["x"], train["end"]["y"]) for train in trains]
    for spot, train, line in zip(spots, trains, lines, strict=True):
        assert abs(spot.real) <= (room[0] - end) / 2
        assert abs(spot.imag) <= (room[1] - end) / 2
        assert distances(spot, boxes).min() >= end / 2 - 2, "an end is covered"
        assert sorted(abs(spot - other) for other in spots)[1] >= end - 1
        if line:
            assert train["places"][-1]
            assert distances(spot, line[-1:])[0] < end * 0.75
        if len(line) > 1 and not train["fold"]:
            assert np.diag(gaps(line), 1).max() < 3, "a tile does not touch the next"


@pytest.mark.parametrize(
    "seats", [4, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3, 5, 6, 7, 8))]
)
def test_nothing_overlaps_every_end_is_in_sight_and_tiles_seldom_move(guest, seats):
    guest.visit("/")
    for index, room in enumerate(ROOMS):
        rounds = [random_round(seats, 2 * index + seed) for seed in range(2)]
        endless = [(lay % (seats + 1), "plain" if lay % 7 else "double") for lay in range(seats + 1, 180)]
        found = lay_out(guest, rounds, seats, room, counting=True)
        for each in found + lay_out(guest, [endless], seats, room):
            for layout in each["layouts"]:
                check(layout, room)
        assert sum(each["moves"] for each in found) <= 0.12 * sum(map(len, rounds)), room


@pytest.mark.slow
@pytest.mark.parametrize("seats", [4, 6, 8])
def test_partners_sit_straight_across_from_each_other(guest, seats):
    guest.visit("/")
    for room in ROOMS:
        [found] = lay_out(guest, [random_round(seats, 0)], seats, room, every=40, teams=True)
        for layout in found["layouts"]:
            check(layout, room)
        angles = layout["angles"]
        if seats < 8 or room[1] >= 640:  # eight in a low room keep the hub, and sit as they would alone
            assert np.subtract(angles[seats // 2 : seats], angles[: seats // 2]) == pytest.approx(np.pi)


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 4, 6])
def test_chicken_feet_fan_out_and_overlap_nothing(guest, seats):
    guest.visit("/")
    for room in ROOMS[::2]:
        found = lay_out(guest, [random_round(seats, seed, True) for seed in range(6)], seats, room, True, 20)
        layouts = [layout for each in found for layout in each["layouts"]]
        assert any(layout["toes"] for layout in layouts)
        for layout in layouts:
            check(layout, room)


@pytest.mark.slow
def test_four_seats_on_a_tablet_end_95_rounds_in_100_with_every_tile_showing(arrive, server):
    guest = arrive((1180, 820))
    stack(guest, server, shuffled_hands(4, 15))
    room = guest.page.locator("#stage").evaluate("(stage) => [stage.clientWidth, stage.clientHeight]")
    rounds = [random_round(4, seed) for seed in range(400)]
    found = lay_out(guest, rounds, 4, room, every=999)
    last = [each["layouts"][-1] for each in found]
    whole = [all(all(train["places"]) for train in layout["trains"]) for layout in last]
    halves = Counter(layout["half"] for layout in last)
    moves = sum(each["moves"] for each in lay_out(guest, rounds[:60], 4, room, every=999, counting=True))
    print(f"{np.mean(whole):.1%} whole in {room}; halves {halves}")
    print(f"{moves / sum(map(len, rounds[:60])):.1%} of lays moved another tile")
    assert np.mean(whole) >= 0.95
    assert min(halves) >= 22
