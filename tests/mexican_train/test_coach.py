"""Whatever the coach says about a position is checked here, by other means than it used."""

import random
import re
from functools import cache

import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.core.tiles import TILES, tiles_in
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import Explainer, luck, reasons
from sobremesa.games.mexican_train.coach.effect import Effect
from sobremesa.games.mexican_train.rules.round import Round
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.search.judging import Estimate
from sobremesa.words import Voice
from tests.search.reasons import Checker, copied
from tests.support.positions import moments, stacked
from tests.support.sizes import sized

COACH = GAMES["mexican-train"].coach
LARGEST_HAND = 13
"""The largest hand that brute force can check."""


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
        self.hand = frozenset(tiles_in(self.after.hands[self.seat]))
        self.own, self.train = self.after.yard.own[self.seat], self.after.yard.trains[move.train]
        self.points = self.burden(self.before) - self.burden(self.after)
        self.lays = [each for each in self.before.legal(self.seat) if ">" in each]
        self.heaviest = all(points(self.before.rules, each.tile) <= self.points for each in self.lays)
        self.goes_on = self.after.waiting == [self.seat] and self.after.turns_taken == self.before.turns_taken
        may_close = self.seat in getattr(self.after, "may_close", ())
        self.closed = self.before.yard.own[self.seat].marker and (may_close or not self.own.marker)
        self.toes = getattr(self.after, "toes_wanted", 0)

    def burden(self, round_):
        return 0 if round_.rules.racing else Round.scores(round_)[self.seat]

    def longest(self, *more):
        """Find the longest run. Doubles are not counted on where they would make feet."""
        plain = self.before.rules.chicken_foot == "off"
        return longest(
            frozenset(tile for tile in [*self.hand, *more] if plain or not tile.is_double), self.own.end
        )

    def is_a_run(self, run):
        end = self.own.end
        for tile in run:
            assert has([tile], end)
            end = tile.beyond(end)
        return len(set(run)) == len(run) > 0 and set(run) <= self.hand

    def may_lay(self, tile):
        return self.goes_on and f"{tile}>{self.train.name}" in self.after.legal(self.seat)

    def held_when_last_stuck(self, seat):
        record = self.match.record()
        moves = record["rounds"][-1]["moves"]
        del moves[
            max(index for index, move in enumerate(moves) if move in (f"{seat}:draw", f"{seat}:pass")) :
        ]
        return tiles_in(type(self.match).from_record(record)._match.in_play.hands[seat])


def others_sizes(t):
    return [hand.bit_count() for seat, hand in enumerate(t.after.hands) if seat != t.seat]


MERITS = {
    "goes-out": lambda t: t.after.went_out == t.seat,
    "only": lambda t: t.lays == [t.move],
    "double": lambda t, cover: t.move.tile.is_double and t.may_lay(cover),
    "closes": lambda t: t.closed,
    "chain": lambda t, run: t.train is t.own and t.is_a_run(run) and t.may_lay(run[0]),
    "run": lambda t, run: t.train is t.own and not t.toes and t.is_a_run(run),
    "hurry": lambda t, points, seat, held: (
        t.heaviest
        and points == t.points
        and t.after.hands[seat].bit_count() == held == min(others_sizes(t)) <= 3
    ),
    "spare": lambda t, run, points: (
        t.is_a_run(run) and points == t.points and len(run) == t.longest(t.move.tile)
    ),
    "blocks": lambda t, seat, number: (
        (t.train.owner, t.train.end) == (seat, number) and not has(t.held_when_last_stuck(seat), number)
    ),
    "corner": lambda t, number: (
        t.train.end == number
        and set(has(tiles_in(t.after.yard.unlaid), number)) == set(has(t.hand, number)) != set()
    ),
    "sets-up": lambda t, tile, number: t.train.end == number and tile in has(t.hand, number),
    "heaviest": lambda t, points: t.heaviest and points == t.points,
    "wild": lambda t: t.after.choosing,
    "one-fewer": lambda t: t.before.rules.racing,
    "points": lambda t, points: points == t.points,
}
DRAWBACKS = {
    "bare-double": lambda t, better: t.move.tile.is_double and t.goes_on and not has(t.hand, t.train.end),
    "foot": lambda t, better: t.train is t.own and t.toes > 1,
    "breaks-run": lambda t, better, kept, run: kept == t.longest() < len(run) and better.is_a_run(run),
    "stays-open": lambda t, better: t.own.marker and better.closed,
    "can-wait": lambda t, better: t.train is t.own and not t.before.yard.own[t.seat].marker,
    "lighter": lambda t, better, points, more: t.points == points < more == better.points,
}


def says_its_facts(reason):
    """Check that every number in the sentence is one of its facts, and the same in both languages."""
    facts = {str(len(fact) if isinstance(fact, list) else fact) for fact in reason.facts.values()}
    said = [
        Voice(language, list("ABCDEFGHIJKLMNOPQR")).say(reason.said.filled(playing=""))
        for language in ("en", "es")
    ]
    english, spanish = (sorted(re.findall(r"[\d-]*\d", each)) for each in said)
    return (
        english == spanish
        and {each for each in english if reason.kind != "lighter" or "-" not in each} <= facts
    )


@sized("seeds", quick=100, full=260)
def test_every_reason_is_true_of_its_position(seeds):
    checker = Checker(reasons, MERITS, DRAWBACKS)
    for seed in range(seeds):
        chance = random.Random(seed)
        for match in moments("mexican-train", seed, every=0.12, most_seats=5):
            position = Position(match.view(match.waiting[0]))
            if not position.lays or len(position.hand) > LARGEST_HAND:
                continue
            moves = [chance.choice(position.lays) for _move in range(2)]
            effects = [Effect(position, move) for move in moves]
            for reason in checker.check(effects, [Truth(match, move) for move in moves], (seed, moves)):
                assert says_its_facts(reason), reason
    checker.assert_every_kind_was_met()


def said(advice, language="en"):
    return " ".join(map(Voice(language, ["Ana", "Luis"]).say, advice.said))


@pytest.mark.parametrize("effort", [0, 0.05])
@sized("seeds", quick=4, full=25)
def test_a_hint_is_a_legal_move_and_a_sentence_or_two_under_any_rules(effort, seeds):
    for seed in range(seeds):
        for match in moments("mexican-train", seed, every=0.04):
            view = match.view(match.waiting[0])
            hint = COACH.hint(view, effort)
            pieces = [move.partition(">")[0] for move in view["legal"] if ">" in move]
            for advice in [hint, *(COACH.hint(view, effort, hint.move, piece) for piece in pieces[:1])]:
                assert advice.move in view["legal"]
                assert 1 <= len(advice.said) <= 3
                assert said(advice) != said(advice, "es")
            assert COACH.hint(view, effort).move == hint.move


RUN = "9-1 2-1 3-2 4-3 9-8", "9-7 7-7 7-6 6-5 5-0"


def test_a_spare_goes_on_the_mexican_train():
    view = stacked(*RUN, moves="0:9-1>0 1:9-7>1").view(0)
    assert said(COACH.hint(view, 1)) == (
        "Put the 9-8 on the Mexican train. "
        "You don't need it for your own run of 3 tiles, and it would cost you 17 points."
    )
    assert re.fullmatch(
        r"Playing the 2-1 on your train can wait, because your train is private\. "
        r"(On average, the 9-8 on the Mexican train does about \d+ points better|With the scores .*)\.",
        said(COACH.hint(view, 1, "9-8>M", "2-1")),
    )


def test_the_coach_says_when_there_is_little_in_it():
    view = stacked("9-1 9-2", "0-0 3-3", own_first=True).view(0)
    assert "There is little in it: the 9-" in said(COACH.hint(view, 1))


def test_a_review_finds_a_blunder_and_lets_the_best_move_and_a_close_one_be():
    view = stacked(*RUN).view(0)
    lapse = COACH.second_guess(view, "9-1>M", 1)
    assert lapse.cost > 2
    assert said(lapse).startswith("You chose the 9-1 on the Mexican train. That leaves")
    assert COACH.second_guess(view, lapse.move, 1) is None
    close = stacked("9-1 9-2", "0-0 3-3", own_first=True).view(0)
    assert [COACH.second_guess(close, move, 1) for move in close["legal"]] == [None, None]


def test_an_advantage_counts_only_beyond_its_standard_error_which_is_as_large_as_it_says():
    assert [Estimate(mean, 2, negligible=2).is_significant for mean in (5, 7)] == [False, True]
    assert [Estimate(0, error, negligible=2).is_negligible for error in (0.5, 3)] == [True, False]
    judge = COACH.judge(Explainer(stacked(*RUN).view(0)), 300 / COACH.playouts)
    estimates = [judge.advantage("9-1>0", "9-8>M").points for _each in range(200)]
    mean = sum(each.mean for each in estimates) / len(estimates)
    assert (
        0.85
        < (sum(((each.mean - mean) / each.standard_error) ** 2 for each in estimates) / len(estimates)) ** 0.5
        < 1.2
    )


def test_how_often_a_hand_has_no_start_is_as_often_as_the_coach_says():
    views = [Match("mexican-train", 6, options={"hand": 15}, seed=seed) for seed in range(400)]
    hands = [match.view(seat) for match in views for seat in range(6)]
    without = [view for view in hands if not has(map(TILES.get, view["hand"]), 12)]
    reason = luck.of_the_hand(Position(without[0]))
    assert str(reason.said) == "You were dealt no 12 to start with. That happens about once in 10 hands."
    assert len(hands) / len(without) == pytest.approx(reason.facts["hands"], rel=0.15)


def test_the_luck_of_a_deal_tells_a_good_hand_from_a_bad_one():
    def numbers(hand):
        lines = COACH.luck(stacked(hand, RUN[1]).view(0), [12, 0], 0.3)
        return [list(map(int, re.findall(r"\d+", str(line)))) for line in lines]

    (run, _usual), (good, usual, score) = numbers("9-1 2-1 3-2 4-3 8-4")
    _no_start, (bad, *_rest) = numbers("8-8 6-6 5-5 4-4 3-3")
    assert (run, score) == (5, 12)
    assert good < usual < bad
