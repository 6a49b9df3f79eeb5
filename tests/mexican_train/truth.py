"""What the referee makes of a lay, and what each of the coach's reasons claims about that."""

import random
from copy import copy
from dataclasses import replace
from functools import cache

from sobremesa import Match
from sobremesa.core.tiles import tiles_in
from sobremesa.games.mexican_train.rules.scoring import points
from tests.search.reasons import copied

TWISTS = {
    "chicken_foot": ["off", "own", "personal", "all"],
    "top_double": [True, True, False],
    "free_pass": [True, False],
    "objective": ["points", "points", "go-out"],
    "wild_blank": [True],
    "markers": ["auto", "manual"],
    "marker_on": ["pass", "own-stuck"],
    "opening": ["one", "chain"],
    "out_on_double": [True, False],
}


PARTNERS = {
    "teams": [True],
    "wild_blank": [False],
    "objective": ["points"],
    "doubles": ["cover", "plain"],
    "chicken_foot": ["off"],
    "free_pass": [False],
    "doubles_twice": [True, False],
    "out_bonus": [0, 20],
    "open_penalty": [0, 10],
}


def twisted_moments(seed):
    """Yield the turns of a match with many twists, played at random by seats that seek the wild blank.

    One match in five has partners instead of that.
    """
    chance = random.Random(seed)
    options = {"set": 9, "hand": 10, "rounds": 2, "first_engine": 1}
    options |= {
        name: chance.choice(values) for name, values in (TWISTS if seed % 5 else TWISTS | PARTNERS).items()
    }
    match = Match("mexican-train", chance.randint(1, 4) if seed % 5 else 4, options=options, seed=seed)
    while not match.over:
        if not match.waiting:
            match.deal()
        yield match
        legal = match.legal(seat := match.waiting[0])
        wild = [move for move in legal if move == f"0-0>{seat}"]
        match.play(seat, chance.choice(wild or [move for move in legal if move[:3] != "0-0"] or legal))


def has(tiles, number):
    return [tile for tile in tiles if number in (tile.high, tile.low)]


@cache
def longest(hand, end):
    return max((1 + longest(hand - {tile}, tile.beyond(end)) for tile in has(hand, end)), default=0)


class Truth:
    """A lay, made in a copy of the real round."""

    def __init__(self, match, move):
        self.match, self.move, self.before = match, move, match._match.in_play
        self.seat, self.after = match.waiting[0], copied(self.before)
        self.after.play(self.seat, move)
        self.partner = self.before.rules.partner(self.seat, len(match.players))
        self.hand = frozenset(tiles_in(self.after.hands[self.seat]))
        self.own, self.train = self.after.yard.own[self.seat], self.after.yard.trains[move.train]
        self.on_partners = self.train.owner == self.partner != self.seat
        self.near = self.before.yard.trains[move.train].end
        self.points = self.burden(self.before) - self.burden(self.after)
        self.lays = [each for each in self.before.legal(self.seat) if ">" in each]
        self.heaviest = all(points(self.before.rules, each.tile) <= self.points for each in self.lays)
        self.goes_on = self.after.waiting == [self.seat] and self.after.turns_taken == self.before.turns_taken
        may_close = self.seat in getattr(self.after, "may_close", ())
        self.closed = self.before.yard.own[self.seat].marker and (may_close or not self.own.marker)
        self.toes = getattr(self.after, "toes_wanted", 0)

    def burden(self, round_):
        """Return what the seat's own tiles count."""
        alone = copy(round_)
        alone.rules = replace(round_.rules, teams=False, out_bonus=0, open_penalty=0)
        return 0 if round_.rules.racing else alone.scores()[self.seat]

    def cost_of_the_marker(self):
        """Return what the side would save by this lay if the round ended with the same hands."""
        before, after = copy(self.before), copy(self.after)
        before.hands, after.went_out = after.hands, None
        return before.scores()[self.seat] - after.scores()[self.seat]

    def longest(self, *more):
        return longest(self.hand.union(more), self.own.end)

    def is_a_run(self, run):
        end = self.own.end
        for tile in run:
            assert has([tile], end)
            end = tile.beyond(end)
        return len(set(run)) == len(run) > 0 and set(run) <= self.hand

    def may_lay(self, tile):
        return self.goes_on and f"{tile}>{self.train.name}" in self.after.legal(self.seat)

    def lays_at_once(self, run):
        """Lay a run on the seat's own train, and say if it was still the same turn at the last tile."""
        round_ = copied(self.after)
        for tile in run:
            if getattr(round_, "choosing", False):
                round_.play(self.seat, "wild:whistle")
            turn = round_.turns_taken
            round_.play(self.seat, f"{tile}>{self.seat}")
        return turn == self.before.turns_taken

    def is_private(self):
        """Whether nobody else may, or must, lay on the seat's own train."""
        shared = self.after.is_open(self.own) or self.partner != self.seat
        return not shared and self.own not in self.after.open_doubles

    def held_when_last_stuck(self, seat):
        record = self.match.record()
        moves = record["rounds"][-1]["moves"]
        del moves[
            max(index for index, move in enumerate(moves) if move in (f"{seat}:draw", f"{seat}:pass")) :
        ]
        return tiles_in(type(self.match).from_record(record)._match.in_play.hands[seat])


def others_sizes(t):
    return [hand.bit_count() for seat, hand in enumerate(t.after.hands) if seat not in (t.seat, t.partner)]


MERITS = {
    "goes-out": lambda t: t.after.went_out == t.seat,
    "only": lambda t: t.lays == [t.move],
    "double": lambda t, cover: t.move.tile.is_double and t.may_lay(cover),
    "penalty": lambda t, points: t.closed and t.cost_of_the_marker() == points,
    "helps": lambda t, number: (
        t.on_partners
        and t.train.marker
        and t.near != t.train.end == number
        and not has(t.held_when_last_stuck(t.partner), t.near)
    ),
    "closes": lambda t: t.closed and not t.toes,
    "chain": lambda t, run: t.train is t.own and t.is_a_run(run) and t.lays_at_once(run),
    "run": lambda t, run: t.train is t.own and not t.toes and t.is_a_run(run),
    "hurry": lambda t, points, seat, held: (
        t.heaviest
        and seat != t.partner
        and points == t.points
        and t.after.hands[seat].bit_count() == held == min(others_sizes(t)) <= 3
    ),
    "spare": lambda t, run, points: (
        t.is_a_run(run) and t.points in (points, 0) and len(run) == t.longest(t.move.tile)
    ),
    "blocks": lambda t, seat, number: (
        (t.train.owner, t.train.end) == (seat, number)
        and not t.on_partners
        and not has(t.held_when_last_stuck(seat), number)
    ),
    "corner": lambda t, number: (
        t.train.end == number
        and not t.on_partners
        and set(has(tiles_in(t.after.yard.unlaid), number)) == set(has(t.hand, number)) != set()
    ),
    "sets-up": lambda t, tile, number: (
        t.train.end == number
        and tile in has(t.hand, number)
        and (t.train.owner is None or t.on_partners or t.after.is_open(t.train))
    ),
    "heaviest": lambda t, points: t.heaviest and points == t.points,
    "wild": lambda t: t.after.choosing,
    "one-fewer": lambda t: not t.points,
    "points": lambda t, points: points == t.points,
}
DRAWBACKS = {
    "bare-double": lambda t, better: t.move.tile.is_double and t.goes_on and not has(t.hand, t.train.end),
    "foot": lambda t, better: (
        t.train is t.own
        and t.toes > 1
        and others_sizes(t)
        and set(has(tiles_in(t.after.yard.unlaid), t.own.end)) - t.hand
    ),
    "breaks-run": lambda t, better, kept, run: kept == t.longest() < len(run) and better.is_a_run(run),
    "stays-open": lambda t, better: t.own.marker and better.closed,
    "upsets-partner": lambda t, better: t.on_partners and t.train.end != t.near and not better.on_partners,
    "can-wait": lambda t, better: t.train is t.own and t.move.tile in better.hand and better.is_private(),
    "lighter": lambda t, better, points, more: t.points == points < more == better.points,
}
