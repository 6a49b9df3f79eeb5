"""Whatever the coach says about a position is checked here, by other means than it used."""

import random
import re
from itertools import chain, count

import pytest

from sobremesa import Match
from sobremesa.api import GAMES
from sobremesa.core.tiles import TILES
from sobremesa.games.mexican_train.bots.position import Position
from sobremesa.games.mexican_train.coach import Explainer, luck, reasons
from sobremesa.games.mexican_train.coach.effect import Effect
from sobremesa.search.judging import Estimate
from sobremesa.words import Voice
from tests.mexican_train.positions import stacked
from tests.mexican_train.tables import blank_laid
from tests.mexican_train.truth import DRAWBACKS, MERITS, Truth, has, twisted_moments
from tests.search.reasons import Checker
from tests.support.matches import moments
from tests.support.sizes import sized

COACH = GAMES["mexican-train"].coach
LARGEST_HAND = 13
"""The largest hand that brute force can check."""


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


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [260])
def test_every_reason_is_true_of_its_position(seeds):
    checker = Checker(reasons, MERITS, DRAWBACKS)
    for seed in range(seeds):
        chance = random.Random(seed)
        twisted = (match for match in twisted_moments(seed) if chance.random() < 0.12)
        for match in chain(moments("mexican-train", seed, every=0.12, most_seats=5), twisted):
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


def drawbacks_of(game, move, better):
    explainer = Explainer(game.view(0))
    return [reason.kind for reason in reasons.drawbacks(explainer.effect(move), explainer.effect(better))]


@pytest.mark.parametrize(("other", "breaks_the_run"), [("8-8", False), ("7-7", True)])
def test_with_chicken_feet_a_double_that_fits_is_something_for_your_train(other, breaks_the_run):
    hands = f"9-0 8-0 {other} 1-0 2-1 3-2", "9-7 7-6 6-5 5-4 4-4 6-6"
    game = stacked(*hands, moves="0:9-0>0 1:9-7>1", chicken_foot="own")
    assert ("breaks-run" in drawbacks_of(game, "8-0>0", "1-0>0")) == breaks_the_run


def test_a_tile_cannot_wait_for_your_train_if_it_goes_elsewhere():
    game = stacked(*RUN)
    assert "can-wait" in drawbacks_of(game, "9-1>0", "9-8>M")
    assert "can-wait" not in drawbacks_of(game, "9-1>0", "9-1>M")


def test_the_top_double_costs_nothing_once_its_penalty_has_passed_to_another():
    hands = "9-0 0-0 12-0 12-12 1-1", "9-12 7-7 7-6"
    for wild, costs in ("whistle", True), ("swap-penalty", False):
        game = blank_laid(*hands, boneyard="5-4 5-3", top_double=True, totals=[0, 9])
        game.play(f"0:wild:{wild} 0:12-0>0 1:draw")
        assert ("48 points" in said(COACH.explain(game.view(0), "12-12>0", 0))) == costs


def test_the_coach_says_when_there_is_little_in_it():
    view = stacked("9-1 9-2", "0-0 3-3", own_first=True).view(0)
    assert "It's close: the 9-" in said(COACH.hint(view, 1))


def test_a_review_finds_a_blunder_and_lets_the_best_move_and_a_close_one_be():
    view = stacked(*RUN).view(0)
    lapse = COACH.find_better_move(view, "9-1>M", 1)
    assert lapse.cost > 2
    assert said(lapse).startswith("You chose the 9-1 on the Mexican train. That leaves")
    assert COACH.find_better_move(view, lapse.move, 1) is None
    close = stacked("9-1 9-2", "0-0 3-3", own_first=True).view(0)
    assert [COACH.find_better_move(close, move, 1) for move in close["legal"]] == [None, None]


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


def test_a_seat_whose_only_tile_became_the_engine_has_its_luck_told():
    options = {"set": 9, "hand": 1, "engine": "highest-held"}
    matches = (Match("mexican-train", 2, options=options, seed=seed) for seed in count())
    view = next(view for match in matches if not (view := match.view(match.waiting[0]))["hand"])
    hand, prospects = map(str, COACH.luck(view, [4, 0], 0))
    assert hand == "Your only tile became the engine."
    assert re.search(r"end up with about \d+ point", prospects)


def test_the_luck_of_a_deal_tells_a_good_hand_from_a_bad_one():
    def numbers(hand):
        lines = COACH.luck(stacked(hand, RUN[1]).view(0), [12, 0], 0.3)
        return [list(map(int, re.findall(r"\d+", str(line)))) for line in lines]

    (run, _usual), (good, usual, score) = numbers("9-1 2-1 3-2 4-3 8-4")
    _no_start, (bad, *_rest) = numbers("8-8 6-6 5-5 4-4 3-3")
    assert (run, score) == (5, 12)
    assert good < usual < bad
