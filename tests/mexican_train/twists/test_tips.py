"""How bots and the coach play the twists."""

import pytest

from sobremesa.api import GAMES
from sobremesa.core.tiles import double, tiles_in
from sobremesa.games.mexican_train.bots import position, twist_tips
from sobremesa.games.mexican_train.rules.scoring import points
from sobremesa.words import Voice
from tests.mexican_train.positions import Position, stacked
from tests.mexican_train.tables import HANDS, bare_double, blank_laid, choices, manual
from tests.mexican_train.truth import longest, twisted_moments
from tests.search.reasons import copied
from tests.support.sizes import sized

COACH = GAMES["mexican-train"].coach


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (bare_double(), "pass", "The pass is free"),
        (manual().play("0:open 0:9-5>0 1:9-2>1"), "close", "Take your marker off"),
        (blank_laid(*HANDS[:2]), "wild:skip-leader", "Luis loses a turn"),
        (blank_laid(HANDS[0], "9-2 7-7", HANDS[2]), "wild:reverse", "Luis is almost out"),
        (
            blank_laid("9-0 0-0 12-12", HANDS[1], boneyard="12-11", top_double=True, totals=[0, 9]),
            "wild:swap-penalty",
            "A player with a higher total pays for it",
        ),
        (blank_laid(HANDS[0]), "wild:peek", "next tile"),
        (
            blank_laid("9-0 0-0 8-8", boneyard="2-1 12-0").play("0:wild:draw-two"),
            "keep:12-0",
            "covers your double",
        ),
    ],
)
def test_bots_and_the_coach_agree_on_a_twists_choice_and_the_coach_says_why(game, move, why):
    assert choices("steady", game) == choices("master", game) == {move}
    hint = COACH.hint(game.view(0), 1)
    assert hint.move == move
    assert why in " ".join(map(Voice("en", ["Ana", "Luis", "Rosa"]).say, hint.said))


class Outcome:
    """A tip's move, made in a copy of the real round."""

    def __init__(self, match, move):
        self.seat, self.before, self.move = match.waiting[0], match._match.in_play, move
        self.after = copied(self.before)
        self.after.play(self.seat, move)
        self.hand, self.own = frozenset(tiles_in(self.after.hands[self.seat])), self.after.yard.own[self.seat]

    def points(self, tile):
        return points(self.after.rules, tile)

    def another_pays(self):
        totals = self.after.totals
        return self.after._swap()[1] != self.seat and totals[self.after._swap()[1]] > totals[self.seat]

    def is_stuck(self):
        same_turn = self.after.turns_taken == self.before.turns_taken
        return same_turn and {"draw", "pass"} & set(self.after.legal(self.seat))


CLAIMS = {
    "keeps your train private": lambda t: not t.after.is_open(t.own) and not t.is_stuck(),
    "by playing on your own train": lambda t: t.seat in t.before.may_close,
    "you don't have to draw": lambda t: (
        t.after.hands == t.before.hands and t.after.turns_taken > t.before.turns_taken
    ),
    "You're going out": lambda t: t.after.went_out == t.seat,
    "You have the top double": lambda t: double(9) in t.hand and t.another_pays(),
    "is almost out": lambda t: (
        t.after.direction < 0 and t.after.hands[(t.seat + 1) % len(t.after.hands)].bit_count() <= 3
    ),
    "You have another double": lambda t: (
        t.after.in_force("no-foot") and any(each.is_double for each in t.hand)
    ),
    "You don't have much for your own": lambda t: t.after.in_force("open-all") and longest(t.hand, 0) <= 2,
    "loses a turn": lambda t: t.after.skipping not in (None, t.seat),
    "know the next tile": lambda t: t.after.peeked is t.before.boneyard[0],
    "just for fun": lambda t: t.after.effect == "whistle",
    "covers your double": lambda t: f"{t.move.tile}>{t.seat}" in t.after.legal(t.seat),
    "makes your run longer": lambda t: longest(t.hand, 0) > longest(t.hand - {t.move.tile}, 0),
    "would cost you less": lambda t: t.points(t.move.tile) < t.points(t.after.returned),
    "They're about equally good": lambda t: t.move.tile in t.before.offered,
}


@sized("seeds", quick=40, full=150)
def test_the_reason_for_every_tip_is_true(seeds):
    met = set()
    for seed in range(seeds):
        for match in twisted_moments(seed):
            if tip := twist_tips.tip(position.Position(match.view(match.waiting[0]))):
                why = Voice("en", list("ABCD")).say(tip.why)
                [claim] = (claim for claim in CLAIMS if claim in why)
                assert CLAIMS[claim](Outcome(match, tip.move)), (seed, why)
                met.add(claim)
    assert len(met) > len(CLAIMS) / 2


def test_no_bot_opens_its_train_for_nothing():
    assert "open" not in {move for bot in ("random", "easy", "steady") for move in choices(bot, manual())}


@pytest.mark.parametrize("bot", ["steady", "master"])
def test_in_a_race_two_light_tiles_beat_a_heavy_one(bot):
    hands = "9-8 8-7 9-1 1-0 2-0", "6-6 5-5 4-4 3-3 6-5"
    race = stacked(*hands, objective="go-out", own_first=True, mexican_start="after-all")
    assert choices(bot, race) == {"9-1>0"}


def test_steady_does_not_count_on_a_run_beyond_a_foot():
    hands = "9-5 5-5 5-4 4-3 3-2 2-1", "9-8 8-7 7-7 7-6 6-6"
    laid = "0:9-5>0 1:9-8>1"
    assert choices("steady", Position(*hands).play(laid)) == {"5-5>0"}
    assert choices("steady", Position(*hands, chicken_foot="own").play(laid)) == {"5-4>0"}
