"""Whatever the coach says about a position is checked here, against the real round and its hidden hands."""

import random
import re
from itertools import product

import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.core.tiles import TILES, tiles_in
from sobremesa.games.dominoes.bots.position import Position
from sobremesa.games.dominoes.coach import Explainer, luck, reasons
from sobremesa.games.dominoes.coach.effect import Effect
from sobremesa.words import Voice
from tests.dominoes.tables import table
from tests.search.reasons import Checker, copied
from tests.support.matches import moments
from tests.support.sizes import sized

COACH = GAMES["dominoes"].coach


def has(tiles, number):
    return [tile for tile in tiles if number in (tile.high, tile.low)]


class Truth:
    """A lay, made in a copy of the real round."""

    def __init__(self, match, move):
        self.match, self.move, self.tile, self.before = match, move, move.tile, match._match.in_play
        self.seat, self.after = match.waiting[0], copied(self.before)
        self.after.play(self.seat, move)
        self.hands = list(map(tiles_in, self.after.hands))
        self.hand, self.ends = self.hands[self.seat], list(self.after.line.ends.values())
        self.leaves = [self.after.line.ends[end] for end in move.end or "LR"]
        self.hidden = [
            tile for hand in [*self.hands, self.after.boneyard] for tile in hand if tile not in self.hand
        ]
        self.points = self.after.scored[self.seat] - self.before.scored[self.seat]
        self.bonus = sum(each.pass_bonus for each in self.after.events[len(self.before.events) :])
        self.next, self.partner = (self.seat + 1) % len(self.hands), self.seat ^ 2

    def fits(self, tiles):
        return [tile for number in self.ends for tile in has(tiles, number)]

    def was_stuck_on(self, seat, number):
        events = [each for each in self.before.events if each.seat == seat and number in each.stuck_on]
        return events and not has(self.hands[seat], number)

    def covers(self, number):
        return self.before.line.ends[self.move.end] == number and number not in self.ends

    def could_score(self, tiles):
        """Return the most that the next seat would score if it held these tiles."""
        most = 0
        for tile in self.fits(tiles):
            for end in self.after.line.ends:
                other = copied(self.after)
                other.hands[self.next], other.over = tile.bit, False
                if f"{tile}>{end}" in other.legal(self.next):
                    other.play(self.next, f"{tile}>{end}")
                    most = max(most, other.scored[self.next] - self.after.scored[self.next])
        return most

    def partner_left(self, number):
        record = self.match.record()
        moves = record["rounds"][-1]["moves"]
        for index, entry in enumerate(moves):
            if entry.startswith(f"{self.partner}:") and "-" in entry:
                record["rounds"][-1]["moves"] = moves[: index + 1]
                ends = Match.from_record(record).view()["ends"]
                if number in [ends[end] for end in entry[6:] or "LR"]:
                    return True
        return False

    def scores_a_pase_corrido_next(self):
        later = copied(self.after)
        while later.seat != self.seat:
            later.play(later.seat, later.legal(later.seat)[0])
        later.play(self.seat, later.legal(self.seat)[0])
        return later.events[-1].pass_bonus and later.events[-1].move == len(later.moves) - 1

    def is_opponent(self, seat):
        return seat not in self.before.rules.side_of(self.seat)


def replies_at_most(t, seat, points):
    return seat == t.next and t.could_score(t.hands[seat]) <= points


MERITS = {
    "wins": lambda t, points: t.after.outcome.how == "target" and t.points == points,
    "goes-out": lambda t: t.after.outcome.how == "out",
    "capicua": lambda t, points: t.after.outcome.capicua == points,
    "scores": lambda t, points: t.points - t.bonus == points == t.after.line.sum,
    "corrido": lambda t, points: t.bonus == points,
    "corrido-next": Truth.scores_a_pase_corrido_next,
    "capicua-next": lambda t, tile: t.hand == [tile] and len({tile.high, tile.low} & set(t.ends)) == 2,
    "only": lambda t: {move.tile for move in t.before.legal(t.seat)} == {t.tile},
    "cierre": lambda t, pips: not t.fits(t.hidden + t.hand) and sum(each.pips for each in t.hand) == pips,
    "stuck-again": lambda t, seat: seat == t.next and all(t.was_stuck_on(seat, end) for end in t.ends),
    "blocks": lambda t, seat, number: (
        t.is_opponent(seat) and number in t.leaves and t.was_stuck_on(seat, number)
    ),
    "no-reply": replies_at_most,
    "small-reply": replies_at_most,
    "covers-for-partner": lambda t, number: t.covers(number) and t.was_stuck_on(t.partner, number),
    "partners-suit": lambda t, number: (
        number in t.leaves and t.partner_left(number) and has(t.hidden, number)
    ),
    "own-end": lambda t, number, held: (
        number in t.leaves and has(t.hand, number) and not has(t.hidden, number)
    ),
    "suit": lambda t, number, held: number in t.leaves and len(has(t.hand, number)) == held,
    "other-end": lambda t, number, held: (
        number in set(t.ends) - set(t.leaves) and len(has(t.hand, number)) == held
    ),
    "double": lambda t: t.tile.high == t.tile.low,
    "every-end": lambda t: all(has(t.hand, end) for end in t.ends),
    "heaviest": lambda t, pips: pips == t.tile.pips >= max(move.tile.pips for move in t.before.legal(t.seat)),
    "pips": lambda t, pips: pips == t.tile.high + t.tile.low,
}
DRAWBACKS = {
    "scores-less": lambda t, better, points, more: t.points == points < more == better.points,
    "reply": lambda t, better, points, tile: tile in t.hidden and t.could_score([tile]) == points,
    "hurts-partner": lambda t, better, number: number in t.leaves and t.was_stuck_on(t.partner, number),
    "frees": lambda t, better, seat, number: (
        t.is_opponent(seat) and t.covers(number) and t.was_stuck_on(seat, number)
    ),
    "blocks-it": lambda t, better, pips: MERITS["cierre"](t, pips),
    "replies": lambda t, better, tiles: all(tile in t.hidden and t.could_score([tile]) for tile in tiles),
    "covers-own": lambda t, better, number, held: t.covers(number) and len(has(t.hand, number)) == held,
    "nothing-fits": lambda t, better: not t.fits(t.hand) and better.fits(better.hand),
    "last-of-a-suit": lambda t, better, number: has([t.tile], number) and not has(t.hand, number),
    "keeps-double": lambda t, better, tile: tile.is_double and tile in t.hand and tile is better.tile,
    "lighter": lambda t, better, pips, more: t.tile.pips == pips < more == better.tile.pips,
}


def rare_positions():
    """Yield a capicúa, a pase corrido that is certain, and a choice of whether to block."""
    yield table("6-5 6-4", "5-4 2-1", moves="6-5 5-4>R", capicua=30)
    yield table("6-5 6-1 5-1 5-0", "1-1 2-1 4-4 3-3", moves="6-5 pass 6-1>L 1-1>L", pass_bonus=25)
    laid = "6-6 6-2>L 3-2>L 4-3>L 6-1>R 6-4>L 1-0>R 6-0>R 6-3>L 5-3>L"
    yield table("6-6 3-2 6-1 1-0 6-3 6-5 0-0 1-1", "6-2 4-3 6-4 6-0 5-3 4-2 3-1 4-1", moves=laid)


@sized("seeds", quick=60, full=220)
def test_every_reason_is_true_of_its_position(seeds):
    checker = Checker(reasons, MERITS, DRAWBACKS)
    for match in rare_positions():
        position = Position(match.view(0))
        for moves in product(position.lays, repeat=2):
            checker.check(
                [Effect(position, move) for move in moves], [Truth(match, move) for move in moves], moves
            )
    for seed in range(seeds):
        chance = random.Random(seed)
        for match in moments("dominoes", seed, every=0.3):
            position = Position(match.view(match.waiting[0]))
            if not position.lays:
                continue
            moves = [chance.choice(position.lays) for _move in range(2)]
            effects = [Effect(position, move) for move in moves]
            for reason in checker.check(effects, [Truth(match, move) for move in moves], (seed, moves)):
                assert position.rules.teams or "partner" not in reason.kind
    checker.assert_every_kind_was_met()


def said(advice, language="en"):
    return " ".join(map(Voice(language, ["Ana", "Luis", "Rosa", "Beto"]).say, advice.said))


@pytest.mark.parametrize("effort", [0, 0.03])
def test_a_hint_is_a_legal_move_and_a_sentence_or_two_under_any_rules(effort):
    for seed in range(25):
        for match in moments("dominoes", seed):
            view = match.view(match.waiting[0])
            hint, last = COACH.hint(view, effort), view["legal"][-1]
            pieces = [move[:3] for move in view["legal"] if "-" in move]
            for advice in [
                hint,
                COACH.explain(view, last, effort),
                *(COACH.hint(view, effort, last, piece) for piece in pieces[:1]),
            ]:
                assert advice.move in view["legal"]
                assert 1 <= len(advice.said) <= 3
                assert said(advice) != said(advice, "es")


def test_the_coach_speaks_of_a_pass():
    view = table("6-5 6-1 5-1 5-0", "1-1 2-1 4-4 3-3", moves="6-5 pass 6-1>L 1-1>L").view(0)
    assert said(COACH.hint(view, 1)).startswith(
        "Put the 5-1 on the 1. Luis was stuck on these same numbers earlier, and still has none of them."
    )


def test_a_last_tile_is_no_choice_unless_one_end_scores_more():
    last = {"moves": "4-2 2-1>R", "drawing": False}
    assert not COACH.has_a_choice(table("4-2 4-1", "2-1 6-6", **last).view(0))
    last["moves"] = "5-2 2-1>R"
    assert COACH.has_a_choice(table("5-2 5-1", "2-1 6-6", rulebook="all-fives", **last).view(0))


def test_an_end_is_named_by_its_tile_where_two_have_one_number_and_count_differently():
    view = table("5-5 5-4 0-0", "5-3 1-1 2-2", moves="5-5 5-3>L", rulebook="all-fives").view(0)
    assert str(Explainer(view).instruction("5-4>R")) == "Put the 5-4 on the 5."
    view = table(
        "4-2 4-1 4-0 0-0", "4-4 2-1 1-1 2-2", moves="4-2 2-1>R 4-1>R 4-4>L", rulebook="all-fives"
    ).view(0)
    assert [str(Explainer(view).name(f"4-0>{end}")) for end in "LR"] == [
        "the 4-0 on the 4-4",
        "the 4-0 on the 4-1",
    ]


def test_a_review_finds_points_thrown_away_and_lets_the_best_move_be():
    view = table("6-6 0-0 1-1", "6-3 6-1 3-3", moves="6-6", rulebook="all-fives").view(1)
    lapse = COACH.find_better_move(view, "6-1>R", 1)
    assert (lapse.move, lapse.cost > 5) == ("6-3>L", True)
    assert said(lapse).startswith("You chose the 6-1 on the 6. That scores 0 points, and you could score 15.")
    assert COACH.find_better_move(view, "6-3>R", 1) is None


def test_the_standard_error_of_an_advantage_is_as_large_as_it_says():
    match = Match("dominoes", 4, "parejas", seed=2)
    while len(match.view()["moves"]) < 9 or not COACH.has_a_choice(match.view(match.waiting[0])):
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    judge = COACH.judge(Explainer(match.view(match.waiting[0])), 2000 / COACH.playouts)
    estimates = [judge.advantage(*judge.moves[:2]).points for _each in range(100)]
    mean = sum(each.mean for each in estimates) / len(estimates)
    assert (
        0.8
        < (sum(((each.mean - mean) / each.standard_error) ** 2 for each in estimates) / len(estimates)) ** 0.5
        < 1.25
    )


def test_how_often_a_hand_has_many_doubles_is_as_often_as_the_coach_says():
    matches = [Match("dominoes", 4, "parejas", seed=seed) for seed in range(1000)]
    views = [match.view(seat) for match in matches for seat in range(4)]
    doubles = [sum(TILES[text].is_double for text in view["hand"]) for view in views]
    reason = luck.of_the_hand(Position(views[doubles.index(4)]))
    assert str(reason.said).startswith("You were dealt 4 doubles")
    assert len(views) / sum(count >= 4 for count in doubles) == pytest.approx(reason.facts["hands"], rel=0.15)


@pytest.mark.parametrize("award", ["difference", "own"])
def test_a_good_deal_is_told_from_a_bad_one(award):
    def percent(hand, other):
        lines = COACH.luck(table(hand, other, award=award).view(0), [0, 0], 0.2)
        return int(re.search(r"(\d+)%", str(lines[1]))[1])

    assert percent("0-0 1-0 2-0 3-0 4-0", "6-6 5-5 4-4 3-3 2-2") > 80
    assert percent("6-6 5-5 4-4 3-3 2-2", "0-0 1-0 2-0 3-0 4-0") < 40
